"""Tells the borders between nations from those within one."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from shapely import MultiLineString

from generator.board.regions.scenery import Border


class LandBorders(NamedTuple):
    national: list[MultiLineString]
    inner: list[MultiLineString]


def sort_borders(borders: Iterable[Border], homelands: Iterable[Collection[str]]) -> LandBorders:
    homeland_of = {area: areas for areas in homelands for area in areas}
    found = LandBorders([], [])
    for border in borders:
        one, other = border.between
        (found.inner if other in homeland_of.get(one, ()) else found.national).append(border.line)
    return found
