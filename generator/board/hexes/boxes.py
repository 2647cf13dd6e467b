"""Boxes beside the hexes, in which a game keeps its records as tokens."""

from generator.model.board import UNIT_SIZE, Point, Territory

HEADING = 84
"""The height of a box's title."""
_COLUMNS, _ROWS = 4, 2
_PITCH = (2 * UNIT_SIZE, 3 * UNIT_SIZE // 2)
_MARGIN = 16
_WIDTH, HEIGHT = _COLUMNS * _PITCH[0] + 2 * _MARGIN, _ROWS * _PITCH[1] + HEADING + _MARGIN


def box_territory(name: str, middle: Point, unit_size: int) -> Territory:
    left, top = middle[0] - _WIDTH // 2, middle[1] - HEIGHT // 2
    right, bottom = left + _WIDTH, top + HEIGHT
    x, y = left + _MARGIN + (_PITCH[0] - unit_size) // 2, top + HEADING + _MARGIN
    y -= (unit_size - UNIT_SIZE) // 2
    return Territory(
        name=name,
        water=False,
        impassable=True,
        rings=(((left, top), (right, top), (right, bottom), (left, bottom)),),
        centre=middle,
        slots=tuple(
            (x + column * _PITCH[0], y + row * _PITCH[1])
            for row in range(_ROWS)
            for column in range(_COLUMNS)
        ),
        label=middle,
        income_marker=middle,
        capital_marker=middle,
    )
