"""Solid shapes to build a miniature from. x points forward, y to its left and z up."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Pair = tuple[float, float]
Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Paint:
    """A surface's colour: `owner` times the owner's colour, plus `fixed` (RGB, 0 to 1)."""

    owner: float
    fixed: Triple = (0, 0, 0)


BODY = Paint(1)
PALE = Paint(0.72, (0.3, 0.3, 0.3))
BRIGHT = Paint(1.25, (0.08, 0.08, 0.08))
"""The owner's colour, for a broad face that the lamp only grazes."""
DARK = Paint(0.58)
STEEL = Paint(0.1, (0.16, 0.17, 0.18))
BLACK = Paint(0, (0.06, 0.06, 0.07))
WHITE = Paint(0, (0.97, 0.96, 0.92))
WHITEWASH = Paint(0, (1.3, 1.3, 1.25))
"""Stays white on an upright face, which the lamp only grazes."""
WOOD = Paint(0, (0.5, 0.29, 0.13))
CANVAS = Paint(0, (0.9, 0.72, 0.42))
SKIN = Paint(0, (1, 0.78, 0.6))
GLASS = Paint(0, (0.62, 0.88, 1))
WATER = Paint(0, (0.2, 0.58, 0.82))
EARTH = Paint(0, (0.42, 0.31, 0.2))
LAMPLIGHT = Paint(0, (1.2, 1.05, 0.5))


@dataclass(frozen=True)
class Solid:
    quads: Floats
    """Faces by corners by coordinates. A triangle repeats a corner."""
    paint: Paint

    def moved(self, x: float, y: float, z: float) -> "Solid":
        return Solid(self.quads + np.array([x, y, z]), self.paint)

    def scaled(self, x: float, y: float, z: float) -> "Solid":
        return Solid(self.quads * np.array([x, y, z]), self.paint)

    def turned(self, degrees: float) -> "Solid":
        """Anticlockwise, seen from above."""
        return Solid(self.quads @ turn(degrees), self.paint)

    def pitched(self, degrees: float) -> "Solid":
        """Nose up."""
        return Solid(self.quads @ turn(degrees)[[0, 2, 1]][:, [0, 2, 1]], self.paint)


@dataclass(frozen=True)
class Miniature:
    solids: Sequence[Solid]
    heading: float
    """Degrees anticlockwise, seen from above; at 0 it faces right."""
    elevation: float
    """Degrees by which the camera looks down."""
    size: float = 1
    """The share of the image that it spans."""
    lift: float = 0
    """Pixels by which it is raised, where the stand would hide a part that names it."""


def turn(degrees: float) -> Floats:
    """The matrix that turns row vectors about the z axis."""
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return np.array([[c, s, 0], [-s, c, 0], [0, 0, 1]])


def pair(*solids: Solid) -> list[Solid]:
    """The solids, and their mirror images on the other side."""
    return [*solids, *(solid.scaled(1, -1, 1) for solid in solids)]


def loft(rings: ArrayLike, paint: Paint) -> Solid:
    """A skin over rings of equally many points, closed at both ends."""
    given = np.asarray(rings, dtype=np.float64)
    count, points, _ = given.shape
    skin = np.empty((count + 2, points + 1, 3))
    skin[1:-1, :-1] = given
    skin[1:-1, -1] = given[:, 0]
    skin[0], skin[-1] = given[0].sum(axis=0) / points, given[-1].sum(axis=0) / points
    corners = (skin[:-1, :-1], skin[:-1, 1:], skin[1:, 1:], skin[1:, :-1])
    return Solid(np.concatenate(corners, axis=2).reshape(-1, 4, 3), paint)


def box(x: Pair, y: Pair, z: Pair, paint: Paint = BODY, taper: float = 0) -> Solid:
    """A block whose top is smaller by `taper` on every side."""
    rings = [
        [(x[0] + t, y[0] + t), (x[1] - t, y[0] + t), (x[1] - t, y[1] - t), (x[0] + t, y[1] - t)]
        for t in (0, taper)
    ]
    return loft(
        [[(*corner, h) for corner in ring] for ring, h in zip(rings, z, strict=True)], paint
    )


def plate(plan: Sequence[Pair], z: Pair, paint: Paint = BODY) -> Solid:
    """An outline seen from above, given thickness."""
    return loft([[(x, y, height) for x, y in plan] for height in z], paint)


def profile(outline: Sequence[Pair], y: Pair, paint: Paint = BODY) -> Solid:
    """An outline seen from the side, given width."""
    return loft([[(x, side, z) for x, z in outline] for side in y], paint)


_ANGLES = np.linspace(0, 2 * np.pi, 12, endpoint=False)
_COS, _SIN = np.cos(_ANGLES)[:, None], np.sin(_ANGLES)[:, None]
_X, _Y, _Z = np.eye(3)


def rod(
    start: Triple, end: Triple, radius: float, paint: Paint = BODY, tip: float | None = None
) -> Solid:
    """A cylinder, or with a `tip` radius a cone."""
    x, y, z = (b - a for a, b in zip(start, end, strict=True))
    across = np.array([-y, x, 0] if x or y else [1, 0, 0])
    up = np.array([-z * across[1], z * across[0], x * across[1] - y * across[0]])
    circle = _COS * (across / (across @ across) ** 0.5) + _SIN * (up / (up @ up) ** 0.5)
    return loft([circle * radius + start, circle * (tip or radius) + end], paint)


def spindle(stations: Sequence[tuple[float, float, float, float]], paint: Paint = BODY) -> Solid:
    """A rounded body along x. A station is x, half width, half height, height of the axis."""
    x, width, height, axis = np.array(stations).T[:, :, None, None]
    return loft(x * _X + _COS * width * _Y + (_SIN * height + axis) * _Z, paint)


def tower(stations: Sequence[tuple[float, float, float, float]], paint: Paint = BODY) -> Solid:
    """A rounded body along z. A station is z, half length, half width, x of the axis."""
    z, length, width, axis = np.array(stations).T[:, :, None, None]
    return loft(z * _Z + (_COS * length + axis) * _X + _SIN * width * _Y, paint)


_BALL = tower([(-cos(a), sin(a), sin(a), 0) for a in np.linspace(0.3, np.pi - 0.3, 7)])


def ball(centre: Triple, radii: Triple, paint: Paint = BODY) -> Solid:
    return Solid(_BALL.quads * radii + centre, paint)
