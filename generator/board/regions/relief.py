"""The bundled hill shading, warped to the board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
import shapely
from PIL import Image, ImageDraw

from generator.board.geodata import RELIEF_PIXELS, RELIEF_TILE, relief_tile
from generator.board.panels import Panels
from generator.board.projection import Points, within_180
from generator.board.regions.enlargement import Enlargement

FLAT = 128
MESH = 48  # pixels; within one square of the mesh the warp is taken as linear
COARSENESS = 2  # the source has less detail than half the board's pixels can hold


@dataclass(frozen=True)
class Relief:
    panels: Panels
    land: dict[str, shapely.MultiPolygon]
    enlargements: dict[str, Enlargement]

    def __call__(self) -> Image.Image:
        width, height = map(int, self.panels.frame.bounds[2:])
        board = Image.new("L", (-(-width // COARSENESS), -(-height // COARSENESS)), FLAT)
        tiles = cache(_tile)
        for panel in self.panels.all:
            shown = [self.land[name] for name in self.land if self.panels.showing(name) is panel]
            if shown:
                _paste(board, tiles, shown, panel.projection.to_positions, panel.projection.middle)
        for name, enlargement in self.enlargements.items():
            projection = self.panels.showing(name).projection
            to_positions = _chained(enlargement.undo, projection.to_positions)
            _paste(board, tiles, [self.land[name]], to_positions, projection.middle)
        whole = (0, 0, width / COARSENESS, height / COARSENESS)
        return board.resize((width, height), Image.Resampling.BILINEAR, whole)


Warp = Callable[[Points], Points]
Tiles = Callable[[int, int], Image.Image | None]


def _chained(first: Warp, second: Warp) -> Warp:
    return lambda points: second(first(points))


def _tile(column: int, row: int) -> Image.Image | None:
    if not (file := relief_tile(column, row)).exists():
        return None
    with Image.open(file) as tile:
        return tile.copy()


def _paste(
    board: Image.Image,
    tiles: Tiles,
    shapes: list[shapely.MultiPolygon],
    to_positions: Warp,
    middle: float,
) -> None:
    left, top, right, bottom = (int(edge) // COARSENESS for edge in shapely.total_bounds(shapes))
    step = MESH // COARSENESS
    columns, rows = (right - left) // step + 1, (bottom - top) // step + 1
    nodes = np.stack(np.meshgrid(np.arange(columns + 1), np.arange(rows + 1)), axis=-1)
    at = to_positions((nodes.reshape(-1, 2) * step + (left, top)) * float(COARSENESS))
    at = at.reshape(nodes.shape)
    size = (columns * step, rows * step)
    mask = Image.new("L", size)
    for part in shapely.get_parts(shapes):
        ring = shapely.get_coordinates(part.exterior) / COARSENESS - (left, top)
        ImageDraw.Draw(mask).polygon(ring.ravel().tolist(), 255)
    on_land = np.asarray(mask).reshape(rows, step, columns, step).any(axis=(1, 3))
    quads = np.stack([at[:-1, :-1], at[1:, :-1], at[1:, 1:], at[:-1, 1:]], axis=2)[on_land]
    # Each square stays whole, on the side of the date line that is nearer the board's middle.
    first = within_180(quads[:, :1, 0] - middle) + middle
    quads[..., 0] = within_180(quads[..., 0] - first) + first
    source, corners = _mosaic(tiles, (quads * (1, -1) + (180, 90)) * RELIEF_PIXELS)
    mesh = [
        ((x * step, y * step, (x + 1) * step, (y + 1) * step), quad.ravel().tolist())
        for (y, x), quad in zip(np.argwhere(on_land).tolist(), corners, strict=True)
    ]
    patch = source.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC, 1, FLAT)
    board.paste(patch, (left, top), mask)


def _mosaic(tiles: Tiles, points: Points) -> tuple[Image.Image, Points]:
    """Just the part of the world's relief that has these points, and their places in it."""
    side = RELIEF_TILE * RELIEF_PIXELS
    left, top = points.min(axis=(0, 1)).astype(int) - 3
    right, bottom = points.max(axis=(0, 1)).astype(int) + 3
    image = Image.new("L", (right - left, bottom - top), FLAT)
    across, down = range(left // side, right // side + 1), range(top // side, bottom // side + 1)
    for column, row in product(across, down):
        if tile := tiles(column % (360 // RELIEF_TILE), row):
            image.paste(tile, (column * side - left, row * side - top))
    return image, points - (left, top)
