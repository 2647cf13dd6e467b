"""Convoy zones: sea zones with an owner and an income."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Attachment, Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario

_HOW_TAKEN = (
    "An enemy warship takes a convoy zone by entering it in the combat move, or by winning a "
    "battle there. The zone then pays nobody, until the power or an ally takes it back in the same "
    "way. Aircraft and transports take none. The flag in the zone shows who holds it."
)
_AT_PEACE = (
    "To take the convoy zone of a power at peace, or to leave units there, is to attack that power."
)


def add_convoys(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    rules = scenario.settings.rules
    lines = []
    for zone, convoy in rules.convoys.items():
        income = (Option("production", convoy.ipc),)
        amended = Attachment(
            "territoryAttachment", zone, "TerritoryAttachment", "territory", income
        )
        mechanics.attachments.append(amended)
        lines.append(f"{zone} gives {convoy.power} {convoy.ipc} IPC a turn.")
    if lines:
        is_any_at_peace = any(convoy.power in rules.entry for convoy in rules.convoys.values())
        told = (*lines, _HOW_TAKEN, *[_AT_PEACE] * is_any_at_peace)
        mechanics.notes.append(Note("Convoy zones", told))
