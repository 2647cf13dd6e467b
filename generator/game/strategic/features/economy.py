"""Runs the features of income and purchase."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.scenario.strategic.model import StrategicScenario


def add_economy(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    for name, unit in scenario.settings.units.items():
        if not unit.buyable:
            mechanics.unit_traits[name].append("cannot be bought")
