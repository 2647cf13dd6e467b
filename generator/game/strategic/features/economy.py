"""Runs the features of income and purchase."""

from generator.game.strategic.features.bids import add_bids
from generator.game.strategic.features.constructions import add_constructions
from generator.game.strategic.features.convoys import add_convoys
from generator.game.strategic.features.economic_victory import add_economic_victory
from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.features.national_objectives import add_national_objectives
from generator.game.strategic.features.purchase_lists import add_purchase_lists
from generator.game.strategic.features.technology import add_technology
from generator.game.strategic.features.upkeep import add_upkeep
from generator.game.strategic.features.victory_cities import add_victory_cities
from generator.scenario.strategic.model import StrategicScenario

_FEATURES = (
    add_bids,
    add_purchase_lists,
    add_constructions,
    add_upkeep,
    add_technology,
    add_national_objectives,
    add_victory_cities,
    add_convoys,
    add_economic_victory,
)


def add_economy(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    for add in _FEATURES:
        add(scenario, mechanics)
