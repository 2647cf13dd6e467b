"""Words as pictures."""

from functools import cache
from math import ceil

from PIL import Image, ImageDraw, ImageFilter

from generator.render.art.fonts import Style, font, sans
from generator.render.art.hexes.colours import NUMBER, PAPER

_PADDING = 6
_NUMBER_SIZE = 17


def words(
    text: str, style: Style, size: int, ink: str, tracking: float = 0, halo: bool = True
) -> Image.Image:
    """`tracking` is the extra space between letters, in ems."""
    face = font(style, size)
    runs = list(text) if tracking else [text]
    widths = [face.getlength(run) + tracking * size for run in runs]
    width = ceil(sum(widths) - tracking * size)
    letters = Image.new("L", (width + 2 * _PADDING, ceil(1.3 * size) + 2 * _PADDING))
    x: float = _PADDING
    for run, advance in zip(runs, widths, strict=True):
        ImageDraw.Draw(letters).text((x, _PADDING + size), run, 255, face, anchor="ls")
        x += advance
    return _inked(letters, ink, halo)


def hex_number(number: str, halo: bool) -> Image.Image:
    """Set from two ready halves, as a board has thousands of numbers and few columns and rows."""
    half = len(number) // 2
    column, row = _digits(number[:half]), _digits(number[half:])
    letters = Image.new("L", (column.width + row.width + 2 * _PADDING, column.height))
    letters.paste(column, (_PADDING, 0))
    letters.paste(row, (_PADDING + column.width, 0))
    return _inked(letters, NUMBER, halo)


@cache
def _digits(digits: str) -> Image.Image:
    face = sans("Semibold", _NUMBER_SIZE)
    letters = Image.new("L", (ceil(face.getlength(digits)), _NUMBER_SIZE + _PADDING))
    ImageDraw.Draw(letters).text((0, _NUMBER_SIZE), digits, 255, face, anchor="ls")
    return letters


def _inked(letters: Image.Image, ink: str, halo: bool) -> Image.Image:
    picture = Image.new("RGBA", letters.size, ink)
    picture.putalpha(letters)
    if not halo:
        return picture
    glow = Image.new("RGBA", letters.size, PAPER)
    glow.putalpha(
        letters.filter(ImageFilter.GaussianBlur(2)).point(lambda level: min(level * 7, 225))
    )
    return Image.alpha_composite(glow, picture)
