"""Tells a human's seat from the AI's. Only an old engine needs a button for it."""

from generator.game.strategic.rules.diplomacy import in_the_war
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    Condition,
    PlayedByAI,
)
from generator.model.rulebook import Rulebook, seat_claim
from generator.scenario.strategic.model import Nation


def played_by_the_ai(situation: Situation, book: Rulebook, power: Nation) -> tuple[Condition, ...]:
    """Holds for a power that is in the war and has the AI in its seat."""
    at_war = in_the_war(situation, power)
    played_for = "the game recruits for you,\nand keeps you from attacking some neutrals"
    choice = seat_claim(power.player, people(power), played_for, *at_war)
    if choice not in book.choices:
        book.choices.append(choice)
    return (PlayedByAI(power.player), *at_war)
