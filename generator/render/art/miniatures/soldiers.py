"""Men on foot and on horseback."""

from generator.render.art.miniatures.solids import (
    BLACK,
    CANVAS,
    DARK,
    PALE,
    SKIN,
    STEEL,
    WATER,
    WHITE,
    WHITEWASH,
    WOOD,
    Miniature,
    Solid,
    Triple,
    ball,
    box,
    profile,
    rod,
    spindle,
    tower,
)


def _limb(root: Triple, joint: Triple, end: Triple, radius: float) -> list[Solid]:
    bend = radius * 0.88
    return [
        ball(root, (radius, radius, radius)),
        rod(root, joint, radius, tip=bend),
        ball(joint, (bend, bend, bend)),
        rod(joint, end, bend, tip=radius * 0.72),
    ]


def helmet() -> Solid:
    """Its brim lies about the origin."""
    rings = ((0, 5.1, 4.8), (0.9, 4.1, 3.9), (2.8, 3.6, 3.4), (4.2, 2.4, 2.3), (4.8, 0.9, 0.9))
    return tower([(z, length, width, 0) for z, length, width in rings])


def infantry() -> Miniature:
    legs = [
        *_limb((0.5, 1.6, 18), (6, 2, 11.5), (6, 2, 5), 3.1),
        rod((6, 2, 6.5), (6, 2, 1), 2.4, STEEL, tip=2),
        ball((7.6, 2, 1.3), (3.7, 2.1, 1.7), STEEL),
        *_limb((-1, -1.8, 18), (-3.6, -2.6, 10.5), (-7.2, -3, 5), 3.1),
        rod((-6.4, -3, 6.3), (-9, -3, 1.8), 2.4, STEEL, tip=2),
        ball((-7.8, -3.4, 1.3), (3.4, 2.2, 1.7), STEEL),
    ]
    trunk = [
        tower([(16, 4.6, 4.9, -0.3), (21, 3.7, 4.2, 0), (27, 4.4, 5, 1), (31, 2.6, 3.6, 1.6)]),
        tower([(19.8, 4.2, 4.7, 0), (21.6, 4.1, 4.6, 0.1)], WOOD),
        box((-7, -2), (-3.6, 3.6), (22.5, 29), DARK, taper=0.4),
        rod((-4.4, -4.2, 30), (-4.4, 4.2, 30), 1.9, CANVAS),
    ]
    head = [
        ball((2.9, 0, 33.4), (3.1, 2.9, 3.4), SKIN),
        helmet().moved(2.2, 0, 34.4),
    ]
    arms = [
        *_limb((0.6, -4.6, 28), (0.4, -6.6, 22), (6, -5.4, 23.2), 2.3),
        *_limb((2, 4, 28), (7.5, 1.5, 24.5), (12, -3.4, 26.8), 2.2),
        ball((6.6, -5.4, 23.4), (1.7, 1.7, 1.7), SKIN),
        ball((12.4, -4.3, 27), (1.7, 1.7, 1.7), SKIN),
        rod((0, -5, 19.6), (15.5, -4, 30), 1.6, WOOD, tip=1),
        rod((9, -4.4, 26.3), (19, -3.8, 32.8), 0.7, STEEL),
        rod((19, -3.8, 32.8), (23, -3.6, 35.5), 0.7, WHITE, tip=0.2),
    ]
    return Miniature([*legs, *trunk, *head, *arms], heading=-12, elevation=12)


def marine() -> Miniature:
    legs = [
        *_limb((0, -1.8, 16), (6.5, -2, 11), (7, -2, 2), 3.2),
        *_limb((-2, 1.8, 16), (-5, 2.6, 8.6), (-10, 3, 2), 3.2),
    ]
    trunk = [
        tower([(14, 4.7, 5, -1), (19, 4, 4.4, -0.4), (25, 4.7, 5.2, 1), (29, 2.8, 3.8, 2)]),
        tower([(17.6, 4.5, 4.9, -0.6), (19.4, 4.4, 4.8, -0.3)], WHITEWASH),
        box((-7.4, -2), (-3.6, 3.6), (21, 27.6), PALE, taper=0.4),
    ]
    head = [
        ball((3, 0, 31.6), (3.3, 3.1, 3.6), SKIN),
        tower([(33.4, 3.5, 3.3, 2.6), (34.4, 3.5, 3.3, 2.6)], BLACK),
        tower([(32.8, 3.4, 2.8, 5.4), (33.8, 3.2, 2.8, 4.6)], BLACK),
        tower([(34.4, 3.7, 3.5, 2.6), (35.8, 5.6, 5, 2.8), (37, 4, 3.6, 2.4)], WHITEWASH),
    ]
    arms = [
        *_limb((0.6, 4.6, 26), (2, 6.4, 21.6), (7, 5.4, 23.6), 2.3),
        *_limb((3, -3, 26), (9, -1, 22), (13, 3, 24), 2.2),
        ball((7.6, 5.6, 24), (1.7, 1.7, 1.7), SKIN),
        ball((13.6, 4.4, 24.6), (1.7, 1.7, 1.7), SKIN),
        rod((3, 4.6, 25.6), (18, 4, 26.8), 1.6, WOOD, tip=1.1),
        rod((10, 4.4, 27), (23, 4, 27.6), 0.8, STEEL),
    ]
    spray = (
        (-19, 6.6, 2.4),
        (-15.4, 7.6, 3),
        (-11, 5.4, 2.2),
        (7, 4.8, 2),
        (11, 6, 2.6),
        (15, 5, 2),
    )
    surf = [
        tower([(-0.6, 20, 7, -1.5), (4.6, 19, 6, -1.5)], WATER),
        *(ball((x, 3.4, z), (radius * 1.2, radius, radius), WHITEWASH) for x, z, radius in spray),
    ]
    return Miniature([*legs, *trunk, *head, *arms, *surf], heading=182, elevation=10)


def cavalry() -> Miniature:
    horse = [
        spindle(
            [
                (-13, 1.6, 2, 16), (-11, 3.8, 4.2, 15.6), (-7, 4.4, 4.8, 15.4), (-1, 4, 4.2, 15),
                (6, 4.2, 5, 15.4), (9.5, 3, 3.8, 16), (11, 1, 1.6, 16),
            ],
            PALE,
        ),
        tower([(15, 4.6, 3.2, 6), (21, 3.5, 2.4, 9.6), (27, 2.4, 1.9, 12.6)], PALE),
        ball((13.6, 0, 26), (3, 2.2, 2.7), PALE),
        rod((14, 0, 26), (19, 0, 21.6), 2.4, PALE, tip=1.5),
        ball((19, 0, 21.6), (1.6, 1.6, 1.6), DARK),
        rod((12.6, -1, 27.5), (12.8, -1, 31.4), 1, PALE, tip=0.3),
        profile([(3.4, 20), (6, 25), (10.4, 29.2), (12, 28), (7, 20)], (-0.9, 0.9), STEEL),
        rod((-12, 0, 18), (-17, 0, 17), 0.9, STEEL, tip=1.9),
        rod((-17, 0, 17.6), (-20, 0, 10), 1.9, STEEL, tip=0.4),
    ]  # fmt: skip
    legs = [
        solid
        for root, joint, hoof in (
            ((7, -2.4, 14), (14.5, -2.4, 12.4), (14, -2.4, 6.5)),
            ((6, 2.4, 14), (8.5, 2.4, 7), (11, 2.4, 1)),
            ((-8.5, -2.4, 14.5), (-12.6, -2.4, 7.4), (-15, -2.4, 1)),
            ((-7, 2.4, 14), (-7.6, 2.4, 7.4), (-4, 2.4, 1.6)),
        )
        for solid in (
            rod(root, joint, 2.9, PALE, tip=1.3),
            ball(joint, (1.4, 1.4, 1.4), PALE),
            rod(joint, hoof, 1.2, PALE),
            ball(hoof, (1.7, 1.4, 1.3), STEEL),
        )
    ]
    rider = [
        spindle([(-6, 4.7, 4, 16.6), (2.6, 4.6, 4, 16.6)], WOOD),
        tower([(19, 3.4, 4, -2), (23, 2.8, 3.2, -1.6), (27, 3.3, 3.8, -0.8), (29.6, 2, 2.6, -0.4)]),
        *_limb((-1.6, -3, 20.5), (2.4, -5, 17), (1, -5.4, 13), 2.2),
        rod((1.4, -5.4, 14.4), (0.6, -5.4, 10), 1.7, STEEL),
        ball((0.4, 0, 31.4), (2.5, 2.4, 2.7), SKIN),
        helmet().scaled(0.74, 0.74, 0.74).moved(0, 0, 32.4),
        *_limb((0, 2, 27), (3.4, 1, 24.4), (7, 0, 24), 1.7),
        *_limb((-2, -3.4, 27.4), (-6.6, -4, 27.6), (-8.4, -4, 31), 1.8),
        ball((-8.6, -4, 31.6), (1.4, 1.4, 1.4), SKIN),
        rod((-9, -4, 32), (-18, -4, 36.4), 0.9, WHITE, tip=0.5),
    ]
    return Miniature([*horse, *legs, *rider], heading=-6, elevation=8)


def early_infantry() -> Miniature:
    legs = [
        *_limb((0.5, 1.6, 17), (7.6, 2, 12.5), (7, 2, 7), 3.1),
        rod((7.4, 2, 10), (6.6, 2, 2), 2.7, CANVAS, tip=2),
        ball((8.2, 2, 1.3), (3.7, 2.1, 1.7), STEEL),
        *_limb((-1, -1.8, 17), (-5, -2.6, 10.5), (-8, -3, 8), 3.1),
        rod((-6.6, -2.8, 9.2), (-12.4, -3, 4.4), 2.7, CANVAS, tip=2),
        ball((-13, -3.2, 2.8), (2.4, 2.1, 3), STEEL),
    ]
    trunk = [
        tower([(13, 6.4, 5.6, -0.8), (20, 3.8, 4.3, 0), (26, 4.5, 5, 1.4), (30, 2.6, 3.6, 2.4)]),
        tower([(18.8, 4.5, 4.8, -0.1), (20.6, 4.2, 4.7, 0.1)], CANVAS),
        box((-7, -2), (-3.6, 3.6), (22, 29), CANVAS, taper=0.5),
    ]
    dish = ((0, 6.8), (0.7, 6.4), (1.2, 4), (2.8, 3.2), (3.6, 1.2))
    head = [
        ball((3.8, 0, 32.2), (3.2, 3, 3.5), SKIN),
        tower([(z, radius, radius, 0) for z, radius in dish], PALE).pitched(8).moved(3.2, 0, 34.2),
    ]
    arms = [
        *_limb((1, -4.6, 27), (-1.6, -6.6, 21.6), (4, -6, 20.4), 2.3),
        *_limb((2.6, 4, 27), (8, 1.5, 22.6), (12.6, -3.4, 21.6), 2.2),
        ball((4.8, -6.2, 20.4), (1.7, 1.7, 1.7), SKIN),
        ball((13, -4.8, 21.4), (1.7, 1.7, 1.7), SKIN),
        rod((-3, -5, 19), (18, -4, 23), 1.7, WOOD, tip=1.1),
        rod((17, -4, 22.8), (20, -4, 23.4), 1.1, STEEL),
        rod((20, -4, 23.4), (31, -4, 25.5), 1.1, WHITEWASH, tip=0.4),
    ]
    return Miniature([*legs, *trunk, *head, *arms], heading=-6, elevation=8)
