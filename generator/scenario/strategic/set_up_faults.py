"""Starting forces that cannot stand where the force table puts them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.base.diagnostics import Faults
from generator.model.forces import Deployment, Force
from generator.scenario.strategic.occupation import (
    Roster,
    are_allied_powers,
    home_nations,
    occupiers,
)
from generator.scenario.strategic.stowage import misfits
from generator.scenario.strategic.tables import ScenarioFile
from generator.scenario.strategic.unit_types import UnitClass
from generator.scenario.values import Vocabulary


def check_forces(
    forces: Iterable[Force], roster: Roster, vocabulary: Vocabulary, faults: Faults
) -> None:
    """Several forces of one nation in one place count together."""
    owners, taken = home_nations(roster), occupiers(roster)
    closed = closed_terrain(roster) if isinstance(roster, ScenarioFile) else {}
    fleets: dict[str, list[Force]] = {}
    for force in forces:
        where = force.territory
        if where in vocabulary.land.names:
            messages = list(_faults_on_land(force, owners, taken, roster))
        else:
            messages = list(_faults_of_meeting(force, fleets.setdefault(where, []), roster))
            fleets[where].append(force)
        messages += [
            f'{unit} cannot start in "{where}": terrain.{closed[where, unit]} is closed to it'
            for unit in force.units
            if (where, unit) in closed
        ]
        for message in messages:
            faults.add("illegal-set-up", force.place, message)
    for zone, rows in fleets.items():
        for misfit in misfits(_by_nation(rows), roster.units):
            *_, row = (r for r in rows if r.nation == misfit.nation and misfit.unit in r.units)
            message = f'{misfit.unit} cannot start at sea, in "{zone}": {misfit.reason}'
            faults.add("illegal-set-up", row.place, message)


def closed_terrain(file: ScenarioFile) -> dict[tuple[str, str], str]:
    """By place and unit, the terrain that keeps the unit out."""
    return {
        (area, unit): name
        for name, terrain in file.terrain.items()
        for area in terrain.areas
        for unit in terrain.closed_to
    }


def additions(table: Deployment, amendments: Deployment) -> Iterator[Force]:
    """What each amendment puts on top of the table."""
    present = {(force.nation, force.territory): Counter(force.units) for force in table}
    for least in amendments:
        units = present.setdefault((least.nation, least.territory), Counter())
        lacking = Counter(least.units) - units
        units.update(lacking)
        yield replace(least, units=dict(lacking))


def _faults_on_land(
    force: Force, owners: dict[str, str], taken: dict[str, str], roster: Roster
) -> Iterator[str]:
    where, nation = force.territory, force.nation
    for unit in force.units:
        if roster.units[unit].unit_class is UnitClass.SEA:
            yield f'a {unit} cannot start on land, in "{where}"'
    holder = taken.get(where) or owners.get(where, nation)
    if holder != nation and not are_allied_powers(roster, holder, nation):
        yield (
            f'"{where}" is occupied by {holder}, so {nation} can have no units there'
            if where in taken
            else f'"{where}" belongs to {holder}, not to {nation}'
        )


def _faults_of_meeting(force: Force, earlier: list[Force], roster: Roster) -> Iterator[str]:
    for other in earlier:
        if roster.nations[other.nation].side != roster.nations[force.nation].side:
            yield (
                f'the fleets of {other.nation} and {force.nation} cannot share "{force.territory}"'
                ": they are not on one side"
            )


def _by_nation(rows: list[Force]) -> list[Force]:
    merged: dict[str, Force] = {}
    for row in rows:
        before = Counter(merged[row.nation].units if row.nation in merged else {})
        merged[row.nation] = replace(row, units=dict(before + Counter(row.units)))
    return list(merged.values())
