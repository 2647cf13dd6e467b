"""Colours as points of Oklab, where equal distances look about equally different."""

from collections.abc import Iterable

Lab = tuple[float, float, float]
"""Lightness from 0 to 100, green to red, and blue to yellow. A distance of 2 can just be seen."""

_Matrix = tuple[Lab, Lab, Lab]
# Björn Ottosson's matrices, which he put in the public domain.
_RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_CONES = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
_CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


def to_lab(colour: str) -> Lab:
    """`colour` is written #rrggbb."""
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    light = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return _times(_CONES_TO_LAB, (100 * cone ** (1 / 3) for cone in _times(_RGB_TO_CONES, light)))


def to_colour(lab: Lab) -> str | None:
    """None for a point that no screen can show."""
    light = _times(_CONES_TO_RGB, ((cone / 100) ** 3 for cone in _times(_LAB_TO_CONES, lab)))
    shares = (12.92 * v if v <= 0.0031308 else 1.055 * v ** (1 / 2.4) - 0.055 for v in light)
    levels = [round(255 * share) for share in shares]
    return f"#{bytes(levels).hex()}" if min(levels) >= 0 and max(levels) <= 255 else None


def _times(matrix: _Matrix, vector: Iterable[float]) -> Lab:
    x, y, z = vector
    first, second, third = (a * x + b * y + c * z for a, b, c in matrix)
    return first, second, third
