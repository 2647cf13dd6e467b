"""How much of a nation's forces each place should have, and why."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator.base.english import listed
from generator.game.strategic.forces.method import ForceTable
from generator.game.strategic.forces.targets import Contingent
from generator.model.board import Board
from generator.scenario.strategic.model import Nation, StrategicScenario
from generator.scenario.strategic.unit_types import Ability, UnitClass

ENEMY, LIKELY_ENEMY = 2, 1

Grounds = Mapping[str, tuple[int, str]]
"""For each place, how strongly one consideration speaks for it, and that in words."""


@dataclass(frozen=True)
class Claim:
    share: Fraction
    reason: str


def by_table(table: ForceTable, arm: Contingent) -> dict[str, Claim]:
    return _claims((1, _as_in_the_table(table, arm)))


def on_land(enemies: Grounds, centres: Grounds, income: Grounds) -> dict[str, Claim]:
    """`centres` are capitals and factories."""
    return _claims((2, enemies), (1, centres), (1, income))


@dataclass(frozen=True)
class Fronts:
    scenario: StrategicScenario
    board: Board
    table: ForceTable

    def claims(self, arm: Contingent) -> dict[str, Claim]:
        name, unit_class = arm
        nation = self.scenario.nations[name]
        if unit_class is UnitClass.SEA:
            fleets = _as_in_the_table(self.table, arm)
            return _claims((1, fleets), (1, self._facing(nation, tuple(fleets))))
        income = self.scenario.income
        return on_land(
            self._facing(nation, nation.territories),
            self._centres(nation),
            {area: (income[area], f"income {income[area]}") for area in nation.territories},
        )

    def _centres(self, nation: Nation) -> Grounds:
        producers = set(self.scenario.units_that(Ability.PRODUCES))
        rows = (*self.scenario.table, *self.scenario.amendments)
        works = {row.territory for row in rows if producers & {*row.units}}
        kinds = {
            area: ["capital"] * (area == nation.capital) + ["factory"] * (area in works)
            for area in nation.territories
        }
        return {area: (len(words), listed(words)) for area, words in kinds.items() if words}

    def _facing(self, nation: Nation, places: tuple[str, ...]) -> Grounds:
        dangers = self._dangers(nation)
        near = {
            place: [other for other in self.board.neighbours[place] if other in dangers]
            for place in places
        }
        return {
            place: (sum(dangers[other] for other in others), f"faces {listed(others)}")
            for place, others in near.items()
            if others
        }

    def _dangers(self, nation: Nation) -> dict[str, int]:
        """The territories from which an attack may come."""
        scenario, sides = self.scenario, self.scenario.enemy_sides(nation.side)
        hostile = {other.name for other in scenario.nations.values() if other.side in sides}
        rules = scenario.settings.rules
        powers = [power for power in scenario.powers if power.name in hostile]
        invaders = [p for p in powers if rules.attacks and p.name not in rules.attacks.forbidden_to]
        in_reach = {area for power in invaders for area in self._around(power)}
        found = {zone: LIKELY_ENEMY for owner, zone in self._transports if owner in hostile}
        for area, owner in scenario.owners.items():
            is_buffer = area in in_reach and not owner.is_power
            if owner != nation and (owner.name in hostile or is_buffer):
                at_war = owner in powers and owner.name not in rules.entry
                found[area] = ENEMY if at_war else LIKELY_ENEMY
        return found

    def _around(self, nation: Nation) -> Iterator[str]:
        return (other for area in nation.territories for other in self.board.neighbours[area])

    @cached_property
    def _transports(self) -> list[tuple[str, str]]:
        types = self.scenario.settings.units
        rows = self.table.rows.items()
        return [key for key, units in rows if any(types[unit].carries for unit in units)]


def _as_in_the_table(table: ForceTable, arm: Contingent) -> Grounds:
    values = {place: table.value(units) for place, units in table.arms[arm].items()}
    # Units that cost nothing still mark their place.
    return {
        place: (value or 1, f"{value} of the {table.values[arm]} IPC in the force table")
        for place, value in values.items()
    }


def _claims(*considerations: tuple[int, Grounds]) -> dict[str, Claim]:
    """Each consideration has its portion. One that speaks for no place leaves it to the others."""
    totals = [sum(amount for amount, _ in grounds.values()) for _, grounds in considerations]
    whole = sum(
        portion for (portion, _), total in zip(considerations, totals, strict=True) if total
    )
    found: dict[str, Claim] = {}
    for (portion, grounds), total in zip(considerations, totals, strict=True):
        for place, (amount, reason) in grounds.items():
            if amount:
                share = Fraction(portion * amount, whole * total)
                if earlier := found.get(place):
                    share, reason = earlier.share + share, f"{earlier.reason}; {reason}"
                found[place] = Claim(share, reason)
    return found
