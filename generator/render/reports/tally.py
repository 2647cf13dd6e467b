"""Counts a deployment up by nation, camp and class."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from generator.game.strategic.forces.targets import weighed_as
from generator.model.forces import Deployment, Force
from generator.scenario.strategic.model import Nation, StrategicScenario
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, UnitType


@dataclass(frozen=True)
class Tally:
    units: dict[str, int]
    """In the order of the scenario's unit types, without zeros."""
    values: dict[str, int]
    """By class. As in the method, facilities have no value."""

    @property
    def value(self) -> int:
        return sum(self.values.values())


def tally(forces: Iterable[Force], types: Mapping[str, UnitType]) -> Tally:
    counts: Counter[str] = Counter()
    for force in forces:
        counts.update(force.units)
    units = {unit: counts[unit] for unit in types if counts[unit]}
    values = dict.fromkeys(map(str, WEIGHED_CLASSES), 0)
    for unit, count in units.items():
        if (unit_class := weighed_as(types[unit])) in values:
            values[unit_class] += types[unit].cost * count
    return Tally(units, values)


def by_nation(scenario: StrategicScenario, deployment: Deployment) -> dict[str, list[Force]]:
    """Every nation, the powers first, whether it has forces or not."""
    forces: dict[str, list[Force]] = {name: [] for name in scenario.nations}
    for force in deployment:
        forces[force.nation].append(force)
    return forces


def camp_of(nation: Nation) -> str:
    if nation.is_power:
        return nation.side
    return "True neutrals" if nation.is_true_neutral else f"Minors leaning to {nation.side}"


def by_camp(scenario: StrategicScenario, deployment: Deployment) -> dict[str, list[Force]]:
    """Each side's powers and then its minors; the true neutrals last."""
    sides = {side: index for index, side in enumerate(scenario.sides)}
    nations = sorted(
        scenario.nations.values(), key=lambda nation: sides.get(nation.side, len(sides))
    )
    forces: dict[str, list[Force]] = {camp_of(nation): [] for nation in nations}
    for force in deployment:
        forces[camp_of(scenario.nations[force.nation])].append(force)
    return forces
