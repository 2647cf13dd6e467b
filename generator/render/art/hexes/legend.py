"""The title and the key, which shows only what the map has."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

import numpy as np
import shapely
from PIL import Image, ImageDraw

from generator.board.hexes.boxes import HEADING
from generator.board.hexes.pixel_grid import PixelGrid
from generator.board.hexes.scenery import HexScenery
from generator.model.board import Territory
from generator.model.hex_map import Rank, Terrain
from generator.render.art.hexes import built_features, colours, natural_features, signs
from generator.render.art.hexes.layers import Fill, Layer, Stamp, Stamps, lines
from generator.render.art.hexes.lettering import words
from generator.scenario.boards.hexes_tables import Legend

_COLUMNS = 6
_ENTRY = (230, 215)
_HEAD, _MARGIN = 300, 50
_SWATCH = PixelGrid(range(1, 2), range(1, 2), 140)
_RING = np.array(_SWATCH.ring((1, 1)), float) - _SWATCH.middle((1, 1)) + (100, 85)
_HEX = shapely.Polygon(_RING)
_RANKS: dict[Rank, str] = {"major": "Major city", "dot": "Dot city", "town": "Town"}


def legend_stamps(scenery: HexScenery) -> Iterator[Stamp]:
    """It is kept on the board."""
    if scenery.tables.legend and scenery.legend:
        picture, (width, height) = _legend(scenery.tables.legend, scenery), scenery.pixel_grid.size
        picture.thumbnail(scenery.legend_room, Image.Resampling.LANCZOS)
        x, y = (
            max(min(at, room - size / 2 - _MARGIN), size / 2 + _MARGIN)
            for at, room, size in zip(scenery.legend, (width, height), picture.size, strict=True)
        )
        yield picture, x, y


def _legend(legend: Legend, scenery: HexScenery) -> Image.Image:
    entries = list(_entries(scenery))
    width = _COLUMNS * _ENTRY[0] + 2 * _MARGIN
    height = _HEAD + ceil(len(entries) / _COLUMNS) * _ENTRY[1] + _MARGIN
    picture, room = _panel(width, height, _HEAD - 24), width - 4 * _MARGIN
    title = partial(words, legend.title.upper(), "Black", ink=colours.BORDER, tracking=0.1)
    subtitle = partial(words, legend.subtitle or "", "SemiboldIt", ink=colours.INK, tracking=0.05)
    stamps = [
        (_fitted(title, 124, room), width / 2, 112.0),
        (_fitted(subtitle, 50, room), width / 2, 218.0),
    ]
    for index, (caption, layers) in enumerate(entries):
        row, column = divmod(index, _COLUMNS)
        x, y = _MARGIN + (column + 0.5) * _ENTRY[0], _HEAD + row * _ENTRY[1]
        swatch = Image.new("RGBA", (200, 170))
        for layer in (*lines([_HEX.boundary], (2, colours.GRID)), *layers):
            layer.draw(swatch, 0)
        stamps += [(swatch, x, y + 85), (words(caption, "Bold", 22, colours.INK), x, y + 184)]
    Stamps(stamps).draw(picture, 0)
    return picture


def box_stamp(title: str, box: Territory) -> Stamp:
    (left, top), _, (right, bottom), _ = box.rings[0]
    # A little larger than the territory, to hide the engine's outline.
    picture = _panel(right - left + 4, bottom - top + 4, HEADING)
    heading = partial(words, title, "Bold", ink=colours.BORDER, tracking=0.03)
    fitted = _fitted(heading, 38, picture.width - _MARGIN)
    Stamps([(fitted, picture.width / 2, HEADING * 0.56)]).draw(picture, 0)
    return picture, *box.centre


def _panel(width: int, height: int, rule: int) -> Image.Image:
    picture = Image.new("RGBA", (width, height), colours.PAPER)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 0, width - 1, height - 1), outline=colours.INK, width=6)
    draw.rectangle((13, 13, width - 14, height - 14), outline=colours.INK, width=2)
    draw.line((_MARGIN, rule, width - _MARGIN, rule), colours.BORDER, 2)
    return picture


def _fitted(letter: Callable[[int], Image.Image], size: int, room: int) -> Image.Image:
    return letter(min(size, max(size * room // letter(size).width, 8)))


def _entries(scenery: HexScenery) -> Iterator[tuple[str, list[Layer]]]:
    hexes = scenery.hexes.values()
    for terrain in ("clear", *colours.WASHES):
        if any(hex.terrain == terrain for hex in hexes):
            yield terrain.capitalize(), _terrain(terrain)
    course = [natural_features.meandering(_RING[2:6])]
    for major in sorted({river.major for river in scenery.tables.rivers.values()}, reverse=True):
        layers = natural_features.river_layers(*((course, []) if major else ([], course)))
        yield "Major river" if major else "River", layers
    if len({hex.country for hex in hexes}) > 1:
        band, line = built_features.frontier_layers([shapely.LineString(_RING[2:6])])
        yield "Frontier", band + line
    if scenery.railways:
        yield "Railway", built_features.railway_layers([shapely.LineString([(40, 120), (160, 50)])])
    for rank, caption in _RANKS.items():
        if any(hex.rank == rank for hex in hexes):
            yield caption, _sign(signs.town_sign(rank))
    for kind in sorted({hex.fortification for hex in hexes if hex.fortification}):
        yield kind.capitalize(), _sign(signs.fort_sign(kind))
    for quality in sorted({works for hex in hexes for works in hex.fortified.values()}):
        side = signs.hexside_sign(quality, int(_RING[1, 0] - _RING[0, 0]), 0)
        yield f"{quality.capitalize()} line", [Stamps([(side, 100, _RING[0, 1])])]
    if any(hex.airfield for hex in hexes):
        yield "Airfield", _sign(signs.airfield_sign())


def _terrain(terrain: Terrain) -> list[Layer]:
    if terrain == "clear":
        return []
    patch = natural_features.natural(_HEX, 70)
    scattered = natural_features.scatter(terrain, patch, shapely.STRtree([]))
    return [Fill(patch, colours.WASHES[terrain]), Stamps(scattered)]


def _sign(picture: Image.Image) -> list[Layer]:
    return [Stamps([(picture, 100, 85)])]
