"""Deals out the units that the weights add, each to the place furthest below its share."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from generator.game.strategic.forces.claims import Claim, Fronts, by_table
from generator.game.strategic.forces.fleet_mix import with_transport_and_escort
from generator.game.strategic.forces.method import ForceTable, Rows
from generator.game.strategic.forces.targets import Contingent, mix_of
from generator.model.board import Board
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.set_up_faults import closed_terrain
from generator.scenario.strategic.unit_types import UnitClass
from generator.scenario.strategic.weight_tables import Spread

Claims = Mapping[Contingent, Mapping[str, Claim]]


def claims_of(scenario: StrategicScenario, board: Board, table: ForceTable) -> Claims:
    if scenario.settings.weights.spread is Spread.FRONTS:
        fronts = Fronts(scenario, board, table)
        return {arm: fronts.claims(arm) for arm in table.arms}
    return {arm: by_table(table, arm) for arm in table.arms}


def spread_out(scenario: StrategicScenario, board: Board, table: ForceTable, weighed: Rows) -> Rows:
    """`weighed` says how many units each nation has."""
    types = scenario.settings.units
    dealer = _Dealer(
        table,
        {key: Counter(units) for key, units in weighed.items()},
        {territory.name: len(territory.slots) for territory in board.territories},
        closed_terrain(scenario.settings),
        transports={name for name, unit in types.items() if unit.carries},
        escorts={
            name
            for name in table.types(UnitClass.SEA)
            if types[name].attack and not types[name].carries
        },
    )
    allowed = [unit for unit in types if mix_of(unit, scenario.settings.weights)]
    held = replace(table, rows=weighed).arms
    for arm, claims in claims_of(scenario, board, table).items():
        counts = _total(held.get(arm, {}))
        if arm[1] is UnitClass.SEA:
            usual = _total(table.arms[arm]) + counts
            costs = {unit: table.costs[unit] for unit in allowed if unit in usual}
            counts = with_transport_and_escort(counts, costs, dealer.transports, dealer.escorts)
        if claims:
            dealer.deal(arm, counts, claims)
    order = list(types)
    return {
        key: {unit: units[unit] for unit in sorted(+units, key=order.index)}
        for key, units in dealer.rows.items()
    }


def _total(held: Mapping[str, Mapping[str, int]]) -> Counter[str]:
    return sum(map(Counter, held.values()), Counter())


@dataclass(frozen=True)
class _Dealer:
    table: ForceTable
    rows: dict[tuple[str, str], Counter[str]]
    slots: Mapping[str, int]
    closed: Collection[tuple[str, str]]
    transports: set[str]
    escorts: set[str]

    def deal(self, arm: Contingent, counts: Counter[str], claims: Mapping[str, Claim]) -> None:
        nation, costs = arm[0], self.table.costs
        loose = self._take_up(arm, counts)
        stacks = {place: self.rows.setdefault((nation, place), Counter()) for place in claims}
        own = self.table.types(arm[1])
        whole = self.table.value(counts)
        lacking = {
            place: claim.share * whole - sum(costs[unit] * stacks[place][unit] for unit in own)
            for place, claim in claims.items()
        }
        # Transports follow their escorts, and the cheapest units fill the last gaps.
        for unit in sorted(loose, key=lambda unit: (unit in self.transports, -costs[unit])):
            for _ in range(loose[unit]):
                place = max(stacks, key=lambda at: (self._fit(unit, at, stacks[at]), lacking[at]))
                stacks[place][unit] += 1
                lacking[place] -= costs[unit]

    def _take_up(self, arm: Contingent, counts: Counter[str]) -> Counter[str]:
        """Leaves the force table's own units in their places, and returns the rest."""
        (nation, unit_class), typed = arm, self.table.arms[arm]
        before, loose = _total(typed), Counter[str]()
        for unit in self.table.types(unit_class):
            stays = counts[unit] >= before[unit]
            # On land the method has thinned the stacks already, and kept the garrisons.
            if stays or unit_class is UnitClass.SEA:
                for place, units in typed.items():
                    self.rows[nation, place][unit] = units.get(unit, 0) * stays
                loose[unit] = counts[unit] - before[unit] * stays
        return loose

    def _fit(self, unit: str, place: str, stack: Counter[str]) -> tuple[bool, ...]:
        """What counts before the shares do, the weightiest first."""
        there = {*+stack}
        is_escorted = bool(there & self.escorts)
        return (
            (place, unit) not in self.closed,
            unit in self.transports and is_escorted,
            unit in self.escorts and not is_escorted and bool(there & self.transports),
            unit in there or len(there) < self.slots[place],
        )
