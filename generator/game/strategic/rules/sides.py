"""Tells the players who is at war with whom, in a game of more than two sides."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import people
from generator.model.rulebook import Note, Rulebook


def add_list_of_wars(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    if not scenario.sides[2:]:
        return
    lines = [
        sentence(
            f"{side} ({people(*scenario.powers_of(side))}): "
            f"at war with the {listed(scenario.enemy_sides(side))}"
        )
        for side in scenario.sides
    ]
    if any(len(scenario.enemy_sides(side)) < len(scenario.sides) - 1 for side in scenario.sides):
        lines.append(
            "Sides that are not at war cannot attack each other or each other's minors, or enter "
            "each other's land."
        )
    book.notes.insert(0, Note("The sides", tuple(lines)))
