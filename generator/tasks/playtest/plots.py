"""The geometry of the page's line charts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

WIDTH, HEIGHT = 520, 260
_MOST_TICKS_ACROSS, _MOST_TICKS_UP = 15, 6


@dataclass(frozen=True)
class PlotPoint:
    x: float
    y: float
    round: int
    value: float


@dataclass(frozen=True)
class LinePlot:
    """The ticks are numbers with their places; y runs downward, as in SVG."""

    lines: dict[str, list[PlotPoint]]
    across: dict[int, float]
    up: dict[int, float]


def plots(charts: Sequence[Mapping[str, Sequence[float]]]) -> list[LinePlot]:
    """All on one scale, so that they can be compared by eye."""
    every = [series for chart in charts for series in chart.values()]
    last = max([1, *(len(series) - 1 for series in every)])
    highest = max([1, *(value for series in every for value in series)])
    rise = round_step(highest, _MOST_TICKS_UP)
    top = int(-(-highest // rise) * rise)

    def x(number: float) -> float:
        return round(WIDTH * number / last, 1)

    def y(value: float) -> float:
        return round(HEIGHT * (1 - value / top), 1)

    across = {n: x(n) for n in range(0, last + 1, round_step(last, _MOST_TICKS_ACROSS))}
    up = {value: y(value) for value in range(0, top + 1, rise)}

    def line(series: Sequence[float]) -> list[PlotPoint]:
        return [PlotPoint(x(n), y(value), n, value) for n, value in enumerate(series)]

    return [
        LinePlot({name: line(values) for name, values in chart.items()}, across, up)
        for chart in charts
    ]


def round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers `span` in at most so many steps."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most)
