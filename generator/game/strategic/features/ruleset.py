"""The engine's switches: those that our rules need, and those of the ruleset."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.model.rulebook import Note
from generator.scenario.strategic.combat_tables import (
    DEFENCELESS_TRANSPORTS,
    FACTORY_DAMAGE,
    Ruleset,
)
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability

_COMMON_SWITCHES = (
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

# Each with what the notes say of it, and the ability without which a player would never notice.
_V3_RULES: dict[str, tuple[str, Ability | None]] = {
    "Ignore Transport In Movement": ("Transports do not block the enemy's ships.", None),
    "Ignore Sub In Movement": ("Submarines do not block the enemy's ships.", Ability.SUBMERGES),
    "Air Attack Sub Restricted": (
        "Aircraft hit submarines only with the help of a ship that stops submarines.",
        Ability.SUBMERGES,
    ),
    "Defending Subs Sneak Attack": (
        "Submarines fire first in defence too, unless the enemy has a ship that stops them.",
        Ability.SUBMERGES,
    ),
    "Sub Retreat Before Battle": (
        "Submarines may submerge before any shot is fired, unless the enemy has a ship that "
        "stops them.",
        Ability.SUBMERGES,
    ),
    "Subs Can End NonCombat Move With Enemies": (
        "Submarines may end a non-combat move among enemy ships.",
        Ability.SUBMERGES,
    ),
    "Shore Bombard Per Ground Unit Restricted": (
        "One ship may bombard for each unit that lands.",
        Ability.BOMBARDS,
    ),
    "Naval Bombard Casualties Return Fire": (
        "Units that a bombardment hits still fire back.",
        Ability.BOMBARDS,
    ),
    "Partial Amphibious Retreat": (
        "In an attack from both land and sea, the units that came by land may retreat.",
        None,
    ),
    "Blitz Through Factories And AA Restricted": (
        "No unit blitzes through an area with an enemy facility.",
        Ability.BLITZES,
    ),
    "Roll AA Individually": (
        "Anti-aircraft fire rolls for each aircraft by itself.",
        Ability.ANTI_AIRCRAFT,
    ),
    "Surviving Air Move To Land": (
        "Defending aircraft whose carrier is sunk may fly one move to land.",
        Ability.LANDS_ON_CARRIERS,
    ),
    "LHTR Carrier production rules": (
        "New aircraft may be placed on old carriers, and old aircraft may land on new ones.",
        Ability.LANDS_ON_CARRIERS,
    ),
}
_SWITCHES = {
    Ruleset.REVISED: ("WW2V2", *_COMMON_SWITCHES),
    Ruleset.V3: (
        "WW2V3",
        *_COMMON_SWITCHES,
        *_V3_RULES,
        DEFENCELESS_TRANSPORTS,
        FACTORY_DAMAGE,
        "Placement Restricted By Factory",
        "Produce new fighters on old carriers",
        "Land existing fighters on new carriers",
    ),
}


def add_ruleset(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    mechanics.switches |= dict.fromkeys(_SWITCHES[scenario.settings.ruleset], True)
    mechanics.optional_switches += OPTIONAL_SWITCHES
    # The engine overrules the hit points of a unit of this name with a switch of its own.
    battleship = scenario.settings.units.get("battleship")
    if battleship and battleship.hits > 1:
        mechanics.switches["Two hit battleship"] = True


def explain_ruleset(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    """Once the scenario's own switches are set, since they may undo a part of it."""
    settings = scenario.settings
    if settings.ruleset is not Ruleset.V3:
        return
    present = {None, *(ability for unit in settings.units.values() for ability in unit.abilities)}
    lines = tuple(
        text
        for switch, (text, ability) in _V3_RULES.items()
        if mechanics.switches[switch] and ability in present
    )
    caveats = (
        "A combat move that ends beside a neutral's submarines or transports is an attack on "
        "that neutral, even if you then decline the battle.",
    )
    if lines:
        has_neutrals = settings.rules.attacks or settings.rules.entry
        mechanics.notes.append(Note("The v3 rules", lines, caveats if has_neutrals else ()))
