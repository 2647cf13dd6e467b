"""Runs the features of movement and combat."""

from generator.game.strategic.features.air_transport import add_air_transport
from generator.game.strategic.features.bases import add_bases
from generator.game.strategic.features.battle_rounds import add_battle_rounds
from generator.game.strategic.features.factory_damage import add_factory_damage
from generator.game.strategic.features.marines import add_marines
from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.features.named_switches import add_named_switches
from generator.game.strategic.features.occupied_land import add_occupied_land
from generator.game.strategic.features.ruleset import add_ruleset, explain_ruleset
from generator.game.strategic.features.support import add_support
from generator.game.strategic.features.terrain import add_terrain
from generator.game.strategic.features.transports import add_defenceless_transports
from generator.scenario.strategic.model import StrategicScenario

# They follow the scenario's own switches, so that their notes can tell what is in force.
_FEATURES = (
    explain_ruleset,
    add_factory_damage,
    add_defenceless_transports,
    add_battle_rounds,
    add_terrain,
    add_support,
    add_marines,
    add_air_transport,
    add_bases,
    add_occupied_land,
)


def add_combat(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    settled = set(mechanics.switches)
    add_ruleset(scenario, mechanics)
    add_named_switches(scenario, mechanics, settled)
    for add in _FEATURES:
        add(scenario, mechanics)
