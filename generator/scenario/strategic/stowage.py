"""Puts the ground units and aircraft that start at sea aboard their own nation's ships.

The XML cannot say which ship a unit is on. The engine takes the ground units in the order of the
file, and loads each on the first transport with room, whoever owns it. So order matters here.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.model.forces import Force
from generator.scenario.strategic.unit_types import Ability, UnitClass, UnitType

UnitTypes = Mapping[str, UnitType]


class Misfit(NamedTuple):
    """Units for which there is no place aboard."""

    nation: str
    unit: str
    number: int
    reason: str


@dataclass
class _Hold:
    nation: str
    room: int


def in_loading_order(fleets: Sequence[Force], types: UnitTypes) -> list[Force]:
    """The rows of one sea zone: the fullest fleets first, and in each the bulkiest cargo."""

    def cargo(force: Force) -> int:
        return sum(types[unit].size * count for unit, count in force.units.items())

    def spare(force: Force) -> int:
        room = sum(types[unit].carries * count for unit, count in force.units.items())
        return room - cargo(force)

    def bulkiest_first(force: Force) -> Force:
        ranked = sorted(force.units, key=lambda unit: (bool(types[unit].size), -types[unit].size))
        return replace(force, units={unit: force.units[unit] for unit in ranked})

    laden = sorted(filter(cargo, fleets), key=spare)
    return [*map(bulkiest_first, laden), *(force for force in fleets if not cargo(force))]


def misfits(fleets: Sequence[Force], types: UnitTypes) -> list[Misfit]:
    """`fleets` are the rows of one sea zone, one for each nation."""
    ordered = in_loading_order(fleets, types)
    holds = [
        _Hold(force.nation, types[unit].carries)
        for force in ordered
        for unit, count in force.units.items()
        for _ in range(count if types[unit].carries else 0)
    ]
    return [
        misfit
        for force in ordered
        for misfit in (*_load_cargo(force, holds, types), *_land_aircraft(force, types))
    ]


def _load_cargo(force: Force, holds: list[_Hold], types: UnitTypes) -> Iterator[Misfit]:
    nation = force.nation
    for unit, count in force.units.items():
        size = types[unit].size
        if types[unit].unit_class in (UnitClass.SEA, UnitClass.AIR):
            continue
        if not size:
            yield Misfit(nation, unit, count, "it has no size, so no transport takes it")
            continue
        left, stranger = count, None
        for hold in holds:
            if hold.nation != nation and hold.room >= size:
                stranger = hold.nation
                break
            loaded = min(left, hold.room // size)
            hold.room -= loaded * size
            left -= loaded
        if not left:
            continue
        if any(hold.nation == nation and hold.room >= size for hold in holds):
            reason = (
                f"TripleA would load it on a transport of {stranger}; "
                "fill those, or move one of the fleets"
            )
        else:
            reason = _no_room(nation, "transport", count - left, count)
        yield Misfit(nation, unit, left, reason)


def _land_aircraft(force: Force, types: UnitTypes) -> Iterator[Misfit]:
    decks = sum(types[unit].aircraft * count for unit, count in force.units.items())
    aircraft = Counter(
        {unit: n for unit, n in force.units.items() if types[unit].unit_class is UnitClass.AIR}
    )
    for unit, count in aircraft.items():
        if Ability.LANDS_ON_CARRIERS not in types[unit].abilities:
            reason = f'it lacks the ability "{Ability.LANDS_ON_CARRIERS}"'
            yield Misfit(force.nation, unit, count, reason)
            continue
        landed = min(count, decks)
        decks -= landed
        if landed < count:
            reason = _no_room(force.nation, "carrier", landed, count)
            yield Misfit(force.nation, unit, count - landed, reason)


def _no_room(nation: str, ship: str, fitting: int, count: int) -> str:
    return f"{nation} has room aboard for {fitting} of the {count}; add a {ship} of its own there"
