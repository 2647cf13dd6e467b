"""Starting forces that cannot stand where the force table puts them."""

from collections.abc import Iterable

from generator.base.diagnostics import Faults
from generator.model.forces import Force
from generator.scenario.strategic.tables import Belligerents
from generator.scenario.strategic.unit_types import UnitClass
from generator.scenario.values import Vocabulary


def check_forces(
    forces: Iterable[Force], roster: Belligerents, vocabulary: Vocabulary, faults: Faults
) -> None:
    # Of two claims to an area, the later is the fault, and is reported elsewhere.
    claims = reversed(roster.nations.items())
    owners = {area: name for name, nation in claims for area in nation.territories}
    fleets: dict[str, list[Force]] = {}
    for force in forces:
        where, nation = force.territory, force.nation
        if where in vocabulary.land.names:
            for unit in force.units:
                if roster.units[unit].unit_class is UnitClass.SEA:
                    faults.add(
                        "illegal-set-up",
                        force.place,
                        f'a {unit} cannot start on land, in "{where}"',
                    )
            owner = owners.get(where, nation)
            if owner != nation and not _are_allied_powers(roster, owner, nation):
                faults.add(
                    "illegal-set-up", force.place, f'"{where}" belongs to {owner}, not to {nation}'
                )
            continue
        for unit in force.units:
            if roster.units[unit].unit_class is not UnitClass.SEA:
                faults.add(
                    "illegal-set-up", force.place, f'{unit} cannot start at sea, in "{where}"'
                )
        for other in fleets.setdefault(where, []):
            if roster.nations[other.nation].side != roster.nations[nation].side:
                faults.add(
                    "illegal-set-up",
                    force.place,
                    f'the fleets of {other.nation} and {nation} cannot share "{where}": '
                    "they are not on one side",
                )
        fleets[where].append(force)


def _are_allied_powers(roster: Belligerents, *nations: str) -> bool:
    sides = {roster.nations[nation].side for nation in nations}
    return len(sides) == 1 and all(nation in roster.order for nation in nations)
