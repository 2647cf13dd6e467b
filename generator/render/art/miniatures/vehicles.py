"""Tanks and other vehicles."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, hypot

from generator.render.art.miniatures.soldiers import helmet
from generator.render.art.miniatures.solids import (
    BLACK,
    BRIGHT,
    DARK,
    GLASS,
    PALE,
    SKIN,
    STEEL,
    WHITE,
    WHITEWASH,
    Miniature,
    Paint,
    Pair,
    Solid,
    ball,
    box,
    pair,
    plate,
    profile,
    rod,
    tower,
)


def armour() -> Miniature:
    track = [(-14, 0), (12, 0), (17, 4), (17, 6.5), (15, 8), (-16, 8), (-18, 6), (-17.5, 3)]
    wheels = [rod((x, 9, 3.7), (x, 10.5, 3.7), 2.6, PALE) for x in (-12.5, -6.5, -0.5, 5.5, 11.5)]
    hubs = [rod((x, 9, 3.7), (x, 10.8, 3.7), 0.9, STEEL) for x in (-12.5, -6.5, -0.5, 5.5, 11.5)]
    sides = pair(
        profile(track, (5.5, 10), STEEL),
        *wheels,
        *hubs,
        profile([(-18, 7.4), (16.5, 7.4), (14.5, 9), (-17, 9)], (5, 10.4)),
        ball((13.5, 5, 10.6), (1.2, 1.2, 1.2), WHITE),
    )
    hull = [
        profile([(-16, 3), (14, 3), (17, 6.5), (9, 13), (-13, 13), (-17, 9)], (-7, 7)),
        *(box((x, x + 1), (-4.5, 4.5), (13, 13.3), STEEL) for x in (-12.5, -10.5)),
    ]
    turret = [
        tower([(13, 7, 5.8, 0), (14, 8.4, 6.8, -0.5), (19, 7, 5.6, -1), (20.4, 5, 4, -1.2)]),
        rod((-2.5, 0, 20), (-2.5, 0, 22.4), 2.8, PALE),
        rod((5, 0, 16.8), (9.5, 0, 17.3), 2.6, DARK, tip=2.1),
        rod((8, 0, 17.2), (24, 0, 19.4), 1.4, PALE, tip=1.2),
        rod((22.5, 0, 19.2), (25.5, 0, 19.6), 1.8, STEEL),
    ]
    return Miniature([*sides, *hull, *turret], heading=-30, elevation=25)


def _wheel(x: float, y: float, z: float, radius: float, paint: Paint = PALE) -> list[Solid]:
    return [
        rod((x, y - 1.5, z), (x, y, z), radius, paint),
        rod((x, y - 1.5, z), (x, y + 0.3, z), radius * 0.36, STEEL),
    ]


def heavy_tank() -> Miniature:
    track = [(-15, 0), (14, 0), (19, 4.5), (19, 8), (17, 10), (-18, 10), (-20, 8), (-19.5, 4)]
    sides = pair(
        profile(track, (5.5, 12), STEEL),
        *(part for x in (-14, -7, 0, 7, 14) for part in _wheel(x, 12.5, 5, 3.2)),
        profile([(-20, 9), (19.6, 9), (17, 11.4), (-19.4, 11.4)], (5, 12.6)),
    )
    hull = [
        box((-18, 18), (-6, 6), (3, 10)),
        box((-18.5, 12.5), (-10.5, 10.5), (10, 15), taper=0.4),
        box((12, 12.8), (2, 7), (12.4, 13.8), BLACK),
        *(rod((-19.6, y, 10), (-19.6, y, 16), 1.2, STEEL) for y in (-4, 6)),
    ]
    half = [(-16, 4.6), (-13.5, 8), (1, 8), (6, 4.8)]
    plan = [*half, *((x, -y) for x, y in reversed(half))]
    turret = [
        box((-13, 5), (-7, 7), (15, 16), STEEL),
        plate(plan, (16, 22.4)),
        plate(plan, (22.4, 24.6), WHITEWASH),
        plate(plan, (24.6, 27)),
        rod((-8, 0, 27), (-8, 0, 31), 3.8),
        rod((-8, 0, 28.4), (-8, 0, 29.4), 3.9, BLACK),
        box((5, 9), (-4.6, 4.6), (18, 26), DARK, taper=0.5),
        rod((8, 0, 22), (16, 0, 23.4), 2.8, tip=2.5),
        rod((16, 0, 23.4), (27, 0, 25.3), 2, PALE),
        rod((25, 0, 25), (29.5, 0, 25.8), 2.9, STEEL),
    ]
    return Miniature([*sides, *hull, *turret], heading=196, elevation=19)


def mechanised_infantry() -> Miniature:
    track = [(-16, 0), (-1, 0), (2.5, 3.5), (1.5, 7.4), (-18, 7.4), (-19, 3.5)]
    sides = pair(
        profile(track, (4, 8), STEEL),
        *(part for x in (-14.5, -8.3, -2) for part in _wheel(x, 8.5, 3.7, 2.6)),
        rod((16, 4.6, 4.8), (16, 8, 4.8), 4.8, STEEL),
        *_wheel(16, 8.4, 4.8, 2.7),
        profile([(5, 7), (6.5, 7), (12, 10), (21, 10), (20, 11.2), (11.4, 11.2)], (4, 8.4), DARK),
        ball((21.6, 4.6, 11.6), (1.3, 1.3, 1.3), WHITE),
    )
    body = [
        box((-19.5, 7), (-7.6, 7.6), (7.4, 16.5)),
        box((-19.7, 0), (-7.9, 7.9), (15, 16.4), PALE),
        box((-19.7, 6), (-8.8, 8.8), (7.4, 8.8), DARK),
        box((-18.5, 0), (-6.4, 6.4), (16.5, 16.6), BLACK),
        profile([(6, 5), (21, 5), (22, 12), (6, 14.6)], (-4.8, 4.8)),
        profile([(2.6, 16), (7.4, 16), (5.2, 21), (4, 21)], (-7.2, 7.2), GLASS),
    ]
    man = [
        tower([(14, 3.4, 4, 0), (18.4, 3.8, 4.2, 0), (19.8, 2, 2.4, 0)], DARK),
        ball((0.6, 0, 22), (3.1, 3, 3.4), SKIN),
        helmet().scaled(0.94, 0.94, 0.94).moved(0, 0, 23.8),
    ]
    men = [part.moved(x, -3, 0) for x in (-16.4, -6) for part in man]
    return Miniature([*sides, *body, *men], heading=-10, elevation=10)


def _links(track: Sequence[Pair], y: Pair) -> list[Solid]:
    """Pale plates at even steps round a track, which would otherwise merge with the ink line."""
    link = box((-0.8, 0.8), y, (-0.2, 1.4), PALE)
    links = []
    for (x, z), (next_x, next_z) in pairwise([*track, track[0]]):
        run, rise = next_x - x, next_z - z
        count = round(hypot(run, rise) / 3.8)
        laid = link.pitched(degrees(atan2(rise, run)))
        shares = ((n + 0.5) / count for n in range(count))
        links += [laid.moved(x + run * share, 0, z + rise * share) for share in shares]
    return links


def early_tank() -> Miniature:
    track = [(-20.5, 0), (9, 0), (22, 14), (20, 18.6), (-9, 17), (-22, 3.6)]
    frame = [(-18.6, 2.2), (8, 2.2), (19.4, 14.4), (18.6, 16.2), (-8, 14.8), (-19.2, 3.4)]
    sponson = [
        box((-8, -1), (10, 15), (4, 12.6)),
        rod((-1, 12, 4), (-1, 12, 12.6), 3.2),
        box((-6.4, -2.4), (14, 15.2), (9.4, 10.8), BLACK),
        rod((0, 13.6, 7.6), (10, 16, 9.2), 1.3, BLACK, tip=1.1),
    ]
    sides = pair(
        profile(track, (5, 10), BLACK),
        *_links(track, (5, 10.2)),
        profile(frame, (4.8, 10.4), BRIGHT),
        profile([(11.4, 5.9), (14.6, 9.3), (14.6, 16), (11.4, 15.8)], (9, 10.6), WHITEWASH),
        *sponson,
    )
    hull = [
        box((-12, 12), (-5, 5), (4, 14), DARK),
        box((4, 12), (-4.4, 4.4), (14, 23), PALE),
        box((8, 12.2), (-4.6, 4.6), (20.4, 21.8), BLACK),
    ]
    return Miniature([*sides, *hull], heading=189, elevation=9, lift=3)
