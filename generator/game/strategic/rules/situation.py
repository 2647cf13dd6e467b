"""The start of the game as the rules see it: who is where, and how far apart."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import inf

from generator.model.board import Board
from generator.model.forces import Deployment, Force
from generator.scenario.strategic.model import Nation, StrategicScenario
from generator.scenario.strategic.rule_tables import Rules
from generator.scenario.strategic.unit_types import UnitClass


@dataclass(frozen=True)
class Situation:
    scenario: StrategicScenario
    board: Board
    deployment: Deployment
    rules: Rules

    @cached_property
    def seas(self) -> tuple[str, ...]:
        return self.scenario.board.seas

    @cached_property
    def land(self) -> tuple[str, ...]:
        return self.scenario.board.land

    @cached_property
    def ground_types(self) -> tuple[str, ...]:
        return self._mobile(UnitClass.GROUND)

    @cached_property
    def air_types(self) -> tuple[str, ...]:
        return self._mobile(UnitClass.AIR)

    @cached_property
    def sea_types(self) -> tuple[str, ...]:
        units = self.scenario.settings.units
        return tuple(name for name, unit in units.items() if unit.unit_class is UnitClass.SEA)

    def _mobile(self, wanted: UnitClass) -> tuple[str, ...]:
        units = self.scenario.settings.units
        return tuple(
            name for name, unit in units.items() if unit.unit_class is wanted and unit.move
        )

    def longest_move(self, types: Iterable[str]) -> int:
        return max((self.scenario.settings.units[name].move for name in types), default=0)

    def land_beside(self, area: str) -> tuple[str, ...]:
        return tuple(other for other in self.board.neighbours[area] if other in self.land)

    def seas_beside(self, area: str) -> tuple[str, ...]:
        return tuple(other for other in self.board.neighbours[area] if other in self.seas)

    @cached_property
    def cargo_types(self) -> tuple[str, ...]:
        return tuple(name for name, unit in self.scenario.settings.units.items() if unit.size)

    @cached_property
    def transport_types(self) -> tuple[str, ...]:
        return tuple(name for name, unit in self.scenario.settings.units.items() if unit.carries)

    def forces_of(self, nation: Nation) -> tuple[Force, ...]:
        return self._forces_by_nation[nation.name]

    @cached_property
    def _forces_by_nation(self) -> dict[str, Deployment]:
        return {
            name: tuple(force for force in self.deployment if force.nation == name)
            for name in self.scenario.nations
        }

    def mustering_places(self, nation: Nation) -> tuple[str, ...]:
        """Where it may gain units after the start, without building them."""
        events = self.scenario.settings.events.values()
        places = [place for event in events for place in event.then.units.get(nation.name, ())]
        arrivals = (force for forces in self.scenario.arrivals.values() for force in forces)
        is_reinforced = any(force.nation == nation.name for force in arrivals)
        return (*places, *nation.territories * is_reinforced)

    def fleet_zones(self, nation: Nation) -> tuple[str, ...]:
        areas = (force.territory for force in self.forces_of(nation))
        return tuple(area for area in areas if self.board.by_name[area].water)

    def home_waters(self, nation: Nation) -> tuple[str, ...]:
        """Where its ships can be while it is neutral: a power builds them on its coasts."""
        return self._home_waters[nation.name]

    @cached_property
    def _home_waters(self) -> dict[str, tuple[str, ...]]:
        return {name: self._waters_of(nation) for name, nation in self.scenario.nations.items()}

    def _waters_of(self, nation: Nation) -> tuple[str, ...]:
        zones = list(self.fleet_zones(nation))
        if nation.is_power and self.sea_types:
            pact = self.rules.pact
            gained = pact.cedes if pact and pact.partner == nation.name else ()
            zones += (
                zone for area in (*nation.territories, *gained) for zone in self.seas_beside(area)
            )
            zones += (place for place in self.mustering_places(nation) if place in self.seas)
        return tuple(dict.fromkeys(zones))

    def has_dowry(self, minor: Nation) -> bool:
        """A fleet or a treasury, which go with its capital."""
        return bool(minor.treasury or self.fleet_zones(minor))

    def starts_at_peace(self, power: Nation) -> bool:
        return power.name in self.rules.entry

    def enemies_of(self, nation: Nation) -> tuple[Nation, ...]:
        """The powers whose side is at war with the nation's; for a true neutral, all."""
        sides = self.scenario.enemy_sides(nation.side)
        return tuple(power for power in self.scenario.powers if power.side in sides)

    def are_enemies(self, power: Nation, other: Nation) -> bool:
        return power.side in self.scenario.enemy_sides(other.side)

    def allies_of(self, power: Nation) -> tuple[Nation, ...]:
        return tuple(ally for ally in self.scenario.powers_of(power.side) if ally != power)

    def distances(
        self, starts: Iterable[str], through: Iterable[str], most: float = inf
    ) -> dict[str, int]:
        """Moves from the nearest of `starts`, without using a canal."""
        open_places = set(through)
        canals = {frozenset(canal.seas) for canal in self.board.canals}
        found = dict.fromkeys(starts, 0)
        queue = deque(found)
        while queue and found[queue[0]] < most:
            here = queue.popleft()
            for there in self.board.neighbours[here]:
                if there in open_places and there not in found and {here, there} not in canals:
                    found[there] = found[here] + 1
                    queue.append(there)
        return found


def players(nations: Iterable[Nation]) -> tuple[str, ...]:
    return tuple(nation.player for nation in nations)
