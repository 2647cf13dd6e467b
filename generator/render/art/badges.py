"""Small badges on a unit's picture, for its owner's technology and for being disabled."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO
from math import cos, sin, tau

from PIL import Image

from generator.model.board import UNIT_SIZE
from generator.render.art.png import encode_png
from generator.render.art.supersampling import Dot, Sketch, arc, mirrored

MAX_BADGES = 3
_SIDE = 16
_INK = "#15130f"
_WHITE = "#ffffff"


def with_badges(png: bytes, marks: Sequence[str]) -> bytes:
    """`marks` are TripleA's suffixes, without the underscore.

    The badges go up the left edge from the bottom corner, clear of the stack's count and of the
    fire on a damaged unit.
    """
    if len(marks) > MAX_BADGES or not set(marks) <= _BADGES.keys():
        raise ValueError(f"a picture takes up to {MAX_BADGES} of {', '.join(_BADGES)}, not {marks}")
    if not marks:
        return png
    image = Image.open(BytesIO(png)).convert("RGBA")
    for place, mark in enumerate(marks, 1):
        image.alpha_composite(_badge(mark), (0, UNIT_SIZE - place * _SIDE))
    return encode_png(image)


@cache
def _badge(mark: str) -> Image.Image:
    ground, draw = _BADGES[mark]
    sketch = Sketch(_SIDE, _SIDE)
    for radius, colour in ((8, _WHITE), (7.4, _INK), (6.6, ground)):
        sketch.disc(0, 0, radius, colour)
    draw(sketch)
    return sketch.finished()


def _slanted(upright: Sequence[Dot]) -> list[Dot]:
    """Turned to point up and to the right."""
    return [((x - y) * 0.707, (x + y) * 0.707) for x, y in upright]


def _arrow(sketch: Sketch) -> None:
    sketch.box(-5, -1, 1, 1, _WHITE)
    sketch.shape([(0, -4.2), (5.6, 0), (0, 4.2)], _WHITE)


def _bomb(sketch: Sketch) -> None:
    half = [(0, -4.4), (2.8, -5.6), (2.8, -3.6), (1, -2), (2.6, 0), (2.7, 3), (1.6, 5), (0, 5.8)]
    sketch.shape(mirrored(half), _INK)


def _lightning(sketch: Sketch) -> None:
    sketch.shape([(2.4, -6), (-4, 1.2), (-0.6, 1.2), (-2.4, 6), (4, -1.2), (0.6, -1.2)], _INK)


def _trident(sketch: Sketch) -> None:
    sketch.box(-1, -4, 1, 6, _WHITE)
    sketch.shape([(-1, -4), (0, -6.4), (1, -4)], _WHITE)
    sketch.line([(3.8, -4), *arc((0, -1), (3.8, 3), 0, 0.5), (-3.8, -4)], _WHITE, 1.5)


def _rocket(sketch: Sketch) -> None:
    half = [(0, -6.4), (1.5, -4), (1.9, -1.6), (1.7, 1), (3.6, 3), (3.6, 4.4), (1, 3.2)]
    sketch.shape(_slanted([(-1.3, 3), (0, 6.6), (1.3, 3)]), "#ffd23c")
    sketch.shape(_slanted(mirrored(half)), _WHITE)


def _dish(sketch: Sketch) -> None:
    glow = "#7dff8a"
    sketch.shape(_slanted(arc((0, 0.4), (4.8, 3.6), 0, 0.5)), _WHITE)
    sketch.shape([(-2, 2), (-3.6, 5.4), (0.4, 5.4)], _WHITE)
    sketch.disc(1, -1, 1.1, glow)
    sketch.line(arc((0.6, -0.6), (4, 4), 0.72, 1.03), glow, 1.4)


def _cog(sketch: Sketch) -> None:
    tooth = ((-0.26, 3.7), (-0.2, 5.5), (0.2, 5.5), (0.26, 3.7))
    corners = [((n + shift) * tau / 8, reach) for n in range(8) for shift, reach in tooth]
    sketch.shape([(reach * sin(angle), reach * cos(angle)) for angle, reach in corners], _WHITE)
    sketch.disc(0, 0, 1.8, _INK)


def _cross(sketch: Sketch) -> None:
    for x in (-3.6, 3.6):
        sketch.line([(x, -3.6), (-x, 3.6)], _WHITE, 2.2)


# Each differs in both colour and shape, as a badge is only 11 pixels across at a zoom of 70%.
_BADGES: dict[str, tuple[str, Callable[[Sketch], None]]] = {
    "lr": ("#1c62d0", _arrow),
    "hb": ("#ffd23c", _bomb),
    "jp": ("#a8e8ff", _lightning),
    "ss": ("#007c84", _trident),
    "rockets": ("#7a2fb0", _rocket),
    "r": ("#0c3a1a", _dish),
    "it": ("#4c5158", _cog),
    "disabled": ("#d8141c", _cross),
}
