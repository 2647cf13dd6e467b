"""Moves the units that the weights have left where they cannot stand.

The method scales each class by itself, so troops can outgrow their transports, and it knows nothing
of terrain. What does not fit goes to the first place of its nation that takes it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from generator.base.diagnostics import refusal
from generator.model.forces import Deployment, Force
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.set_up_faults import closed_terrain
from generator.scenario.strategic.stowage import in_loading_order, misfits
from generator.scenario.strategic.unit_types import UnitClass

_Rows = dict[tuple[str, str], Force]


def resettled(forces: Deployment, scenario: StrategicScenario) -> Deployment:
    rows = {(force.nation, force.territory): force for force in forces}
    closed = closed_terrain(scenario.settings)

    def move(force: Force, unit: str, count: int) -> None:
        places = _refuges(force.nation, unit, scenario)
        refuge = next((place for place in places if (place, unit) not in closed), None)
        if refuge is None:
            raise refusal(
                "illegal-set-up",
                scenario.document.place("weights"),
                f"these weights give {force.nation} {count} {unit}, but terrain closes every "
                f"place that it has to them; write weights.mix.{unit} = 0, or open the terrain",
            )
        _add(rows, force, force.territory, unit, -count)
        _add(rows, force, refuge, unit, count)

    for force in forces if closed else ():
        for unit, count in force.units.items():
            if (force.territory, unit) in closed:
                move(force, unit, count)
    for zone in _zones_with_passengers(forces, scenario):
        # Unloading one fleet can change the order in which the engine fills the others.
        while found := misfits(_fleets(rows, zone), scenario.settings.units):
            nation, unit, count, _ = found[0]
            move(rows[nation, zone], unit, count)
    return tuple(rows.values())


def ready_to_load(forces: Deployment, scenario: StrategicScenario) -> Deployment:
    """In the order in which the engine puts each unit on a ship of its own nation."""
    queues = {
        zone: iter(
            in_loading_order([f for f in forces if f.territory == zone], scenario.settings.units)
        )
        for zone in _zones_with_passengers(forces, scenario)
    }
    return tuple(
        next(queues[force.territory]) if force.territory in queues else force for force in forces
    )


def _zones_with_passengers(forces: Deployment, scenario: StrategicScenario) -> list[str]:
    types, seas = scenario.settings.units, set(scenario.board.seas)
    zones = (
        force.territory
        for force in forces
        if force.territory in seas
        and any(types[unit].unit_class is not UnitClass.SEA for unit in force.units)
    )
    return list(dict.fromkeys(zones))


def _fleets(rows: _Rows, zone: str) -> list[Force]:
    return [force for force in rows.values() if force.territory == zone]


def _refuges(nation: str, unit: str, scenario: StrategicScenario) -> Iterator[str]:
    if scenario.settings.units[unit].unit_class is UnitClass.SEA:
        places = (force.territory for force in scenario.table if force.nation == nation)
        return (place for place in places if place in scenario.board.seas)
    return iter(scenario.nations[nation].territories)


def _add(rows: _Rows, source: Force, place: str, unit: str, count: int) -> None:
    row = rows.get((source.nation, place)) or replace(source, territory=place, units={})
    units = Counter(row.units)
    units[unit] += count
    rows[source.nation, place] = replace(row, units=dict(+units))
