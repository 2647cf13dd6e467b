"""Aircraft that were shot down may return."""

from collections.abc import Iterator

from generator.game.campaign.plain_names import spelled_out
from generator.game.campaign.rules.record_box import TALLY, for_each_unit, holds, put, take
from generator.game.campaign.rules.reinforcements import arrival
from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.unit_types import CounterType
from generator.model.rule_language import (
    REFEREE,
    Announce,
    Block,
    HasUnits,
    Not,
    Statement,
    Turns,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.campaign.model import RECORD_BOX
from generator.scenario.order_of_battle.model import Arm
from generator.scenario.values import DIE_FACES


def add_air_repair(setup: CampaignSetup, book: Rulebook) -> None:
    lines = []
    for side in setup.campaign.sides:
        player = side.player
        aircraft = setup.kinds_of(player, Arm.AIR)
        kinds = [kind for kind in aircraft if kind.army.order.air_repair and not kind.army.waits]
        if not kinds:
            continue
        for kind in kinds:
            book.at(player, Moment.INITIAL_PHASE, *_repair(setup, kind))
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
    steps = setup.map.steps_from(hex.number for hex in setup.held_by(setup.defender))
    bases = sorted(
        setup.bases(kind.player), key=lambda hex: (-hex.airfield, steps.get(hex.number, 0))
    )
    model = spelled_out(kind.sample)
    told = Announce(f"repairs {kind.player}", f"The {kind.player} have repaired aircraft.", to=())
    back = Block(f"A {model} flies again", (told, arrival(setup, kind.name, kind.player, bases)))
    odds = (min(kind.army.order.air_repair, DIE_FACES), DIE_FACES)
    roll = f"Repair of a {model}"
    accounted_for = HasUnits((kind.player, REFEREE), (*setup.owners, RECORD_BOX), (kind.name,))
    if len(kind.counters) == 1:
        yield Block(roll, (back,), (Turns(kind.sample.turn + 1), Not(accounted_for)), odds)
        return

    for turn in sorted({counter.turn for counter in kind.counters}):
        entered = put(TALLY, sum(counter.turn == turn for counter in kind.counters))
        yield Block(f"Roll call of the {model}", (entered,), (Turns(turn + 1),))
    yield from for_each_unit("It is not lost", accounted_for, len(kind.counters), take(TALLY, 1))
    losses = range(1, len(kind.counters) + 1)
    rolls = (Block(roll, (back,), (holds(TALLY, lost),), odds) for lost in losses)
    yield Block(f"A {model} is missed", (*rolls, take(TALLY)), (holds(TALLY, 1),))
