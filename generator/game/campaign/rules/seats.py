"""What the rules know of who plays, and of the engine that they run in."""

from generator.game.campaign.setup import CampaignSetup
from generator.model.rule_language import AllOf, Condition, Not, PlayedByAI, SeatsAreUnknown
from generator.model.rulebook import Rulebook, seat_claim

ENGINE_IS_CURRENT = Not(SeatsAreUnknown())


def defended_by_the_ai(setup: CampaignSetup, book: Rulebook) -> Condition:
    """In an old engine it holds until a human presses a button."""
    played_for = "your units stay in the cities and forts,\nand never enter the enemy's country"
    claim = seat_claim(setup.defender, f"the {setup.defender}", played_for)
    if claim not in book.choices:
        book.choices.append(claim)
    return PlayedByAI(setup.defender)


def known_to_be_the_ai(player: str) -> Condition:
    """It needs no button, since it holds of nobody in an old engine."""
    return AllOf((PlayedByAI(player), ENGINE_IS_CURRENT))
