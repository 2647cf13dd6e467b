"""Moves rivers onto hexsides."""

from collections.abc import Mapping

import numpy as np
import shapely

from generator.board.hexes.georeference import Georeference
from generator.board.hexes.survey import HexSurvey
from generator.board.projection import Points
from generator.model import hex_grid
from generator.model.hex_grid import Cell, Corner
from generator.scenario.boards.hexes_tables import Hexes

Banks = tuple[Cell, Cell]
"""The hexes to the left and to the right of one hexside, looking downstream."""

# In hexsides, at a river's mouth.
LONGEST_JOIN = 2
LONGEST_OVERLAP = 5


def river_banks(tables: Hexes, fit: Georeference, survey: HexSurvey) -> dict[str, list[Banks]]:
    """A river takes each hexside whose two hexes it passes between.

    A hex with a town counts as being where the town is, so that every town keeps its own bank.
    """
    spots = {cell: hex_grid.centre(cell) for cell in survey.cells()}
    spots |= {cell: tuple(fit([tables.towns[name].at])[0]) for name, cell in survey.seats.items()}
    pairs = [
        (cell, other) for cell in spots for other in hex_grid.around(cell)[1:4] if other in spots
    ]
    spans = np.array([(spots[cell], spots[other]) for cell, other in pairs])
    tree = shapely.STRtree(np.asarray(shapely.linestrings(spans)))
    found: dict[str, list[Banks]] = {}
    wet: set[Corner] = set()
    for name, river in tables.rivers.items():
        crossed = _crossings(fit(river.course), spans, tree)
        course = [pairs[index] if forwards else pairs[index][::-1] for index, forwards in crossed]
        found[name] = _joined(_without_loops(course), wet, spots)
        wet.update(corner for banks in found[name] for corner in ends(banks))
    return found


def ends(banks: Banks) -> tuple[Corner, Corner]:
    """The upper end first."""
    return hex_grid.side_between(banks[1], banks[0])


def _crossings(course: Points, spans: Points, tree: shapely.STRtree) -> list[tuple[int, bool]]:
    """The spans that are crossed, in order, and whether each starts on the left bank."""
    reaches = np.stack([course[:-1], course[1:]], axis=1)
    reach, span = tree.query(shapely.linestrings(reaches), "crosses")
    flow, across = reaches[reach, 1] - reaches[reach, 0], spans[span, 1] - spans[span, 0]
    turn = _cross(flow, across)
    along = reach + _cross(spans[span, 0] - reaches[reach, 0], across) / turn
    return [(int(span[index]), bool(turn[index] > 0)) for index in np.argsort(along)]


def _cross(first: Points, second: Points) -> Points:
    return first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]


def _without_loops(course: list[Banks]) -> list[Banks]:
    kept: dict[Corner, Banks] = {}
    for banks in course:
        upper, lower = ends(banks)
        kept[upper] = banks
        while lower in kept:
            kept.popitem()
    return list(kept.values())


def _joined(course: list[Banks], wet: set[Corner], sheet: Mapping[Cell, object]) -> list[Banks]:
    """Ends the river where it meets an earlier one, and closes a short gap to that."""
    for index in range(len(course))[-LONGEST_OVERLAP:]:
        if ends(course[index])[1] in wet:
            return course[: index + 1]
    ways = [[banks] for banks in course[-1:]]
    for _ in range(LONGEST_JOIN):
        ways = [[*way, step] for way in ways for step in _onward(way[-1], sheet)]
        for way in ways:
            if ends(way[-1])[1] in wet:
                return _without_loops(course + way[1:])
    return course


def _onward(banks: Banks, sheet: Mapping[Cell, object]) -> list[Banks]:
    left, right = banks
    ahead = hex_grid.around(right)[(hex_grid.around(right).index(left) + 1) % 6]
    return [(left, ahead), (ahead, right)] if ahead in sheet else []
