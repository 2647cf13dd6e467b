"""The warning for a key of a unit that lacks its counterpart."""

from generator.base.diagnostics import diagnostic
from generator.game.strategic.features.mechanics import Mechanics
from generator.scenario.strategic.model import StrategicScenario


def warn_of_unit(
    scenario: StrategicScenario, mechanics: Mechanics, unit: str, key: str, message: str
) -> None:
    place = scenario.document.place("units", unit, key)
    mechanics.warnings.append(diagnostic("no-effect", place, f"{unit}: {message}"))
