"""Units and rules of combat that the engine cannot play."""

from generator.base.diagnostics import Faults
from generator.model.silhouettes import SILHOUETTES
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import CLASS_WITH_ABILITY, UnitClass, UnitType


def check_combat(scenario: StrategicScenario, faults: Faults) -> None:
    for name, unit in scenario.settings.units.items():
        _check_unit(scenario, name, unit, faults)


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
    for key, value in (("carries", unit.carries), ("aircraft", unit.aircraft)):
        if value and unit.unit_class is not UnitClass.SEA:
            report("invalid-value", key, f'{key} = "{value}": only ships carry other units')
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
