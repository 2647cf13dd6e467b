"""How the engine cuts a board into tiles, and how many rows of them we work on at once."""

import os

from PIL import Image

from generator.render.art.png import encode_png

TILE = 256
WORKERS = min(os.cpu_count() or 1, 4)
"""Capped, because each thread holds a whole row of tiles in memory."""


def tile_path(folder: str, left: int, top: int) -> str:
    return f"{folder}/{left // TILE}_{top // TILE}.png"


def cut_into_tiles(folder: str, strip: Image.Image, top: int) -> dict[str, bytes]:
    return {
        tile_path(folder, left, top): encode_png(strip.crop((left, 0, left + TILE, TILE)))
        for left in range(0, strip.width, TILE)
    }
