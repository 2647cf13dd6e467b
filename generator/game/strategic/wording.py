"""How messages and notes are put."""

import textwrap
from collections.abc import Mapping, Sequence

from generator.base.english import listed
from generator.base.names import fold
from generator.scenario.strategic.model import Nation

_LINE = 80


def wrapped(text: str) -> str:
    """The engine's dialogs grow as wide as their longest line."""
    return textwrap.fill(text, _LINE)


def people(*nations: Nation, conjunction: str = "and") -> str:
    """A people takes "the" and a plural verb, whatever its country's name."""
    peoples = (
        f"forces of {nation.name}" if fold(nation.player) == fold(nation.name) else nation.player
        for nation in nations
    )
    return "the " + listed(peoples, conjunction)


def some_of(areas: Sequence[str], count: int) -> str:
    return f"{count} of {listed(areas)}" if count < len(areas) else listed(areas)


def counted(units: Mapping[str, int]) -> str:
    return listed(f"{count} {unit}" for unit, count in units.items())


def as_title(key: str) -> str:
    words = key.replace("_", " ")
    return words[0].upper() + words[1:]
