"""The markers for income, victory cities and convoy zones, and the icons for money."""

from io import BytesIO
from math import cos, pi, sin

from PIL import Image, ImageDraw

from generator.model.board import CONVOY_MARKER_SIZE, INCOME_MARKER_SIZE, VICTORY_MARKER_SIZE
from generator.render.art.flags import flag_files
from generator.render.art.fonts import font
from generator.render.art.png import encode_png
from generator.render.art.supersampling import Dot, Sketch
from generator.scenario.flag_notation import FlagDesign

_SIDE = 120
_MIDDLE = _SIDE / 2
_INK = "#2b1c08"
# Radius, shift down and to the right, colour.
_DISCS = (
    (55, 4, "#00000048"),
    (55, 0, _INK),
    (51, 0, "#b8862c"),
    (49, -1.5, "#fbe9a6"),
    (43, 0, "#a87a26"),
    (41, 1, "#f3d77e"),
)
_CHALK = "#fbf8ee"
_NAVY = "#14304d"
_FREIGHTER = (
    (0, -3), (2, -3), (2, -5), (3, -5), (3, -7), (5, -7), (5, -5), (7, -5), (7, -3), (14.5, -3),
    (12, 0), (1, 0),
)  # fmt: skip


def income_png(value: int) -> bytes:
    return encode_png(_coin(str(value), INCOME_MARKER_SIZE))


def victory_city_png() -> bytes:
    """A star, and of silver, as the coin and a capital's roundel are round and golden."""
    sketch = Sketch(VICTORY_MARKER_SIZE, VICTORY_MARKER_SIZE, (VICTORY_MARKER_SIZE / 2, 13))
    sketch.shape(_star(11, 5.6), _NAVY, _NAVY, 2.8)
    star = _star(11, 5)
    for n, corner in enumerate(star):
        sketch.shape([(0, 0), star[n - 1], corner], "#a9b8d0" if n % 2 else "#ffffff")
    return encode_png(sketch.finished())


def convoy_png(flag: FlagDesign | None, colour: str) -> bytes:
    """A flat sign, unlike any miniature: the owner's flag over freighters in line."""
    side = CONVOY_MARKER_SIZE
    sketch = Sketch(side, side, (0, 0))
    for inset, paint in ((0, _NAVY), (1, _CHALK), (2, _NAVY)):
        near, far, cut = inset, side - inset, 3 - inset * 0.6
        left = [(near + cut, near), (near, near + cut), (near, far - cut), (near + cut, far)]
        sketch.shape([*left, *((side - x, y) for x, y in reversed(left))], paint)
    for stern in (5, 21):
        sketch.shape([(stern + x, side - 5 + y) for x, y in _FREIGHTER], _CHALK)
    sign = sketch.finished()
    cloth = Image.open(BytesIO(flag_files("owner", flag, colour)["flags/owner.png"]))
    margin = (side - cloth.width) // 2
    sign.paste(_CHALK, (margin, margin, margin + cloth.width, margin + cloth.height))
    # A pale frame replaces the flag's dark one, or a dark flag would melt into the sign.
    sign.paste(cloth.crop((1, 1, cloth.width - 1, cloth.height - 1)), (margin + 1, margin + 1))
    return encode_png(sign)


def resource_files() -> dict[str, bytes]:
    return {
        "resources/PUs.png": encode_png(_coin("", 12)),
        "resources/PUs_large.png": encode_png(_coin("¤", 24)),
    }


def _star(outer: float, inner: float) -> list[Dot]:
    reaches = enumerate([outer, inner] * 5)
    return [(reach * sin(n * pi / 5), -reach * cos(n * pi / 5)) for n, reach in reaches]


def _coin(text: str, size: int) -> Image.Image:
    coin = Image.new("RGBA", (_SIDE, _SIDE))
    draw = ImageDraw.Draw(coin)
    for radius, shift, colour in _DISCS:
        draw.circle((_MIDDLE + shift, _MIDDLE + shift), radius, colour)
    face = font("Black", min(80, 132 // max(len(text), 1)))
    _, top, _, bottom = face.getbbox(text, anchor="ms")
    draw.text((_MIDDLE + 1, _MIDDLE + 1 - (top + bottom) / 2), text, _INK, face, anchor="ms")
    return coin.resize((size, size), Image.Resampling.BOX)
