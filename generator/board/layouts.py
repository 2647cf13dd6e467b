"""A board's layout, from the cache where possible.

The geometry libraries take longer to import than a cached build takes, so each is imported late.
Only a painter needs the scenery, so it comes as a function, which lays the board out at most once.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from generator.base.cache import remembered
from generator.base.progress import Progress

if TYPE_CHECKING:
    from generator.board.hexes.scenery import HexScenery
    from generator.board.regions.flaws import Flaw
    from generator.board.regions.scenery import Scenery
    from generator.model.board import Board
    from generator.model.hex_map import HexMap
    from generator.scenario.boards.hexes_file import HexesFile
    from generator.scenario.boards.regions_file import RegionsFile


def lay_out_regions(file: RegionsFile, progress: Progress) -> tuple[Board, Callable[[], Scenery]]:
    @cache
    def built() -> tuple[Board, Scenery]:
        from generator.board.regions.build import build_regions

        progress("Laying out the borders", 0)
        return build_regions(file)

    return remembered("layout", file.fingerprint, lambda: built()[0]), lambda: built()[1]


class FaultyLayout(NamedTuple):
    board: Board
    flaws: tuple[Flaw, ...] = ()


def lay_out_despite_faults(
    file: RegionsFile, progress: Progress, on_outlines: Callable[[Board], None] | None = None
) -> FaultyLayout:
    """For an editor. `on_outlines` is given the board before it has labels and slots."""

    def plan() -> FaultyLayout:
        progress("Laying out the borders", 0)
        from generator.board.regions.plan import plan_board

        planned = plan_board(file, despite_faults=True, on_outlines=on_outlines)
        return FaultyLayout(planned.board, tuple(planned.flaws))

    def sound() -> Board:
        if (layout := remembered("faulty-layout", key, plan)).flaws:
            raise _Faulty(layout)
        return layout.board

    # A flaw names its line, and so depends on more than the board does.
    key = f"{file.fingerprint}{[origin.place.line for origin in file.document.origins.values()]}"
    key += file.document.place().file
    try:
        return FaultyLayout(remembered("layout", file.fingerprint, sound))
    except _Faulty as faulty:
        return faulty.layout


class _Faulty(Exception):
    """Keeps a board with faults out of the place where a build looks for a sound one."""

    def __init__(self, layout: FaultyLayout) -> None:
        self.layout = layout


def lay_out_hexes(
    file: HexesFile, progress: Progress
) -> tuple[Board, HexMap, Callable[[], HexScenery]]:
    @cache
    def built() -> tuple[Board, HexMap, HexScenery]:
        from generator.board.hexes.build import build_hexes

        progress("Laying out the hexes", 0)
        return build_hexes(file)

    return *remembered("layout", file.fingerprint, lambda: built()[:2]), lambda: built()[2]
