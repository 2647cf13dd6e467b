"""Men on foot and on horseback."""

from generator.render.art.miniatures.solids import (
    CANVAS,
    DARK,
    SKIN,
    STEEL,
    WHITE,
    WOOD,
    Miniature,
    Solid,
    Triple,
    ball,
    box,
    rod,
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
        tower(
            [
                (34.4, 5.1, 4.8, 2.2),
                (35.3, 4.1, 3.9, 2.2),
                (37.2, 3.6, 3.4, 2.2),
                (38.6, 2.4, 2.3, 2.2),
                (39.2, 0.9, 0.9, 2.2),
            ]
        ),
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
