"""Aircraft of wood and canvas, seen from low down so that their wings can be counted."""

from generator.render.art.miniatures.solids import (
    BLACK,
    BODY,
    BRIGHT,
    CANVAS,
    DARK,
    GLASS,
    PALE,
    SKIN,
    STEEL,
    WHITEWASH,
    WOOD,
    Miniature,
    Paint,
    Solid,
    ball,
    box,
    pair,
    plate,
    profile,
    rod,
    spindle,
)


def _plane(x: float, z: float, span: float, chord: float, paint: Paint = BODY) -> Solid:
    """A straight wing from tip to tip, with its leading edge at `x`."""
    half = [(x, span - 1.6), (x - 1.4, span), (x - chord + 1, span), (x - chord, span - 1.6)]
    return plate([*half, *((a, -b) for a, b in reversed(half))], (z, z + 1.3), paint)


def _airman(x: float, z: float) -> list[Solid]:
    return [
        ball((x + 0.3, 0, z), (2.2, 2.2, 2.5), SKIN),
        ball((x - 0.3, 0, z + 1.3), (2.3, 2.3, 1.7), WOOD),
    ]


def _undercarriage(x: float, y: float, z: float) -> list[Solid]:
    return pair(
        rod((x + 1.5, y - 2, -2), (x, y, z), 0.6, STEEL),
        rod((x - 3, y - 2, -2), (x, y, z), 0.6, STEEL),
        rod((x, y - 0.6, z), (x, y + 0.6, z), 2.9, STEEL),
        rod((x, y - 0.8, z), (x, y + 0.8, z), 1.7, WHITEWASH),
    )


def biplane() -> Miniature:
    body = [
        spindle([(-24, 0.6, 1.3, 1), (-12, 2.6, 3.1, 0.2), (2, 3, 3.6, 0), (15, 3, 3.4, 0)]),
        spindle([(15, 3.1, 3.5, 0), (18.4, 2.6, 2.8, 0)], STEEL),
        ball((19.6, 0, 0), (1.1, 1.3, 8), CANVAS),
        profile([(-18, 2), (-20, 8), (-23, 8.6), (-25, 6), (-24.6, 0)], (-0.5, 0.5), WHITEWASH),
        _plane(-18, 1, 7, 5.6),
        *_airman(-6.6, 5.2),
        *_airman(-12.6, 4.8),
    ]
    wings = [
        _plane(11, -3.6, 18, 11.4, BRIGHT),
        _plane(13, 11.6, 18, 12.4, BRIGHT),
        *pair(
            *(rod((x, 15.6, -2.6), (x + 1.6, 15.6, 12), 0.65, CANVAS) for x in (1.6, 9.4)),
            rod((6.8, 11.6, 12), (6.8, 11.6, 13), 4.4, WHITEWASH),
            rod((6.8, 11.6, 12), (6.8, 11.6, 13.1), 2.4, DARK),
        ),
    ]
    parts = [*body, *wings, *_undercarriage(10, 4.4, -10.4)]
    return Miniature(parts, heading=-20, elevation=21, lift=1)


def triplane() -> Miniature:
    body = [
        spindle([(-17, 0.6, 1.2, 1), (-4, 3.2, 3.6, 0.2), (7, 4.4, 4.4, 0)]),
        rod((7, 0, 0), (10.6, 0, 0), 5, WHITEWASH, tip=4.6),
        rod((10, 0, 0), (10.8, 0, 0), 2.9, BLACK),
        *(rod((11.6, 0, 0), (11.6, n * 6, n * 5), 0.7, CANVAS, tip=1.2) for n in (-1, 1)),
        _plane(-12, 0, 6, 5),
    ]
    wings = [
        _plane(4, -5, 15, 7.4, BRIGHT),
        _plane(5, 3.6, 17.4, 7.4, BRIGHT),
        _plane(6, 12.2, 19.8, 7.4, BRIGHT),
        *pair(
            rod((1, 12.6, -4), (3, 12.6, 12.4), 0.75, CANVAS),
            box((-1.4, 6.1), (13, 17), (12.1, 13.6), WHITEWASH),
        ),
    ]
    parts = [*body, *wings, *_undercarriage(5, 5.4, -10)]
    return Miniature(parts, heading=-114, elevation=14, size=0.95, lift=1)


def biplane_bomber() -> Miniature:
    body = [
        profile([(-30, 0), (-4, -3), (18, -3), (23, -1), (23, 2.6), (-30, 2.2)], (-2.9, 2.9), PALE),
        rod((19.4, 0, 2), (19.4, 0, 3), 2.1, BLACK),
        box((11, 14), (-2.4, 2.4), (2, 4.6), GLASS, taper=0.4),
        _plane(-25, 2, 10, 7),
        *pair(profile([(-25, 2), (-26, 9), (-31, 9), (-32, 2)], (5.6, 7), WHITEWASH)),
    ]
    engines = pair(
        rod((0, 12, 2), (10, 12, 2), 3.4, DARK),
        rod((10, 12, 2), (11.4, 12, 2), 3.4, STEEL, tip=2.6),
        *(rod((12, 12 - n, -2.2), (12, 12 + n, 6.2), 0.85, WHITEWASH) for n in (-4.2, 4.2)),
    )
    wings = [
        _plane(7, -4.6, 27, 9),
        _plane(7, 11.6, 30, 10),
        *pair(*(rod((6, y, -4), (6, y, 12), 0.65, CANVAS) for y in (20, 25.4))),
    ]
    parts = [*body, *engines, *wings, *_undercarriage(5, 12, -9)]
    return Miniature(parts, heading=-70, elevation=30, lift=2)


def airship() -> Miniature:
    girths = [
        (-26, 0.5), (-20, 3.6), (-12, 6.2), (-4, 7), (12, 7), (18, 6.2), (22.6, 4), (25, 0.8),
    ]  # fmt: skip
    fin = [(-14, 0), (-15, 4.6), (-20, 8), (-25, 8), (-25, -8), (-20, -8), (-15, -4.6)]
    envelope = [
        spindle([(x, radius, radius, 0) for x, radius in girths], PALE),
        *(rod((x, 0, 0), (x + 0.9, 0, 0), 7.1, DARK) for x in (-4, 3.6, 11.2)),
        profile(fin, (-0.5, 0.5)),
        plate(fin, (-0.4, 0.4)),
        box((-25.2, -22.4), (-0.7, 0.7), (-8, 8), WHITEWASH),
    ]
    cars = [
        box((5, 15.4), (-2, 2), (-11.6, -5), CANVAS, taper=-1),
        *(box((x, x + 1.7), (-2.8, 2.8), (-9.8, -8), BLACK) for x in (6.4, 9.6, 12.8)),
        box((-9, -3.6), (-1.8, 1.8), (-10.4, -5), CANVAS, taper=-0.8),
    ]
    parts = [part.pitched(12) for part in (*envelope, *cars)]
    return Miniature(parts, heading=184, elevation=4, lift=7)
