"""Names each sea zone for its sea, or else for an island, a port or a feature of the ocean."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import numpy as np
import shapely

from generator.base.names import fold, territory_name, unaccented
from generator.board import geodata
from generator.board.faces import as_points
from generator.board.panels import Panels
from generator.board.projection import Points
from generator.scenario.boards.gazetteer import named_seas, named_waters
from generator.scenario.boards.regions_file import zone_name
from generator.scenario.boards.towns import towns
from generator.tasks.draft.land_names import compass

_SAMPLES_ACROSS = 14
_FARTHEST_SEA = 1.5  # degrees
_PORT_REACH = 30  # pixels
_MOST_PARTS = 3  # a sea in more zones than this lends its name to none of them
_NAMELESS = "Open Water"

Offer = tuple[float, int, str]
"""How well a name suits, the number of the zone, and the name.

A whole sea scores 5 or more; a part of one, an island or a feature in the zone 3 to 4; a port about
2.5; and what only lies near, or is a whole ocean, less.
"""


@cache
def _seas() -> shapely.STRtree:
    return shapely.STRtree(geodata.seas())


def seas_at(positions: Points) -> list[str]:
    """The smallest named sea at each; a coast is too rough to trust, so else the nearest."""
    points, found = as_points(positions), np.full(len(positions), len(named_seas()))
    point, sea = _seas().query(points, "intersects")
    np.minimum.at(found, point, sea)
    lost = np.flatnonzero(found == len(named_seas()))
    point, sea = _seas().query_nearest(points[lost], _FARTHEST_SEA, all_matches=False)
    found[lost[point]] = sea
    names = [*(sea.name for sea in named_seas()), _NAMELESS]
    return [names[number] for number in found]


def name_zones(
    zones: list[shapely.MultiPolygon],
    islands: dict[str, shapely.MultiPolygon],
    panels: Panels,
    year: int,
) -> list[str]:
    """As they are to be lettered."""
    samples = [_samples(zone) for zone in zones]
    seas = [Counter(seas_at(panels.main.projection.to_positions(points))) for points in samples]
    offers = [
        *_of_seas(zones, samples, seas),
        *_of_islands(zones, islands),
        *_of_waters(zones, panels),
        *_of_ports(zones, panels, year),
    ]
    offers.sort(key=lambda offer: -offer[0])
    for zone, shares in enumerate(seas):
        sea = shares.most_common(1)[0][0].removesuffix(" Ocean")
        offers += [(0, zone, f"{sea} {number}") for number in range(1, len(zones) + 1)]
    names, used = [""] * len(zones), set()
    for _, zone, offered in offers:
        with suppress(ValueError):
            key = fold(territory_name(zone_name(name := unaccented(offered))))
            if not names[zone] and key not in used:
                names[zone] = name
                used.add(key)
    return names


def _samples(zone: shapely.MultiPolygon) -> Points:
    found = [shapely.get_coordinates(zone.point_on_surface())]
    step = np.sqrt(zone.area) / _SAMPLES_ACROSS
    for left, top, right, bottom in (part.bounds for part in zone.geoms):
        grid = np.meshgrid(np.arange(left + 1, right, step), np.arange(top + 1, bottom, step))
        points = np.dstack(grid).reshape(-1, 2)
        found.append(points[shapely.contains_xy(zone, points)])
    return np.vstack(found)


def _of_seas(
    zones: list[shapely.MultiPolygon], samples: list[Points], seas: list[Counter[str]]
) -> Iterator[Offer]:
    spread: dict[str, dict[int, float]] = defaultdict(dict)
    for number, shares in enumerate(seas):
        for sea, count in shares.items():
            spread[sea][number] = count / shares.total()
    for sea, parts in spread.items():
        whole = sum(share * zones[number].area for number, share in parts.items())
        mostly = [number for number, share in parts.items() if share >= 0.45]
        is_ocean = sea.endswith(" Ocean") or sea == _NAMELESS
        for number, share in parts.items():
            part = share * zones[number].area / whole
            if part > 0.55 and share > 0.22 and len(mostly) <= 1:
                yield 1 + share * part if is_ocean else 5 + share * part, number, sea
            elif number in mostly:
                middle = np.vstack([samples[other] for other in mostly]).mean(axis=0)
                few = len(mostly) <= _MOST_PARTS and not is_ocean
                offset = samples[number].mean(axis=0) - middle
                side = compass(offset) if len(mostly) > 1 else ""
                has_side = sea.startswith(("North", "South", "East", "West"))
                short = sea.removesuffix(" Ocean")
                if not has_side:
                    yield (3.5 if few else 0.5), number, f"{side} {short}".strip()
                yield (3 if few else 0.4) + share * part, number, short if is_ocean else sea


def _of_islands(
    zones: list[shapely.MultiPolygon], islands: dict[str, shapely.MultiPolygon]
) -> Iterator[Offer]:
    for name, island in islands.items():
        shore = island.buffer(6, quad_segs=1).boundary
        for number in shapely.STRtree(zones).query(shore, "intersects").tolist():
            if (share := (shore & zones[number]).length / shore.length) > 0.4:
                yield 3 + share * 0.9, number, name


def _of_waters(zones: list[shapely.MultiPolygon], panels: Panels) -> Iterator[Offer]:
    names, positions = zip(*named_waters(), strict=True)
    points = as_points(panels.locate(positions))
    for water, number in shapely.STRtree(zones).query(points, "dwithin", 400).T.tolist():
        zone, point = zones[number], points[water]
        offset = min(point.distance(zone.point_on_surface()) / np.sqrt(zone.area), 3)
        score = 3.9 - min(offset, 1) if zone.dwithin(point, 40) else 1.3 - offset / 4
        yield score, number, names[water]


def _of_ports(zones: list[shapely.MultiPolygon], panels: Panels, year: int) -> Iterator[Offer]:
    known = [town for town in towns() if town.people and town.name_in(year)]
    points = as_points(panels.locate([town.at for town in known]))
    shown = np.flatnonzero(shapely.contains(panels.frame, points))
    for number, zone in enumerate(zones):
        shapely.prepare(zone)
        near = [known[index] for index in shown[shapely.dwithin(zone, points[shown], _PORT_REACH)]]
        near.sort(key=lambda town: -town.people * (1 + 4 * town.is_port))
        for rank, town in enumerate(near[:3]):
            yield 2.5 - rank / 10, number, f"{town.name_in(year)} Coast"
