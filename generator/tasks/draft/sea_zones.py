"""Divides the water into zones: it merges small bricks, and pulls the borders straight."""

from math import sqrt

import numpy as np
import shapely

from generator.board.faces import NOBODY, Numbers, as_multipolygon, as_points
from generator.board.panels import Panels
from generator.board.regions.cures import slots_in
from generator.board.regions.partition import LARGEST_STRAY_BAY, land_and_water, sea_lines_of
from generator.board.regions.projected_land import ProjectedLand
from generator.board.regions.shares import FaceShares
from generator.scenario.boards.regions_tables import MOST_SEAS, Regions
from generator.tasks.draft.merging import Group, Merger
from generator.tasks.draft.sea_borders import straightened
from generator.tasks.draft.sea_names import seas_at

SMALLEST_ZONE = 30_000  # square pixels
SMALLEST_MEAN_ZONE = 70_000
_SURELY_ROOMY = 400_000
_LEAST_SLOTS = 5
_BRICKS_ACROSS_A_ZONE = 7
_SMALLEST_BRICK, _LARGEST_BRICK = 60, 140
_COASTAL_WATER = 260  # pixels from land, within which zones are smaller
_OPEN_OCEAN = 0.2  # what it weighs, against coastal water
_OTHER_SEA = 2.2
_AT_NARROWS = 30

Lines = list[shapely.LineString]


def sea_borders(land: ProjectedLand, tables: Regions, count: int) -> Lines:
    """Lines that part the water into about so many zones, beside those typed already."""
    panels = Panels(tables)
    water = panels.frame.area - sum(shape.area for shape in land.shapes.values())
    count = max(min(count, round(water / SMALLEST_MEAN_ZONE), MOST_SEAS - 30), 1)
    breadth = sqrt(max(water, 0) / count)
    brick = min(max(breadth / _BRICKS_ACROSS_A_ZONE, _SMALLEST_BRICK), _LARGEST_BRICK)
    typed = list(sea_lines_of(tables, panels).values())
    shares, _ = land_and_water(land, tables, panels, [*typed, *_brickwork(tables, brick)])
    shares.dam(shapely.MultiLineString([copy for line in typed for copy in panels.repeated(line)]))
    zones = _zones(shares, land, panels, count)

    for number, zone in enumerate(zones, shares.first_sea):
        shares.owners[zone.members] = number
    is_zoned = shares.owners >= shares.first_sea
    is_dam = np.array([frozenset(pair) in shares.dams for pair in shares.edges.sides.tolist()])
    inner = is_zoned[shares.edges.sides].all(axis=1) & ~is_dam
    sides = np.sort(shares.owners[shares.edges.sides], axis=1)
    codes = np.where(inner & (sides[:, 0] != sides[:, 1]), sides @ (sides.max() + 1, 1), 0)
    chains = [list(shares.edges.line(codes == code).geoms) for code in np.unique(codes[codes > 0])]
    if not chains:
        return []
    return straightened(
        chains, shares.faces.merged(is_zoned), _junctions(shares), typed, panels, brick
    )


def _brickwork(tables: Regions, brick: float) -> Lines:
    """No four bricks meet at a point, and none ends at the seam."""
    across = np.linspace(0, tables.width, max(round(tables.width / brick), 1) + 1)
    down = np.linspace(0, tables.height, max(round(tables.height / brick), 1) + 1).round()
    courses = [[(0, y), (tables.width, y)] for y in down[1:-1]]
    joints = [
        [(x, down[row]), (x, down[row + 1])]
        for row in range(len(down) - 1)
        for x in (across[:-1] + across[1] * (0.25, 0.75)[row % 2]).round()
    ]
    return [shapely.LineString(line) for line in courses + joints]


def _zones(shares: FaceShares, land: ProjectedLand, panels: Panels, count: int) -> list[Group]:
    wet = np.flatnonzero(shares.owners == NOBODY)
    if not len(wet):
        return []
    areas, middles = shapely.area(shares.faces.polygons[wet]), shares.faces.inner_points[wet]
    shores = as_points(shapely.get_coordinates(list(land.shapes.values()))[::6])
    nearest = shapely.STRtree(shores).nearest(as_points(middles))
    offshore = shapely.distance(as_points(middles), shores[nearest])
    weights = areas * (_OPEN_OCEAN + np.exp(-offshore / _COASTAL_WATER))
    names = seas_at(panels.main.projection.to_positions(middles))
    groups = {
        face: Group([face], area, weight, x, y, {(name,): area})
        for face, area, weight, (x, y), name in zip(
            wet.tolist(), areas.tolist(), weights.tolist(), middles.tolist(), names, strict=True
        )
    }
    for face, group in groups.items():
        for other, length in shares.contacts[face].items():
            if other in groups and other != face and {face, other} not in shares.dams:
                group.links[groups[other]] = length

    def reluctance(one: Group, other: Group) -> float:
        smaller = min(one.area, other.area)
        narrows = min(1 + 0.3 * smaller / one.links[other] ** 2, _AT_NARROWS)
        unlike = 1 if one.kind == other.kind else _OTHER_SEA
        return narrows * unlike * min(smaller / (2 * SMALLEST_ZONE), 1)

    merger = Merger(list(groups.values()), reluctance, panels.girth)
    _join_at_the_seam(shares, merger, groups)
    lakes = sum(area < SMALLEST_ZONE for area in _bodies(shares, wet))
    merger.reduce_to(count + lakes)
    merger.absorb(lambda zone: not _is_roomy(shares, zone.members, _LEAST_SLOTS + 2))
    return list(merger.groups)


def _join_at_the_seam(shares: FaceShares, merger: Merger, groups: dict[int, Group]) -> None:
    """So that no border runs along it."""
    for one, other in shares.edges.sides[(shares.edges.ends[..., 0] == 0).all(axis=1)].tolist():
        if one in groups and other in groups and groups[one] is not groups[other]:
            both = merger.merge(groups[one], groups[other])
            groups |= dict.fromkeys(both.members, both)


def _bodies(shares: FaceShares, wet: Numbers) -> list[float]:
    """The area of each body of water."""
    return [shapely.area(shares.faces.polygons[piece]).sum() for piece in _pieces(shares, wet)]


def _pieces(shares: FaceShares, faces: Numbers) -> list[list[int]]:
    pieces, seen = [], set[int]()
    for face in faces.tolist():
        if face not in seen:
            pieces.append(shares.piece(face))
            seen.update(pieces[-1])
    return pieces


def _is_roomy(shares: FaceShares, faces: list[int], slots: int) -> bool:
    area = shapely.area(shares.faces.polygons[faces]).sum()
    if not SMALLEST_ZONE / 2 <= area < _SURELY_ROOMY:
        return bool(area >= _SURELY_ROOMY)
    parts = as_multipolygon(shapely.coverage_union_all(shares.faces.polygons[faces])).geoms
    return slots_in(as_multipolygon(max(parts, key=lambda part: part.area)), "Some Sea") >= slots


def _junctions(shares: FaceShares) -> shapely.MultiPoint:
    """Where borders on land reach the coast, among other places."""
    owners = shares.owners[shares.edges.sides]
    on_land = ((owners != NOBODY) & (owners < shares.first_sea)).all(axis=1)
    ends = shares.edges.ends[on_land & (owners[:, 0] != owners[:, 1])].reshape(-1, 2)
    points, counts = np.unique(ends, axis=0, return_counts=True)
    return shapely.MultiPoint(points[counts == 1])


def zones_between(
    land: ProjectedLand, tables: Regions
) -> tuple[list[shapely.MultiPolygon], list[str]]:
    """The water as the sea lines part it; and the lines that leave too little."""
    panels = Panels(tables)
    lines = sea_lines_of(tables, panels)
    shares, _ = land_and_water(land, tables, panels, list(lines.values()))
    zones, idle = [], []
    for piece in _pieces(shares, np.flatnonzero(shares.owners == NOBODY)):
        shape = as_multipolygon(shapely.coverage_union_all(shares.faces.polygons[piece]))
        if _is_roomy(shares, piece, _LEAST_SLOTS):
            zones.append(shape)
        elif shape.area > LARGEST_STRAY_BAY * 0.9 and lines:
            shore = shape.boundary.buffer(1.5, quad_segs=1)
            lengths = {name: (line & shore).length for name, line in lines.items()}
            if lengths[longest := max(lengths, key=lengths.__getitem__)] > 0:
                idle.append(longest)
    return zones, idle
