"""Units and rules of combat that the engine cannot play."""

from generator.base.diagnostics import Faults
from generator.model.silhouettes import SILHOUETTES
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.occupation import check_occupation
from generator.scenario.strategic.unit_types import CLASS_WITH_ABILITY, Ability, UnitClass, UnitType


def check_combat(scenario: StrategicScenario, faults: Faults) -> None:
    for name, unit in scenario.settings.units.items():
        _check_unit(scenario, name, unit, faults)
    check_occupation(scenario.settings, scenario.document, faults)


def _check_unit(scenario: StrategicScenario, name: str, unit: UnitType, faults: Faults) -> None:
    def report(code: str, key: str, message: str) -> None:
        faults.add(code, scenario.document.place("units", name, key), message)

    for ability in unit.abilities:
        if CLASS_WITH_ABILITY[ability] is not unit.unit_class:
            report(
                "invalid-value",
                "abilities",
                f'"{ability}" is for the class {CLASS_WITH_ABILITY[ability]} only',
            )
        elif ability in (Ability.AMPHIBIOUS, Ability.PARACHUTES) and not unit.size:
            message = f'"{ability}" is for a unit that can be carried; give {name} size = 1'
            report("missing-entry", "abilities", message)
    for key, value in (("carries", unit.carries), ("aircraft", unit.aircraft)):
        if value and unit.unit_class is not UnitClass.SEA:
            is_airlift = key == "carries" and unit.unit_class is UnitClass.AIR
            cure = f"; for paratroops, write airlifts = {value}" if is_airlift else ""
            report("invalid-value", key, f'{key} = "{value}": only ships carry other units{cure}')
    if unit.airlifts and unit.unit_class is not UnitClass.AIR:
        message = f'airlifts = "{unit.airlifts}" is for the class air only; a ship has "carries"'
        report("invalid-value", "airlifts", message)
    for other in unit.support.units if unit.support else ():
        if scenario.settings.units[other].unit_class is UnitClass.FACILITY:
            message = f'"{other}" is a facility, which does not fight; take it off the list'
            report("invalid-value", "support", message)
    if unit.size and unit.unit_class in (UnitClass.SEA, UnitClass.AIR):
        report(
            "invalid-value",
            "size",
            f'size = "{unit.size}": ships and aircraft cannot board a transport',
        )
    picture = unit.picture or name
    if picture not in SILHOUETTES and not scenario.own_file("units", f"{name}.png"):
        report(
            "unknown-name",
            "picture",
            f'there is no picture "{picture}": supply units/{name}.png, '
            f"or set picture to one of {', '.join(SILHOUETTES)}",
        )
