"""What nature put on the map: terrain, rivers and the sea."""

from collections.abc import Iterable, Iterator
from random import Random

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from generator.board.hexes.pixel_grid import PixelGrid
from generator.board.hexes.rivers import ends
from generator.board.hexes.scenery import HexScenery
from generator.board.projection import Points
from generator.model.hex_grid import Cell
from generator.model.hex_map import Terrain
from generator.render.art.hexes import colours
from generator.render.art.hexes.layers import Fill, Layer, Stamp, Stamps, lines
from generator.render.art.hexes.signs import VARIANTS, terrain_sign

_SPACING: dict[Terrain, tuple[int, int]] = {
    "hills": (84, 44),
    "mountain": (88, 52),
    "forest": (50, 38),
    "marsh": (66, 38),
}
"""Of the signs, across and down."""
MAJOR_RIVER, MINOR_RIVER = 13, 6.5
_BANK = 3


def covered_by(cells: Iterable[Cell], pixel_grid: PixelGrid) -> BaseGeometry:
    return shapely.coverage_union_all([shapely.Polygon(pixel_grid.ring(cell)) for cell in cells])


def terrain_layers(scenery: HexScenery) -> list[Layer]:
    layers: list[Layer] = []
    stamps: list[Stamp] = []
    # The signs would make a hex's number or a town hard to read.
    middles = [scenery.pixel_grid.middle(cell) for cell in scenery.towns]
    down = scenery.pixel_grid.step[1]
    rough = (cell for cell in scenery.hexes if scenery.terrain[cell] != "clear")
    numbers = [(x, y - down + 16) for x, y in map(scenery.pixel_grid.middle, rough)]
    busy = shapely.STRtree([shapely.Point(spot) for spot in middles + numbers])
    for terrain, wash in colours.WASHES.items():
        cells = [cell for cell, kind in scenery.terrain.items() if kind == terrain]
        if cells:
            patch = natural(covered_by(cells, scenery.pixel_grid), down)
            layers += [Fill(patch, wash), *lines([patch.boundary], (1.6, wash))]
            stamps += scatter(terrain, patch, busy)
    return [*layers, Stamps(stamps)]


def natural(hexes: BaseGeometry, radius: float) -> BaseGeometry:
    """Rounds a group of hexes off, and lets its edge wander a little."""
    rounded = hexes.buffer(radius / 2, quad_segs=4).buffer(-radius * 1.18).buffer(radius * 0.65)
    return _irregular(rounded, 2.8)


def _irregular(area: BaseGeometry, reach: float) -> BaseGeometry:
    moved = shapely.transform(area.segmentize(7), lambda points: _wandering(points, reach))
    return moved.buffer(0)


def scatter(terrain: Terrain, patch: BaseGeometry, busy: shapely.STRtree) -> Iterator[Stamp]:
    across, down = _SPACING[terrain]
    dice = Random(terrain)
    for part in shapely.get_parts(patch.buffer(-across / 4)):
        if part.is_empty:
            continue
        left, top, right, bottom = part.bounds
        x, y = np.meshgrid(np.arange(left, right, across), np.arange(top + 6, bottom, down))
        x[1::2] += across / 2
        sway = np.frombuffer(dice.randbytes(2 * x.size), np.int8).reshape(2, -1) / 640
        spots = np.array([x.ravel() + across * sway[0], y.ravel() + down * sway[1]]).T
        shapely.prepare(part)
        spots = spots[shapely.contains_xy(part, spots)]
        crowded = busy.query(shapely.points(spots), "dwithin", 18 + across / 4)[0]
        for spot in np.delete(spots, crowded, axis=0).tolist():
            yield terrain_sign(terrain, dice.randrange(VARIANTS)), spot[0], spot[1]


def river_courses(scenery: HexScenery) -> dict[str, list[LineString]]:
    """A river that leaves the sheet and comes back has several."""
    courses = {}
    for name, banks in scenery.rivers.items():
        sides = [[scenery.pixel_grid.pixel(end) for end in ends(pair)] for pair in banks]
        runs = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(sides), directed=True))
        courses[name] = [meandering(shapely.get_coordinates(run)) for run in runs]
    return courses


def meandering(corners: Points) -> LineString:
    rounded = shapely.segmentize(LineString(cut_corners(corners, 0.2, 3)), 6)
    return LineString(_wandering(shapely.get_coordinates(rounded), 2.6))


def river_layers(major: list[LineString], minor: list[LineString]) -> list[Layer]:
    """All the banks, and then all the water, so that rivers flow into each other."""
    drawn = [
        lines(courses, (width + _BANK, colours.SHORE), (width, colours.RIVER))
        for courses, width in ((minor, MINOR_RIVER), (major, MAJOR_RIVER))
    ]
    return [pens[index] for index in (0, 1) for pens in drawn if pens]


def reaching(course: LineString, others: BaseGeometry) -> LineString:
    """Rounding moves a river off the corner at which its tributary ends; this goes on to it."""
    mouth = shapely.get_point(course, -1)
    if not shapely.dwithin(mouth, others, 2 * MAJOR_RIVER):
        return course
    return LineString([*course.coords, shapely.shortest_line(mouth, others).coords[1]])


def open_water(scenery: HexScenery) -> BaseGeometry:
    """The water gives way to towns, forts and railways, which are drawn in the middle of a hex."""
    pixel_grid = scenery.pixel_grid
    half = pixel_grid.step[1]
    land = (scenery.land - scenery.lakes).simplify(0.5)
    shapely.prepare(land)
    footings = [
        LineString(map(pixel_grid.middle, link)).buffer(half / 6) for link in scenery.railways
    ]
    for cell, hex in scenery.hexes.items():
        if hex.town or hex.fortification or hex.airfield:
            middle = shapely.Point(pixel_grid.middle(cell))
            footing = middle.buffer(half * (0.62 if hex.fortification else 0.4), quad_segs=6)
            footings.append(footing)
            if not land.contains(middle):
                footings.append(shapely.shortest_line(middle, land).buffer(half / 4))
    dry = shapely.union_all(
        [land, *(footing for footing in footings if not land.contains(footing))]
    )
    water = shapely.box(-200, -200, pixel_grid.size[0] + 200, pixel_grid.size[1] + 200) - dry
    rounded = water.buffer(-11, quad_segs=5).buffer(13, quad_segs=5).buffer(-3, quad_segs=5)
    return _irregular(rounded, 1.6).simplify(0.3)


def water_layers(water: BaseGeometry) -> list[Layer]:
    if water.is_empty:
        return []
    calm = water.simplify(1.5)
    deeper = calm.buffer(-14, quad_segs=4)
    deepest = calm.buffer(-42, quad_segs=4)
    return [
        Fill(water - deepest, colours.SURF),
        Fill(deeper - deepest, colours.SHALLOWS),
        Fill(deepest, colours.SEA),
        *lines([water.boundary], (2.2, colours.SHORE)),
    ]


def cut_corners(points: Points, share: float, times: int) -> Points:
    """Chaikin's smoothing, which keeps both ends where they are."""
    for _ in range(times):
        steps = np.diff(points, axis=0)
        cuts = np.stack([points[:-1] + share * steps, points[1:] - share * steps], axis=1)
        points, share = np.vstack([points[0], cuts.reshape(-1, 2)[1:-1], points[-1]]), 0.25
    return points


def _wandering(points: Points, reach: float) -> Points:
    x, y = points.T
    sway = [
        np.sin(y / 11 + x / 37) + np.sin(y / 23 - x / 17),
        np.sin(x / 12 - y / 41) + np.sin(x / 27 + y / 19),
    ]
    moved: Points = points + reach * np.array(sway).T
    return moved
