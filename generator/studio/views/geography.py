"""Outlines from the geodata: the world to choose a region from, and the provinces on a board."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.base.cache import cached
from generator.board import geodata
from generator.board.faces import as_multipolygon
from generator.board.panels import Panel, Panels
from generator.board.projection import middle_longitude, turned_to
from generator.scenario.boards.gazetteer import geodata_stamp, provinces_by_country
from generator.scenario.boards.regions_file import RegionsFile
from generator.studio.views.interface import BaseView

_WORLD_DETAIL = 0.08  # degrees
_PROVINCE_DETAIL = 1.5  # pixels
_SMALLEST = 10  # times the square of the detail


class ProvinceView(BaseView):
    country: str
    name: str
    rings: list[list[float]]


def world_rings() -> list[list[float]]:
    """Of today's countries, in degrees."""

    def make() -> list[list[float]]:
        shapes = map(geodata.country, provinces_by_country())
        return [ring for shape in shapes for ring in _rings(shape, _WORLD_DETAIL, 2)]

    return cached("world-outlines", geodata_stamp(), make)


def provinces(file: RegionsFile) -> list[ProvinceView]:
    """In pixels. They depend on the view alone, and so outlast every change of a border."""
    tables = file.tables
    view = (tables.width, tables.height, tables.wraps, tables.view, tables.insets, tables.lenses)

    def make() -> list[ProvinceView]:
        return [found for panel in Panels(tables).all for found in _provinces_in(panel, file)]

    return cached("provinces", (view, file.extract, geodata_stamp()), make)


def _provinces_in(panel: Panel, file: RegionsFile) -> Iterator[ProvinceView]:
    known, middle = provinces_by_country(file.extract), middle_longitude(file.tables)
    for country, name in geodata.provinces_near(panel.box):
        if name in known.get(country, ()):
            shape = turned_to(middle, geodata.province(country, name, file.extract))
            shown = shapely.make_valid(shapely.transform(shape, panel.projection.to_pixels))
            if rings := _rings(shown & panel.window, _PROVINCE_DETAIL, 0):
                yield ProvinceView(country, name, rings)


def _rings(shape: BaseGeometry, detail: float, digits: int) -> list[list[float]]:
    parts = (part for part in as_multipolygon(shape).geoms if part.area > _SMALLEST * detail**2)
    outlines = (shapely.get_coordinates(part.exterior.simplify(detail)) for part in parts)
    return [np.round(outline, digits).ravel().tolist() for outline in outlines]
