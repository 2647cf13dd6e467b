"""Ships. Each has its own heading, bulk and landmark, as all are long grey things in life."""

from generator.render.art.miniatures.solids import (
    BLACK,
    BODY,
    CANVAS,
    DARK,
    PALE,
    STEEL,
    WHITE,
    WHITEWASH,
    WOOD,
    Miniature,
    Paint,
    Solid,
    box,
    loft,
    pair,
    plate,
    profile,
    rod,
    spindle,
    tower,
)

# Half of a deck, stern to bow, as shares of the half length and the half beam.
_SHARP = ((-1, 0.4), (-0.85, 0.78), (-0.4, 1), (0.15, 1), (0.55, 0.72), (0.82, 0.34), (1, 0.02))
_BLUFF = ((-1, 0.4), (-0.9, 0.85), (-0.6, 1), (0.45, 1), (0.72, 0.8), (0.9, 0.42), (1, 0.02))


def _hull(
    lines: tuple[tuple[float, float], ...], length: float, beam: float, height: float, deck: Paint
) -> list[Solid]:
    plan = [*lines, *((x, -y) for x, y in reversed(lines))]

    def ring(z: float, long: float, wide: float) -> list[tuple[float, float, float]]:
        return [(x * length * long, y * beam * wide, z) for x, y in plan]

    return [
        loft([ring(0, 0.89, 0.86), ring(1.3, 0.91, 0.9)], STEEL),
        loft([ring(1.3, 0.91, 0.9), ring(height, 1, 1)], BODY),
        loft([ring(height, 0.95, 0.86), ring(height + 0.1, 0.95, 0.86)], deck),
    ]


def _funnel(x: float, z: float, height: float, radius: float, rake: float = 0) -> list[Solid]:
    def section(low: float, high: float, paint: Paint) -> Solid:
        rings = [(z + height * h, radius, radius * 0.8, x - rake * h) for h in (low, high)]
        return tower(rings, paint)

    return [section(0, 0.62, BODY), section(0.62, 0.8, WHITE), section(0.8, 1, BLACK)]


def _turret(x: float, z: float, reach: float) -> list[Solid]:
    house = tower([(z - 7, 3.6, 4.4, x), (z, 4.6, 5.2, x), (z + 4, 3.8, 4.4, x)])
    muzzle = (x + reach, 3, z + abs(reach) * 0.7)
    return [house, *pair(rod((x, 3, z + 1), muzzle, 1.25, STEEL, tip=0.9))]


def submarine() -> Miniature:
    stations = [(-23, 0.7), (-17, 2.8), (-8, 4.6), (6, 4.9), (15, 4.2), (20, 2.8), (22.5, 0.9)]
    return Miniature(
        [
            spindle([(x, radius, radius, 0) for x, radius in stations]),
            box((-11, 15), (-1.3, 1.3), (3, 5), DARK),
            tower([(3, 5.6, 2.5, 1), (11, 4.2, 2.1, 1.6), (11.8, 4.4, 2.3, 1.6)], PALE),
            tower([(11.8, 3.3, 1.4, 1.6), (11.9, 3.3, 1.4, 1.6)], STEEL),
            rod((1.6, 0, 11), (1.6, 0, 18), 0.65, STEEL),
            rod((1, 0, 18), (4.2, 0, 18), 0.8, STEEL),
            profile([(-16, 0), (-20.5, 6), (-23, 6), (-23, -6), (-20.5, -6)], (-0.5, 0.5), DARK),
            plate([(-16, 0), (-20.5, 7), (-23, 7), (-23, -7), (-20.5, -7)], (-0.4, 0.4)),
            *(box((x, x + 1.8), (-4.75, 4.75), (1.2, 2.4), BLACK) for x in (-5, -1, 3, 7)),
        ],
        heading=24,
        elevation=26,
    )


def transport() -> Miniature:
    cargo = [
        box((-3.5, 3), (-5, 5), (8, 13.5), CANVAS),
        box((4, 10.5), (-5, 5), (8, 13.5), WOOD),
        box((-2, 4), (-3.5, 4), (13.5, 18), CANVAS),
        box((11.3, 15), (-3, 3), (8, 12), CANVAS),
    ]
    house = [
        box((-17, -5.5), (-5.4, 5.4), (8, 13), WHITE),
        box((-15.5, -6), (-4.6, 4.6), (13, 17), WHITE),
        box((-11, -5.8), (-4.8, 4.8), (14.4, 15.8), STEEL),
        *_funnel(-12, 17, 8, 2.9),
    ]
    derrick = [
        rod((12, 0, 8), (12, 0, 27), 0.8, PALE),
        rod((12, 0, 15), (2, 0, 26), 0.7, PALE),
        rod((2, 0, 26), (2, 0, 18), 0.3, STEEL),
    ]
    portholes = [rod((x, -7.05, 5.4), (x, 7.05, 5.4), 0.9, BLACK) for x in (-10, -5, 0, 5)]
    hull = _hull(_BLUFF, 20, 7.2, 8, DARK)
    return Miniature([*hull, *portholes, *cargo, *house, *derrick], heading=-14, elevation=20)


def destroyer() -> Miniature:
    plan = [(2, 4.1), (12, 3.1), (18, 1.5), (22.5, 0), (18, -1.5), (12, -3.1), (2, -4.1)]
    forecastle = loft(
        [[(x * rake, y, z) for x, y in plan] for rake, z in ((1, 5), (1.08, 8))], BODY
    )
    bridge = [
        box((3, 9.5), (-2.8, 2.8), (8, 15), PALE, taper=0.4),
        box((5.5, 9.4), (-2.7, 2.7), (12.2, 13.6), BLACK),
        rod((4.8, 0, 15), (3.2, 0, 24), 0.55, STEEL),
    ]
    guns = [
        box((12, 16), (-1.8, 1.8), (8, 11), PALE, taper=0.4),
        rod((14, 0, 9.6), (20.5, 0, 12.6), 0.6, STEEL),
        box((-19, -15), (-1.8, 1.8), (5, 8), PALE, taper=0.4),
    ]
    funnels = [*_funnel(-1.6, 5, 12, 2.1, rake=2.8), *_funnel(-9, 5, 11, 2.1, rake=2.6)]
    bow_wave = profile(
        [(3, -0.6), (21.5, -0.6), (20, 2), (16.5, 3.4), (12, 1.4)], (-4.3, 4.3), WHITE
    )
    hull = _hull(_SHARP, 22, 4.2, 5, PALE)
    return Miniature(
        [*hull, forecastle, *bridge, *guns, *funnels, bow_wave], heading=184, elevation=12
    )


def carrier() -> Miniature:
    half = [(-23, 6.6), (-20, 8.2), (17, 8.2), (23, 5.6)]
    deck = [*half, *((x, -y) for x, y in reversed(half))]
    return Miniature(
        [
            *_hull(_SHARP, 23, 7.4, 7, DARK),
            plate(deck, (7, 8.4)),
            box((-22, 22), (-4.6, 2.6), (8.4, 8.5), STEEL),
            *(box((x, x + 4.6), (-1.7, -0.3), (8.5, 8.6), WHITE) for x in range(-19, 20, 8)),
            box((-5, 6), (4.2, 8.4), (8, 13), PALE),
            box((1, 5.6), (4.4, 8.2), (13, 16.5), PALE),
            box((2, 5.8), (4.2, 8.4), (14.2, 15.4), BLACK),
            *(part.moved(0, 6.3, 0) for part in _funnel(-2.4, 13, 5, 2.2)),
            rod((3, 6.3, 16), (3, 6.3, 22), 0.55, STEEL),
        ],
        heading=36,
        elevation=42,
    )


def battleship() -> Miniature:
    citadel = [
        box((-12, 2), (-6.6, 6.6), (7, 12), taper=0.6),
        box((-5, 2), (-4.4, 4.4), (11, 21), PALE, taper=0.4),
        box((-5, 3), (-5.4, 5.4), (21, 22.6), PALE),
        box((-4, 1.6), (-3.2, 3.2), (22.6, 24.6), BLACK),
        box((-4.6, 2.2), (-3.8, 3.8), (24.6, 28), taper=0.5),
        rod((-1.2, 0, 28), (-1.2, 0, 35), 0.8, STEEL),
        rod((-1.2, -4, 31.5), (-1.2, 4, 31.5), 0.6, STEEL),
        *_funnel(-9.4, 11, 11, 3.6),
    ]
    turrets = [*_turret(16.5, 7.6, 13), *_turret(7, 14.5, 13), *_turret(-17.5, 9, -8)]
    hull = [part.moved(1.5, 0, 0) for part in _hull(_SHARP, 28, 10, 8, PALE)]
    tall = [part.scaled(1, 1.05, 1.2) for part in (*hull, *citadel, *turrets)]
    return Miniature(tall, heading=-29, elevation=29)


def cruiser() -> Miniature:
    stripe = ((0, -1), (3.8, -1), (3.8, 1), (0, 1))
    dazzle = loft(
        [
            [(x + lean, y * beam, z) for x, y in stripe]
            for lean, beam, z in ((0, 5.2, 1.3), (4.4, 5.8, 8.5))
        ],
        WHITEWASH,
    )
    bridge = [
        box((-16, 11), (-3.4, 3.4), (8, 11), PALE),
        box((6, 12.5), (-3.2, 3.2), (11, 20), PALE, taper=0.4),
        box((7.8, 12.5), (-3.2, 3.2), (16.6, 18.2), BLACK),
        rod((8.6, 0, 20), (8.6, 0, 37), 0.9, PALE, tip=0.4),
        box((5.6, 11.6), (-2, 2), (27, 30.4), PALE, taper=-0.5),
    ]
    funnels = [part for x in (-13.6, -6.4, 0.8) for part in _funnel(x, 11, 14, 2.3)]
    guns = [
        box((13.5, 19), (-2.6, 2.6), (8.4, 13), PALE, taper=0.6),
        rod((16, 0, 11), (24.5, 0, 16), 0.9, STEEL),
        box((-22, -17), (-2.4, 2.4), (8.4, 12.6), PALE, taper=0.6),
        rod((-20, 0, 10.6), (-25.5, 0, 15), 0.9, STEEL),
    ]
    hull = [*_hull(_SHARP, 25, 5.6, 8.4, PALE), *(dazzle.moved(x, 0, 0) for x in (-17, -8.5, 0))]
    return Miniature([*hull, *bridge, *funnels, *guns], heading=12, elevation=20)


def _twin_turret(x: float, z: float, facing: float) -> list[Solid]:
    """One gun is raised above the other, so that both show from the side."""
    house = tower([(0, 5.8, 5.6, 0), (7, 4.8, 4.8, -0.4)], PALE)
    guns = [rod((2, y, 3), (13, y, h), 1.15, STEEL, tip=0.9) for y, h in ((2.6, 7), (-2.6, 13))]
    return [part.scaled(facing, 1, 1).moved(x, 0, z) for part in (house, *guns)]


def dreadnought() -> Miniature:
    tripod = [
        *(rod((x, y, 10), (4.6, 0, 36), 1.05, PALE) for x, y in ((-4, 3), (4.6, -2), (13, 3))),
        box((0.6, 8.6), (-2.6, 2.6), (33.4, 37.4), WHITEWASH, taper=-0.6),
        rod((4.6, 0, 37), (4.6, 0, 43), 0.7, PALE),
        box((-14, 10), (-5, 5), (10, 13), taper=0.5),
    ]
    funnels = [*_funnel(-4.8, 12, 14, 2.7), *_funnel(-11.4, 12, 14, 2.7)]
    turrets = [*_twin_turret(16.4, 10, 1), *_twin_turret(-18, 10, -1)]
    # The booms of the torpedo nets, stowed against the side.
    booms = pair(*(rod((x, 9, 3.4), (x - 4, 9.8, 8.6), 0.55, STEEL) for x in (-8, -2, 4, 10)))
    hull = _hull(_SHARP, 28, 9.6, 10, CANVAS)
    parts = [*hull, *booms, *tripod, *funnels, *turrets]
    return Miniature(parts, heading=190, elevation=17)


def armoured_cruiser() -> Miniature:
    plan = [*_SHARP, *((x, -y) for x, y in reversed(_SHARP))]

    def ring(z: float, bow: float) -> list[tuple[float, float, float]]:
        return [(x * (bow if x > 0 else 22), y * 5.2, z) for x, y in plan]

    # The ram: unlike any other hull, this one is longest at the waterline.
    hull = [
        loft([ring(0, 25), ring(1.4, 28), ring(2.4, 27.4)], DARK),
        loft([ring(2.4, 27.4), ring(4.4, 23), ring(7.4, 21.4)], BODY),
        loft([ring(7.4, 21.4), ring(7.6, 21.4)], PALE),
        *(rod((x, -5.4, 5.2), (x, 5.4, 5.2), 0.9, WHITEWASH) for x in range(-14, 11, 5)),
    ]
    funnels = [part for x in (-14, -7.2, -0.4, 6.4) for part in _funnel(x, 7.6, 21, 2, 2.4)]
    bridge = [
        box((-19, 10), (-2.8, 2.8), (7.6, 10.6), PALE),
        box((9.6, 14.6), (-3, 3), (7.6, 15), PALE),
        box((11.4, 14.8), (-3.1, 3.1), (12.2, 13.6), BLACK),
        rod((12.4, 0, 15), (10.4, 0, 37), 0.7, PALE, tip=0.4),
        profile([(10.6, 37), (10.8, 33), (1, 35)], (-0.3, 0.3), PALE),
    ]
    gun = [
        tower([(7.6, 2.6, 2.6, 17.4), (11.2, 2.2, 2.2, 17.4)], PALE),
        rod((18, 0, 9.8), (25, 0, 13), 0.7, STEEL),
    ]
    return Miniature([*hull, *funnels, *bridge, *gun], heading=-8, elevation=14, lift=1)
