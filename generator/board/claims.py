"""The ground that each area of board.toml asks for, before the cuts."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from generator.board import geodata
from generator.board.faces import Faces, as_multipolygon
from generator.board.projection import middle_longitude, turned_to
from generator.board.year_ground import Cutter, cutters_of, provinces_that_may_hold
from generator.scenario.boards.gazetteer import Extract, Province, provinces_by_country
from generator.scenario.boards.history import history
from generator.scenario.boards.outline_file import Outline, OutlineRing
from generator.scenario.boards.regions_file import RegionsFile

_NEAR_THE_MIDDLE = 120  # degrees of longitude
LONGEST_SIDE = 0.5  # degrees; a longer one would not bend with the projection

Turning = Callable[[shapely.MultiPolygon], shapely.MultiPolygon]


class GroundClaim(NamedTuple):
    area: str
    shape: shapely.MultiPolygon
    cutters: tuple[Cutter, ...] = ()
    """If the shape is a province that borders of the year run through."""
    first_holding: str = ""
    wanted: Collection[str] = ("",)

    def takes(self, faces: Faces) -> NDArray[np.bool_]:
        taken = faces.within(self.shape)
        if self.cutters:
            inside = Faces(faces.polygons[taken], faces.inner_points[taken])
            holdings = np.full(taken.sum(), self.first_holding, object)
            for cutter in self.cutters:
                holdings[inside.within(cutter.shape) & np.isin(holdings, cutter.donors)] = cutter.to
            taken[taken] = np.isin(holdings, list(self.wanted))
        return taken


def claims(board_file: RegionsFile) -> list[GroundClaim]:
    """Each takes its ground from those before it: a smaller country or state comes later."""
    outlines = [
        GroundClaim(name, _outline_shape(board_file, outline))
        for name, outline in board_file.outlines.items()
    ]
    if board_file.extract is Extract.FIRST_RELEASE:
        return [*_of_the_first_release(board_file), *outlines]
    turn: Turning = cache(partial(turned_to, middle_longitude(board_file.tables)))
    broad: list[tuple[float, GroundClaim]] = []
    named: list[GroundClaim] = []
    year = board_file.tables.year or 0
    for name, land in board_file.tables.land.items():
        wanted = {held for state in land.states for held in history(year).holdings_of(state)}
        for country in land.countries:
            provinces = [(country, province) for province in provinces_by_country()[country]]
            size = geodata.country(country).area - 1e-9 * bool(wanted)
            broad += [(size, claim) for claim in _held_parts(name, provinces, year, wanted, turn)]
        for state in () if land.countries or land.provinces else land.states:
            held = set(history(year).holdings_of(state))
            found = list(_held_parts(name, provinces_that_may_hold(year, held), year, held, turn))
            size = sum(claim.shape.area for claim in found if not claim.cutters)
            broad += [(size, claim) for claim in found]
        provinces = [(country, p) for country, listed in land.provinces.items() for p in listed]
        named += _held_parts(name, provinces, year, wanted, turn)
    broad.sort(key=lambda sized: -sized[0])
    named.sort(key=lambda claim: bool(board_file.tables.land[claim.area].states))
    return [*(claim for _, claim in broad), *named, *outlines]


def _of_the_first_release(board_file: RegionsFile) -> Iterator[GroundClaim]:
    """Shape by shape, since even their order can move a pixel of a stored board."""
    land, extract = board_file.tables.land, board_file.extract
    for name in land:
        yield from (
            GroundClaim(name, geodata.country(whole, extract)) for whole in land[name].countries
        )
    for name in land:
        for country, provinces in land[name].provinces.items():
            yield from (GroundClaim(name, geodata.province(country, p, extract)) for p in provinces)


def _held_parts(
    area: str, provinces: Iterable[Province], year: int, wanted: set[str], turn: Turning
) -> Iterator[GroundClaim]:
    """With nothing `wanted`, it does not matter who held them."""
    whole = []
    for province in provinces:
        first = history(year).holding_of[province] if wanted else ""
        cutters = cutters_of(year, province) if wanted else ()
        holders = {first, *(cutter.to for cutter in cutters)}
        if not wanted or holders <= wanted:
            whole.append(province)
        elif holders & wanted:
            turned = tuple(cutter._replace(shape=turn(cutter.shape)) for cutter in cutters)
            yield GroundClaim(area, turn(geodata.province(*province)), turned, first, wanted)
    if whole:
        yield GroundClaim(area, turn(_merged(whole)))


def _merged(provinces: list[Province]) -> shapely.MultiPolygon:
    members = defaultdict(list)
    for country, province in provinces:
        members[country].append(province)
    shapes = []
    for country, names in members.items():
        is_whole = len(names) == len(provinces_by_country()[country])
        shapes += (
            [geodata.country(country)]
            if is_whole
            else [geodata.province(country, p) for p in names]
        )
    return as_multipolygon(shapely.coverage_union_all(shapes)) if shapes[1:] else shapes[0]


def provinces_shape(board_file: RegionsFile, provinces: Iterable[Province]) -> shapely.MultiPolygon:
    shapes = [geodata.province(*province, board_file.extract) for province in provinces]
    shape = as_multipolygon(shapely.union_all(shapes))
    is_turned = board_file.extract is Extract.WORLD
    return turned_to(middle_longitude(board_file.tables), shape) if is_turned else shape


def _outline_shape(board_file: RegionsFile, outline: Outline) -> shapely.MultiPolygon:
    polygons = ([near_the_middle(board_file, ring) for ring in rings] for rings in outline)
    shape = repaired(shapely.MultiPolygon([(rings[0], rings[1:]) for rings in polygons]))
    is_whole_world = board_file.tables.wraps
    return turned_to(middle_longitude(board_file.tables), shape) if is_whole_world else shape


def near_the_middle(board_file: RegionsFile, ring: OutlineRing) -> OutlineRing:
    """A ring near the board's middle, on that side of the date line; any other as it was typed."""
    middle = middle_longitude(board_file.tables)
    if board_file.extract is Extract.WORLD:
        longitudes = np.unwrap([lon for lon, _ in ring], period=360)
        longitudes += 360 * round((middle - longitudes.mean()) / 360)
        if abs(longitudes[0] - longitudes[-1]) < 180:
            return tuple(zip(longitudes.tolist(), (lat for _, lat in ring), strict=True))
    near = tuple((lon + 360 * round((middle - lon) / 360), lat) for lon, lat in ring)
    return near if all(abs(lon - middle) <= _NEAR_THE_MIDDLE for lon, _ in near) else ring


def repaired(shape: BaseGeometry) -> shapely.MultiPolygon:
    valid = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    return as_multipolygon(shapely.segmentize(valid, LONGEST_SIDE))
