"""The shapes of a board, and the lines of its file that can be dragged."""

import zlib

from generator.model.board import Board, Point, Territory
from generator.scenario.boards.regions_file import SEA_SUFFIX, RegionsFile
from generator.studio.views.interface import BaseView


class TerritoryView(BaseView):
    name: str
    is_water: bool
    is_impassable: bool
    rings: list[list[int]]
    """Each is x, y, x, y and so on."""
    centre: Point
    label: Point
    label_lines: tuple[str, ...]
    label_size: tuple[int, int]
    stamp: int


class BoardView(BaseView):
    width: int
    height: int
    wraps: bool
    unit_size: int
    territories: list[TerritoryView]
    connections: tuple[tuple[str, str], ...]


def board_view(board: Board) -> BoardView:
    territories = [
        TerritoryView(
            name=territory.name,
            is_water=territory.water,
            is_impassable=territory.impassable,
            rings=[[number for point in ring for number in point] for ring in territory.rings],
            centre=territory.centre,
            label=territory.label,
            label_lines=territory.label_lines
            if territory.slots
            else (territory.name.removesuffix(SEA_SUFFIX),),
            label_size=territory.label_size,
            stamp=stamp_of(territory),
        )
        for territory in board.territories
    ]
    return BoardView(
        board.width, board.height, board.wraps, board.unit_size, territories, board.connections
    )


def stamp_of(territory: Territory) -> int:
    """Where it differs from that of the last painting, the page draws the territory plain."""
    return zlib.crc32(repr((territory.rings, territory.impassable)).encode())


def sea_lines(file: RegionsFile) -> dict[str, list[list[float]]]:
    from generator.board.panels import Panels

    panels = Panels(file.tables)
    return {
        name: panels.trace(line.line).round().tolist()
        for name, line in file.tables.sea_lines.items()
    }
