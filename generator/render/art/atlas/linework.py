"""Every line on the board, in the order of drawing."""

from dataclasses import dataclass

import shapely
from shapely import LinearRing, LineString, MultiLineString
from shapely.geometry.base import BaseGeometry

from generator.board.regions.scenery import Scenery
from generator.model.board import Board
from generator.render.art.atlas.borders import LandBorders
from generator.render.art.atlas.surface import shores
from generator.render.art.atlas.washes import LAKE
from generator.render.art.pen import Stroke, Trace, trace

_INK = "#2a211c"
_COAST = "#1f3340"
_PAPER = "#f6eed8"
_RIVER = "#5595bf"
_ROUTE = "#a8261c"
_RIVER_WIDTHS = {1: 2.4, 2: 1.7, 3: 1.2}
_FRAME_BAR = 128


@dataclass(frozen=True)
class Linework:
    graticule: Trace
    sea_outlines: Trace
    """Where the engine draws its own jagged black line round the sea zones."""
    rivers: list[Stroke]
    over_lakes: list[Stroke]


def linework(board: Board, scenery: Scenery, borders: LandBorders) -> Linework:
    rivers = [
        Stroke(trace([r.course for r in scenery.rivers if r.rank == rank]), width, _RIVER + "d0")
        for rank, width in _RIVER_WIDTHS.items()
    ]
    zone_borders = trace([border.line for border in scenery.sea_borders])
    # Coasts and borders are wide enough to hide the engine's line under them.
    lines = [
        Stroke(trace(shores(scenery.lakes)), 1.2, "#3c6f90"),
        Stroke(zone_borders, 5.6, "#16395658"),
        Stroke(zone_borders, 2.4, "#eef5eeee"),
        Stroke(trace(shores(scenery.islets)), 1.3, "#35505e"),
        Stroke(trace(borders.inner), 2.3, _INK),
        Stroke(trace(borders.national), 5, _INK),
        Stroke(trace([scenery.coasts]), 2.1, _COAST),
        *_crossings(scenery),
        *_frames(board, scenery),
    ]
    outlines = [LinearRing(ring) for t in board.territories if t.water for ring in t.rings]
    return Linework(trace([scenery.graticule]), trace(outlines), rivers, lines)


def _crossings(scenery: Scenery) -> list[Stroke]:
    canals = [canal.line for canal in scenery.canals]
    straits = [strait.line for strait in scenery.straits]
    channel, locks = trace(canals), trace([line.boundary for line in canals])
    landings = trace([line.boundary for line in straits])
    return [
        Stroke(channel, 9, _COAST),
        Stroke(locks, 14, _COAST),
        Stroke(channel, 5.4, LAKE),
        Stroke(locks, 10, _PAPER),
        Stroke(locks, 5, _RIVER),
        Stroke(trace(straits), 7, _PAPER),
        Stroke(landings, 13, _PAPER),
        Stroke(trace(straits, dashes=(3, 6)), 3.6, _ROUTE),
        Stroke(landings, 9, _ROUTE),
    ]


def _frames(board: Board, scenery: Scenery) -> list[Stroke]:
    edge = shapely.box(0, 0, board.width - 1, board.height - 1)
    within = edge.buffer(-3, join_style="mitre")
    panels = [inset.exterior.intersection(within) for inset in scenery.insets]
    # Broken and faint, as a panel's frame is no border between sea zones.
    panel = trace(panels, dashes=(14, 12))
    neatline: BaseGeometry = LineString(within.exterior)
    if board.wraps:
        neatline = MultiLineString([[(0, y), (board.width, y)] for y in within.bounds[1::2]])
    return [
        Stroke(panel, 2, "#14304890"),
        Stroke(trace([neatline]), 10, _INK),
        Stroke(trace([neatline], dashes=(_FRAME_BAR, _FRAME_BAR)), 3, _PAPER),
    ]
