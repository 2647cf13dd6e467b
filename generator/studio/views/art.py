"""The game's own pictures, as the page needs them: the tiles, and two that stand for all tiles."""

import zlib
from collections.abc import Iterable
from io import BytesIO
from math import ceil, log2
from typing import NamedTuple

from PIL import Image

from generator.base.cache import Files, cached
from generator.base.progress import Progress
from generator.model.board import Board
from generator.render.art.atlas.names import name_paths
from generator.render.art.tiling import TILE, tile_path
from generator.studio.views.board import stamp_of
from generator.studio.views.interface import BaseView
from generator.tasks.passes import Compiled

_LAYERS = ("baseTiles", "reliefTiles")
_GROUND = (*_LAYERS, "misc/name_")
_LONGEST_OVERVIEW = 2800


class NameView(BaseView):
    picture: str
    at: tuple[int, int]
    lines: tuple[str, ...]


class ArtView(BaseView):
    ground: str
    """Changes with the tiles, and `pieces` with all else, so that a browser can keep both."""
    pieces: str
    size: tuple[int, int]
    tile: int
    shrink: int
    """How many times smaller the overview is."""
    stamps: dict[str, int]
    names: dict[str, NameView]
    pictures: list[str]
    """Of the pieces."""


class Art(NamedTuple):
    view: ArtView
    files: Files

    @property
    def key(self) -> str:
        return self.view.ground + self.view.pieces


def art_of(compiled: Compiled, progress: Progress) -> Art:
    files, board = compiled.ruleset.pictures(compiled.game, progress), compiled.game.board
    pieces = [path for path in files if path.endswith(".png") and not path.startswith(_GROUND)]
    ground = _digest(files, (path for path in files if path.startswith(_GROUND)))
    shrink = 2 ** max(ceil(log2(max(board.width, board.height) / _LONGEST_OVERVIEW)), 0)

    def overviews() -> Files:
        progress("Painting the board", 1)
        return {f"{layer}/all.png": _overview(files, layer, board, shrink) for layer in _LAYERS}

    view = ArtView(
        ground=ground,
        pieces=_digest(files, pieces),
        size=(board.width, board.height),
        tile=TILE,
        shrink=shrink,
        stamps={territory.name: stamp_of(territory) for territory in board.territories},
        names={
            t.name: NameView(path, t.label, t.label_lines) for path, t in name_paths(board).items()
        },
        pictures=pieces,
    )
    return Art(view, files | cached("overview", (compiled.game.board_key, ground), overviews))


def _digest(files: Files, paths: Iterable[str]) -> str:
    total = 0
    for path in paths:
        total = zlib.crc32(files[path], zlib.crc32(path.encode(), total))
    return f"{total:08x}"


def _overview(files: Files, layer: str, board: Board, shrink: int) -> bytes:
    mode = "RGB" if layer == _LAYERS[0] else "RGBA"
    image = Image.new(mode, (ceil(board.width / shrink), ceil(board.height / shrink)))
    for left in range(0, board.width, TILE):
        for top in range(0, board.height, TILE):
            tile = Image.open(BytesIO(files[tile_path(layer, left, top)])).convert(mode)
            image.paste(tile.reduce(shrink), (left // shrink, top // shrink))
    image.save(png := BytesIO(), "PNG", compress_level=1)
    return png.getvalue()
