"""The bundled data that `apply` starts from."""

import tomllib
from dataclasses import dataclass
from functools import cache

from generator.scenario.strategic.strengths import STRENGTHS_FOLDER


@dataclass(frozen=True)
class Defaults:
    strengths: str
    mix: dict[str, float]
    units: dict[str, list[str]]
    """The kinds of unit that the method deploys, each with its aliases."""

    @property
    def unit_aliases(self) -> dict[str, str]:
        return {alias: kind for kind, aliases in self.units.items() for alias in aliases}


@cache
def defaults() -> Defaults:
    text = (STRENGTHS_FOLDER / "defaults.toml").read_text(encoding="utf-8")
    return Defaults(**tomllib.loads(text))
