"""Tells a human's seat from the AI's. Only an old engine needs a button for it."""

from generator.game.strategic.rules.diplomacy import in_the_war
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.rules.wording import people
from generator.model.rule_language import (
    Block,
    ClaimSeat,
    Condition,
    PlayedByAI,
    SeatsAreUnknown,
)
from generator.model.rulebook import Choice, Rulebook
from generator.scenario.strategic.model import Nation


def played_by_the_ai(situation: Situation, book: Rulebook, power: Nation) -> tuple[Condition, ...]:
    """Holds for a power that is in the war and has the AI in its seat."""
    by_the_ai = (PlayedByAI(power.player), *in_the_war(situation, power))
    choice = Choice(
        power.player,
        "claim the seat",
        f"A human plays {people(power)}",
        "This version of TripleA cannot tell a human from the AI, so press this once.\n"
        'With "No Actions" you are treated as the AI: the game recruits for you,\n'
        "and keeps you from attacking some neutrals.",
        (SeatsAreUnknown(), *by_the_ai),
        Block(f"A human plays the {power.player}", (ClaimSeat(power.player),)),
    )
    if choice not in book.choices:
        book.choices.append(choice)
    return by_the_ai
