"""Paints the board: everything that does not depend on who owns what.

The engine draws the base tiles, then each hex in its owner's flat colour, then the relief tiles.
A coast runs through hexes, so even the sea is in the relief, and the base is one plain colour.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from itertools import chain

import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from generator.board.hexes.scenery import HexScenery
from generator.model.board import Board
from generator.render.art.hexes import built_features, colours, natural_features
from generator.render.art.hexes.layers import Fill, Layer, Stamps, lines
from generator.render.art.hexes.legend import box_stamp, legend_stamps
from generator.render.art.png import encode_png
from generator.render.art.tiling import TILE, WORKERS, cut_into_tiles, tile_path

_SMALL_MAP_WIDTH = 240
_PREPARATION = 0.1
_FRAME = 10


def paint_hex_board(
    board: Board, scenery: HexScenery, progress: Callable[[float], None]
) -> dict[str, bytes]:
    """The board's files by their path in the map folder. `progress` is told the share done."""
    sea = natural_features.open_water(scenery)
    paint = partial(_paint_strip, _layers(board, scenery, sea), board.width)
    progress(_PREPARATION)
    base = encode_png(Image.new("RGB", (TILE, TILE), colours.BEYOND))
    tops, lefts = range(0, board.height, TILE), range(0, board.width, TILE)
    files = {tile_path("baseTiles", left, top): base for top in tops for left in lefts}
    with ThreadPoolExecutor(WORKERS) as pool:
        for done, tiles in enumerate(pool.map(paint, tops), 1):
            files |= tiles
            progress(1 - (1 - _PREPARATION) * (1 - done / len(tops)))
    return files | {"smallMap.jpeg": _small_map(board, sea)}


def _layers(board: Board, scenery: HexScenery, sea: BaseGeometry) -> list[Layer]:
    """From the bottom up."""
    width, height = scenery.pixel_grid.size
    whole = shapely.box(0, 0, width, height)
    in_play = natural_features.covered_by(scenery.hexes, scenery.pixel_grid)
    band, frontier = built_features.frontier_layers(built_features.frontiers(scenery))
    sides = shapely.MultiLineString(built_features.grid_sides(scenery))
    boxes = scenery.tables.boxes
    return [
        *natural_features.terrain_layers(scenery),
        # This hides the black outline that the engine gives each hex.
        *lines([sides], (2.6, colours.GRID)),
        *band,
        *_rivers(scenery),
        *frontier,
        *built_features.railway_layers(built_features.tracks(scenery)),
        Stamps(built_features.towns(scenery, in_play=False)),
        Fill(whole - in_play.buffer(9), colours.VEIL),
        *natural_features.water_layers(sea),
        *lines([sea & sides], (2, colours.SEA_GRID)),
        Stamps(built_features.buildings(scenery)),
        Stamps(chain(built_features.labels(scenery), built_features.river_names(scenery))),
        Stamps(chain(built_features.numbers(scenery), built_features.towns(scenery, in_play=True))),
        Stamps(legend_stamps(scenery)),
        Stamps(box_stamp(box.title, board.by_name[name]) for name, box in boxes.items()),
        Fill(whole.buffer(2) - whole.buffer(-_FRAME), colours.INK),
    ]


def _rivers(scenery: HexScenery) -> list[Layer]:
    by_size: dict[bool, list[shapely.LineString]] = {True: [], False: []}
    for name, runs in natural_features.river_courses(scenery).items():
        earlier = shapely.MultiLineString([*by_size[True], *by_size[False]])
        by_size[scenery.tables.rivers[name].major] += [
            natural_features.reaching(run, earlier) for run in runs
        ]
    return natural_features.river_layers(by_size[True], by_size[False])


def _paint_strip(layers: list[Layer], width: int, top: int) -> dict[str, bytes]:
    strip = Image.new("RGBA", (width, TILE))
    for layer in layers:
        layer.draw(strip, top)
    return cut_into_tiles("reliefTiles", strip, top)


def _small_map(board: Board, sea: BaseGeometry) -> bytes:
    """The engine paints the owners' colours over this one too."""
    scale = 2 * _SMALL_MAP_WIDTH / max(board.width, board.height)
    size = (max(round(board.width * scale), 2), max(round(board.height * scale), 2))
    small = Image.new("RGBA", size, colours.BEYOND)
    Fill(shapely.transform(sea, lambda points: points * scale), colours.SEA).draw(small, 0)
    out = BytesIO()
    small.reduce(2).convert("RGB").save(out, "JPEG", quality=90)
    return out.getvalue()
