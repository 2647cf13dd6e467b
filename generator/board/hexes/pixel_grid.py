"""Where the grid lies on the board, in pixels."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from generator.model import hex_grid
from generator.model.board import UNIT_SIZE, Point, Ring
from generator.model.hex_grid import Cell, Corner


@dataclass(frozen=True)
class PixelGrid:
    """It is cut through the hexes of its first and last columns and rows, so none is missing."""

    columns: range
    rows: range
    hex_height: int
    unit_size: int = UNIT_SIZE

    @cached_property
    def step(self) -> Point:
        """A quarter of a hex's width and half of its height. Whole, so that neighbours meet."""
        return round(self.hex_height / sqrt(12)), self.hex_height // 2

    @cached_property
    def origin(self) -> Corner:
        return 3 * self.columns[0] - 1, 2 * self.rows[0]

    @cached_property
    def size(self) -> Point:
        return self.pixel((3 * self.columns[-1] + 1, 2 * self.rows[-1] + 1))

    def pixel(self, corner: Corner) -> Point:
        (left, top), (across, down) = self.origin, self.step
        return (corner[0] - left) * across, (corner[1] - top) * down

    def middle(self, cell: Cell) -> Point:
        return self.pixel(hex_grid.middle(cell))

    def ring(self, cell: Cell) -> Ring:
        return tuple(map(self.pixel, hex_grid.corners(cell)))

    def slots(self, cell: Cell, keep_middle_clear: bool) -> tuple[Point, ...]:
        x, y = self.middle(cell)
        offsets = self._slot_offsets[keep_middle_clear]
        return tuple((x + across, y + down) for across, down in offsets)

    @cached_property
    def _slot_offsets(self) -> tuple[list[Point], list[Point]]:
        """Rows of units. The hex's number above and its name below are covered last, if at all."""
        (across, down), size = self.step, self.unit_size
        rows = (2 * down - UNIT_SIZE) // UNIT_SIZE
        rows = min(rows, 2 * down // size)
        middles = []
        for row in range(rows):
            y = (2 * row + 1 - rows) * size // 2
            count = int(2 * across * (2 - (abs(y) + size / 2) / down)) // size
            middles += [((2 * at + 1 - count) * size // 2, y) for at in range(count)]
        inner_first = sorted(middles, key=lambda at: (at[0] ** 2 + at[1] ** 2, at[1], at[0]))
        inner_last = sorted(middles, key=lambda at: (abs(at[1]) < size, at[1], abs(at[0])))
        if rows * size > 2 * down - UNIT_SIZE:
            inner_last = sorted(middles, key=lambda at: (at[1] > 0, at == (0, 0), -at[1], at[0]))
        first, second = (
            [(x - size // 2, y - size // 2) for x, y in order]
            for order in (inner_first, inner_last)
        )
        return first, second
