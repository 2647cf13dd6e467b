"""Aircraft. Each flies its own way, which tells them apart sooner than their engines do."""

from collections.abc import Sequence

from generator.render.art.miniatures.solids import (
    BLACK,
    BODY,
    CANVAS,
    DARK,
    GLASS,
    PALE,
    STEEL,
    WHITE,
    WHITEWASH,
    Miniature,
    Paint,
    Solid,
    ball,
    box,
    loft,
    pair,
    profile,
    rod,
    spindle,
    tower,
)

_AEROFOIL = ((0, 0), (0.1, 0.07), (0.35, 0.1), (0.7, 0.06), (1, 0), (0.35, -0.04))


def _wing(ribs: Sequence[tuple[float, float, float]], z: float, paint: Paint = BODY) -> Solid:
    """A rib is its y, and the x of its leading and of its trailing edge."""
    rings = [
        [(front - a * (front - back), y, z + b * (front - back)) for a, b in _AEROFOIL]
        for y, front, back in ribs
    ]
    return loft(rings, paint)


def fighter() -> Miniature:
    body = [
        spindle(
            [
                (-17, 0.6, 1, 1),
                (-8, 2, 2.4, 0.6),
                (1, 3, 3.3, 0.3),
                (9, 3, 3.1, 0),
                (13, 2.4, 2.4, 0),
            ]
        ),
        rod((13, 0, 0), (17, 0, 0), 2.2, WHITE, tip=0.4),
        rod((14, -6, -2), (14, 6, 2), 0.7, STEEL),
        ball((1, 0, 3), (4.4, 2, 2.3), GLASS),
        profile([(-11, 2), (-14.5, 7.5), (-17, 7.5), (-18, 1)], (-0.5, 0.5), PALE),
    ]
    wings = pair(
        _wing([(0, 9, -3), (8, 8.6, -2.4), (14, 7.6, -0.6), (18, 6.2, 1.4), (19.4, 4.8, 3)], -1.4),
        _wing([(0, -11, -17), (5, -12.6, -17), (7.5, -14.4, -16.4)], 1),
        rod((3.7, 12, -1), (3.7, 12, -0.3), 2.7, WHITE),
        rod((3.7, 12, -1), (3.7, 12, -0.2), 1.4, DARK),
    )
    return Miniature([*body, *wings], heading=-42, elevation=52, size=0.9)


def bomber() -> Miniature:
    body = [
        spindle([(-21, 0.9, 1, 1), (-10, 2.3, 2.4, 0.5), (2, 3.1, 3.2, 0), (15, 2.9, 3, 0)]),
        ball((15, 0, 0), (4.6, 2.8, 2.8), GLASS),
        ball((9.5, 0, 2.8), (3, 1.9, 1.7), GLASS),
        ball((-4, 0, 3), (1.7, 1.7, 1.6), STEEL),
    ]
    nacelle = spindle([(-7, 0.5, 0.5, 0), (-1, 2.1, 2.1, 0), (4, 2.2, 2.2, 0)], PALE)
    engines = [
        solid
        for x, y in ((8.4, 8), (7, 15.5))
        for solid in (
            nacelle.moved(x, y, 0.9),
            rod((x + 4, y, 0.9), (x + 6, y, 0.9), 2.1, STEEL, tip=0.9),
        )
    ]
    wings = pair(
        _wing([(0, 9, -4), (14, 7.4, -2), (26, 5.4, 0.2), (28.5, 4, 1.6)], 0),
        _wing([(0, -14, -21), (9.5, -16, -20.5)], 1.4),
        profile([(-15, 0), (-16, 6), (-19.5, 6.5), (-21.5, 4), (-21, 0)], (9, 10), PALE),
        *engines,
    )
    return Miniature([*body, *wings], heading=-128, elevation=58)


def tactical_bomber() -> Miniature:
    body = [
        spindle([(-19, 0.8, 1.2, 1), (-8, 2.3, 2.5, 0.4), (3, 3, 3.4, 0), (12, 2.7, 3, 0)]),
        ball((12, 0, 0), (6, 2.7, 2.9)),
        ball((6.4, 0, 2.8), (4.6, 2.1, 2.2), GLASS),
        profile([(-12, 2), (-15.5, 8), (-19, 8), (-20, 1)], (-0.5, 0.5), PALE),
    ]
    ribs = [(y, 7 - y * 0.1, -6.4 + y * 0.27) for y in (0, 12, 14.4, 16.4, 18.8, 23)]
    stripes = (BODY, WHITE, BLACK, WHITE, BODY)
    wings = pair(
        *(_wing(ribs[n : n + 2], 0, paint) for n, paint in enumerate(stripes)),
        _wing([ribs[-1], (24.6, 3.6, 1.2)], 0),
        _wing([(0, -13, -19), (8.6, -15.4, -18.6)], 1.6),
        spindle([(-1, 0.6, 0.6, 0), (4, 2.1, 2.1, 0), (9, 2.2, 2.2, 0)]).moved(0, 8.6, 0.6),
        rod((9, 8.6, 0.6), (12, 8.6, 0.6), 2.1, STEEL, tip=0.6),
    )
    return Miniature([*body, *wings], heading=130, elevation=54, size=0.95)


def air_transport() -> Miniature:
    heading = 194
    body = [
        spindle(
            [
                (-22, 0.8, 1, 2.4), (-12, 3.2, 3.6, 1), (-3, 4.4, 4.9, 0), (11, 4.4, 4.9, 0),
                (17, 3.6, 3.8, -0.6), (20.5, 1.4, 1.6, -1.4),
            ]
        ),
        ball((14.4, 0, 2.4), (3, 3.2, 2), GLASS),
        profile([(-10, 3), (-17, 13), (-20.5, 13), (-22.5, 2)], (-0.6, 0.6), PALE),
        *(box((x, x + 2), (-4.3, 4.3), (1, 3.2), WHITEWASH) for x in (-4, -0.2, 3.6, 7.4)),
    ]  # fmt: skip
    wings = pair(
        _wing([(0, 9, -3), (9, 8.6, -3), (25, 3, -2.4), (27, 1.4, -1.4)], -2.6),
        _wing([(0, -15, -22), (9.5, -18.6, -22)], 2.4),
        spindle([(1, 0.8, 0.8, 0), (7, 2.4, 2.4, 0), (12, 2.5, 2.5, 0)], PALE).moved(0, 9, -2),
        rod((12, 9, -2), (13.6, 9, -2), 2.3, STEEL, tip=0.9),
    )
    parachute = [
        tower([(0, 10, 2.4, 0), (3, 9.2, 2.4, 0), (6, 6.4, 2, 0), (7.6, 2, 1, 0)], WHITEWASH),
        *(rod((x, 0, 0), (0, 0, -11), 0.4, WHITE) for x in (-9, 9)),
        box((-2.2, 2.2), (-2.2, 2.2), (-14.4, -10), CANVAS),
    ]
    # Turned against the heading, so that it faces the camera.
    drop = [
        part.scaled(0.9, 0.9, 0.9).pitched(8).moved(-15.5, 0, 21).turned(-heading)
        for part in parachute
    ]
    return Miniature([*body, *wings, *drop], heading=heading, elevation=30)
