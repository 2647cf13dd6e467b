"""Land that a power holds at the start, though it is another nation's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from generator.base.diagnostics import Faults
from generator.base.toml_file import Document
from generator.model.forces import Deployment, Force
from generator.scenario.strategic.combat_tables import SetUpKeys
from generator.scenario.strategic.tables import Belligerents, ScenarioFile
from generator.scenario.strategic.unit_types import UnitClass


class SetUp(SetUpKeys, Belligerents):
    """The part of scenario.toml that says who may stand where."""


Roster = SetUp | ScenarioFile


def home_nations(roster: Roster) -> dict[str, str]:
    """By area. Of two claims, the later is the fault, and is reported elsewhere."""
    claims = reversed(roster.nations.items())
    return {area: name for name, nation in claims for area in nation.territories}


def occupiers(roster: Roster) -> dict[str, str]:
    """By area, without those that are refused, so that they cause no further faults."""
    homes = home_nations(roster)
    return {
        area: power
        for area, power in roster.occupied.items()
        if homes.get(area, power) != power and roster.nations[homes[area]].territories[0] != area
    }


def land_held_by(nation: str, roster: Roster) -> tuple[str, ...]:
    taken = occupiers(roster)
    own = (area for area in roster.nations[nation].territories if area not in taken)
    return (*own, *(area for area, power in taken.items() if power == nation))


def are_allied_powers(roster: Roster, *nations: str) -> bool:
    sides = {roster.nations[nation].side for nation in nations}
    return len(sides) == 1 and all(nation in roster.order for nation in nations)


def after_occupation(table: Deployment, areas: Iterable[str], roster: Roster) -> Deployment:
    """As after a conquest: the defenders are gone, and their facilities are the occupier's."""
    taken = {area: roster.occupied[area] for area in areas}
    forces: dict[tuple[str, str], Force] = {}
    for force in table:
        holder, units = taken.get(force.territory, force.nation), Counter(force.units)
        if holder == force.nation or are_allied_powers(roster, holder, force.nation):
            holder = force.nation
        else:
            fixed = (unit for unit in units if roster.units[unit].unit_class is UnitClass.FACILITY)
            units = Counter({unit: units[unit] for unit in fixed})
        if earlier := forces.get((holder, force.territory)):
            units = Counter(earlier.units) + units
        forces[holder, force.territory] = replace(force, nation=holder, units=dict(units))
    return tuple(force for force in forces.values() if force.units)


def check_occupation(file: ScenarioFile, document: Document, faults: Faults) -> None:
    homes = home_nations(file)
    for area, power in file.occupied.items():
        if (home := homes.get(area)) is None:
            continue
        instead = f"move it to nations.{power}.territories instead"
        if home == power:
            message = f'"{area}" is the land of {power} already; remove this line'
        elif file.nations[home].territories[0] == area:
            message = (
                f'"{area}" is the capital of {home}, and the rules need a nation to start with '
                f"its capital; list another area first in its territories, or remove the nation "
                f"and add its land to nations.{power}.territories"
            )
        elif home in file.rules.entry:
            message = (
                f'"{area}" belongs to {home}, which starts at peace, and whoever freed the area '
                f"would be shut in behind its closed borders; {instead}"
            )
        else:
            continue
        faults.add("contradiction", document.place("occupied", area), message)
