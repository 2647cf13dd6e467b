"""Tanks and other vehicles."""

from generator.render.art.miniatures.solids import (
    DARK,
    PALE,
    STEEL,
    WHITE,
    Miniature,
    ball,
    box,
    pair,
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
