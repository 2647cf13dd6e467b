"""The starting forces of a drafted scenario, by the Gilbert method."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from generator.game.strategic.forces.fleet_mix import with_transport_and_escort
from generator.game.strategic.forces.method import ForceTable, by_formula
from generator.game.strategic.forces.targets import Contingent
from generator.model.board import Board
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, Ability, UnitClass, UnitType
from generator.scenario.strategic.weight_tables import Baseline
from generator.tasks.draft.framing import Table
from generator.tasks.draft.nations import DraftNation, War
from generator.tasks.draft.strengths import qualities, strengths_in_view

_FACTORY_INCOME = 4
_AREAS_FOR_A_FACTORY = 5
_POSTS = {"capital": 4, "front": 2, "rear": 1}
_MANY_HARBOURS = 8  # a nation with more has a second fleet
_LEAST_HELP, _MOST_HELP = 1.15, 3
_EVEN_ENOUGH = 0.85
_ROUNDS_OF_INCOME = 4  # that count beside the forces, in weighing the two sides

Rows = dict[tuple[str, str], Counter[str]]


class Forces(NamedTuple):
    rows: Rows
    baseline: Table
    """The weights that the rows embody."""
    quality: Table
    """What else the powers of the weaker side are given, so that there is a contest."""


def draft_forces(war: War, board: Board, year: int, rules: Table) -> Forces:
    units = {name: UnitType.model_validate(unit) for name, unit in rules["units"].items()}
    seas = sum(territory.water for territory in board.territories)
    split = dict(rules["weights"]["split"])
    split["sea"] = round(split["sea"] * min(4 * seas / len(board.territories), 1))
    strengths, quality = strengths_in_view(war, year), qualities(war, year)
    baseline = rules["weights"] | {"split": split} | ({"quality": quality} if quality else {})
    table = ForceTable(
        _posts(war, board, strengths, units),
        {name: unit.cost for name, unit in units.items()},
        {name: unit.unit_class for name, unit in units.items()},
        {nation.areas[0].name for nation in war.nations},
    )
    weighed = by_formula(table, sum(war.income.values()), strengths, Baseline(**baseline))
    rows = {place: Counter(stack) for place, stack in weighed.rows.items()}
    for power in war.powers:
        _add_facilities(power, war, rows, units)
        _make_fleet_useful(power, rows, table, units)
    _fit_to_slots(rows, board, units)
    rows = {place: +stack for place, stack in rows.items() if +stack}
    return Forces(rows, baseline, _help(war, rows, table, quality))


def _posts(
    war: War, board: Board, strengths: dict[Contingent, Fraction], units: dict[str, UnitType]
) -> Rows:
    """Where each nation has forces. The method keeps these places, in these proportions."""
    cheapest = {
        unit_class: min(
            (n for n in units if units[n].unit_class is unit_class), key=lambda n: units[n].cost
        )
        for unit_class in WEIGHED_CLASSES
    }
    sides = {area.name: nation.side for nation in war.nations for area in nation.areas}
    rows: Rows = {}
    anchored: set[str] = set()
    for nation in war.nations:
        for area in nation.areas:
            beyond = {sides.get(other) for other in board.neighbours[area.name]}
            is_front = nation.side in war.sides and beyond & {*war.sides} - {nation.side}
            post = "capital" if area is nation.areas[0] else "front" if is_front else "rear"
            rows[nation.name, area.name] = Counter({cheapest[UnitClass.GROUND]: _POSTS[post]})
        if strengths[nation.name, UnitClass.AIR]:
            rows[nation.name, nation.areas[0].name][cheapest[UnitClass.AIR]] = 1
        waters = [sea for sea in _harbours(nation, board) if sea not in anchored]
        if strengths[nation.name, UnitClass.SEA] and waters:
            second = len(waters) // 2 if len(waters) > _MANY_HARBOURS else 0
            for sea in (waters[0], waters[second]):
                anchored.add(sea)
                rows[nation.name, sea] = Counter({cheapest[UnitClass.SEA]: 1})
    return rows


def _harbours(nation: DraftNation, board: Board) -> Iterator[str]:
    """From its capital on; of an area's waters, those with the most neighbours first."""
    for area in nation.areas:
        near = sorted(board.neighbours[area.name], key=lambda sea: -len(board.neighbours[sea]))
        yield from (sea for sea in near if board.by_name[sea].water and _is_open(board, sea))


def _is_open(board: Board, sea: str) -> bool:
    return any(board.by_name[other].water for other in board.neighbours[sea])


def _add_facilities(power: DraftNation, war: War, rows: Rows, units: dict[str, UnitType]) -> None:
    rich = [area for area in power.areas[1:] if war.income[area.name] >= _FACTORY_INCOME]
    for name, unit in units.items():
        if unit.unit_class is UnitClass.FACILITY:
            more = len(power.areas) // _AREAS_FOR_A_FACTORY * (Ability.PRODUCES in unit.abilities)
            for area in (power.areas[0], *rich[:more]):
                rows[power.name, area.name][name] = 1


def _make_fleet_useful(
    power: DraftNation, rows: Rows, table: ForceTable, units: dict[str, UnitType]
) -> None:
    """A power with a harbour can always carry an army over the water."""
    ships = {name: table.costs[name] for name in table.types(UnitClass.SEA)}
    transports = {name for name in ships if units[name].carries}
    escorts = {name for name in ships if units[name].attack}
    for sea in table.arms.get((power.name, UnitClass.SEA), ()):
        fleet = with_transport_and_escort(rows[power.name, sea], ships, transports, escorts)
        lacking = [] if transports & {*+fleet} else sorted(transports)[:1]
        rows[power.name, sea] = fleet + Counter(lacking)


def _fit_to_slots(rows: Rows, board: Board, units: dict[str, UnitType]) -> None:
    """Where there are more kinds than slots, the least of them is traded for more of another."""
    for (_, place), stack in rows.items():
        while len(+stack) > len(board.by_name[place].slots):
            kinds = [name for name in +stack if Ability.PRODUCES not in units[name].abilities]
            least = min(
                kinds, key=lambda name: (bool(units[name].carries), stack[name] * units[name].cost)
            )
            value = stack.pop(least) * units[least].cost
            if heir := next((name for name in kinds if name != least), None):
                stack[heir] += round(value / units[heir].cost)


def _help(war: War, rows: Rows, table: ForceTable, quality: Table) -> Table:
    def forces(nation: DraftNation) -> int:
        return sum(table.value(stack) for (owner, _), stack in rows.items() if owner == nation.name)

    def might(side: str) -> float:
        return sum(
            (forces(nation) + _ROUNDS_OF_INCOME * war.income_of(nation))
            / (1 if nation.is_power and nation.enters == 1 else 2)
            for nation in war.nations
            if nation.side == side
        )

    weaker, stronger = sorted(war.sides, key=might)
    team = [power for power in war.powers if power.side == weaker]
    lacking = _EVEN_ENOUGH * might(stronger) - might(weaker)
    factor = min(1 + lacking / sum(map(forces, team)), _MOST_HELP)
    arms = replace(table, rows=rows).arms
    return {
        power.name: {
            kind.value: round(factor * quality.get(power.name, {}).get(kind.value, 1), 1)
            for kind in WEIGHED_CLASSES
            if (power.name, kind) in arms
        }
        for power in team
        if factor >= _LEAST_HELP
    }
