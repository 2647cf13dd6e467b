"""News of a turn's first phase, of which a player gets one dialog. The history has the rest."""

from enum import IntEnum

from generator.model.rule_language import Announce, Block, Flag, News, SetFlag
from generator.model.rulebook import Moment, Rulebook


class Weight(IntEnum):
    REINFORCEMENTS = 0
    GARRISON = 1
    SURRENDER = 2
    EXILE = 3


def told_later(book: Rulebook, player: str, weight: Weight, news: Announce) -> SetFlag:
    """The effect for when it happens. Dice decide what is due, so the telling waits for all."""
    due = Flag(f"News of {news.key}")
    telling = Block("The news is told", (news, SetFlag(due, False)))
    book.at(player, Moment.BEFORE_COMBAT_MOVE, News(weight, (due,), (telling,)))
    return SetFlag(due)
