"""Territory names, lettered as images that the engine lays over the map.

They travel as decorations. Those stay when a player turns the relief off, and unlike the folder
territoryNames they are found inside a zip by TripleA 1.9.
"""

from math import ceil

from msgspec import Struct
from PIL import Image, ImageDraw, ImageFilter

from generator.model.board import Board, Point, Territory
from generator.render.art.fonts import Style, font
from generator.render.art.png import encode_png

_SMALLEST = 9
_PADDING = 7
_LEADING = 1.08
_SCALE = 2


class _Look(Struct, frozen=True):
    style: Style
    largest: int
    tracking: float
    ink: str
    halo: str
    halo_radius: float
    halo_opacity: float


_LAND = _Look("Bold", 30, 0.06, "#1e1712", "#fff8e4", 2.2, 0.86)
_IMPASSABLE = _Look("SemiboldIt", 22, 0.08, "#332b22", "#e8e0cc", 2, 0.8)
_SEA = _Look("SemiboldIt", 28, 0.03, "#ffffff", "#1c4668", 1.6, 0.66)


def name_files(board: Board) -> dict[str, bytes]:
    files, lines = {}, []
    for path, territory in name_paths(board).items():
        image = _letter(territory)
        x, y = name_corner(territory, image)
        files[path] = encode_png(image)
        lines.append(f"{path.removeprefix('misc/')} ({x},{y})\n")
    return files | {"decorations.txt": "".join(lines).encode()}


def name_paths(board: Board) -> dict[str, Territory]:
    """Numbered, because a territory's name need not be a valid file name."""
    named = (territory for territory in board.territories if territory.label_lines)
    return {f"misc/name_{number}.png": territory for number, territory in enumerate(named, 1)}


def name_corner(territory: Territory, image: Image.Image) -> Point:
    x, y = territory.label
    return max(x - image.width // 2, 0), max(y - image.height // 2, 0)


def _letter(territory: Territory) -> Image.Image:
    look = _SEA if territory.water else _IMPASSABLE if territory.impassable else _LAND
    lines = [line if territory.water else line.upper() for line in territory.label_lines]
    room, headroom = territory.label_size
    ems = max(_offsets(line, look, 100)[-1] for line in lines) / 100
    fitting = min(room / max(ems, 1), headroom / (len(lines) * _LEADING), look.largest)
    letters = _set_type(lines, look, int(max(fitting, _SMALLEST) * _SCALE)).reduce(_SCALE)

    halo = letters.filter(ImageFilter.GaussianBlur(look.halo_radius))
    image = Image.new("RGBA", letters.size, look.halo)
    image.putalpha(halo.point(lambda level: min(level * 6, 255) * look.halo_opacity))
    ink = Image.new("RGBA", letters.size, look.ink)
    ink.putalpha(letters)
    return Image.alpha_composite(image, ink)


def _set_type(lines: list[str], look: _Look, size: int) -> Image.Image:
    offsets = [_offsets(line, look, size) for line in lines]
    padding = _PADDING * _SCALE
    width = ceil(max(line[-1] for line in offsets)) + 2 * padding
    letters = Image.new("L", (width, ceil(len(lines) * size * _LEADING) + 2 * padding))
    draw = ImageDraw.Draw(letters)
    for row, (line, starts) in enumerate(zip(lines, offsets, strict=True)):
        left, baseline = (width - starts[-1]) / 2, padding + size * (row * _LEADING + 0.86)
        for letter, start in zip(line, starts, strict=False):
            draw.text((left + start, baseline), letter, 255, font(look.style, size), anchor="ls")
    return letters


def _offsets(line: str, look: _Look, size: int) -> list[float]:
    """Where each letter starts, then where the line ends."""
    face, offsets = font(look.style, size), [0.0]
    for letter in line:
        offsets.append(offsets[-1] + face.getlength(letter) + look.tracking * size)
    offsets[-1] -= look.tracking * size
    return offsets
