"""Writes the hill shading, in tiles."""

from itertools import product

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter
from sources import polygons, read

from generator.board.geodata import RELIEF_PIXELS, RELIEF_TILE, relief_tile

GAIN = 420


def blurred(values, radius):
    image = Image.fromarray(np.clip(values, 0, 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float32)


def write_relief(source, ground, folder):
    """Keeps the hill shading alone: brightness over the mean brightness of the land about it."""
    picture = Image.open(source).convert("L")
    mask = Image.new("L", picture.size)
    lakes = [geometry for _, geometry in read(folder, "lakes")]
    for shapes, fill in ((ground, 255), (lakes, 0)):
        for part in polygons(shapes):
            ring = shapely.get_coordinates(part.exterior) * (1, -1) + (180, 90)
            ImageDraw.Draw(mask).polygon((ring * RELIEF_PIXELS - 0.5).ravel().tolist(), fill)
    land = np.asarray(mask.filter(ImageFilter.MinFilter(3)), np.float32) / 255
    light = np.asarray(picture, np.float32)
    mean = 255 * blurred(light * land, 7) / np.maximum(blurred(255 * land, 7), 1)
    shade = np.where(land > 0, light / np.maximum(mean, 1) - 1, 0)
    grey = np.rint(128 + 127 * np.tanh(GAIN * shade / 127)).astype(np.uint8)
    side = RELIEF_TILE * RELIEF_PIXELS
    for column, row in product(range(360 // RELIEF_TILE), range(180 // RELIEF_TILE)):
        tile = grey[row * side : (row + 1) * side, column * side : (column + 1) * side]
        if np.ptp(tile):
            relief_tile(column, row).parent.mkdir(exist_ok=True)
            Image.fromarray(tile).save(relief_tile(column, row), quality=72, optimize=True)
