"""The ground that each state held in a year."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

import shapely

from generator.board import geodata
from generator.board.faces import as_multipolygon
from generator.board.lines import roughened
from generator.scenario.boards.gazetteer import Province
from generator.scenario.boards.history import history

SMALLEST_PARCEL = 1e-6  # square degrees


class Cutter(NamedTuple):
    """A border of the year that runs through provinces."""

    shape: shapely.MultiPolygon
    donors: tuple[str, ...]
    to: str


class Parcel(NamedTuple):
    """The part of a province that was in one holding."""

    holding: str
    province: Province
    shape: shapely.MultiPolygon


def parcels(year: int, provinces: Iterable[Province]) -> Iterator[Parcel]:
    """Where a cut has been made, neighbours need not have the same points along their border."""
    for province in provinces:
        pieces = {history(year).holding_of[province]: geodata.province(*province)}
        for cutter in cutters_of(year, province):
            for donor in (name for name in cutter.donors if name in pieces):
                taken = as_multipolygon(pieces[donor] & cutter.shape)
                pieces[donor] = as_multipolygon(pieces[donor] - cutter.shape)
                pieces[cutter.to] = as_multipolygon(taken | pieces.get(cutter.to, taken))
        for holding, shape in pieces.items():
            if shape.area > SMALLEST_PARCEL or len(pieces) == 1:
                yield Parcel(holding, province, shape)


@cache
def cutters_of(year: int, province: Province) -> tuple[Cutter, ...]:
    """Those that may take ground from it, in order."""
    holders, found = {history(year).holding_of[province]}, []
    for cutter in _cutters(year):
        if holders.intersection(cutter.donors) and cutter.shape.intersects(
            geodata.province(*province)
        ):
            holders.add(cutter.to)
            found.append(cutter)
    return tuple(found)


def provinces_that_may_hold(year: int, holdings: Collection[str]) -> list[Province]:
    """All in which any of these holdings has ground, and some that only lie near a cut."""
    found = [province for province, held in history(year).holding_of.items() if held in holdings]
    for cutter in _cutters(year):
        if cutter.to in holdings:
            found += geodata.provinces_near(cutter.shape.bounds)
    return list(dict.fromkeys(found))


@cache
def _cutters(year: int) -> tuple[Cutter, ...]:
    found = []
    for cut in history(year).cuts.values():
        outline = shapely.Polygon(roughened(cut.outline, cut.roughness))
        shape = as_multipolygon(shapely.make_valid(outline, method="structure"))
        shapely.prepare(shape)
        found.append(Cutter(shape, cut.donors, cut.to))
    return tuple(found)
