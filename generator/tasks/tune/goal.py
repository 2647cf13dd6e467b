"""What a search is asked to find."""

from collections.abc import Collection
from dataclasses import dataclass
from math import isfinite

from generator.base.diagnostics import Faults, Place, refusal
from generator.base.names import Names
from generator.tasks.tune.scale import FINEST, number_text

VARY, TARGET = Place("--vary"), Place("--target")


@dataclass(frozen=True)
class Goal:
    """`target` is a side and a percentage."""

    key: str
    low: float
    high: float
    target: tuple[str, float] | None

    def __post_init__(self) -> None:
        faults = Faults()
        low, high = number_text(self.low), number_text(self.high)
        if not (isfinite(self.low) and isfinite(self.high)):
            faults.add("bad-argument", VARY, f'"{low}..{high}" should be two numbers')
        elif self.low > self.high:
            faults.add("bad-argument", VARY, f'"{low}..{high}" is reversed; write {high}..{low}')
        elif self.high - self.low < FINEST:
            message = (
                f'"{low}..{high}" leaves nothing to vary; to try one value, use playtest --set'
            )
            faults.add("bad-argument", VARY, message)
        if self.target and not 1 <= self.target[1] <= 99:
            message = (
                f'"{number_text(self.target[1])}" should be a percentage from 1 to 99, like 50'
            )
            faults.add("bad-argument", TARGET, message)
        faults.raise_if_any()

    def aim(self, sides: Collection[str]) -> tuple[str, float]:
        """The side as the game spells it, and its percentage."""
        if self.target is None:
            return next(iter(sides)), round(100 / max(2, len(sides)))
        written, percent = self.target
        names = Names("side", sides)
        if side := names.get(written):
            return side, percent
        raise refusal("unknown-name", TARGET, names.unknown(written))
