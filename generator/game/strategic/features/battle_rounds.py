"""Battles that break off after some rounds."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario


def add_battle_rounds(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    limits = scenario.settings.rules.battle_rounds
    lines = []
    for number, where, rounds in (
        ("Land Battle Rounds", "on land", limits.land),
        ("Sea Battle Rounds", "at sea", limits.sea),
    ):
        if rounds:
            mechanics.switches[number] = rounds
            length = "one round" if rounds == 1 else f"at most {rounds} rounds"
            lines.append(f"A battle {where} lasts {length}.")
    if lines:
        lines.append(
            "If it is undecided, both sides stay, and the defender keeps the area. The battle goes "
            "on in the next turn of a power that has units there, with that power attacking."
        )
        mechanics.notes.append(Note("Length of battles", tuple(lines)))
