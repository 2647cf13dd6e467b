"""Paints the board: everything that does not change in play.

The engine draws the base tiles, then the land in flat owner colours with a black outline, then the
relief tiles. So the sea is in the base, and all else is in the relief, which is mostly clear.
"""

from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO

import numpy as np
from PIL import Image

from generator.board.regions.scenery import Scenery
from generator.model.board import Board
from generator.render.art.atlas.borders import sort_borders
from generator.render.art.atlas.linework import Linework, linework
from generator.render.art.atlas.names import name_files
from generator.render.art.atlas.surface import Surface, SurfaceMap, survey
from generator.render.art.atlas.texture import roughened
from generator.render.art.atlas.washes import ISLET, SEA_PALETTE, land_wash, sea_tones
from generator.render.art.pen import Bytes
from generator.render.art.tiling import TILE, WORKERS, cut_into_tiles

_SMALL_MAP_WIDTH = 270
_PREPARATION = 0.2
_OUTLINE_COVER = 3


def paint_board(
    board: Board,
    scenery: Scenery,
    progress: Callable[[float], None],
    homelands: Iterable[Collection[str]] = (),
) -> dict[str, bytes]:
    """The board's files by their path in the map folder.

    `progress` is told the share done. Each of `homelands` has the areas of one nation.
    """
    borders = sort_borders(scenery.land_borders, homelands)
    with ThreadPoolExecutor(WORKERS) as pool:
        hills = pool.submit(scenery.relief)
        surveyed = pool.submit(survey, board, scenery, borders.national)
        lines = pool.submit(linework, board, scenery, borders)
        names = pool.submit(name_files, board)
        ground = surveyed.result()
        files = {"smallMap.jpeg": _small_map(ground)}
        paint = partial(_paint_strip, ground, lines.result(), np.asarray(hills.result()))
        progress(_PREPARATION)
        tops = range(0, board.height, TILE)
        for done, tiles in enumerate(pool.map(paint, tops), 1):
            files |= tiles
            progress(1 - (1 - _PREPARATION) * (1 - done / len(tops)))
    return files | names.result()


def _paint_strip(ground: SurfaceMap, lines: Linework, hills: Bytes, top: int) -> dict[str, bytes]:
    box = (0, top, ground.surface.width, min(top + TILE, ground.surface.height))
    surface = np.asarray(ground.surface.crop(box))
    shape = (surface.shape[0], surface.shape[1])
    distance = ground.distance.strip(top, shape)
    sea = sea_tones(ground, distance, lines.graticule, top)
    relief = land_wash(surface, distance, roughened(hills, top, len(surface)), top)

    at_sea, in_lake = surface == Surface.SEA.value, np.flatnonzero(surface == Surface.LAKE.value)
    pixels = relief.reshape(-1, 4)
    # A ribbon of sea hides the engine's outline of each zone.
    hidden = np.flatnonzero((lines.sea_outlines.cover(_OUTLINE_COVER, top, shape) > 0) & at_sea)
    pixels[hidden, :3], pixels[hidden, 3] = SEA_PALETTE[sea.ravel()[hidden]], 255
    lakes = pixels[in_lake]
    for stroke in lines.rivers:
        stroke.draw(relief, top)
    pixels[in_lake] = lakes
    for stroke in lines.over_lakes:
        stroke.draw(relief, top)

    # The engine paints over the land, and a flat tone there costs nothing to store.
    sea[~at_sea] = SEA_PALETTE.shape[0] // 2
    base = Image.fromarray(sea)
    base.putpalette(SEA_PALETTE.tobytes())
    return cut_into_tiles("baseTiles", base, top) | cut_into_tiles(
        "reliefTiles", Image.fromarray(relief), top
    )


def _small_map(ground: SurfaceMap) -> bytes:
    """The engine paints the owners' colours over this one too."""
    width, height = ground.surface.size
    size = (_SMALL_MAP_WIDTH, max(round(_SMALL_MAP_WIDTH * height / width), 1))
    small = ground.shallows.image.resize(size)
    small.putpalette(SEA_PALETTE.tobytes())
    small = small.convert("RGB")
    land = ground.surface.resize(size, Image.Resampling.NEAREST).point([0] + [255] * 255)
    small.paste(ISLET, mask=land)
    out = BytesIO()
    small.save(out, "JPEG", quality=90)
    return out.getvalue()
