"""Small signs in words: the icons of resources, and what a hex is worth."""

from PIL import Image, ImageDraw

from generator.render.art.fonts import sans
from generator.render.art.png import encode_png

_LINE = 10
_MARGIN = 2


def caption_png(text: str, paper: str, ink: str) -> bytes:
    """It stands in for an icon, since TripleA names a resource only in a tooltip.

    The Resources tab has narrow columns, so each word gets a line.
    """
    face, lines = sans("Bold", 11), text.split()
    width = round(max(map(face.getlength, lines))) + 2 * _MARGIN
    image = Image.new("RGBA", (width, _LINE * len(lines) + _MARGIN))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, width - 1, image.height - 1), 3, paper)
    for number, line in enumerate(lines, 1):
        draw.text((width // 2, number * _LINE - 1), line, ink, face, anchor="ms")
    return encode_png(image)


def prize_png(points: int, size: int, paper: str, ink: str) -> bytes:
    image = Image.new("RGBA", (size, size))
    draw, middle = ImageDraw.Draw(image), size // 2
    draw.rounded_rectangle((0, 2, size - 1, size - 3), 6, paper, ink)
    draw.text(
        (middle, middle + 2), f"{points} VP", ink, sans("Bold", 18 if points < 10 else 14), "ms"
    )
    draw.text((middle, size - 7), "a turn", ink, sans("Semibold", 12), "ms")
    return encode_png(image)
