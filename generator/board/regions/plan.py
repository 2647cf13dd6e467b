"""Lays out a board of regions as far as its faults allow: all that play needs, and no scenery."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.base.diagnostics import Faults
from generator.board.land_outlines import unbroken_ground
from generator.board.panels import Panels
from generator.board.regions import connections, decoration
from generator.board.regions.flaws import Flaw, Flaws
from generator.board.regions.mending import mended
from generator.board.regions.partition import partition
from generator.board.regions.projected_land import ProjectedLand, project_land
from generator.board.regions.rings import engine_rings, points_at_sea
from generator.board.regions.scenery import Border, Crossing
from generator.board.regions.shares import Partition
from generator.board.regions.territory_layout import TerritoryLayout
from generator.model.board import Board, Canal, Territory
from generator.scenario.boards.regions_file import RegionsFile

SMALLEST_OBSTACLE = 3000  # square pixels
CROSSING_WIDTH = 12


@dataclass(frozen=True)
class BoardPlan:
    board: Board
    panels: Panels
    land: ProjectedLand
    parts: Partition
    dry: BaseGeometry
    lakes: shapely.MultiPolygon
    borders: list[Border]
    straits: list[Crossing]
    canals: list[Crossing]
    flaws: Flaws


OnOutlines = Callable[[Board], None]


def plan_board(
    board_file: RegionsFile, despite_faults: bool = False, on_outlines: OnOutlines | None = None
) -> BoardPlan:
    """Unless told otherwise, it raises InputError for faults that would only cause others.

    `on_outlines` is given the shapes before their labels and slots, which take longer.
    """
    flaws, faults = Flaws(board_file.document), Faults()
    ground = unbroken_ground(board_file, faults)
    if not despite_faults:
        faults.raise_if_any()
    flaws += map(Flaw, faults)
    land = project_land(ground, board_file, Panels(board_file.tables))
    return plan_about(land, board_file, flaws, despite_faults, on_outlines)


def plan_about(
    land: ProjectedLand,
    board_file: RegionsFile,
    flaws: Flaws,
    despite_faults: bool,
    on_outlines: OnOutlines | None = None,
) -> BoardPlan:
    panels = Panels(board_file.tables)
    parts = partition(land, board_file, panels, flaws)
    if not despite_faults:
        flaws.raise_if_any()
    board_file = _only(parts, board_file)
    tables = board_file.tables
    if tables.mend_borders:
        parts = mended(parts, board_file, panels)
    borders = connections.find_borders(parts)
    if on_outlines:
        on_outlines(_outlined(parts, borders, board_file))
    connections.check_borders(borders, board_file, panels, flaws)
    dry = shapely.coverage_union_all([s for name, s in parts.shapes.items() if name in tables.land])
    shapely.prepare(dry)
    lakes = decoration.find_lakes(panels, board_file.extract, dry, parts.lakes)
    straits = connections.find_straits(parts, board_file, panels)
    canals = connections.find_canals(parts, board_file, panels, flaws)
    obstacles = [
        *(lake for lake in lakes.geoms if _is_open_water(lake)),
        *(crossing.line.buffer(CROSSING_WIDTH / 2, quad_segs=2) for crossing in straits + canals),
    ]
    layout = TerritoryLayout(parts.shapes, land, np.array(obstacles, object), board_file, panels)
    pairs = [link.between for links in (borders, straits, canals) for link in links]
    board = Board(
        tables.width,
        tables.height,
        layout.territories(flaws),
        tuple(sorted({(min(pair), max(pair)) for pair in pairs})),
        tuple(Canal(name, canal.seas, canal.held_by) for name, canal in tables.canals.items()),
        wraps=tables.wraps,
        cut_off=land.cut_off,
    )
    return BoardPlan(board, panels, land, parts, dry, lakes, borders, straits, canals, flaws)


def _outlined(parts: Partition, borders: list[Border], board_file: RegionsFile) -> Board:
    """Until it is laid out, all that a territory holds stands on one spot."""
    tables, territories = board_file.tables, []
    sea_points = points_at_sea(parts.shapes[name] for name in board_file.seas)
    for name, shape in parts.shapes.items():
        inside = max(shape.geoms, key=lambda part: part.area).point_on_surface()
        spot, is_water = (round(inside.x), round(inside.y)), name in tables.seas
        rings = engine_rings(shape, sea_points, is_water)
        is_closed = name in board_file.impassable
        territories.append(Territory(name, is_water, is_closed, rings, spot, (), spot, spot, spot))
    pairs = (*(border.between for border in borders), *board_file.straits)
    connections = tuple(sorted({(min(pair), max(pair)) for pair in pairs}))
    return Board(tables.width, tables.height, (*territories,), connections, (), wraps=tables.wraps)


def _is_open_water(lake: shapely.Polygon) -> bool:
    """Units may stand on a small lake, or on a maze of bays and islands."""
    return lake.area >= max(SMALLEST_OBSTACLE, lake.convex_hull.area * 0.6)


def _only(parts: Partition, board_file: RegionsFile) -> RegionsFile:
    """Without the territories that a fault has kept off the board."""
    tables, drawn = board_file.tables, parts.shapes.keys()
    kept = {
        "land": {name: land for name, land in tables.land.items() if name in drawn},
        "seas": {name: sea for name, sea in tables.seas.items() if name in drawn},
        "straits": {name: s for name, s in tables.straits.items() if drawn >= {*s.between}},
        "canals": {name: canal for name, canal in tables.canals.items() if drawn >= {*canal.seas}},
    }
    return replace(board_file, tables=tables.model_copy(update=kept))
