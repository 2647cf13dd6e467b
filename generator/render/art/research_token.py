"""The icons for research tokens: a flask on a blue disc."""

from generator.render.art.png import encode_png
from generator.render.art.supersampling import Sketch, mirrored

_HALF_FLASK = ((0, -7), (3, -7), (3, -5.5), (2, -5.5), (2, -1.5), (6, 5.5), (5, 7), (0, 7))


def research_token_files() -> dict[str, bytes]:
    return {"resources/techTokens.png": _token(12), "resources/techTokens_large.png": _token(24)}


def _token(size: int) -> bytes:
    sketch, scale = Sketch(size, size), size / 24
    sketch.disc(0, 0, 11.5 * scale, "#14304d")
    sketch.disc(0, 0, 10 * scale, "#2f74c9")
    sketch.shape([(x * scale, (y - 1) * scale) for x, y in mirrored(_HALF_FLASK)], "#ffffff")
    return encode_png(sketch.finished())
