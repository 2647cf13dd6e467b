"""Ground units that attack better from the sea."""

from generator.game.strategic.features.idle_keys import warn_of_unit
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability


def add_marines(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    units = scenario.settings.units
    for name in scenario.units_that(Ability.AMPHIBIOUS):
        mechanics.unit_options[name].append(Option("isMarine", 1))
        mechanics.unit_traits[name].append("attacks at +1 when it lands from the sea")
        if not any(ship.carries >= units[name].size for ship in units.values()):
            cause = f'"{Ability.AMPHIBIOUS}" has no effect: no ship carries {units[name].size}'
            warn_of_unit(scenario, mechanics, name, "abilities", cause)
