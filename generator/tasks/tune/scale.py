"""The values of a range that are worth trying, and how finely an answer is given."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor, log10

from generator.tasks.playtest.plots import round_step

FINEST = 0.0001
"""The narrowest range."""
_DECIMALS = 8
# Each value is built before the first game, and finer steps would narrow no interval.
_MOST_STEPS = 40


def tidy(number: float) -> float:
    """Without the noise of binary fractions, and an int if it is whole."""
    rounded = round(float(number), _DECIMALS)
    return int(rounded) if rounded.is_integer() else rounded


def number_text(number: float) -> str:
    return f"{number:.{_DECIMALS}f}".rstrip("0").removesuffix(".")


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    is_whole: bool

    @property
    def unit(self) -> float:
        """Of the last digit of an answer."""
        return 1 if self.is_whole else 10.0 ** floor(log10(tidy(self.high - self.low) / 50))

    def place(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def value(self, place: float, rounding: Callable[[float], int] = round) -> float:
        exact = self.low + place * (self.high - self.low)
        rounded = rounding(tidy(exact / self.unit)) * self.unit
        return tidy(min(self.high, max(self.low, rounded)))

    def round_values(self, most: int) -> list[float]:
        """Those that divide the range into at most so many steps."""
        step = round_step(tidy((self.high - self.low) / self.unit), most) * self.unit
        first, last = ceil(tidy(self.low / step)), floor(tidy(self.high / step))
        return [tidy(count * step) for count in range(first, last + 1)]

    def candidates(self) -> list[float]:
        return sorted({tidy(self.low), *self.round_values(_MOST_STEPS), tidy(self.high)})
