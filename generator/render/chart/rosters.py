"""Who has what, and where: the chart's stacks gathered by nation and by area."""

from collections import Counter
from dataclasses import dataclass, field

from generator.render.chart.model import Chart, ChartArea, ChartNation
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES


@dataclass
class Roster:
    nation: ChartNation
    areas: dict[str, Counter[str]] = field(default_factory=dict)
    """Its units by area. Its own land is listed even where that is empty."""
    units: Counter[str] = field(default_factory=Counter)
    values: dict[str, int] = field(default_factory=lambda: dict.fromkeys(WEIGHED_CLASSES, 0))
    income: int = 0

    @property
    def value(self) -> int:
        return sum(self.values.values())


def rosters_of(chart: Chart) -> dict[str, Roster]:
    rosters = {nation.name: Roster(nation) for nation in chart.nations}
    units = {unit.name: unit for unit in chart.units}
    for area in sorted(chart.areas, key=lambda area: not area.is_capital):
        if area.owner in rosters and not area.impassable:
            rosters[area.owner].income += area.income
            rosters[area.owner].areas[area.name] = Counter()
    order = {name: index for index, name in enumerate(units)}
    for stack in sorted(chart.stacks, key=lambda stack: order[stack.unit]):
        roster, unit = rosters[stack.nation], units[stack.unit]
        roster.areas.setdefault(stack.area, Counter())[unit.name] += stack.count
        roster.units[unit.name] += stack.count
        if unit.unit_class in roster.values:
            roster.values[unit.unit_class] += unit.cost * stack.count
    return rosters


def camps_of(rosters: dict[str, Roster]) -> dict[str, list[Roster]]:
    camps: dict[str, list[Roster]] = {}
    for roster in rosters.values():
        camps.setdefault(roster.nation.camp, []).append(roster)
    return camps


def holders_of(areas: dict[str, ChartArea], rosters: dict[str, Roster]) -> dict[str, list[Roster]]:
    """By area, the nations that have units there."""
    holders: dict[str, list[Roster]] = {name: [] for name in areas}
    for roster in rosters.values():
        for area in filter(roster.areas.get, roster.areas):
            holders[area].append(roster)
    return holders
