"""Photographs a miniature once, in a form that takes any owner's colour afterwards."""

from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from generator.model.board import UNIT_SIZE
from generator.render.art.miniatures.solids import Floats, Miniature, turn

SUPERSAMPLE = 3
_SIDE = UNIT_SIZE * SUPERSAMPLE
_MARGIN = 2.1 * SUPERSAMPLE
_FOOT = 38 * SUPERSAMPLE
# Left, top, right and bottom, in pixels of the picture. It holds two digits of the engine's font.
_STAND = (12, 34, 38, UNIT_SIZE)
_STAND_PAINT = (0.2, 0.01, 0.01, 0.01)  # a share of the owner's colour, then red, green and blue
_DIGITS_TOP = 35.7
_LAMP = np.array([-0.42, -0.58, 0.7])
_GLINT = np.array([-0.36, -0.5, 0.79])
_INK = 0.045
_RIM = 5  # pixels before shrinking
_RIM_OPACITY = 0.9
_FACE_BITS = 16

Ints = NDArray[np.int64]


@dataclass(frozen=True)
class Photograph:
    """A pixel's colour is `owner` times the owner's colour plus `fixed`; all run from 0 to 1."""

    owner: Floats
    fixed: Floats
    alpha: Floats


def photograph(miniature: Miniature) -> Photograph:
    quads = _in_view(miniature)
    face, depth = _nearest_faces(quads)
    covered = face >= 0
    paints = np.repeat(
        [(solid.paint.owner, *solid.paint.fixed) for solid in miniature.solids],
        [len(solid.quads) for solid in miniature.solids],
        axis=0,
    )
    light, glint = _lighting(quads)
    lit = paints * light[:, None]
    lit[:, 1:] += glint[:, None]

    colour = np.zeros((_SIDE, _SIDE, 4))
    colour[covered] = lit[face[covered]] * _occlusion(depth, covered)[covered][:, None]
    outlined = _grown(covered, SUPERSAMPLE)
    colour[outlined & ~covered, 1:] = _INK
    stand = _stand()
    behind_digits = np.arange(_SIDE)[:, None] >= _DIGITS_TOP * SUPERSAMPLE
    colour[stand & (~outlined | behind_digits)] = _STAND_PAINT
    outlined |= stand
    # The ink line stands out on pale ground, and a pale one round it on dark ground.
    rim = _grown(outlined, _RIM) & ~outlined
    colour[rim, 1:] = _RIM_OPACITY
    solid = _shrunk(outlined + rim * _RIM_OPACITY)
    alpha = 1 - (1 - solid) * (1 - _shadow(solid))
    straight = _shrunk(colour) / np.maximum(alpha, 1e-3)[..., None]
    return Photograph(straight[..., :1], straight[..., 1:], alpha)


def _in_view(miniature: Miniature) -> Floats:
    """The faces in pixels, standing on the stand: x right, y down, z towards the viewer."""
    up, down = cos(radians(miniature.elevation)), sin(radians(miniature.elevation))
    view = turn(miniature.heading) @ np.array([[1, 0, 0], [0, -down, -up], [0, -up, down]])
    points = np.concatenate([solid.quads for solid in miniature.solids]).reshape(-1, 3) @ view
    low, high = np.array([(axis.min(), axis.max()) for axis in points.T]).T
    width, height, _ = high - low
    foot = _FOOT - miniature.lift * SUPERSAMPLE
    scale = min((_SIDE - 2 * _MARGIN) * miniature.size / width, (foot - _MARGIN) / height)
    fitted: Floats = (points - (low + high) / 2) * scale + _SIDE / 2
    fitted[:, 1] += foot - fitted[:, 1].max()
    return fitted.reshape(-1, 4, 3)


def _runs(first: Floats, last: Floats) -> tuple[Ints, Ints]:
    """Every whole number in each range, with the index of the range that it came from."""
    start = np.ceil(first).astype(np.int64)
    length = np.maximum(np.ceil(last).astype(np.int64) - start, 0)
    source = np.repeat(np.arange(len(start)), length)
    return source, np.arange(len(source)) + (start + length - np.cumsum(length))[source]


def _nearest_faces(quads: Floats) -> tuple[Ints, Floats]:
    """A scan-line depth buffer: for each pixel its face (-1 for none) and that face's depth."""
    corners = np.ascontiguousarray(quads.transpose(2, 1, 0))
    face, row = _runs(corners[1].min(axis=0), corners[1].max(axis=0))
    x, y, z = corners[:, :, face]
    next_x, next_y, next_z = (axis[[1, 2, 3, 0]] for axis in (x, y, z))
    crosses = (y <= row) != (next_y <= row)
    along = (row - y) / np.where(crosses, next_y - y, 1)
    x, z = x + along * (next_x - x), z + along * (next_z - z)
    spans = np.arange(len(row))
    left = np.where(crosses, x, np.inf).argmin(axis=0), spans
    right = np.where(crosses, x, -np.inf).argmax(axis=0), spans
    slope = (z[right] - z[left]) / np.maximum(x[right] - x[left], 1e-9)

    span, column = _runs(x[left], x[right])
    depth = z[left][span] + (column - x[left][span]) * slope[span] + _SIDE
    nearest = np.full((_SIDE, _SIDE), -1)
    ranked = (depth * 256).astype(np.int64) << _FACE_BITS | face[span]
    np.maximum.at(nearest.ravel(), row[span] * _SIDE + column, ranked)
    return np.where(nearest < 0, -1, nearest % (1 << _FACE_BITS)), (nearest >> _FACE_BITS) / 256


def _lighting(quads: Floats) -> tuple[Floats, Floats]:
    normals = np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1])
    normals /= np.copysign(np.linalg.norm(normals, axis=1) + 1e-9, normals[:, 2])[:, None]
    facing = np.maximum(normals @ _LAMP, 0)
    glint = np.maximum(normals @ _GLINT, 0) ** 14
    return 0.44 + 0.76 * facing, 0.16 * glint + 0.12 * facing**3


def _occlusion(depth: Floats, covered: NDArray[np.bool_]) -> Floats:
    """Darkens what lies just behind a nearer part: an ink line, and a shadow from the lamp."""
    shade = np.ones_like(depth)
    for down, right, strength in (
        (2, 0, 0.5),
        (-2, 0, 0.5),
        (0, 2, 0.5),
        (0, -2, 0.5),
        (4, 3, 0.3),
    ):
        nearer = np.roll(depth, (down, right), axis=(0, 1)) - depth
        slack = 2.2 * (abs(down) + abs(right))
        shade = np.minimum(shade, 1 - strength * np.clip((nearer - slack) / 4, 0, 1))
    return shade * covered


def _grown(mask: NDArray[np.bool_], pixels: int) -> NDArray[np.bool_]:
    """Every other step takes in the diagonals, which keeps corners round."""
    for step in range(pixels):
        padded = np.pad(mask, 1)
        wide = padded[:, 1:-1] | padded[:, 2:] | padded[:, :-2]
        source = wide if step % 2 else padded[:, 1:-1]
        mask = wide[1:-1] | source[2:] | source[:-2]
    return mask


def _shrunk(large: Floats) -> Floats:
    step = SUPERSAMPLE
    rows = np.sum([large[offset::step] for offset in range(step)], axis=0)
    small: Floats = np.sum([rows[:, offset::step] for offset in range(step)], axis=0) / step**2
    return small


def _shadow(solid: Floats) -> Floats:
    cast = Image.new("L", (UNIT_SIZE, UNIT_SIZE))
    cast.paste(Image.fromarray((solid * 255).astype(np.uint8)), (1, 2))
    # Fading it out at the image's edges keeps a straight cut from showing.
    inside = np.minimum(np.arange(UNIT_SIZE)[::-1] / 3, 1)
    soft = np.asarray(cast.filter(ImageFilter.GaussianBlur(1.1))) / 255
    shadow: Floats = 0.42 * soft * np.outer(inside, inside)
    return shadow


def _stand() -> NDArray[np.bool_]:
    """A dark ground for the stack's count, which the engine writes small and in white."""
    left, top, right, bottom = (edge * SUPERSAMPLE for edge in _STAND)
    mask = Image.new("1", (_SIDE, _SIDE))
    ImageDraw.Draw(mask).rounded_rectangle((left, top, right - 1, bottom - 1), 5 * SUPERSAMPLE, 1)
    return np.array(mask)
