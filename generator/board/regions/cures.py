"""Works out the values that would cure a fault of the board."""

from collections.abc import Iterable
from itertools import count
from math import ceil, floor, sqrt

import numpy as np
import shapely
from shapely.affinity import scale

from generator.base.names import unused_name
from generator.board.faces import as_multiline, as_multipolygon
from generator.board.glass import Glass
from generator.board.panels import Panels
from generator.board.projection import Points
from generator.board.regions.enlargement import grown
from generator.board.regions.flaws import Cure
from generator.board.regions.free_space import FreeSpace
from generator.board.regions.label_and_slots import label_inside
from generator.board.regions.label_sizes import letterings
from generator.board.regions.projected_land import ProjectedLand
from generator.scenario.boards.regions_file import SEA_SUFFIX, RegionsFile

SIZES = range(120, 400, 20)
ZOOMS = (1.15, 1.3, 1.45, 1.6, 1.8, 2, 2.3, 2.7, 3.3, 4, 5, 7, 10)
OVERSHOOT = 6  # pixels by which a sea line runs on past the water
_LENS_WIDTH = 1.4  # times the radius of the area
_WIDEST_CORE = 45  # pixels; in a long area, only the widest part needs to grow
_REACH = 2.8  # times a lens's radius and zoom
_LONGEST_GAP = 250  # pixels; a line that ends farther from any other is no near miss


def slots_in(shape: shapely.MultiPolygon, label: str | None = None) -> int:
    """How many fit in the shape by itself: beside its label and income, or with those afloat."""
    if shape.is_empty:
        return 0
    left, top, right, bottom = map(int, shape.bounds)
    room = FreeSpace(shape, np.array([], object), (left, top, right, bottom), 2)
    if label is None:
        return len(room.slots_squeezed())
    x, y = shapely.get_coordinates(open_water(shape.geoms))[0].astype(int).tolist()
    layout = label_inside(room, letterings(label, False), (x, y), fixed=False, least=4, income=True)
    return len(layout.slots) if layout else 0


def size_for(island: shapely.MultiPolygon, slots: int, panels: Panels) -> int:
    """`island` is at its true size. One slot is to spare, as a coast is simplified later."""
    sizes = (s for s in SIZES if slots_in(grown(island, s, (0, 0), panels.frame)[0]) > slots)
    return next(sizes, SIZES[-1])


def for_cramped(
    name: str, land: ProjectedLand, is_island: bool, board_file: RegionsFile, panels: Panels
) -> Cure:
    table = board_file.tables.land[name]
    if is_island and table.enlarge == (1, 1):
        size = size_for(land.true_shapes[name], table.slots, panels)
        return Cure(("land", name, "size"), max(size, (table.size or 0) + SIZES.step))
    piece = as_multipolygon(max(land.shapes[name].geoms, key=lambda part: part.area))
    label = None if is_island else name if table.label is None else table.label or name
    if is_island or panels.showing(name) is not panels.main:
        larger = ((z, as_multipolygon(scale(piece, z, z))) for z in ZOOMS)
        zoom = next((z for z, shape in larger if slots_in(shape, label) > table.slots), ZOOMS[-1])
        factors = [min(ceil(10 * factor * zoom) / 10, 20) for factor in table.enlarge]
        return Cure(("land", name, "enlarge"), factors)
    lens = lens_for(piece, label, table.slots, panels, ZOOMS[-1])
    return Cure(("lenses", unused_name(name, board_file.tables.lenses)), lens)


def lens_for(
    piece: shapely.MultiPolygon, label: str | None, slots: int, panels: Panels, most: float
) -> dict[str, object]:
    """The weakest lens, up to a zoom of `most`, that gives it one slot more than it needs."""
    middle = shapely.get_coordinates(open_water(piece.geoms))[0]
    radius = _LENS_WIDTH * min(sqrt(piece.area / np.pi), _WIDEST_CORE + 4 * slots)

    def is_enough(zoom: float) -> bool:
        glass = Glass(middle, radius, np.array([zoom, zoom]), _REACH * radius * zoom)
        return slots_in(shapely.transform(piece, glass.apply), label) > slots

    zoom = next((zoom for zoom in ZOOMS if zoom <= most and is_enough(zoom)), most)
    return lens_at(middle, radius, zoom, panels)


def lens_at(middle: Points, radius: float, zoom: float, panels: Panels) -> dict[str, object]:
    """From pixels. It moves nothing that is far away."""
    projection, ways = panels.main.projection, np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
    centre = panels.position(shapely.Point(middle), exact=True)
    rim = projection.to_positions(middle + radius * ways)
    kilometres = min(max(round(projection.kilometres(rim, np.array([centre])).mean()), 5), 5000)
    reach = min(ceil(_REACH * kilometres * zoom / 10) * 10, 40000)
    return {"centre": centre, "radius": kilometres, "zoom": zoom, "reach": reach}


def for_unseen(
    name: str, land: ProjectedLand, board_file: RegionsFile, panels: Panels
) -> tuple[shapely.Point, Cure]:
    tables, shape = board_file.tables, land.true_shapes[name]
    spot = max(shape.geoms, key=lambda part: part.area).point_on_surface()
    if panels.frame.contains(spot):
        return spot, Cure(("land", name, "size"), size_for(shape, tables.land[name].slots, panels))
    offset = shapely.get_coordinates(spot)[0] - tables.view.at
    room = np.where(
        offset < 0, tables.view.at, np.subtract(panels.frame.bounds[2:], tables.view.at)
    )
    smaller = floor(850 * (tables.view.scale or 0) * (room / (abs(offset) + 1)).min()) / 1000
    if smaller < 0.05 or panels.showing(name) is not panels.main:
        return spot, Cure(("land", name), False)
    return spot, Cure(("view", "scale"), smaller)


def open_water(polygons: Iterable[shapely.Polygon]) -> shapely.Point:
    """The point of the largest that is farthest from its edge."""
    largest = max(polygons, key=lambda polygon: polygon.area)
    return shapely.Point(shapely.maximum_inscribed_circle(largest, 4).coords[0])


def unused_sea_name(board_file: RegionsFile, number: int) -> str:
    names = (f"New {n}{SEA_SUFFIX}" for n in count(number + 1))
    return next(name for name in names if name not in board_file.tables.seas)


def for_unparted(
    pair: dict[str, shapely.Point],
    water: shapely.MultiPolygon,
    sea_lines: dict[str, shapely.LineString],
    board_file: RegionsFile,
    panels: Panels,
) -> tuple[shapely.Point, Cure]:
    """A line that stops short is made longer. Failing that, a new one goes between the two."""
    for name, line in sea_lines.items():
        others = [other for other in sea_lines.values() if other is not line]
        shore = shapely.GeometryCollection([water.boundary, *others])
        for end in (0, -1):
            tip = shapely.Point(line.coords[end])
            if water.contains(tip) and 0.9 < shore.distance(tip) < _LONGEST_GAP:
                beyond = panels.position(past(tip, shore), exact=True)
                typed = [list(point) for point in board_file.tables.sea_lines[name].line]
                longer = [*typed, beyond] if end else [beyond, *typed]
                return tip, Cure(("sea_lines", name, "line"), longer)
    one, other = shapely.get_coordinates(list(pair.values()))
    middle, across = (one + other) / 2, (other - one)[::-1] * (1, -1)
    across = across / (np.hypot(*across) or 1) * panels.frame.length + 1e-6
    outlines = shapely.union_all([shapely.Polygon(part.exterior) for part in water.geoms])
    chords = as_multiline(shapely.LineString([middle - across, middle + across]) & outlines).geoms
    straight = shapely.LineString([one, other])
    if not chords or not straight.length:
        return shapely.Point(other), Cure(("seas", [*pair][1]), False)
    start, *_, stop = shapely.get_coordinates(min(chords, key=straight.distance))
    step = (stop - start) / np.hypot(*(stop - start)) * OVERSHOOT
    ends = [panels.position(shapely.Point(point), True) for point in (start - step, stop + step)]
    title = " and ".join(name.removesuffix(SEA_SUFFIX) for name in pair)
    return shapely.Point(other), Cure(("sea_lines", unused_name(title, sea_lines), "line"), ends)


def past(start: shapely.Point, goal: shapely.Geometry) -> shapely.Point:
    """A little beyond the nearest point of the goal."""
    near, far = shapely.get_coordinates(shapely.shortest_line(start, goal))
    return shapely.Point(far + (far - near) / (np.hypot(*(far - near)) or 1) * OVERSHOOT)
