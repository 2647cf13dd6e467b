"""Finds room on a finished board for the markers that only some games have."""

from collections.abc import Iterator, Mapping, Sequence
from math import dist

import numpy as np
import shapely

from generator.board.regions.free_space import Extent, FreeSpace, Rectangle, box_about, slot_box
from generator.board.regions.label_and_slots import COMFORTABLE, MARGIN, PLENTY
from generator.board.regions.territory_layout import EDGE_MARGIN, REACH
from generator.model.board import Board, Point, Territory

_NEAR = 90  # pixels from the edge of its label, within which a marker plainly belongs to it
_CELL = 2


def place_markers(
    board: Board, sizes: Mapping[str, Extent], emblems: Sequence[tuple[Point, int]]
) -> dict[str, Point]:
    """The middle of a marker in each territory of `sizes`. Nothing else moves to make room.

    `emblems` has the corner and size of each square picture that is on the board already.
    """
    taken = [(x, y, x + size, y + size) for (x, y), size in emblems]
    taken += [_label_box(territory) for territory in board.territories]
    return {
        name: _place(board.by_name[name], _room(board, board.by_name[name]).without(*taken), size)
        for name, size in sizes.items()
    }


def _place(territory: Territory, room: FreeSpace, size: Extent) -> Point:
    """By the label, and under as few of the first units as can be."""
    x, y = territory.label
    target = (x, y - territory.label_size[1] // 2) if territory.water else territory.income_marker
    reach = _NEAR + territory.label_size[0] // 2
    for clear in (len(territory.slots), PLENTY, COMFORTABLE, 4, 2, 1, 0):
        spot = room.without(*map(slot_box, territory.slots[:clear])).nearest(size, target)
        if spot and (clear <= 4 or dist(spot, target) < reach):
            return spot
    return territory.centre


def _label_box(territory: Territory) -> Rectangle:
    width, height = territory.label_size
    return box_about(territory.label, (width + 2 * MARGIN, height + 2 * MARGIN))


def _room(board: Board, territory: Territory) -> FreeSpace:
    left, top, right, bottom = box_about(territory.centre, (2 * REACH, 2 * REACH))
    window = (
        max(left, EDGE_MARGIN),
        max(top, EDGE_MARGIN),
        min(right, board.width - EDGE_MARGIN),
        min(bottom, board.height - EDGE_MARGIN),
    )
    # The engine's outline of a sea has no holes for its islands.
    shores = (board.by_name[name] for name in board.neighbours[territory.name] if territory.water)
    land = [part for shore in shores if not shore.water for part in _parts(shore)]
    shape = shapely.MultiPolygon(list(_parts(territory)))
    return FreeSpace(shape, np.array(land, object), window, _CELL)


def _parts(territory: Territory) -> Iterator[shapely.Polygon]:
    return (shapely.Polygon(ring) for ring in territory.rings)
