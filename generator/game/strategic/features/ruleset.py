"""The engine's switches: those that our rules need, and those of the ruleset."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.scenario.strategic.model import StrategicScenario

# The basic rules are those of the board game's revised edition.
FIXED_SWITCHES = (
    "WW2V2",
    "Submersible Subs",
    "Units Repair Hits End Turn",
    "Produce fighters on carriers",
    "Allied Air Independent",
    # Otherwise a neutral's guns would fire at aircraft that only pass over.
    "AA Territory Restricted",
    "Unit Placement In Enemy Seas",
    "Neutrals Are Blitzable",
    "Neutral Flyover Allowed",
    "Use Triggers",
    "Capture Units On Entering Territory",
    "Movement By Territory Restricted",
)
OPTIONAL_SWITCHES = ("Low Luck", "Low Luck for AntiAircraft", "Always on AA")


def add_ruleset(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    mechanics.switches |= dict.fromkeys(FIXED_SWITCHES, True)
    mechanics.optional_switches += OPTIONAL_SWITCHES
    # The engine overrules the hit points of a unit of this name with a switch of its own.
    battleship = scenario.settings.units.get("battleship")
    if battleship and battleship.hits > 1:
        mechanics.switches["Two hit battleship"] = True
