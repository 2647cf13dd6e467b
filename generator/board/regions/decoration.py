"""Lakes, rivers, islets and the graticule: drawn, but of no account in play."""

import numpy as np
import shapely
from shapely import GeometryType
from shapely.geometry.base import BaseGeometry

from generator.board import geodata
from generator.board.faces import as_multiline, as_multipolygon, parts_of_kind
from generator.board.geodata import Geometries
from generator.board.panels import Panel, Panels
from generator.board.projection import turned_to
from generator.board.regions.free_space import box_about
from generator.board.regions.projected_land import SMALLEST_ISLET
from generator.board.regions.scenery import River
from generator.model.board import Territory
from generator.scenario.boards.gazetteer import Extract

SMALLEST_LAKE = 90  # square pixels
TOLERANCE = 0.6
GRATICULE_STEP = 10


def find_lakes(
    panels: Panels, extract: Extract, land: BaseGeometry, enclosed: Geometries
) -> shapely.MultiPolygon:
    """`enclosed` is the water within the land's own outlines."""
    lakes = np.concatenate(
        [_on_panel(geodata.lakes(panel.box, extract), panel)[0] for panel in panels.all]
    )
    lakes = _clipped(lakes[shapely.area(lakes) >= SMALLEST_LAKE], land)
    lakes = parts_of_kind(np.concatenate([lakes, enclosed]), GeometryType.POLYGON)
    return as_multipolygon(
        shapely.disjoint_subset_union_all(lakes[shapely.area(lakes) >= SMALLEST_LAKE])
    )


def find_rivers(panels: Panels, extract: Extract, land: BaseGeometry) -> tuple[River, ...]:
    return tuple(
        River(piece, int(rank))
        for panel in panels.all
        for courses, ranks in [geodata.rivers(panel.box, extract)]
        for shown, chosen in [_on_panel(courses, panel)]
        for course, rank in zip(_clipped(shown, land), ranks[chosen], strict=True)
        for piece in parts_of_kind(course, GeometryType.LINESTRING)
    )


def visible_islets(islets: Geometries, land: BaseGeometry) -> shapely.MultiPolygon:
    clear = (shapely.area(islets) >= SMALLEST_ISLET) & ~shapely.intersects(land, islets)
    return as_multipolygon(shapely.simplify(islets[clear], TOLERANCE))


def clear_of_labels(
    islets: shapely.MultiPolygon, territories: tuple[Territory, ...]
) -> shapely.MultiPolygon:
    labels = [
        shapely.box(*box_about(territory.label, territory.label_size))
        for territory in territories
        if territory.label_lines
    ]
    parts = shapely.get_parts(islets)
    hidden = shapely.STRtree(labels).query(parts, "intersects")[0]
    return as_multipolygon(np.delete(parts, hidden))


def graticule(panels: Panels) -> shapely.MultiLineString:
    lons, lats = np.arange(-180.0, 181), np.arange(-80.0, 81)
    meridians = [np.column_stack(np.broadcast_arrays(x, lats)) for x in lons[1::GRATICULE_STEP] - 1]
    parallels = [np.column_stack(np.broadcast_arrays(lons, y)) for y in lats[::GRATICULE_STEP]]
    lines = np.array([shapely.LineString(line) for line in meridians[:-1] + parallels])
    return as_multiline(np.concatenate([_on_panel(lines, panel)[0] for panel in panels.all]))


def _on_panel(shapes: Geometries, panel: Panel) -> tuple[Geometries, Geometries]:
    """What the panel shows of the shapes, and which of them those are."""
    if panel.projection.is_cylindrical:
        shapes = np.array([turned_to(panel.projection.middle, shape) for shape in shapes], object)
    projected = shapely.transform(shapes, panel.projection.to_pixels)
    shapely.prepare(panel.window)
    chosen = np.flatnonzero(shapely.intersects(panel.window, projected))
    simple = shapely.simplify(projected[chosen], TOLERANCE, preserve_topology=False)
    return _clipped(shapely.make_valid(simple), panel.window), chosen


def _clipped(shapes: Geometries, area: BaseGeometry) -> Geometries:
    shapely.prepare(area)
    clipped = shapes.copy()
    for index in np.flatnonzero(
        ~shapely.contains_properly(area, shapes) & ~shapely.is_empty(shapes)
    ):
        left, top, right, bottom = shapes[index].bounds
        # Cropping first spares the intersection from walking the whole coast.
        near = shapely.clip_by_rect(area, left - 1.5, top - 1.5, right + 1.5, bottom + 1.5)
        clipped[index] = shapes[index] & (near if near.is_valid else area)
    return clipped
