"""The position of a campaign on hexes: its counters, and where each may stand."""

from collections.abc import Callable, Iterator
from pathlib import Path

from generator.base.diagnostics import Faults
from generator.base.progress import silent
from generator.board.layouts import FaultyLayout, lay_out_hexes
from generator.game.campaign.army_placement import open_hexes
from generator.game.campaign.compiler import CampaignGame
from generator.game.campaign.markers import UNSEEN, markers
from generator.game.campaign.setup import CampaignSetup
from generator.model.board import Board
from generator.render.reports.campaign_forces import force_rows
from generator.scenario.boards.hexes_file import read_hexes
from generator.studio.views.interface import (
    AreaView,
    CounterView,
    NationView,
    PositionView,
    RowView,
    Section,
    StackView,
    Total,
    impatient,
)
from generator.tasks.edit.snapshot import Snapshot
from generator.tasks.passes import compile_game, load


class CampaignViewer:
    sections: tuple[Section, ...] = (
        Section("Nations", ("attacker", "defender", "armies", "seed")),
        Section("Units", ("movement", "combat", "stacking", "sizes", "defence", "anti_aircraft")),
        Section("Rules", ("rules",)),
        Section("Goals", ("victory",)),
        Section("Game", ()),
    )

    def board_key(self, snapshot: Snapshot) -> str | None:
        board = read_hexes(snapshot.source.board, Faults())
        return board.fingerprint if board else None

    def lay_out(self, snapshot: Snapshot, on_outlines: Callable[[Board], None]) -> FaultyLayout:
        board = read_hexes(snapshot.source.board, Faults())
        assert board
        return FaultyLayout(lay_out_hexes(board, silent)[0])

    def position(self, snapshot: Snapshot, board: Board) -> PositionView:
        game = compile_game(load(snapshot.folder), impatient).game
        assert isinstance(game, CampaignGame)
        setup = game.setup
        rows = [RowView(r.nation, r.territory, {}, r.units, r.value) for r in force_rows(setup)]
        armies = [
            NationView(
                name=name,
                value=sum(row.value for row in rows if row.nation == name),
                player=army.side.player,
                camp=army.side.player,
                colour=army.colour,
            )
            for name, army in setup.campaign.armies.items()
        ]
        return PositionView(
            areas={
                area: AreaView(setup.owners.get(area, ""), colour, colour)
                for area, colour in game.land_colours.items()
            },
            nations=armies,
            camps=[
                Total(seat, sum(a.value for a in armies if a.camp == seat)) for seat in game.seats
            ],
            rows=rows,
            stacks=list(_stacks(game)),
            emblems=list(game.emblems),
            counters=list(_counters(setup)),
        )


def legal_hexes(folder: Path, army: str, label: str) -> dict[str, str]:
    """The number of each hex where the counter may stand, by the name of its territory."""
    game = compile_game(load(folder)).game
    if not isinstance(game, CampaignGame):
        return {}
    setup = game.setup
    named = (p for p in setup.postings if (p.kind.army.name, p.counter.label) == (army, label))
    # Counters with one label are pinned together.
    allowed = [set(open_hexes(setup, posting)) for posting in named] or [set()]
    return {setup.map.hexes[number].name: number for number in sorted(set.intersection(*allowed))}


def _stacks(game: CampaignGame) -> Iterator[StackView]:
    unseen = {marker.name for marker in markers(game.setup) if marker.purpose in UNSEEN}
    for stack in (stack for stack in game.stacks if stack.unit not in unseen):
        player, territory = stack.force.nation, stack.force.territory
        picture = f"units/{player}/{stack.unit}.png"
        yield StackView(player, territory, stack.unit, stack.count, picture, stack.position)


def _counters(setup: CampaignSetup) -> Iterator[CounterView]:
    for posting in (posting for posting in setup.postings if not posting.counter.replaces):
        counter, kind = posting.counter, posting.kind
        yield CounterView(
            army=kind.army.name,
            formation=counter.formation,
            label=counter.label,
            figures="-".join(map(str, kind.rating)),
            picture=f"units/{kind.player}/{kind.name}.png",
            territory=posting.hexes[0].name,
            turn=counter.turn,
            is_pinned=any(kind.army.order.counters[index] is counter for index in kind.army.pins),
        )
