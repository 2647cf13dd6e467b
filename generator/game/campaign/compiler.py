"""Compiles a campaign: lays out its hexes, places its counters and runs its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.base.progress import Progress
from generator.board.layouts import lay_out_hexes
from generator.game.campaign.army_placement import set_up, sites_off_the_board
from generator.game.campaign.hex_attachments import hex_attachments
from generator.game.campaign.markers import UNSEEN, Purpose, markers
from generator.game.campaign.notes import game_notes, tooltips
from generator.game.campaign.rules.compiler import compile_rules
from generator.game.campaign.rules.neutrals import RELATION_OPTIONS
from generator.game.campaign.rules.record_box import VICTORY_POINTS
from generator.game.campaign.setup import NEUTRALS, CampaignSetup, bystander, names
from generator.game.campaign.terrain import terrain_of
from generator.game.campaign.unit_attachments import player_attachments, unit_attachments
from generator.game.campaign.unit_lists import opening_forces
from generator.model.board import Board, corner
from generator.model.game import UNOWNED_COLOURS, Display, Edition, Emblem, Game, Player
from generator.model.hex_grid import around, cell_of
from generator.model.hex_map import HexMap
from generator.scenario.campaign.model import RECORD_BOX, Campaign
from generator.scenario.campaign.tables import COMBAT_DIE_FACES, Role
from generator.triplea.write.identifiers import check_identifiers

if TYPE_CHECKING:
    from generator.board.hexes.scenery import HexScenery

FIXED_SWITCHES = (
    "Use Triggers",
    "Units May Give Bonus Movement",
    "Enter Territories With Higher Movement Costs Then Remaining Moves",
    "Multiple AA Per Territory",
    "AA Territory Restricted",
    "Choose AA Casualties",
)
OPTIONAL_SWITCHES = ("Low Luck", "Low Luck for AntiAircraft")
NEUTRAL_COLOUR = "#e6e2c6"
PRIZE_SIGN_SIZE = 40
_TINT = 0.25


@dataclass(frozen=True, kw_only=True, eq=False)
class CampaignGame(Game):
    setup: CampaignSetup
    scenery: Callable[[], HexScenery]


def compile_campaign(campaign: Campaign, progress: Progress) -> CampaignGame:
    board, hex_map, scenery = lay_out_hexes(campaign.board, progress)
    setup = set_up(campaign, hex_map)
    terrain = terrain_of(setup)
    book = compile_rules(setup, terrain)
    attachments = [*unit_attachments(setup), *hex_attachments(setup, terrain)]
    for side in campaign.sides:
        attachments += player_attachments(setup, side)
    costs = {kind.name: max(kind.value, 1) for kind in setup.all_kinds}
    costs |= {own.name: 1 for own in markers(setup) if own.purpose in (Purpose.FLAK, Purpose.TRAIN)}
    game = CampaignGame(
        id=campaign.id,
        name=campaign.name,
        description=campaign.settings.description,
        credits=campaign.settings.credits,
        folders=campaign.folders,
        board=board,
        board_key=campaign.board.fingerprint,
        players=_players(setup),
        # Aircraft in land that nobody holds would crash.
        refereed=[RECORD_BOX],
        colours=_land_colours(setup),
        units=[*names(setup.all_kinds), *(marker.name for marker in markers(setup))],
        costs=costs,
        prices={side.player: _purchase_list(setup, side.player, costs) for side in campaign.sides},
        resources=[VICTORY_POINTS],
        forces=opening_forces(setup),
        die_faces=COMBAT_DIE_FACES,
        relation_types=RELATION_OPTIONS,
        effects=list(terrain.effects),
        fixed_switches=FIXED_SWITCHES,
        optional_switches=OPTIONAL_SWITCHES,
        fixed_numbers={"Land Battle Rounds": campaign.settings.combat.rounds},
        editions=[Edition(campaign.name, book, attachments, game_notes(setup, book))],
        tooltips=tooltips(setup),
        emblems=list(_prize_signs(setup, board)),
        display=_display(setup, board.unit_size),
        intended=_sea_sides(hex_map),
        warnings=(*sites_off_the_board(setup), *campaign.warnings),
        setup=setup,
        scenery=scenery,
    )
    places = {kind.name: kind.sample.place for kind in setup.kinds}
    for seat, role in zip(game.seats, Role, strict=True):
        places[seat] = campaign.document.place(role, "player")
    check_identifiers(game, places)
    return game


def _purchase_list(setup: CampaignSetup, player: str, costs: dict[str, int]) -> dict[str, int]:
    """The battle calculator lists it beside the side's own counters, and it may not be empty."""
    first = next(posting.kind.name for posting in setup.postings if posting.kind.player == player)
    return {first: costs[first]}


def prize_picture(points: int) -> str:
    return f"misc/worth_{points}.png"


def _prize_signs(setup: CampaignSetup, board: Board) -> Iterator[Emblem]:
    """Low on the left, where a counter seldom stands."""
    height = setup.campaign.board.tables.grid.pixels
    for number, points in setup.prizes.items():
        x, y = board.by_name[setup.map.hexes[number].name].centre
        middle = x - height * 5 // 16, y + height // 4
        yield Emblem(prize_picture(points), corner(middle, PRIZE_SIGN_SIZE), PRIZE_SIGN_SIZE)


def _display(setup: CampaignSetup, size: int) -> Display:
    # The foot of a counter is taken by its figures.
    return Display(
        shows_emblems=False,
        count_offset=(size - 11, 13),
        count_foot=(size - 6, 14),
        on_hexes=True,
        hidden_units=[marker.name for marker in markers(setup) if marker.purpose in UNSEEN],
    )


def _players(setup: CampaignSetup) -> list[Player]:
    roles = zip(setup.campaign.sides, Role, strict=True)
    seats = {side.player: role.capitalize() for side, role in roles}
    return [
        Player(name, seats.get(name, "Onlookers"), name in seats, names(setup.held_by(name)))
        for name in dict.fromkeys([*seats, *setup.owners.values()])
    ]


def _land_colours(setup: CampaignSetup) -> dict[str, str]:
    campaign = setup.campaign
    colours = {side.player: side.colour for side in campaign.sides} | {NEUTRALS: NEUTRAL_COLOUR}
    colours |= {
        bystander(army): _pale(army.colour) for army in campaign.armies.values() if army.waits
    }
    return colours | UNOWNED_COLOURS


def _pale(colour: str) -> str:
    tinted = (round(235 + _TINT * (part - 235)) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(tinted).hex()}"


def _sea_sides(hex_map: HexMap) -> list[str]:
    """Hexes that touch across water are not connected, and `check` is told so."""
    by_cell = {cell_of(number): hex for number, hex in hex_map.hexes.items()}
    return [
        f"missing-connection: {hex.name}: {other.name}"
        for cell, hex in by_cell.items()
        for other in filter(None, map(by_cell.get, around(cell)))
        if hex.number < other.number and other.number not in hex.neighbours
    ]
