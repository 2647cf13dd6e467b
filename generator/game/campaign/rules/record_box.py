"""The referee's box beside the board. No condition can read a treasury or add up units, so
scores and sums are kept there as tokens.
"""

from collections.abc import Iterator, Sequence

from generator.game.campaign.markers import Purpose, marker
from generator.game.campaign.setup import CampaignSetup
from generator.model.rule_language import (
    REFEREE,
    Block,
    Condition,
    Deploy,
    Effect,
    ForEach,
    HasUnits,
    Not,
    Pay,
    Remove,
)
from generator.scenario.campaign.model import RECORD_BOX

TALLY = Purpose.TALLY.value
VICTORY_POINTS = "Victory-Points"
"""The resource. Money will not do: the engine shows a hex's lure for the AI with the same sign."""


def put(token: str, count: int) -> Deploy:
    return Deploy(REFEREE, RECORD_BOX, ((token, count),))


def take(token: str, count: int | None = None) -> Remove:
    """Without a count, all of them."""
    return Remove((REFEREE,), (RECORD_BOX,), (token,), count)


def holds(token: str, at_least: int) -> HasUnits:
    return HasUnits((REFEREE,), (RECORD_BOX,), (token,), at_least)


def holds_exactly(token: str, count: int) -> tuple[Condition, ...]:
    return (*([holds(token, count)] if count else []), Not(holds(token, count + 1)))


def award(setup: CampaignSetup, player: str, points: int) -> tuple[Effect, ...]:
    """The box and the engine's own panels show the same score."""
    zero, *gained = (
        marker(setup, purpose, player).name
        for purpose in (Purpose.NO_POINTS, Purpose.POINT, Purpose.LEAD)
    )
    tokens = Deploy(REFEREE, RECORD_BOX, tuple((token, points) for token in gained))
    return (take(zero), tokens, Pay(player, points, VICTORY_POINTS)) if points else ()


def cancelling(name: str, tokens: Sequence[str], most: int) -> Iterator[Block]:
    """Takes equal numbers of each, a power of two at a time, until one kind is used up."""
    for bit in reversed(range(most.bit_length())):
        taken = Remove((REFEREE,), (RECORD_BOX,), tuple(tokens), 2**bit)
        yield Block(name, (taken,), tuple(holds(token, 2**bit) for token in tokens))


def for_each_unit(name: str, units: HasUnits, most: int, *effects: Effect) -> Iterator[Block]:
    """Runs the effects once for each of the units, counting up to `most` in any one hex."""
    for count in range(1, most + 1) if effects else ():
        enough = HasUnits(units.players, units.areas, units.types, count)
        yield Block(name, effects, (ForEach(enough),))


def points_text(points: int) -> str:
    return "1 Victory Point" if points == 1 else f"{points} Victory Points"
