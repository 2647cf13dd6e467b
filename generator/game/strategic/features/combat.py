"""Runs the features of movement and combat."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.features.ruleset import add_ruleset
from generator.scenario.strategic.model import StrategicScenario


def add_combat(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    add_ruleset(scenario, mechanics)
