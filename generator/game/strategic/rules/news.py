"""How much each kind of event matters, since a moment has room for one dialog."""

from enum import IntEnum

from generator.game.strategic.rules.situation import Situation
from generator.scenario.strategic.model import Nation


class Weight(IntEnum):
    SMALL_NEWS = 0
    DUTY = 1_000
    MINOR_TAKES_A_SIDE = 2_000
    MINOR_FALLS = 3_000
    POWER_ENTERS = 4_000
    NEW_UNITS = 5_000
    EVENT = 6_000
    CAPITAL_CHANGES_HANDS = 7_000
    POWER_COLLAPSES = 8_000


def weigh(situation: Situation, kind: Weight, nation: Nation) -> int:
    """Among events of one kind, that of the richest nation matters most."""
    return kind + min(situation.scenario.income_of(nation), 999)
