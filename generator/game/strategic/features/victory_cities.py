"""Victory cities, which the engine marks on the board and counts for each player."""

from generator.base.english import listed
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario


def add_victory_cities(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    cities = scenario.settings.rules.victory_cities
    for area in cities:
        mechanics.territory_options[area].append(Option("victoryCity", 1))
    if cities:
        lines = (
            f"The board marks a victory city in {listed(cities)}.",
            'The Players tab shows under "VC" how many each nation holds.',
        )
        mechanics.notes.append(Note("Victory cities", lines))
