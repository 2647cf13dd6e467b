"""Islands drawn larger than they are, so that units fit."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.board.faces import as_multipolygon
from generator.board.lines import roughened
from generator.board.projection import Points

MOST_DISTORTION = 2.4  # the breadth of an island grows at most so much more than its length
LONGEST = 2  # times its size, for an island that was shorter
ROUNDING = 0.07  # of its size
PIXELS_PER_DEGREE = 90  # the scale at which a coast is made as rough as a border
FEW_CORNERS = 14  # pixels of coast for each; with more, it looks drawn with a ruler


@dataclass(frozen=True)
class Enlargement:
    """How a territory is drawn larger than the land about it."""

    middle: Points
    stretch: Points
    """A symmetric matrix."""
    shift: Points

    def apply(self, pixels: Points) -> Points:
        return (pixels - self.middle) @ self.stretch + self.middle + self.shift

    def undo(self, pixels: Points) -> Points:
        return (pixels - self.shift - self.middle) @ np.linalg.inv(self.stretch) + self.middle


def enlargement(
    shape: BaseGeometry, factors: tuple[float, float], shift: tuple[int, int]
) -> Enlargement:
    """The factors apply along the shape's own length and breadth."""
    middle = shapely.get_coordinates(shape.centroid)[0]
    breadth, length = _axes(shape)
    stretch = factors[0] * np.outer(length, length) + factors[1] * np.outer(breadth, breadth)
    return Enlargement(middle, stretch, np.array(shift))


def grown(
    shape: shapely.MultiPolygon, size: int, shift: tuple[int, int], window: BaseGeometry
) -> tuple[shapely.MultiPolygon, Enlargement]:
    """Its largest island in view gets the area of a square of that size.

    Those close by grow with it, and the others stay as they are.
    """
    parts = shapely.get_parts(shape)
    main = max(parts, key=lambda part: (window.intersects(part), part.area))
    body = main.convex_hull if main.area < size**2 / 400 else main
    breadth, length = np.ptp(shapely.get_coordinates(body) @ _axes(body).T, axis=0)
    margin = ROUNDING * size
    growth = max(0.75 * size**2 / body.area, 1)
    distortion = min(max(length / breadth / 1.5, 1), MOST_DISTORTION, growth)
    along = min(np.sqrt(growth / distortion), max(LONGEST * size / length, 1))
    stretch = enlargement(body, (along, min(growth / along, along * 3 * MOST_DISTORTION)), shift)
    island = _natural(shapely.transform(body, stretch.apply), margin)

    others = np.array([part for part in parts if part is not main], object)
    moved = shapely.transform(others, stretch.apply)
    is_close = shapely.dwithin(island, shapely.centroid(moved), 0.75 * size)
    is_close &= shapely.area(moved) > (size / 8) ** 2
    stay = others[~is_close & ~shapely.dwithin(island, others, margin)]
    companions = [_natural(part, 1) for part in moved[is_close]]
    return as_multipolygon(shapely.union_all([island, *companions, *stay])), stretch


def _axes(shape: BaseGeometry) -> Points:
    """The directions of its breadth and of its length."""
    axes: Points = np.linalg.eigh(np.cov(shapely.get_coordinates(shape).T)).eigenvectors.T
    return axes


def _natural(island: shapely.Polygon, margin: float) -> BaseGeometry:
    padded = shapely.Polygon(island.exterior).buffer(margin, quad_segs=2)
    coast = shapely.Polygon(padded.exterior).simplify(1)
    if island.length / len(island.exterior.coords) < FEW_CORNERS:
        return coast
    middle = shapely.get_coordinates(coast.centroid)
    corners = shapely.get_coordinates(shapely.segmentize(coast, 50).boundary)[:-1]
    ring = [(x, y) for x, y in ((corners - middle) / PIXELS_PER_DEGREE).round(2).tolist()]
    rough = shapely.Polygon(np.array(roughened(ring, 0.9)) * PIXELS_PER_DEGREE + middle)
    return shapely.make_valid(rough, method="structure", keep_collapsed=False)
