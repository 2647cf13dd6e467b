"""Cuts a board of hexes down to the part that is played."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from shapely.affinity import translate

from generator.base.diagnostics import Faults
from generator.board.hexes import boxes
from generator.board.hexes.pixel_grid import PixelGrid
from generator.board.hexes.scenery import HexScenery
from generator.model.board import Point
from generator.model.hex_grid import Cell, cell_of
from generator.model.hex_map import Hex, HexMap
from generator.scenario.boards.hexes_file import HexesFile
from generator.scenario.boards.hexes_tables import Part

_LEGEND = (900, 700)
_GAP = 50
# TripleA zooms out only until the sheet fills the window, so a narrow one is never seen whole.
_WINDOW_SHAPE = 1.65


def cut_down(
    file: HexesFile, part: Part, whole: HexMap, scenery: HexScenery
) -> tuple[HexMap, HexScenery, dict[str, Point]]:
    """With the middle of each box. The boxes and the legend move to the left of the hexes."""
    kept = _kept(file, part, scenery)
    numbers = {hex.number for hex in kept.values()}
    hexes = {cell: _within(hex, numbers) for cell, hex in kept.items()}

    old = scenery.pixel_grid
    grid = _sheet(old, hexes, len(file.tables.boxes))
    across, down = grid.pixel(old.origin)
    panels = _GAP + _LEGEND[0] // 2

    def is_on_the_sheet(cell: Cell) -> bool:
        return cell[0] in grid.columns and cell[1] in grid.rows

    labels = {text: (x + across, y + down) for text, (x, y) in scenery.labels.items()}
    scenery = replace(
        scenery,
        pixel_grid=grid,
        hexes=hexes,
        land=translate(scenery.land, across, down),
        lakes=translate(scenery.lakes, across, down),
        terrain={cell: kind for cell, kind in scenery.terrain.items() if is_on_the_sheet(cell)},
        labels={
            text: (x, y)
            for text, (x, y) in labels.items()
            if 2 * panels < x < grid.size[0] and 0 < y < grid.size[1]
        },
        legend=(panels, _GAP + _LEGEND[1] // 2),
        legend_room=_LEGEND,
    )
    middles = {
        name: (panels, _GAP + _LEGEND[1] + index * (boxes.HEIGHT + _GAP) - boxes.HEIGHT // 2)
        for index, name in enumerate(file.tables.boxes, 1)
    }
    played = {hex.number: hex for hex in hexes.values()}
    return replace(whole, hexes=played, whole=whole), scenery, middles


def _sheet(whole: PixelGrid, cells: Iterable[Cell], box_count: int) -> PixelGrid:
    columns, rows = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*cells, strict=True))
    pitch = 3 * whole.step[0]
    panels_height = 2 * _GAP + _LEGEND[1] + box_count * (boxes.HEIGHT + _GAP)
    height = max(len(rows), ceil(panels_height / whole.hex_height) + 1)
    left = columns.start - ceil((_LEGEND[0] + _GAP) / pitch)
    right = max(columns.stop, left + ceil(_WINDOW_SHAPE * height * whole.hex_height / pitch))
    return replace(whole, columns=range(left, right), rows=range(rows.start, rows.start + height))


def _kept(file: HexesFile, part: Part, scenery: HexScenery) -> dict[Cell, Hex]:
    faults, at = Faults(), file.document.place
    (left, right), (top, bottom) = map(sorted, zip(*map(cell_of, part.corners), strict=True))
    inside = {
        cell: hex
        for cell, hex in scenery.hexes.items()
        if left <= cell[0] <= right and top <= cell[1] <= bottom
    }
    for index, number in enumerate(part.without):
        if cell_of(number) not in inside:
            message = f'"{number}" is not among the hexes between the corners'
            faults.add("board-geometry", at("part", "without", index), message)
    left_out = set(map(cell_of, part.without))
    if not inside.keys() - left_out:
        message = 'no hex in play lies between "{}" and "{}"'.format(*part.corners)
        faults.add("board-geometry", at("part", "corners"), message)
    faults.raise_if_any()
    return {cell: hex for cell, hex in inside.items() if cell not in left_out}


def _within(hex: Hex, numbers: set[str]) -> Hex:
    """It keeps its rivers and works, also where they face a hex that is left out."""
    return replace(
        hex,
        neighbours=tuple(filter(numbers.__contains__, hex.neighbours)),
        railways=tuple(filter(numbers.__contains__, hex.railways)),
    )
