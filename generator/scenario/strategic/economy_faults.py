"""Rules of income and purchase that the engine cannot play."""

from generator.base.diagnostics import Faults
from generator.scenario.strategic.model import StrategicScenario


def check_economy(scenario: StrategicScenario, faults: Faults) -> None:
    if not any(unit.buyable for unit in scenario.settings.units.values()):
        faults.add(
            "missing-entry", scenario.document.place("units"), "at least one unit must be buyable"
        )
