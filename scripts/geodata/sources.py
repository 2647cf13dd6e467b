"""Reads Natural Earth's files."""

import json
import unicodedata

import shapefile
import shapely
from shapely.geometry import shape

from generator.board.geodata import EXTENT

LETTERS = str.maketrans("ŁłøØđĐıðßæ", "LloOdDidsa")


def read(folder, name):
    """Each record of a shapefile with its geometry, clipped to the extent."""
    window = shapely.box(*EXTENT)
    for item in shapefile.Reader(next(folder.rglob(f"ne_10m_{name}.shp"))).iterShapeRecords():
        if item.shape.points and window.intersects(shapely.box(*item.shape.bbox)):
            geometry = shapely.make_valid(shape(item.shape.__geo_interface__)) & window
            if not geometry.is_empty:
                yield item.record, geometry


def read_points(folder, name):
    features = json.loads(next(folder.rglob(f"ne_10m_{name}.json")).read_bytes())["features"]
    for feature in features:
        if EXTENT[1] < feature["geometry"]["coordinates"][1] < EXTENT[3]:
            yield feature["properties"], shape(feature["geometry"])


def plain(name):
    """The name without accents, so that it can be typed on any keyboard."""
    return unicodedata.normalize("NFKD", name.translate(LETTERS)).encode("ascii", "ignore").decode()


def polygons(geometry):
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return parts[shapely.get_type_id(parts) == shapely.GeometryType.POLYGON]
