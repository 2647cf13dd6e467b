"""Turns what is drawn on the board, in pixels, into the positions that board.toml takes."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry
from shapely.ops import split

from generator.board.claims import provinces_shape
from generator.board.faces import as_multipolygon
from generator.board.panels import Panel, Panels
from generator.model.board import Board, Ring, Territory
from generator.scenario.boards.gazetteer import Province, provinces_by_country
from generator.scenario.boards.regions_file import RegionsFile

Pixel = tuple[float, float]
Degrees = list[float]

_LAND_MARGIN = 60  # pixels between an area and the part of a cut that is no border
_SEA_MARGIN = 8
_DRIFT = 3  # pixels by which a drawn border may lie off the true one
_LONGEST_SIDE = 150  # pixels; a longer side would bend with the projection
_SMALLEST_PART = 400  # square pixels


class Division(NamedTuple):
    """A territory with a line through it."""

    line: shapely.LineString
    """Drawn on at both ends, until it is clear of the territory."""
    part: shapely.Polygon
    """The side that is split off, with a margin round it."""
    heart: shapely.Point
    share: float


def shape_of(territory: Territory, board: Board) -> shapely.MultiPolygon:
    shape = _filled(territory)
    islands = (board.by_name[name] for name in board.neighbours[territory.name])
    for island in (other for other in islands if territory.water and not other.water):
        shape = as_multipolygon(shape - _filled(island))
    return shape


def divide(
    territory: Territory, board: Board, points: list[Pixel], keeps: shapely.Point | None
) -> Division | None:
    """The side with `keeps` stays, or else the larger. None if the line parts nothing."""
    drawn, shape = (
        shapely.remove_repeated_points(shapely.LineString(points)),
        shape_of(territory, board),
    )
    piece = max(shape.geoms, key=lambda part: (part & drawn).length)
    if not (drawn.is_simple and (piece & drawn).length):
        return None
    margin = _SEA_MARGIN if territory.water else _LAND_MARGIN
    blob = as_multipolygon(piece.buffer(margin).simplify(margin / 3)).geoms[0]
    blob = blob if territory.water else shapely.Polygon(blob.exterior)
    line = _reaching_out(drawn, blob)
    sides = [side for side in split(blob, line).geoms if (side & shape).area > _SMALLEST_PART]
    if len(sides) < 2:
        return None
    sides.sort(key=lambda side: (bool(keeps and side.contains(keeps)), (side & shape).area))
    own = max(as_multipolygon(sides[-2] & shape).geoms, key=lambda part: part.area)
    heart = shapely.Point(shapely.maximum_inscribed_circle(own).coords[0])
    return Division(line, as_multipolygon(sides[-2]).geoms[0], heart, own.area / shape.area)


def with_province_moved(
    board: Board, file: RegionsFile, province: Province, source: str, target: str
) -> Board | None:
    """Only the outlines of the two areas change."""
    if province[1] not in provinces_by_country(file.extract).get(province[0], ()):
        return None
    to_pixels = Panels(file.tables).showing(source).projection.to_pixels
    ground = shapely.make_valid(shapely.transform(provinces_shape(file, [province]), to_pixels))
    giver, taker = (_filled(board.by_name[name]) for name in (source, target))
    moved = giver & ground.buffer(_DRIFT)
    rings = {source: _rings(giver - moved), target: _rings(taker | moved)}
    territories = (
        structs.replace(area, rings=rings[area.name]) if rings.get(area.name) else area
        for area in board.territories
    )
    return replace(board, territories=(*territories,))


def _rings(shape: BaseGeometry) -> tuple[Ring, ...]:
    parts = (part for part in as_multipolygon(shape).geoms if part.area > _DRIFT**3)
    return tuple(tuple((round(x), round(y)) for x, y in p.exterior.coords[:-1]) for p in parts)


def ring_in_degrees(part: shapely.Polygon, panel: Panel) -> list[Degrees]:
    corners = shapely.get_coordinates(shapely.segmentize(part.exterior, _LONGEST_SIDE))[:-1]
    positions: list[Degrees] = panel.projection.to_positions(corners).round(2).tolist()
    return [*map(list, dict.fromkeys(map(tuple, positions)))]


def in_degrees(pixel: Pixel, panels: Panels) -> Degrees:
    x, y = pixel
    return panels.position(shapely.Point(x % panels.girth if panels.girth else x, y), exact=True)


def territory_at(board: Board, pixel: Pixel) -> Territory | None:
    """Land first, since the outline of a sea takes in its islands."""
    point = shapely.Point(pixel[0] % board.width if board.wraps else pixel[0], pixel[1])
    found = (t for t in board.territories if any(shapely.Polygon(r).covers(point) for r in t.rings))
    return min(found, key=lambda territory: territory.water, default=None)


def land_along(board: Board, points: list[Pixel]) -> list[str]:
    line = shapely.LineString(points)
    land = (t for t in board.territories if not (t.water or t.impassable))
    return [territory.name for territory in land if _filled(territory).intersects(line)]


def _filled(territory: Territory) -> shapely.MultiPolygon:
    polygons = shapely.make_valid([shapely.Polygon(ring) for ring in territory.rings])
    return as_multipolygon(shapely.union_all(polygons))


def _reaching_out(line: shapely.LineString, blob: shapely.Polygon) -> shapely.LineString:
    points = shapely.get_coordinates(line)
    for end, before in ((0, 1), (-1, -2)):
        step = points[end] - points[before]
        step *= 4 / np.hypot(*step)
        while shapely.intersects_xy(blob, *points[end]):
            points[end] += step
    return shapely.LineString(points)
