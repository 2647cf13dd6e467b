"""The land as it lies on the board: projected, enlarged and simplified."""

from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.board.faces import as_multipolygon
from generator.board.geodata import Geometries
from generator.board.panels import Panel, Panels
from generator.board.regions.enlargement import Enlargement, enlargement, grown
from generator.scenario.boards.gazetteer import FIRST_RELEASE_BOUNDS, Extract
from generator.scenario.boards.regions_file import RegionsFile

SMALLEST_PIECE = 330  # square pixels; anything smaller is too hard to click on
SMALLEST_ISLET = 14
TOLERANCE = 1.7


@dataclass(frozen=True)
class ProjectedLand:
    shapes: dict[str, shapely.MultiPolygon]
    """Enlarged territories come last, and cover any land under them."""
    islets: Geometries
    enlargements: dict[str, Enlargement]
    true_shapes: dict[str, shapely.MultiPolygon]
    """Only projected."""
    cut_off: tuple[str, ...]
    """Areas that end, in plain view, where the geodata does."""


def project_land(
    ground: dict[str, shapely.MultiPolygon], board_file: RegionsFile, panels: Panels
) -> ProjectedLand:
    names, pieces, islets, enlargements, true_shapes = [], [], [], {}, {}
    for name, shape in ground.items():
        panel, land = panels.showing(name), board_file.tables.land[name]
        shape = true_shapes[name] = shapely.transform(shape, panel.projection.to_pixels)
        if land.size:
            shape, enlargements[name] = grown(shape, land.size, land.shift, panel.window)
        elif (land.enlarge, land.pad, land.shift) != ((1, 1), 0, (0, 0)):
            enlargements[name] = enlargement(shape, land.enlarge, land.shift)
            shape = shapely.transform(shape, enlargements[name].apply)
        if land.pad:
            large = [part for part in shape.geoms if part.area >= SMALLEST_PIECE]
            padded = shapely.MultiPolygon(large).buffer(
                land.pad, join_style="mitre", mitre_limit=1.2
            )
            shape = as_multipolygon(padded)
        parts = shapely.get_parts(shape)
        parts = parts[shapely.intersects(panel.window, shapely.envelope(parts))]
        areas = shapely.area(parts)
        small = parts[(areas >= SMALLEST_ISLET) & (areas < SMALLEST_PIECE)]
        islets += list(small[shapely.contains(panel.window, shapely.envelope(small))])
        names.append(name)
        pieces.append(as_multipolygon(parts[areas >= SMALLEST_PIECE]))
    simple = dict(zip(names, shapely.coverage_simplify(pieces, TOLERANCE), strict=True))
    shapes = {
        name: _cropped(simple[name], panels.showing(name).window)
        for name in sorted(names, key=lambda name: name in enlargements)
    }
    cut_off = (
        name
        for name in (ground if board_file.extract is Extract.FIRST_RELEASE else ())
        if name not in board_file.outlines and _ends_in_view(ground[name], panels.showing(name))
    )
    return ProjectedLand(shapes, np.array(islets, object), enlargements, true_shapes, (*cut_off,))


def _ends_in_view(shape: shapely.MultiPolygon, panel: Panel) -> bool:
    corners = shapely.get_coordinates(shape)
    on_bounds = (np.tile(corners, 2) == FIRST_RELEASE_BOUNDS).any(axis=1)
    x, y = panel.projection.to_pixels(corners[on_bounds]).T
    return bool(shapely.contains_xy(panel.window, x, y).sum() > 1)


def _cropped(shape: shapely.MultiPolygon, window: BaseGeometry) -> shapely.MultiPolygon:
    if window.contains(shape.envelope):
        return shape
    return as_multipolygon(shapely.make_valid(shape) & window)
