"""Makes the map of a campaign on hexes."""

from concurrent.futures import ThreadPoolExecutor

from generator.art.preview import Preview, Sprite, start_position
from generator.board.hexes.grid import around, cell_of
from generator.board.hexes.model import HexMap
from generator.building.campaign_pictures import (
    counter_files,
    hex_board,
    land_colours,
    painted_hexes,
)
from generator.building.made_map import MadeMap
from generator.building.pictures import IMPASSABLE
from generator.building.progress import Progress
from generator.building.start_picture import cached_backdrop, stacks
from generator.forces.campaign.roll_call import opening_forces
from generator.forces.campaign.set_up import set_up, sites_off_the_board
from generator.reports.campaign.chart import campaign_chart
from generator.reports.chart.finishing import board_jpeg
from generator.rules.campaign.compiler import compile_campaign
from generator.scenario.campaign.model import Campaign
from generator.scenario.unused_files import unused_files
from generator.triplea.campaign.game import write_campaign
from generator.triplea.package import package_files
from generator.triplea.templates import Templates

_COUNT_AT = (42, 14)


def make_campaign_map(campaign: Campaign, progress: Progress) -> MadeMap:
    progress("Laying out the hexes", 0)
    board, hex_map, shapes = hex_board(campaign)
    # The set-up comes before the painting, so that a wrong pin is told at once.
    theatre = set_up(campaign, hex_map)
    forces = opening_forces(theatre)
    pictures = shapes | counter_files(theatre, progress) | painted_hexes(campaign, progress)
    progress("Writing the rules", 0)
    templates, colours = Templates(campaign.folders), land_colours(theatre)

    def draw() -> tuple[Preview, bytes]:
        tints = {it: colours[theatre.owners.get(it, IMPASSABLE)] for it in board.by_name}
        bare_board = cached_backdrop(campaign.board.fingerprint, board, pictures, tints)
        sprites = [
            Sprite(pictures[f"units/{it.force.nation}/{it.unit}.png"], it.position, it.count)
            for it in stacks(board, forces)
        ]
        jpeg = board_jpeg((campaign.board.fingerprint, tints), lambda: bare_board)
        return start_position(bare_board, board, sprites, _COUNT_AT), jpeg

    with ThreadPoolExecutor(1) as painter:
        drawing = painter.submit(draw)
        book = compile_campaign(theatre)
        game = write_campaign(theatre, board, forces, book, templates)
        preview, jpeg = drawing.result()
    return MadeMap(
        package_files(
            campaign,
            board,
            [game],
            pictures,
            colours,
            preview.thumbnail,
            templates,
            _sea_sides(hex_map),
        ),
        preview.full,
        campaign_chart(theatre, board, book, pictures, jpeg, templates),
        (*sites_off_the_board(theatre), *unused_files(campaign)),
    )


def _sea_sides(hex_map: HexMap) -> list[str]:
    """Hexes that touch across water are not connected, and `check` is told so."""
    by_cell = {cell_of(number): place for number, place in hex_map.hexes.items()}
    return [
        f"missing-connection: {place.name}: {other.name}"
        for cell, place in by_cell.items()
        for other in filter(None, map(by_cell.get, around(cell)))
        if place.number < other.number and other.number not in place.neighbours
    ]
