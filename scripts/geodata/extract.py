"""Makes maps/geodata from Natural Earth. maps/geodata/CREDITS.md says where to get the sources.

Usage: python scripts/geodata/extract.py NATURAL_EARTH_FOLDER SHADEDRELIEF_JPG
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import shapely
from names import write_names, write_seas, write_towns
from provinces import SMALLEST_ISLAND, TOLERANCE, as_one_coverage, provinces_without_lakes
from relief import write_relief
from sources import polygons, read

from generator.board.geodata import STEPS_PER_DEGREE
from generator.scenario.boards.gazetteer import GEODATA

SMALLEST_LAKE = 0.03  # square degrees
LEAST_RIVER = 8  # Natural Earth's scale rank
SEA_TOLERANCE = 0.1  # degrees; the seas' outlines serve only to name zones


def without_small_islands(lake):
    islands = [ring for ring in lake.interiors if shapely.Polygon(ring).area > SMALLEST_ISLAND]
    return shapely.Polygon(lake.exterior, islands)


def packed(name, geometries):
    """Coordinates as steps from the point before, which compress well."""
    _, coordinates, offsets = shapely.to_ragged_array(geometries)
    steps = np.diff(np.rint(coordinates * STEPS_PER_DEGREE).astype("<i4"), axis=0, prepend=0)
    levels = {f"{name}_{level}": part.astype("<i4") for level, part in enumerate(offsets)}
    return {name: np.ascontiguousarray(steps.T, "<i4"), **levels}


def multipolygons(shapes):
    return [shapely.multipolygons(polygons(shape)) for shape in shapes]


def write_shapes(folder, provinces, seas):
    """Each country has arrays of its own, so that a board reads only those that it shows."""
    members = defaultdict(list)
    for (country, _), shape in provinces.items():
        members[country].append(shape)
    arrays = {"province_bounds": shapely.bounds(list(provinces.values())).astype("<f4")}
    for country, shapes in members.items():
        arrays |= packed(country, multipolygons([shapely.coverage_union_all(shapes), *shapes]))
    lakes = [
        without_small_islands(part).simplify(TOLERANCE / 2)
        for record, geometry in read(folder, "lakes")
        for part in polygons(geometry)
        if record["featurecla"] != "Reservoir" and part.area > SMALLEST_LAKE
    ]
    rivers = [
        (1 + (record["scalerank"] > 4) + (record["scalerank"] > 6), part.simplify(TOLERANCE / 2))
        for record, geometry in read(folder, "rivers_lake_centerlines")
        for part in shapely.get_parts(shapely.line_merge(geometry))
        if record["scalerank"] <= LEAST_RIVER and record["featurecla"] != "Canal"
    ]
    np.savez_compressed(
        GEODATA / "shapes.npz",
        **arrays,
        **packed("lakes", lakes),
        **packed("rivers", [course for _, course in rivers]),
        **packed("seas", multipolygons(shapely.simplify(seas, SEA_TOLERANCE))),
        river_ranks=np.array([rank for rank, _ in rivers], np.uint8),
    )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    natural_earth, shaded_relief = map(Path, sys.argv[1:])
    coverage = as_one_coverage(provinces_without_lakes(natural_earth))
    write_names(natural_earth, coverage)
    write_towns(natural_earth, coverage)
    write_shapes(natural_earth, coverage, write_seas(natural_earth))
    write_relief(shaded_relief, list(coverage.values()), natural_earth)
