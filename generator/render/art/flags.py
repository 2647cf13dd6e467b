"""A player's flag, its icon beside units, and what marks its capital."""

from functools import cache
from itertools import cycle
from math import ceil, cos, pi, sin

from PIL import Image, ImageDraw

from generator.model.board import CAPITAL_MARKER_SIZE, FLAG_MARKER_HEIGHT, FLAG_MARKER_SIZE
from generator.render.art.png import encode_png
from generator.scenario.flag_notation import BANDS, DEFAULT_SIZES, FlagDesign, FlagLayer

_SCALE = 3
_INK = "#1d1a17"
_FACE = 50
_SHADOW = 2
_NORDIC_UPRIGHT = 0.37


def flag_files(player: str, flag: FlagDesign | None, colour: str) -> dict[str, bytes]:
    """The owner's `colour` shows wherever the flag's layers leave a gap."""
    layers = flag or ()
    cloth = _cloth(layers, colour, (30 * 4, 20 * 4))
    return {
        f"flags/{player}.png": encode_png(_framed(cloth, (32, 22))),
        f"flags/{player}_small.png": encode_png(_framed(cloth, (16, 12))),
        f"flags/{player}_large.png": encode_png(_roundel(layers, colour)),
    }


def large_flag_png(flag: FlagDesign, colour: str) -> bytes:
    return encode_png(_framed(_cloth(flag, colour, (360, 240)), (122, 82)))


def minor_marker_png(flag: FlagDesign | None, colour: str) -> bytes:
    """The flag itself, so that it is not taken for the roundel on a power's capital."""
    size = (FLAG_MARKER_SIZE - _SHADOW, FLAG_MARKER_HEIGHT - _SHADOW)
    top = (FLAG_MARKER_SIZE - FLAG_MARKER_HEIGHT) // 2
    image = Image.new("RGBA", (FLAG_MARKER_SIZE, FLAG_MARKER_SIZE))
    image.paste("#00000050", (_SHADOW, top + _SHADOW, FLAG_MARKER_SIZE, top + FLAG_MARKER_HEIGHT))
    image.paste(_framed(_cloth(flag or (), colour, (size[0] * 4, size[1] * 4)), size), (0, top))
    return encode_png(image)


def _framed(cloth: Image.Image, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGB", size, _INK)
    image.paste(cloth.resize((size[0] - 2, size[1] - 2), Image.Resampling.BOX), (1, 1))
    return image


def _roundel(layers: FlagDesign, colour: str) -> Image.Image:
    image = Image.new("RGBA", (CAPITAL_MARKER_SIZE, CAPITAL_MARKER_SIZE))
    face = _cloth(layers, colour, (_FACE * _SCALE,) * 2).reduce(_SCALE)
    corner = (CAPITAL_MARKER_SIZE - _FACE) // 2
    mask, mount = _mount()
    image.paste(face, (corner, corner), mask)
    image.alpha_composite(mount)
    return image


@cache
def _mount() -> tuple[Image.Image, Image.Image]:
    """The mask of a roundel's face, and the brass rim and glaze that lie over it."""
    side = CAPITAL_MARKER_SIZE * _SCALE
    middle = (side / 2 - 0.5,) * 2
    slope = Image.linear_gradient("L").rotate(30).crop((40, 40, 216, 216)).resize((side, side))

    def ramp(upper: str, lower: str) -> Image.Image:
        ends = (Image.new("RGBA", (side, side), colour) for colour in (lower, upper))
        return Image.composite(next(ends), next(ends), slope)

    mount = Image.new("RGBA", (side, side))
    for radius, paint in (
        (32, ramp("#00000010", "#00000060")),
        (30.5, ramp(_INK, _INK)),
        (29.3, ramp("#fff6c8", "#8a5c14")),
        (26.6, ramp("#7a500e", "#f4d884")),
        (25, ramp(_INK, _INK)),
        (24.2, ramp("#ffffff30", "#00000038")),
    ):
        disc = Image.new("1", (side, side))
        ImageDraw.Draw(disc).circle(middle, radius * _SCALE, 1)
        mount.paste(paint, mask=disc)
    mask = Image.new("L", (_FACE, _FACE))
    ImageDraw.Draw(mask).circle((_FACE / 2 - 0.5,) * 2, 26, 255)
    return mask, mount.reduce(_SCALE)


def _cloth(layers: FlagDesign, colour: str, size: tuple[int, int]) -> Image.Image:
    cloth = Image.new("RGB", size, colour)
    for layer in layers:
        width, height = (size[0] // 2, round(size[1] * 7 / 13)) if layer.in_canton else size
        if layer.shape in BANDS:
            _paint_bands(cloth, layer, width, height)
        else:
            cloth.paste(layer.colours[0], (0, 0), _stencil(layer, width, height))
    return cloth


def _paint_bands(cloth: Image.Image, layer: FlagLayer, width: int, height: int) -> None:
    share = layer.size / 100 if layer.size else 1 / len(layer.colours)
    for index, colour in zip(range(ceil(1 / share)), cycle(layer.colours)):
        start = min(index * share, 1)
        left, top = (0, start * height) if layer.shape == "stripes" else (start * width, 0)
        cloth.paste(colour, (round(left), round(top), width, height))


def _stencil(layer: FlagLayer, width: int, height: int) -> Image.Image:
    stencil = Image.new("1", (width, height), layer.shape == "field")
    draw = ImageDraw.Draw(stencil)
    share = (layer.size or DEFAULT_SIZES.get(layer.shape, 100)) / 100
    across, down = layer.at or (50, 50)
    x, y, radius = across / 100 * width - 0.5, down / 100 * height - 0.5, share * height / 2

    def block(centre: float, half_width: float, half_height: float) -> None:
        corners = (centre - half_width, y - half_height, centre + half_width, y + half_height)
        draw.rectangle([round(value) for value in corners], 1)

    match layer.shape:
        case "cross" | "nordic":
            block(x, width, radius)
            block(x if layer.shape == "cross" else width * _NORDIC_UPRIGHT, radius, height)
        case "saltire":
            draw.line((0, 0, width, height), 1, ceil(2 * radius))
            draw.line((0, height, width, 0), 1, ceil(2 * radius))
        case "triangle":
            draw.polygon((0, 0, share * width, y, 0, height), 1)
        case "disc":
            draw.circle((x, y), radius, 1)
        case "crescent":
            draw.circle((x, y), radius, 1)
            draw.circle((x + radius * 0.28, y), radius * 0.8, 0)
        case "star":
            reaches = enumerate([radius, radius * 0.4] * 5)
            draw.polygon(
                [(x + r * sin(n * pi / 5), y - r * cos(n * pi / 5)) for n, r in reaches], 1
            )
        case "plus":
            block(x, radius, radius * 0.3)
            block(x, radius * 0.3, radius)
        case "dash":
            block(x, width * 0.3, radius)
    return stencil
