"""A redeployed map beside its original: by player, and on the board."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from math import sqrt

from msgspec import Struct

from generator.render.chart.drawing import Bar, bars, ink_on
from generator.render.chart.model import Chart, ChartArea, ChartNation
from generator.render.chart.rosters import Roster, rosters_of

_LARGEST_RADIUS = 1 / 40
"""Of the board's width."""


Counts = dict[str, tuple[int, int]]
"""By unit, before and after."""


class Disc(Struct, frozen=True):
    """One nation's forces in one area. Its area is in proportion to their value."""

    title: str
    value: int
    x: int
    y: int
    radius: float
    colour: str
    ink: str


class PlayerChange(Struct, frozen=True):
    nation: ChartNation
    before: Bar
    after: Bar
    units: Counts


@dataclass(frozen=True)
class Comparison:
    rosters: dict[str, Roster]
    """Those of the original."""
    areas: dict[str, list[tuple[ChartNation, Counts]]]
    players: list[PlayerChange]
    """Those whose forces differ."""
    discs: dict[str, list[Disc]]
    """By caption."""


def compare(
    chart: Chart, rosters: dict[str, Roster], areas: dict[str, ChartArea]
) -> Comparison | None:
    if chart.original is None:
        return None
    former = rosters_of(replace(chart, stacks=chart.original))
    costs = {unit.name: unit.cost for unit in chart.units if unit.unit_class != "facility"}
    changed = [name for name in rosters if former[name].areas != rosters[name].areas]
    paired = bars(
        {
            f"{when} {name}": side[name].values
            for name in changed
            for when, side in (("before", former), ("after", rosters))
        }
    )
    players = [
        PlayerChange(
            rosters[name].nation,
            before,
            after,
            _counts(former[name].units, rosters[name].units, costs),
        )
        for name, before, after in zip(changed, paired[::2], paired[1::2], strict=True)
    ]
    values = {"Before": _values(former, costs), "After": _values(rosters, costs)}
    largest = max((value for side in values.values() for value in side.values()), default=1)
    scale = _LARGEST_RADIUS * (chart.board.width if chart.board else 0) / sqrt(largest)
    discs = {when: list(_discs(side, areas, rosters, scale)) for when, side in values.items()}
    by_area: dict[str, list[tuple[ChartNation, Counts]]] = {area: [] for area in areas}
    for name, roster in rosters.items():
        old, new = former[name].areas, roster.areas
        for area in old | new:
            types = (unit.name for unit in chart.units)
            if counts := _counts(old.get(area, {}), new.get(area, {}), types):
                by_area[area].append((roster.nation, counts))
    return Comparison(former, by_area, players, discs)


def _counts(before: Mapping[str, int], after: Mapping[str, int], types: Iterable[str]) -> Counts:
    pairs = {unit: (before.get(unit, 0), after.get(unit, 0)) for unit in types}
    return {unit: pair for unit, pair in pairs.items() if any(pair)}


def _values(rosters: dict[str, Roster], costs: Mapping[str, int]) -> Counter[tuple[str, str]]:
    """By nation and area."""
    return +Counter(
        {
            (name, area): sum(costs.get(unit, 0) * count for unit, count in units.items())
            for name, roster in rosters.items()
            for area, units in roster.areas.items()
        }
    )


def _discs(
    values: Counter[tuple[str, str]],
    areas: dict[str, ChartArea],
    rosters: dict[str, Roster],
    scale: float,
) -> Iterator[Disc]:
    """The largest first, so that none is hidden. Those of one area stand in a row."""
    edges: dict[str, float] = {}
    for (name, area), value in values.most_common():
        if centre := areas[area].centre:
            radius, colour = scale * sqrt(value), rosters[name].nation.colour
            x = edges[area] + radius if area in edges else centre[0]
            edges[area] = x + radius
            title = f"{name} in {area}"
            yield Disc(title, value, round(x), centre[1], round(radius, 1), colour, ink_on(colour))
