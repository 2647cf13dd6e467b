"""Standing orders for the AI. Left alone it raids, leaves its cities empty and is slow to plan."""

from collections.abc import Sequence

from generator.game.campaign.hex_attachments import lure
from generator.game.campaign.markers import Purpose, marker
from generator.game.campaign.rules.seats import defended_by_the_ai, known_to_be_the_ai
from generator.game.campaign.setup import CampaignSetup, names
from generator.game.campaign.terrain import FRONTIER, TerrainEffects
from generator.model.attachment import joined
from generator.model.rule_language import (
    Block,
    Condition,
    Deploy,
    Effect,
    Flag,
    Not,
    Owns,
    PlayedByAI,
    Remove,
    SetEffectOption,
    SetFlag,
    SetIncome,
    SetUnitOption,
    Statement,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.order_of_battle.model import Arm

# The AI searches for a route to every hex in an aircraft's reach, which takes most of its time.
_LONGEST_FLIGHT = 8
# A city's pull goes by the root of this, and halves with each hex: it is worth three hexes.
_LURE_OF_THE_CAPITAL = 400


def add_opponent(setup: CampaignSetup, terrain: TerrainEffects, book: Rulebook) -> None:
    _keep_to_the_defence(setup, terrain, book)
    lines = [
        f"When the AI plays the {setup.defender}, its ground units never enter the land of the "
        f"{setup.attacker}. Any that begin a turn in a fort, or in a hex that scores, stay there, "
        "unless that hex has been lost once."
    ]
    if setup.settings.rules.government:
        seat, attacker = setup.capitals[setup.defender], setup.attacker
        given, lifted = (
            [SetIncome(seat.name, n)] for n in (_LURE_OF_THE_CAPITAL, lure(setup, seat))
        )
        _while_the_ai_plays(book, attacker, "take the capital", PlayedByAI(attacker), given, lifted)
        lines.append(f"When it plays the {attacker}, it makes for {seat.name}.")
    if [side for side in setup.campaign.sides if _shorten_flights(setup, side.player, book)]:
        lines.append(f"The AI's aircraft move {_LONGEST_FLIGHT} at most, so that it plans sooner.")
    caveat = (
        f'TripleA 1.9 cannot tell a human from the AI: press "A human plays the {setup.defender}".'
    )
    book.notes.append(Note("The AI", tuple(lines), (caveat,)))


def _while_the_ai_plays(
    book: Rulebook,
    player: str,
    order: str,
    by_the_ai: Condition,
    given: Sequence[Statement],
    lifted: Sequence[Statement],
) -> None:
    """It is asked each turn, since a seat can change hands when a game is loaded."""
    stands = Flag(f"{player} {order}")
    book.at(
        player,
        Moment.BEFORE_COMBAT_MOVE,
        Block(f"The AI is to {order}", (SetFlag(stands), *given), (by_the_ai, Not(stands))),
        Block("A human takes over", (SetFlag(stands, False), *lifted), (Not(by_the_ai), stands)),
    )


def _keep_to_the_defence(setup: CampaignSetup, terrain: TerrainEffects, book: Rulebook) -> None:
    player, by_the_ai = setup.defender, defended_by_the_ai(setup, book)
    hold = marker(setup, Purpose.HOLD, player).name
    home, troops = setup.held_by(player), names(setup.kinds_of(player, Arm.GROUND))

    def frontier(barred: tuple[str, ...]) -> list[Effect]:
        closed = SetEffectOption(FRONTIER, "unitsNotAllowed", joined(barred))
        return [closed] if troops and FRONTIER in terrain.effects else []

    held = (
        Block(f"Hold {post}", (Deploy(player, post, ((hold, 1),)),), (Owns((player,), (post,)),))
        for post in names(hex for hex in home if hex.fortification or hex.number in setup.prizes)
    )
    lifted = [*frontier(()), Remove((player,), (), (hold,))]
    _while_the_ai_plays(book, player, "stand fast", by_the_ai, [*frontier(troops), *held], lifted)


def _shorten_flights(setup: CampaignSetup, player: str, book: Rulebook) -> bool:
    """Whether the player has any aircraft that this affects."""
    aircraft = setup.kinds_of(player, Arm.AIR)
    if far := [kind for kind in aircraft if kind.rating.movement > _LONGEST_FLIGHT]:
        short = [SetUnitOption(names(far), "movement", str(_LONGEST_FLIGHT))]
        own = [SetUnitOption((kind.name,), "movement", str(kind.rating.movement)) for kind in far]
        _while_the_ai_plays(book, player, "fly less far", known_to_be_the_ai(player), short, own)
    return bool(far)
