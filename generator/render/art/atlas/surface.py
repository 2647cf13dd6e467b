"""What lies under each pixel of the board, and how far it is from a coast or border."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter
from shapely import Geometry, MultiPolygon

from generator.board.regions.scenery import Scenery
from generator.model.board import Board
from generator.render.art.atlas.texture import blotches
from generator.render.art.pen import Bytes, trace

DISTANCE_STEPS = 6
"""Steps of `SurfaceMap.distance` to the pixel."""
_COARSE = 8
_SHELTER_REACH = 600  # pixels


class Surface(IntEnum):
    SEA = 0
    LAND = 1
    IMPASSABLE = 2
    ISLET = 3
    LAKE = 4


@dataclass(frozen=True)
class SmoothField:
    """A smooth quantity, kept at one part in `step` of the board's size."""

    image: Image.Image
    step: int

    def strip(self, top: int, shape: tuple[int, int]) -> Image.Image:
        height, width = shape
        box = (0, top / self.step, width / self.step, (top + height) / self.step)
        return self.image.resize((width, height), Image.Resampling.BILINEAR, box)


@dataclass(frozen=True)
class SurfaceMap:
    surface: Image.Image
    distance: SmoothField
    """To the nearest coast or national border."""
    shallows: SmoothField
    """The sea's tone, darkest on the open ocean and paler with the share of land round about."""


def survey(board: Board, scenery: Scenery, national_borders: Iterable[Geometry]) -> SurfaceMap:
    surface = Image.new("L", (board.width, board.height), Surface.SEA)
    draw = ImageDraw.Draw(surface)
    for territory in board.territories:
        if not territory.water:
            for ring in territory.rings:
                draw.polygon(ring, Surface.IMPASSABLE if territory.impassable else Surface.LAND)
    _fill(surface, scenery.islets, Surface.ISLET)
    _fill(surface, scenery.lakes, Surface.LAKE)

    edges = [scenery.coasts, *shores(scenery.islets), *national_borders]
    return SurfaceMap(
        surface, _distance(edges, surface.size, board.wraps), _shallows(surface, board.wraps)
    )


def shores(areas: MultiPolygon) -> list[Geometry]:
    return list(shapely.get_rings(shapely.get_parts(areas)))


def _fill(surface: Image.Image, areas: MultiPolygon, kind: Surface) -> None:
    for area in areas.geoms:
        left, top, right, bottom = (round(edge) for edge in area.bounds)
        mask = Image.new("1", (right - left + 1, bottom - top + 1))
        for index, ring in enumerate((area.exterior, *area.interiors)):
            corners = shapely.get_coordinates(ring).round() - (left, top)
            ImageDraw.Draw(mask).polygon(corners.ravel().tolist(), index == 0)
        surface.paste(kind, (left, top), mask)


def _distance(lines: Iterable[Geometry], size: tuple[int, int], wraps: bool) -> SmoothField:
    """A Euclidean distance transform at half size, one axis after the other."""
    reach = 255 // (2 * DISTANCE_STEPS) + 1
    width, height = ((side + 1) // 2 for side in size)
    path = trace(list(lines))
    steps = np.full((height, width), reach, np.uint8)
    rows, columns = np.clip(path.y // 2, 0, height - 1), np.clip(path.x // 2, 0, width - 1)
    steps[rows.astype(np.intp), columns.astype(np.intp)] = 0
    steps = _around(steps, reach * wraps)
    for shift in (1 << bit for bit in range(reach.bit_length())):
        np.minimum(steps[shift:], steps[:-shift] + shift, out=steps[shift:])
        np.minimum(steps[:-shift], steps[shift:] + shift, out=steps[:-shift])
    squared = np.square(steps, dtype=np.uint16)
    # A few rows at a time stay in the processor's cache.
    for band in np.array_split(squared, height // 64 + 1):
        vertical = band.copy()
        for shift in range(1, reach):
            further = vertical + shift**2
            np.minimum(band[:, shift:], further[:, :-shift], out=band[:, shift:])
            np.minimum(band[:, :-shift], further[:, shift:], out=band[:, :-shift])
    roots: Bytes = np.minimum(np.arange(reach**2 + 1) ** 0.5 * 2 * DISTANCE_STEPS, 255).astype("B")
    smooth = Image.fromarray(roots[squared]).filter(ImageFilter.BoxBlur(1))
    return SmoothField(smooth.crop((reach, 0, reach + width, height)) if wraps else smooth, 2)


def _around(pixels: Bytes, margin: int) -> Bytes:
    """With a strip from the far side of the seam at each edge."""
    return np.pad(pixels, ((0, 0), (margin, margin)), "wrap") if margin else pixels


def _shallows(surface: Image.Image, wraps: bool) -> SmoothField:
    land = surface.point([0] + [255] * 255).reduce(_COARSE)
    margin = min(_SHELTER_REACH // _COARSE, land.width) * wraps
    wide = Image.fromarray(_around(np.asarray(land), margin))
    near, far = (wide.filter(ImageFilter.GaussianBlur(pixels / _COARSE)) for pixels in (45, 190))
    shelter = np.asarray(Image.blend(near, far, 0.5))[:, margin : margin + land.width] / 255
    clouds = blotches(land.width + margin, land.height)
    # The clouds that would follow the right edge fade into those of the left.
    clouds[:, :margin] += (clouds[:, land.width :] - clouds[:, :margin]) * np.linspace(1, 0, margin)
    tones = 145 - 100 * np.exp(-3.6 * shelter) + 13 * clouds[:, : land.width]
    return SmoothField(Image.fromarray(tones.astype(np.uint8)), _COARSE)
