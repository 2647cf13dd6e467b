"""Trains, which carry a side's rail capacity along the railways."""

from generator.game.campaign.markers import Purpose, marker, trains_of
from generator.game.campaign.rules.record_box import TALLY, for_each_unit, holds, put, take
from generator.game.campaign.rules.reinforcements import arrival
from generator.game.campaign.setup import CampaignSetup
from generator.model.rule_language import (
    Block,
    HasUnits,
    Not,
    Provided,
    SetUnitOption,
    Statement,
    Turns,
)
from generator.model.rulebook import Moment, Note, Rulebook


def add_railways(setup: CampaignSetup, book: Rulebook) -> None:
    for side in setup.campaign.sides:
        trains = trains_of(setup, side)
        if trains is None:
            continue
        player, train = side.player, marker(setup, Purpose.TRAIN, side.player).name
        # 1.9 refuses a land unit's capacity in the XML, but ignores one that a trigger sets.
        room = SetUnitOption((train,), "transportCapacity", str(trains.halves))
        book.at(player, Moment.INITIAL_PHASE, Block("Trains are made up", (room,), (Turns(1, 1),)))

        running = HasUnits((player,), tuple(setup.owners), (train,))
        depots = [hex for hex in setup.bases(player) if hex.railways]
        supplied: tuple[Statement, ...] = (
            put(TALLY, trains.count),
            *for_each_unit("A train is running", running, trains.count, take(TALLY, 1)),
            *(
                Block(
                    f"Train {n} is provided",
                    (arrival(setup, train, player, depots),),
                    (holds(TALLY, n),),
                )
                for n in range(1, trains.count + 1)
            ),
            take(TALLY),
        )
        if trains.count == 1:
            supplied = (Provided((Not(running),), (arrival(setup, train, player, depots),)),)
        book.at(player, Moment.INITIAL_PHASE, *supplied)

        fleet = "a train" if trains.count == 1 else f"{trains.count} trains"
        lines = (
            f"The {player} have {fleet}, which appears in the capital or the nearest city that "
            "they hold, and again if it is lost.",
            f"In the non-combat move, a train runs up to {setup.settings.movement.rail} friendly "
            f"hexes that have a railway. It carries {trains.halves / 2:g} RE of ground units that "
            "have not moved: select them together with the train. Ctrl-click hexes to steer it.",
        )
        caveats = (
            "A train may step between any two hexes that have a railway, and may change its load "
            "on the way.",
            "In TripleA 1.9 it carries one unit at a time, of any size; and there, terrain does "
            "not stop the units of a side that has trains, and all of them are mobile.",
        )
        book.notes.append(Note(f"The railways of the {player}", lines, caveats))
