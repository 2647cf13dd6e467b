"""Makes the provinces into one coverage of the land, in which neighbours share their borders."""

from collections import defaultdict

import numpy as np
import shapely
from sources import plain, polygons, read

from generator.board.geodata import STEPS_PER_DEGREE

TOLERANCE = 0.02  # degrees; about a pixel and a half where a board is at its largest
GRID = 1 / STEPS_PER_DEGREE
SMALLEST_ISLAND = 0.002  # square degrees
SMALL_PROVINCE = 0.05  # an island province below this may be enlarged many times
KEPT_IN_DETAIL = ["Malta"]

# Islands that Natural Earth counts with a distant province: west, south, east and north.
ISLANDS = {
    ("Japan", "Iwo Jima"): (141, 24.6, 141.6, 24.9),
    ("Japan", "Bonin Islands"): (140.5, 24, 143, 28),
    ("Japan", "Marcus Island"): (153, 23, 155, 25),
    ("Kiribati", "Tarawa"): (172.8, 1.2, 173.3, 1.7),
    ("Kiribati", "Gilbert Islands"): (169, -4, 178, 4),
    ("Kiribati", "Phoenix Islands"): (-176, -6, -170, -2),
    ("Kiribati", "Line Islands"): (-162, -12, -149, 6),
    ("Marshall Islands", "Kwajalein"): (166.7, 8.6, 167.9, 9.5),
    ("Marshall Islands", "Eniwetok"): (161.9, 11.2, 162.6, 11.8),
    ("Federated States of Micronesia", "Truk"): (151.3, 7.1, 152.2, 7.8),
    ("United States of America", "Western Aleutians"): (172, 50, 180, 54),
    ("United States of America", "Aleutian Islands"): (-180, 50, -163.3, 55),
    ("Russia", "Kuril Islands"): (145.3, 43, 156.6, 50.9),
    ("Yemen", "Socotra"): (52, 11.5, 55, 13),
    ("Chile", "Easter Island"): (-110, -28, -105, -26),
}


def provinces_without_lakes(folder):
    """Provinces have their lakes cut out and countries do not; give each lake to a province."""
    by_country = defaultdict(list)
    for record, geometry in read(folder, "admin_1_states_provinces_lakes"):
        if record["name"]:
            by_country[record["adm0_a3"]].append((plain(record["name"]), geometry))
    found = defaultdict(list)
    for record, geometry in read(folder, "admin_0_countries"):
        country = plain(record["ADMIN"])
        ground = shapely.multipolygons(polygons(geometry))
        names, shapes = zip(*by_country[record["ADM0_A3"]] or [(country, ground)], strict=True)
        pieces = faces([ground, *(shapely.multipolygons(polygons(s)) for s in shapes)])
        middles = shapely.point_on_surface(pieces)
        shapely.prepare(ground)
        ashore = shapely.contains(ground, middles)
        nearest = shapely.STRtree(shapes).nearest(middles[ashore])
        for piece, index in zip(pieces[ashore], nearest, strict=True):
            found[country, _island(country, piece) or names[index]].append(piece)
    return {key: shapely.union_all(found[key]) for key in sorted(found)}


def _island(country, piece):
    boxes = ((name, box) for (owner, name), box in ISLANDS.items() if owner == country)
    return next((name for name, box in boxes if shapely.box(*box).covers(piece)), None)


def faces(shapes, grid=None):
    lines = shapely.union_all(shapely.boundary(shapes), grid_size=grid)
    return shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))


def as_one_coverage(provinces):
    """Simplifies and snaps all provinces together, so that neighbours keep the same border."""
    keys = list(provinces)
    parts, owners = shapely.get_parts(list(provinces.values()), return_index=True)
    parts = shapely.coverage_clean(parts, gap_width=GRID)
    areas, largest = shapely.area(parts), np.zeros(len(keys))
    np.maximum.at(largest, owners, areas)
    alone = np.bincount(shapely.STRtree(parts).query(parts, "intersects")[0], None, len(parts)) == 1
    is_all_there_is = alone & (largest[owners] < SMALL_PROVINCE) & (areas >= largest[owners] / 6)
    countries = np.array([country for country, _ in keys])[owners]
    coarse = ~np.isin(countries, KEPT_IN_DETAIL) & ~is_all_there_is
    parts[coarse] = shapely.coverage_simplify(parts[coarse], TOLERANCE)
    pieces = faces(parts, GRID)
    inside = shapely.STRtree(parts).query(shapely.point_on_surface(pieces), "within")
    touching = np.bincount(shapely.STRtree(pieces).query(pieces[inside[0]], "intersects")[0])
    found = defaultdict(list)
    for piece, part, count in zip(*inside, touching, strict=True):
        if count > 2 or pieces[piece].area > SMALLEST_ISLAND or is_all_there_is[part]:
            found[keys[owners[part]]].append(pieces[piece])
    return {key: shapely.coverage_union_all(found[key]) for key in sorted(found)}
