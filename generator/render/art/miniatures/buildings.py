"""Buildings and earthworks."""

from generator.render.art.miniatures.solids import (
    BLACK,
    LAMPLIGHT,
    PALE,
    STEEL,
    WHITE,
    Miniature,
    box,
    profile,
    rod,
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
