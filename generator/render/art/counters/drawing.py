"""Draws a counter. Text is set at its final size, so that the font's hinting keeps it sharp."""

from functools import cache

from PIL import Image, ImageColor, ImageDraw, ImageOps

from generator.model.board import UNIT_SIZE
from generator.render.art.counters.faces import Face, Wear
from generator.render.art.counters.symbols import symbol_picture
from generator.render.art.fonts import sans
from generator.render.art.png import encode_png

_SIDE = UNIT_SIZE - 2
"""The rest is its shadow. All lengths are those of a counter of the usual size."""
_MIDDLE = _SIDE // 2
_BLACK, _WHITE, _CREAM, _RED = "#16130f", "#ffffff", "#fbf6e6", "#b3170f"
_BAND_TOP = 29
_PICTURE_HEIGHT = 26
_FIELDS = {"armour": "#f6dc7a", "motorised": "#f6dc7a", "cavalry": "#cfe6b8"}
"""Mobile troops stand out by the colour in their frame."""
_BANDS = {Wear.WEAKENED: (_CREAM, _RED), Wear.SHATTERED: (_RED, _WHITE)}
"""The band behind the ratings, and their ink."""


def counter_png(face: Face, colour: str, wear: Wear = Wear.FRESH, size: int = UNIT_SIZE) -> bytes:
    zoom, ink = size / UNIT_SIZE, _ink_on(colour)
    band, figures = _BANDS.get(wear, (None, ink))
    image = _blank(colour, band, size).copy()

    def write(text: str, *lengths: int, ink: str = ink) -> None:
        middle, baseline, height, room = (round(length * zoom) for length in lengths)
        _print(image, text, middle, baseline, height, room, ink)

    if isinstance(face.symbol, tuple):
        field = next((_FIELDS[mark] for mark in _FIELDS if mark in face.symbol), _CREAM)
        middle = _MIDDLE - (4 if face.label else 0)
        corner = round((middle - 20) * zoom), round(6 * zoom)
        image.alpha_composite(symbol_picture(face.symbol, ink, field, zoom), corner)
        if set(face.size) <= {"I", "X"} and len(face.size) <= 4:
            _size_mark(image, face.size, round(middle * zoom), zoom, ink)
        else:
            write(face.size.upper(), middle, 10, 9, 34)
        write(face.label, 38, 24, 10, 12)
    else:
        top, bottom = 10 if face.label else 2, _BAND_TOP + 1 if face.ratings or band else _SIDE
        picture = symbol_picture(face.symbol, ink, ink, zoom)
        if bottom - top < _PICTURE_HEIGHT:
            picture = ImageOps.scale(picture, (bottom - top) / _PICTURE_HEIGHT)
        across, down = round(_MIDDLE * zoom), round((top + bottom) * zoom)
        image.alpha_composite(picture, (across - picture.width // 2, (down - picture.height) // 2))
        write(face.label, _MIDDLE, 9, 9, _SIDE - 4)
    write(face.ratings, _MIDDLE, 42, 16, _SIDE - 4, ink=figures)
    return encode_png(image)


@cache
def _blank(colour: str, band: str | None, size: int) -> Image.Image:
    scale, last = 4, 4 * (size - 2) - 1
    image = Image.new("RGBA", (scale * size,) * 2)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((6, 6, last + 8, last + 8), 18, "#00000070")
    draw.rounded_rectangle((0, 0, last, last), 16, _mixed(colour, _BLACK, 0.7))
    draw.rounded_rectangle((4, 4, last - 4, last - 4), 12, _mixed(colour, _WHITE, 0.4))
    draw.rounded_rectangle((8, 8, last - 4, last - 4), 12, colour)
    if band:
        box = (4, scale * round(_BAND_TOP * size / UNIT_SIZE), last - 4, last - 4)
        draw.rounded_rectangle(box, 12, band, corners=(False, False, True, True))
    return image.reduce(scale)


def _size_mark(image: Image.Image, size: str, middle: int, zoom: float, ink: str) -> None:
    """Strokes and crosses are set pixel by pixel, since type this small blurs."""
    draw, foot, height = ImageDraw.Draw(image), round(9 * zoom), int(4.9 * zoom)
    widths = [2 if stroke == "I" else height + 2 for stroke in size]
    left = middle - (sum(widths) + 2 * len(size) - 2) // 2
    for width in widths:
        for x in (left, left + 1):
            draw.line((x, foot - height, x + width - 2, foot), ink)
            draw.line((x, foot, x + width - 2, foot - height), ink)
        left += width + 2


def _print(
    image: Image.Image, text: str, middle: int, baseline: int, size: int, room: int, ink: str
) -> None:
    if text:
        letters = _letters(text, size, room)
        image.paste(ink, (middle - letters.width // 2, baseline - size), letters)


@cache
def _letters(text: str, size: int, room: int) -> Image.Image:
    """Too long a line is set a little smaller, and then narrowed. The baseline is at `size`."""
    sizes = range(size, max(size - 4, 8), -1)
    face = sans(
        "Bold",
        next(
            (candidate for candidate in sizes if sans("Bold", candidate).getlength(text) <= room),
            sizes[-1],
        ),
    )
    letters = Image.new("L", (max(round(face.getlength(text)), 1), size + 3))
    ImageDraw.Draw(letters).text((0, size), text, 255, face, anchor="ls")
    return letters.resize((min(letters.width, room), letters.height), Image.Resampling.LANCZOS)


def _ink_on(colour: str) -> str:
    return _BLACK if Image.new("RGB", (1, 1), colour).convert("L").tobytes()[0] > 140 else _WHITE


def _mixed(colour: str, other: str, share: float) -> tuple[int, ...]:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return tuple(round(own + (theirs - own) * share) for own, theirs in pairs)
