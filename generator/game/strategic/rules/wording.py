"""How messages and notes are put."""

import textwrap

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
