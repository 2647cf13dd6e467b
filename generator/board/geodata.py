"""The bundled extract of Natural Earth, in longitude and latitude. Each part is read on demand."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from numpy.lib.npyio import NpzFile
from numpy.typing import NDArray
from shapely import GeometryType

from generator.scenario.boards.gazetteer import GEODATA, Extract, Province, provinces_by_country

Geometries = NDArray[Any]
"""An array of shapely geometries."""
Box = tuple[float, float, float, float]
"""West, south, east and north. Longitudes may run on past 180 degrees."""

EXTENT = (-180, -60, 180, 84)
STEPS_PER_DEGREE = 500
RELIEF_PIXELS = 30  # to a degree
RELIEF_TILE = 30  # degrees


def country(name: str, extract: Extract = Extract.WORLD) -> shapely.MultiPolygon:
    return _shapes(name, extract)[""]


def province(
    country_name: str, name: str, extract: Extract = Extract.WORLD
) -> shapely.MultiPolygon:
    return _shapes(country_name, extract)[name]


def provinces_near(box: Box) -> list[Province]:
    """Those whose bounds meet the box."""
    keys = [(owner, name) for owner, names in provinces_by_country().items() for name in names]
    return [keys[index] for index in np.flatnonzero(_meet(_province_bounds(), box))]


def lakes(box: Box, extract: Extract = Extract.WORLD) -> Geometries:
    shapes = _unpack("lakes", GeometryType.POLYGON, extract)
    near: Geometries = shapes[_meet(shapely.bounds(shapes), box)]
    return near


def rivers(box: Box, extract: Extract = Extract.WORLD) -> tuple[Geometries, NDArray[np.uint8]]:
    """The courses, and the rank of each."""
    courses = _unpack("rivers", GeometryType.LINESTRING, extract)
    near = _meet(shapely.bounds(courses), box)
    return courses[near], _arrays(extract)["river_ranks"][near]


def seas() -> Geometries:
    """In the gazetteer's order, which has the smallest first."""
    return shapely.make_valid(_unpack("seas", GeometryType.MULTIPOLYGON, Extract.WORLD))


def relief_tile(column: int, row: int) -> Path:
    """Counted from 180 W and the North Pole. There is no file where all is flat."""
    return GEODATA / "relief" / f"{column}_{row}.jpg"


def _meet(bounds: NDArray[Any], box: Box) -> NDArray[np.bool_]:
    west, south, east, north = bounds.T
    across = [(west + turn <= box[2]) & (east + turn >= box[0]) for turn in (-360, 0, 360)]
    meet: NDArray[np.bool_] = np.any(across, axis=0) & (south <= box[3]) & (north >= box[1])
    return meet


@cache
def _province_bounds() -> NDArray[np.float32]:
    return _arrays(Extract.WORLD)["province_bounds"]


@cache
def _shapes(country_name: str, extract: Extract) -> dict[str, shapely.MultiPolygon]:
    """Of its provinces, and under "" of the whole."""
    names = ["", *provinces_by_country(extract)[country_name]]
    return dict(zip(names, _unpack(country_name, GeometryType.MULTIPOLYGON, extract), strict=True))


@cache
def _arrays(extract: Extract) -> NpzFile:
    arrays: NpzFile = np.load(extract.folder / "shapes.npz")
    return arrays


def _unpack(name: str, kind: GeometryType, extract: Extract) -> Geometries:
    arrays = _arrays(extract)
    coordinates = np.ascontiguousarray(arrays[name].cumsum(axis=1).T) / STEPS_PER_DEGREE
    offsets = tuple(arrays[key] for level in range(3) if (key := f"{name}_{level}") in arrays)
    return shapely.from_ragged_array(kind, coordinates, offsets)
