"""The land territories in true longitude and latitude."""

import re

import numpy as np
import shapely

from generator.base.diagnostics import Faults
from generator.board.claims import claims, near_the_middle, provinces_shape, repaired
from generator.board.faces import NOBODY, as_multipolygon, cut_into_faces
from generator.board.lines import roughened
from generator.board.projection import middle_longitude, turned_to
from generator.scenario.boards.regions_file import RegionsFile


def land_ground(board_file: RegionsFile) -> dict[str, shapely.MultiPolygon]:
    """As `unbroken_ground`, but cut at the date line. Raises InputError."""
    ground = unbroken_ground(board_file, faults := Faults())
    faults.raise_if_any()
    return {name: _within_180(shape) for name, shape in ground.items()}


def unbroken_ground(board_file: RegionsFile, faults: Faults) -> dict[str, shapely.MultiPolygon]:
    """The shapes do not overlap, and neighbours have the same points along their border.

    Near the date line, longitudes run on past 180 degrees. What has a fault is left out.
    """
    tables, place = board_file.tables, board_file.document.place
    number = {name: index for index, name in enumerate(tables.land)}
    cutters = _cutters(board_file, faults)
    has_bad_outline = len(cutters) < len(tables.cuts)
    claimed = claims(board_file)
    borders_of_the_year = {
        id(cutter.shape): cutter.shape for claim in claimed for cutter in claim.cutters
    }
    shapes = [*(claim.shape for claim in claimed), *borders_of_the_year.values()]
    faces = cut_into_faces(list(shapely.boundary([*shapes, *cutters.values()])))
    owners = np.full(len(faces.polygons), NOBODY)
    for claim in claimed:
        owners[claim.takes(faces)] = number[claim.area]

    for name, cutter in cutters.items():
        cut = tables.cuts[name]
        taken = faces.within(cutter) & np.isin(owners, [number[donor] for donor in cut.donors])
        if not (taken.any() or has_bad_outline):
            message = f'the cut "{name}" encloses no part of "{", ".join(cut.donors)}"'
            hint = "; points are [longitude, latitude]" if cut.outline else ""
            faults.add("board-geometry", place("cuts", name, "outline"), message + hint)
        owners[taken] = NOBODY if cut.to is None else number[cut.to]
    for name, land in tables.land.items():
        if land.joins is not None:
            owners[owners == number[name]] = number[land.joins]

    ground = {}
    for name in (*board_file.land, *board_file.impassable):
        if number[name] in owners:
            ground[name] = faces.merged(owners == number[name])
        elif not has_bad_outline:
            remedy = "give it countries, provinces, a geojson file or a cut"
            faults.add("board-geometry", place("land", name), f'"{name}" has no ground: {remedy}')
    return ground


def _cutters(board_file: RegionsFile, faults: Faults) -> dict[str, shapely.MultiPolygon]:
    """An outline that crosses itself nearly always has a mistyped point."""
    found, middle = {}, middle_longitude(board_file.tables)
    for name, cut in board_file.tables.cuts.items():
        if not cut.outline:
            listed = ((country, p) for country, members in cut.provinces.items() for p in members)
            found[name] = provinces_shape(board_file, listed)
            continue
        points = near_the_middle(board_file, cut.outline)
        if (outline := shapely.Polygon([*points, points[0]])).is_valid:
            shape = repaired(shapely.Polygon(roughened(points, cut.roughness)))
            found[name] = turned_to(middle, shape) if board_file.tables.wraps else shape
        else:
            where = re.findall(r"-?\d[\d.e+-]*", shapely.is_valid_reason(outline))
            near = ", ".join(f"{float(degrees):.2f}" for degrees in where)
            message = f'the outline of the cut "{name}" crosses itself at [{near}]'
            faults.add(
                "board-geometry", board_file.document.place("cuts", name, "outline"), message
            )
    return found


def _within_180(shape: shapely.MultiPolygon) -> shapely.MultiPolygon:
    if max(map(abs, shape.bounds[::2])) <= 180:
        return shape
    # Pieces from the two ends of a board that wraps become one again.
    return as_multipolygon(
        shapely.union_all(shapely.get_parts(turned_to(0, shape)), grid_size=1e-6)
    )
