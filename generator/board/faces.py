"""The faces that lines cut the plane into. Shapes made of them share their borders exactly."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from generator.board.geodata import Geometries
from generator.board.projection import Points

Numbers = NDArray[np.int64]
NOBODY = -1
_SEAM_SLIP = 2  # pixels by which a border may miss its own other half


@dataclass(frozen=True)
class Faces:
    polygons: Geometries
    inner_points: Points

    def within(self, shape: BaseGeometry) -> NDArray[np.bool_]:
        x, y = self.inner_points.T
        left, low, right, high = shape.bounds
        found: NDArray[np.bool_] = (x >= left) & (x <= right) & (y >= low) & (y <= high)
        shapely.prepare(shape)
        found[found] = shapely.intersects_xy(shape, x[found], y[found])
        return found

    def merged(self, chosen: NDArray[np.bool_]) -> shapely.MultiPolygon:
        return as_multipolygon(shapely.coverage_union_all(self.polygons[chosen]))


def cut_into_faces(lines: Sequence[BaseGeometry], grid: float | None = None) -> Faces:
    noded = shapely.unary_union(shapely.GeometryCollection(list(lines)), grid_size=grid)
    polygons = shapely.get_parts(shapely.polygonize([noded]))
    return Faces(polygons, shapely.get_coordinates(shapely.point_on_surface(polygons)))


def parts_of_kind(geometry: BaseGeometry | Geometries, kind: shapely.GeometryType) -> Geometries:
    parts = shapely.get_parts(shapely.get_parts(geometry))
    chosen: Geometries = parts[(shapely.get_type_id(parts) == kind) & ~shapely.is_empty(parts)]
    return chosen


def as_points(coordinates: Points) -> Geometries:
    return np.asarray(shapely.points(coordinates))


def as_multipolygon(geometry: BaseGeometry | Geometries) -> shapely.MultiPolygon:
    polygons = parts_of_kind(geometry, shapely.GeometryType.POLYGON)
    return shapely.MultiPolygon(list(polygons))


def as_multiline(geometry: BaseGeometry | Geometries) -> shapely.MultiLineString:
    lines = parts_of_kind(geometry, shapely.GeometryType.LINESTRING)
    if not len(lines):
        return shapely.MultiLineString()
    return cast(shapely.MultiLineString, shapely.multilinestrings(lines))


@dataclass(frozen=True)
class Edges:
    """The straight pieces of border, each with the numbers of the two faces that it parts."""

    sides: Numbers
    ends: Points

    @property
    def lengths(self) -> Points:
        lengths: Points = np.hypot(*(self.ends[:, 1] - self.ends[:, 0]).T)
        return lengths

    def line(self, chosen: NDArray[np.bool_] | Numbers) -> shapely.MultiLineString:
        pieces = shapely.multilinestrings(self.ends[chosen])
        return as_multiline(shapely.line_merge(pieces))


def shared_edges(polygons: Geometries, girth: int = 0) -> Edges:
    """For faces whose corners are whole pixels. With a `girth`, they also meet at the seam."""
    rings, face_of_ring = shapely.get_rings(polygons, return_index=True)
    corners, ring_of_corner = shapely.get_coordinates(rings, return_index=True)
    starts = np.flatnonzero(ring_of_corner[:-1] == ring_of_corner[1:])
    codes = corners[:, 0].astype(np.int64) << 15 | corners[:, 1].astype(np.int64)
    first, second = codes[starts], codes[starts + 1]
    keys = np.minimum(first, second) << 30 | np.maximum(first, second)
    order = np.argsort(keys, kind="stable")
    twins = np.flatnonzero(keys[order][:-1] == keys[order][1:])
    here, there = starts[order[twins]], starts[order[twins + 1]]
    sides = face_of_ring[ring_of_corner[np.column_stack([here, there])]]
    edges = Edges(sides, np.stack([corners[here], corners[here + 1]], axis=1))
    if not girth:
        return edges
    every = np.stack([corners[starts], corners[starts + 1]], axis=1)
    seam = _seam_edges(every, face_of_ring[ring_of_corner[starts]], girth)
    return Edges(np.vstack([edges.sides, seam.sides]), np.vstack([edges.ends, seam.ends]))


def _seam_edges(ends: Points, faces: Numbers, girth: int) -> Edges:
    """Each is drawn at the board's left edge."""
    left, right = ((ends[..., 0] == x).all(axis=1) for x in (0, girth))
    spans = np.sort(ends[..., 1], axis=1)
    tops = np.maximum.outer(spans[left, 0], spans[right, 0])
    bottoms = np.minimum.outer(spans[left, 1], spans[right, 1])
    one, other = np.nonzero(bottoms - tops > _SEAM_SLIP)
    heights = np.column_stack([tops[one, other], bottoms[one, other]])
    sides = np.column_stack([faces[left][one], faces[right][other]])
    return Edges(sides, np.dstack([np.zeros_like(heights), heights]))
