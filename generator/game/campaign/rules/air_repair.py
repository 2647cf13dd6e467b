"""Aircraft that were shot down may return."""

from collections.abc import Iterator

from generator.game.campaign.rules.record_box import TALLY, for_each_unit, holds, put, take
from generator.game.campaign.rules.reinforcements import arrival
from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.unit_types import CounterType
from generator.model.rule_language import (
    REFEREE,
    Announce,
    Block,
    Flag,
    HasUnits,
    SetFlag,
    Statement,
    Turns,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.campaign.model import RECORD_BOX
from generator.scenario.order_of_battle.model import Arm
from generator.scenario.values import DIE_FACES

_REPAIRED = Flag("Aircraft are repaired")


def add_air_repair(setup: CampaignSetup, book: Rulebook) -> None:
    lines = []
    for side in setup.campaign.sides:
        player = side.player
        aircraft = setup.kinds_of(player, Arm.AIR)
        kinds = [kind for kind in aircraft if kind.army.order.air_repair and not kind.army.waits]
        if not kinds:
            continue
        told = Announce(f"repairs {player}", f"The {player} have repaired aircraft.")
        news = (told, SetFlag(_REPAIRED, False))
        book.at(
            player,
            Moment.INITIAL_PHASE,
            *(Block(f"Repair of {kind.name}", tuple(_repair(setup, kind))) for kind in kinds),
            Block("Repairs", news, (_REPAIRED,)),
        )
        lines += [
            f"As each turn of the {player} begins, each lost {army.name} air unit returns on a "
            f"roll of {army.order.air_repair} or less of a six-sided die."
            for army in dict.fromkeys(kind.army for kind in kinds)
        ]
    if lines:
        lines.append("It appears at a permanent airfield, or else in a city that its side holds.")
        book.notes.append(Note("Air repair", tuple(lines)))


def _repair(setup: CampaignSetup, kind: CounterType) -> Iterator[Statement]:
    """A tally for each that has entered play, less those still there, leaves the lost ones."""
    for turn in sorted({counter.turn for counter in kind.counters}):
        entered = put(TALLY, sum(counter.turn == turn for counter in kind.counters))
        yield (
            Block(f"{kind.name} of turn {turn}", (entered,), (Turns(turn + 1),))
            if turn
            else entered
        )
    accounted_for = HasUnits((kind.player, REFEREE), (*setup.owners, RECORD_BOX), (kind.name,))
    yield from for_each_unit("It is not lost", accounted_for, len(kind.counters), take(TALLY, 1))

    steps = setup.map.steps_from(hex.number for hex in setup.held_by(setup.defender))
    bases = sorted(
        setup.bases(kind.player), key=lambda hex: (-hex.airfield, steps.get(hex.number, 0))
    )
    back = Block(
        f"{kind.name} flies again",
        (SetFlag(_REPAIRED), arrival(setup, kind.name, kind.player, bases)),
    )
    odds = (min(kind.army.order.air_repair, DIE_FACES), DIE_FACES)
    rolls = (
        Block(f"Repair of {kind.name}", (back,), (holds(TALLY, lost),), odds)
        for lost in range(1, len(kind.counters) + 1)
    )
    yield Block(f"{kind.name} is missed", (*rolls, take(TALLY)), (holds(TALLY, 1),))
