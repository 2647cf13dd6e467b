"""Buildings and earthworks."""

from math import cos, pi, sin

from generator.render.art.miniatures.soldiers import helmet
from generator.render.art.miniatures.solids import (
    BLACK,
    BODY,
    CANVAS,
    DARK,
    EARTH,
    GLASS,
    LAMPLIGHT,
    PALE,
    SKIN,
    STEEL,
    WATER,
    WHITE,
    WHITEWASH,
    WOOD,
    Miniature,
    Paint,
    Pair,
    Solid,
    ball,
    box,
    profile,
    rod,
    spindle,
    tower,
)


def factory() -> Miniature:
    bays = (-15, -5, 5)
    halls = [
        solid
        for x in bays
        for solid in (
            profile([(x, 12), (x + 10, 12), (x + 10, 18.5)], (-8, 8)),
            profile([(x, 12), (x + 10, 18.5), (x + 10, 19.4), (x, 12.9)], (-8.6, 8.6), PALE),
            box((x + 2, x + 4.4), (-8.2, -8), (4.5, 9.5), LAMPLIGHT),
            box((x + 5.6, x + 8), (-8.2, -8), (4.5, 9.5), LAMPLIGHT),
        )
    ]
    chimneys = [
        solid
        for x, top in ((-9, 34), (1, 30))
        for solid in (
            rod((x, 6, 10), (x, 6, top), 3.1, tip=2.3),
            rod((x, 6, top - 5), (x, 6, top - 2.6), 2.65, WHITE),
            rod((x, 6, top - 1), (x, 6, top + 0.3), 2.7, STEEL),
        )
    ]
    walls = [
        box((-16, 16), (-9, 9), (0, 1.6), STEEL),
        box((-15, 15), (-8, 8), (1, 12)),
        box((-15.2, -15), (-3.5, 3.5), (1.6, 9), BLACK),
    ]
    return Miniature([*walls, *halls, *chimneys], heading=24, elevation=22, size=0.96)


def fort() -> Miniature:
    bunker = [
        box((-17, 11), (-12, 12), (0, 5), taper=1.6),
        box((-14.6, 8.6), (-9.6, 9.6), (5, 8), BLACK),
        box((-16, 10), (-11, 11), (8, 11.5), taper=1.6),
        *(box((x, x + 4), (-10.4, 10.4), (5, 8)) for x in (-15.4, -5, 5.4)),
        rod((8, -3, 6.5), (20, -3, 7.5), 1.3, STEEL),
    ]
    flag = [rod((-13, 4, 11), (-13, 4, 36), 0.8, STEEL), box((-12.5, 1), (3.6, 4.4), (27, 35.5))]
    teeth = [box((x, x + 5), (-19, -14), (0, 4.5), WHITE, taper=1.9) for x in (-16, -8, 0, 8)]
    return Miniature([*bunker, *flag, *teeth], heading=-16, elevation=16, size=0.98)


def _vault(half_width: float, height: float, y: Pair, paint: Paint) -> Solid:
    angles = (n * pi / 10 for n in range(11))
    return profile([(half_width * cos(a), height * sin(a)) for a in angles], y, paint)


def airfield() -> Miniature:
    ground = [
        box((-21, 21), (-13, -2), (-1.2, 0), STEEL),
        *(box((x, x + 5.4), (-9.4, -7), (0, 0.1), WHITEWASH) for x in (-18, -8, 2, 12)),
    ]
    hangar = [
        _vault(14, 17, (-2, 11), BODY),
        _vault(14.5, 17.6, (-2.4, -1), PALE),
        _vault(11.6, 14.4, (-2.5, -1), BLACK),
        rod((0, -3, 5.4), (0, -4, 5.4), 2.5, WHITEWASH),
        box((-9.4, 9.4), (-3.4, -2.5), (3.6, 5.2), WHITEWASH),
        box((-0.6, 0.6), (-3, -2.5), (6, 11.4), WHITEWASH),
        *(box((x, x + 1.4), (-3.2, -2.5), (0, 4), WHITEWASH) for x in (-4.2, 2.8)),
    ]
    control = [
        *(
            box((x, x + 4), (-1, 7), (z, z + 4.25), WHITEWASH if (column + row) % 2 else BODY)
            for column, x in enumerate((-19.5, -15.5))
            for row, z in enumerate((0, 4.25, 8.5, 12.75))
        ),
        box((-21, -10), (-2.4, 8.4), (17, 18.6), PALE),
        box((-19.6, -11.4), (-1.4, 7), (18.6, 24), GLASS),
        box((-20.4, -10.6), (-1.6, 8), (24, 25.6), taper=1),
    ]
    windsock = [
        rod((2, 8, 14), (2, 8, 30), 0.6, STEEL),
        *(
            rod(
                (2.6 + 4 * n, 8, 27.6 - 0.5 * n),
                (6.6 + 4 * n, 8, 27.1 - 0.5 * n),
                2.9 - 0.4 * n,
                paint,
                tip=2.5 - 0.4 * n,
            )
            for n, paint in enumerate((BODY, WHITEWASH, BODY, WHITEWASH))
        ),
    ]
    placed = [part.moved(6, 0, 0) for part in hangar]
    return Miniature([*ground, *placed, *control, *windsock], heading=10, elevation=20, size=0.94)


def harbour() -> Miniature:
    quay = [
        box((-21, 21), (-11, 6), (-1, 0), WATER),
        box((-20, 13), (-4, 7), (0, 6)),
        box((-20.4, 13.4), (-4.4, 7.4), (6, 7), PALE),
        *(box((x, x + 1.6), (-5.2, -4), (0, 6), STEEL) for x in (-17, -9, -1, 7)),
        *(box((x, x + 5), (-9, -7.6), (0, 0.2), WHITE) for x in (-15, -3, 11)),
    ]
    bands = [
        rod((0, 0, 7 + 5 * n), (0, 0, 12 + 5 * n), 5.6 - 0.55 * n, paint, tip=5.05 - 0.55 * n)
        for n, paint in enumerate((WHITE, BODY, WHITE, BODY))
    ]
    lantern = [
        rod((0, 0, 27), (0, 0, 28.2), 4.8, STEEL),
        rod((0, 0, 28), (0, 0, 33), 2.9, LAMPLIGHT),
        rod((0, 0, 33), (0, 0, 37), 4.2, tip=0.4),
    ]
    crane = [
        box((-1, 8), (-3, 5), (7, 14), DARK, taper=2),
        box((-2.5, 7), (-2.6, 4.6), (14, 20)),
        box((3, 6.4), (-2.7, 4.7), (16.4, 19), GLASS),
        rod((6, 1, 17), (18, 1, 32), 1.6, tip=1.1),
        rod((0, 1, 20), (1, 1, 26), 0.9),
        rod((1, 1, 26), (18, 1, 32), 0.4, STEEL),
        rod((18, 1, 32), (18, 1, 18), 0.4, STEEL),
        box((14.6, 21), (-2, 4), (12, 18), CANVAS),
    ]
    lighthouse = [part.moved(-13, 1.5, 0) for part in (*bands, *lantern)]
    return Miniature([*quay, *lighthouse, *crane], heading=-8, elevation=18)


def trench() -> Miniature:
    sack = [
        (-4.4, 1.4, 1, 0),
        (-3.4, 2.8, 2.3, 0),
        (0, 3.2, 2.7, 0),
        (3.4, 2.8, 2.3, 0),
        (4.4, 1.4, 1, 0),
    ]
    ground = [
        tower([(-1.5, 24, 12, 0), (2, 22, 10, 0)], EARTH),
        box((-19, 16), (-2, 6), (2, 2.2), BLACK),
    ]
    parapet = [
        spindle(sack, paint).moved(x, y + x * x / 110, z)
        for places, y, z, paint in (
            (range(-18, 19, 9), -8, 4, BODY),
            ((-13.5, -4.5, 4.5, 13.5), -6.4, 8.4, PALE),
        )
        for x in places
    ]
    man = [
        tower([(2, 3.6, 4.4, 0), (10, 4.4, 4.6, 0), (11.6, 2, 2.6, 0)], DARK),
        ball((0, -0.6, 14), (3.3, 3.3, 3.6), SKIN),
        helmet().scaled(1.1, 1, 1).moved(0, 0, 16.4),
        rod((5, -1, 9), (7.4, -1, 19), 1.2, WOOD),
        rod((7.4, -1, 19), (9, -1, 26), 0.8, WHITEWASH, tip=0.2),
    ]
    men = [part.moved(x, 1, 0) for x in (-13, 3) for part in man]
    stakes = [rod((17 - lean, 4, 2), (19 + lean, 4, 21), 1, WOOD) for lean in (-4, 4)]
    return Miniature([*ground, *parapet, *men, *stakes], heading=0, elevation=18)
