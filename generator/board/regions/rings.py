"""Shapes as TripleA stores them: rings of whole pixels, with no way to write a hole."""

from collections.abc import Iterable

import numpy as np
import shapely

from generator.board.faces import parts_of_kind
from generator.model.board import Ring

_LARGEST_INLET = 400  # square pixels


def points_at_sea(seas: Iterable[shapely.MultiPolygon]) -> shapely.STRtree:
    """One in each part of each sea."""
    parts = shapely.get_parts(np.array(list(seas), object))
    return shapely.STRtree(shapely.point_on_surface(parts))


def engine_rings(
    shape: shapely.MultiPolygon, seas: shapely.STRtree, is_water: bool
) -> tuple[Ring, ...]:
    """The largest first. `seas` is from `points_at_sea`.

    Every engine finds land inside the ring of a sea, so a sea may cover an island, and land an
    inlet that the coast has pinched off. Any other hole is opened by a cut, which TripleA draws.
    """

    def needs_cut(hole: shapely.Polygon) -> bool:
        holds_sea = bool(len(seas.query(hole, "contains")))
        return holds_sea if is_water else not holds_sea or hole.area > _LARGEST_INLET

    waiting, whole = list(shape.geoms), []
    while waiting:
        polygon = waiting.pop()
        holes = [shapely.Polygon(ring) for ring in polygon.interiors]
        holes = [hole for hole in filter(needs_cut, holes) if hole.bounds[2] - hole.bounds[0] >= 2]
        if holes:
            waiting += _halves(polygon, (holes[0].bounds[0] + holes[0].bounds[2]) // 2)
        else:
            whole.append(shapely.normalize(shapely.Polygon(polygon.exterior)))
    whole.sort(key=lambda polygon: (-polygon.area, polygon.bounds))
    corners = (np.rint(shapely.get_coordinates(polygon)[:-1]).astype(int) for polygon in whole)
    return tuple(tuple(zip(*ring.T.tolist(), strict=True)) for ring in corners)


def _halves(polygon: shapely.Polygon, x: float) -> list[shapely.Polygon]:
    left, top, right, bottom = polygon.bounds
    boxes = [shapely.box(left, top, x, bottom), shapely.box(x, top, right, bottom)]
    return list(parts_of_kind(shapely.intersection(polygon, boxes), shapely.GeometryType.POLYGON))
