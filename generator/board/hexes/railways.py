"""Lays railways from hex to hex."""

from collections.abc import Collection
from heapq import heappop, heappush
from itertools import pairwise

from generator.base.diagnostics import Faults
from generator.board.hexes.georeference import Georeference
from generator.board.hexes.survey import HexSurvey
from generator.model import hex_grid
from generator.model.hex_grid import Cell
from generator.scenario.boards.hexes_file import HexesFile

RailSide = frozenset[Cell]

# The cost of a step, and what is added to it.
_NEW_TRACK, _OLD_TRACK = 10, 7
_BRIDGE, _FRONTIER, _DETOUR = 7, 12, 2


def lay_railways(
    file: HexesFile,
    fit: Georeference,
    survey: HexSurvey,
    rivers: Collection[RailSide],
    sea: Collection[RailSide],
    faults: Faults,
) -> set[RailSide]:
    """Between two stops a line keeps near the straight way, and shuns bridges and frontiers."""
    seats = survey.seats
    laid: set[RailSide] = set()

    def cost(here: Cell, there: Cell) -> int:
        link = frozenset((here, there))
        if link in laid:
            return _OLD_TRACK
        abroad = survey.regions[here] != survey.regions[there]
        return _NEW_TRACK + _BRIDGE * (link in rivers) + _FRONTIER * abroad

    def lay(first: Cell, last: Cell) -> bool:
        straight = set(hex_grid.straight_line(first, last))
        near = {
            candidate
            for cell in straight
            for candidate in (cell, *hex_grid.around(cell))
            if candidate in survey.regions
        }
        came_from: dict[Cell, Cell] = {}
        waiting = [(0, first, first)]
        while waiting and last not in came_from:
            spent, here, before = heappop(waiting)
            if came_from.setdefault(here, before) is before and here in near:
                near.remove(here)
                for there in near.intersection(hex_grid.around(here)):
                    if frozenset((here, there)) not in sea:
                        step = cost(here, there) + _DETOUR * (there not in straight)
                        heappush(waiting, (spent + step, there, here))
        if last not in came_from:
            return False
        while last != first:
            laid.add(frozenset((last, came_from[last])))
            last = came_from[last]
        return True

    for name, route in file.tables.railways.items():
        cells = [
            seats.get(stop) if isinstance(stop, str) else hex_grid.cell_at(*fit([stop])[0].tolist())
            for stop in route
        ]
        for index, (first, last) in enumerate(pairwise(cells)):
            if not (first in survey.regions and last in survey.regions and lay(first, last)):
                start, end = (
                    stop if isinstance(stop, str) else list(stop) for stop in route[index:][:2]
                )
                message = f'the railway "{name}" finds no way over the land of the board'
                place = file.document.place("railways", name, index + 1)
                faults.add("board-geometry", place, f'{message} from "{start}" to "{end}"')
    return laid
