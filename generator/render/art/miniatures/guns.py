"""Guns."""

from math import cos, pi, sin

from generator.render.art.miniatures.solids import (
    BLACK,
    BODY,
    BRIGHT,
    CANVAS,
    DARK,
    PALE,
    STEEL,
    WHITEWASH,
    Miniature,
    Solid,
    box,
    pair,
    profile,
    rod,
    tower,
)


def _spoked_wheel(y: float, radius: float) -> list[Solid]:
    spokes = [
        rod((-x, y + 1.2, radius - z), (x, y + 1.2, radius + z), 0.6, PALE)
        for x, z in ((5.6 * cos(n * pi / 4), 5.6 * sin(n * pi / 4)) for n in range(4))
    ]
    return [
        rod((0, y - 1, radius), (0, y + 1, radius), radius, STEEL),
        rod((0, y, radius), (0, y + 1.1, radius), radius - 1.1, BODY),
        rod((0, y, radius), (0, y + 1.2, radius), radius - 2.2, BLACK),
        *spokes,
        rod((0, y, radius), (0, y + 2.4, radius), 1.7, PALE),
    ]


def artillery() -> Miniature:
    carriage = pair(
        *_spoked_wheel(7.5, 7.8),
        rod((-1, 3, 8), (-18, 5, 1.5), 1.7, tip=1.3),
        box((-20, -17.5), (2.5, 7.5), (0, 3), DARK),
    )
    gun = [
        rod((0, -7, 7.8), (0, 7, 7.8), 1.2, STEEL),
        profile([(3.6, 7), (4.6, 7), (1.6, 21), (0.6, 21)], (-6.4, 6.4)),
        box((-4, 3), (-2.5, 2.5), (7, 13), DARK),
        rod((-8, 0, 11.5), (6, 0, 17.8), 2.9, tip=2.4),
        rod((6, 0, 17.8), (19, 0, 23.6), 1.9, PALE, tip=1.5),
        rod((18, 0, 23.2), (21, 0, 24.5), 2.1, STEEL),
        rod((0, 0, 11.8), (11, 0, 16.7), 1.4, DARK),
    ]
    return Miniature([*carriage, *gun], heading=-14, elevation=18)


def aa_gun() -> Miniature:
    legs = [
        solid
        for x, y in ((14, 0), (-14, 0), (0, 14), (0, -14))
        for solid in (
            rod((0, 0, 3), (x, y, 1.6), 2.1, tip=1.5),
            rod((x, y, 0), (x, y, 2.4), 2.5, STEEL),
        )
    ]
    mount = [
        tower([(2, 6.5, 6.5, 0), (5, 6.5, 6.5, 0), (5, 4, 4, 0), (11, 3.2, 3.2, 0)], DARK),
        box((-4, 4), (-3, 3), (9, 16)),
    ]
    guns = pair(
        profile([(-5, 7), (5, 7), (3, 17), (-2, 17)], (5.5, 6.5)),
        rod((0, 6, 13), (0, 7.4, 13), 2.3, PALE),
        rod((-3.5, 3.4, 9), (3, 3.4, 22), 2.2, tip=1.8),
        rod((3, 3.4, 22), (10, 3.4, 34), 1.4, PALE, tip=1.2),
        rod((9.4, 3.4, 33), (11, 3.4, 36), 1.3, STEEL, tip=1.7),
    )
    return Miniature([*legs, *mount, *guns], heading=-140, elevation=24)


def _girdled_wheel(y: float, radius: float) -> list[Solid]:
    """Ringed with the plates that kept a siege gun from sinking."""
    shoe = box((-2.3, 2.3), (y - 2, y + 2.2), (-radius - 1.8, -radius), CANVAS)
    shoes = [shoe.pitched(angle).moved(0, 0, radius) for angle in range(0, 360, 40)]
    return [*_spoked_wheel(y, radius), *shoes]


def howitzer() -> Miniature:
    carriage = pair(
        *_girdled_wheel(8.6, 7.8),
        profile([(-23, -1), (-23, 3), (-5, 18), (3, 20), (4, 7)], (3, 5.4), BRIGHT),
        box((-25, -21), (0, 7), (-1.8, 4.6), DARK),
    )
    barrel = [
        rod((-10, 0, 0), (-7, 0, 0), 4.4, STEEL),
        rod((-7, 0, 0), (8, 0, 0), 5.2, PALE),
        rod((6.4, 0, 0), (8.4, 0, 0), 5.5, WHITEWASH),
        rod((8, 0, 0), (19, 0, 0), 4.2, PALE),
        rod((17.4, 0, 0), (20, 0, 0), 4.8, PALE),
        rod((19, 0, 0), (20.1, 0, 0), 3.4, BLACK),
        *pair(rod((-6, 2, 6.4), (7, 2, 6.4), 1.9)),
    ]
    raised = [part.pitched(42).moved(1, 0, 20) for part in barrel]
    return Miniature([*carriage, *raised], heading=198, elevation=14, lift=1)
