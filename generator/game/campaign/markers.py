"""The pieces of a campaign that are no counters of an order of battle."""

from dataclasses import dataclass
from enum import StrEnum

from generator.game.campaign.plain_names import one_word
from generator.game.campaign.setup import CampaignSetup
from generator.scenario.campaign.tables import Side

_HALVES_OF_A_TRAIN = 6


class Purpose(StrEnum):
    POINT = "victory_point"
    NO_POINTS = "no_points"
    LEAD = "lead"
    """As points, but those of the two sides cancel."""
    TALLY = "tally"
    """The referee counts with these, and clears them away at once."""
    CROWD = "crowd"
    """One for each hex that a turn's battles have left overstacked."""
    GOVERNMENT = "government"
    TRAIN = "train"
    FLAK = "city_AA"
    HOLD = "hold"
    """It keeps the AI's units in their hex."""


UNSEEN = (Purpose.LEAD, Purpose.TALLY, Purpose.CROWD, Purpose.HOLD)
_IN_WORDS = {
    Purpose.POINT: "Victory Point",
    Purpose.NO_POINTS: "Score of Zero",
    Purpose.LEAD: "Lead Point",
    Purpose.CROWD: "Overstacked Hex",
    Purpose.GOVERNMENT: "Government",
    Purpose.TRAIN: "Train",
    Purpose.FLAK: "City AA Gun",
    Purpose.HOLD: "Order to Hold",
}
_WITH_A_CODE = (Purpose.POINT, Purpose.TALLY, Purpose.GOVERNMENT, Purpose.TRAIN, Purpose.FLAK)


@dataclass(frozen=True)
class Marker:
    purpose: Purpose
    player: str
    name: str
    code: str
    """Its name among counters that are named in abbreviations."""


def marker(setup: CampaignSetup, purpose: Purpose, player: str = "") -> Marker:
    plain = one_word(player and setup.adjective(player), _IN_WORDS.get(purpose, purpose))
    code = f"{player}_{purpose}".lstrip("_") if purpose in _WITH_A_CODE else plain
    return Marker(purpose, player, plain if setup.settings.plain_names else code, code)


@dataclass(frozen=True)
class Trains:
    count: int
    halves: int
    """What each carries, in halves of a regimental equivalent."""


def trains_of(setup: CampaignSetup, side: Side) -> Trains | None:
    """TripleA 1.9 puts any one unit on a train, so each must have room for a division."""
    halves = 2 * sum(army.order.rail_capacity for army in setup.armies_of(side))
    count = max(1, halves // _HALVES_OF_A_TRAIN)
    return Trains(count, halves // count) if halves else None


def markers(setup: CampaignSetup) -> list[Marker]:
    sides = setup.campaign.sides
    each = (Purpose.POINT, Purpose.NO_POINTS, Purpose.LEAD, Purpose.FLAK)
    found = [(Purpose.TALLY, ""), (Purpose.CROWD, ""), (Purpose.HOLD, setup.defender)]
    found += [(purpose, side.player) for side in sides for purpose in each]
    found += [(Purpose.TRAIN, side.player) for side in sides if trains_of(setup, side)]
    if setup.settings.rules.government:
        found.append((Purpose.GOVERNMENT, setup.defender))
    return [marker(setup, purpose, player) for purpose, player in found]
