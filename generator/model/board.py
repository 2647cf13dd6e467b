"""A finished board in pixels. Plain data, so that a cached build loads no geometry library."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

Point = tuple[int, int]
Ring = tuple[Point, ...]

UNIT_SIZE = 48
INCOME_MARKER_SIZE = 30
VICTORY_MARKER_SIZE = 24
CONVOY_MARKER_SIZE = 40
CAPITAL_MARKER_SIZE = 64
FLAG_MARKER_SIZE = 46
FLAG_MARKER_HEIGHT = 32
"""A minor's flag fills only this much of its square picture."""
COUNT_CORNER = (19, 46)
"""Where the size of a stack starts on a miniature's stand: its left end and its baseline."""


class Territory(Struct, frozen=True):
    """One land area or sea zone. Every point but a slot is the middle of what is drawn there."""

    name: str
    water: bool
    impassable: bool
    rings: tuple[Ring, ...]
    centre: Point
    slots: tuple[Point, ...]
    """Top-left corners of the unit images, best first."""
    label: Point
    income_marker: Point
    capital_marker: Point
    label_lines: tuple[str, ...] = ()
    """The name as it is to be lettered, one or two lines, in its own letter case."""
    label_size: tuple[int, int] = (0, 0)
    """Width and height of the box about `label` that is kept free for all of those lines."""
    flag_marker: Point = (0, 0)
    """For the flag of a minor whose capital this is. Only an area of a board of regions has one."""


class Canal(Struct, frozen=True):
    """A passage between two sea zones, open to whoever holds all of `held_by`."""

    name: str
    seas: tuple[str, str]
    held_by: tuple[str, ...]


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    territories: tuple[Territory, ...]
    connections: tuple[tuple[str, str], ...]
    """Each pair once, the pairs and their two names in alphabetical order."""
    canals: tuple[Canal, ...]
    unit_size: int = UNIT_SIZE
    wraps: bool = False
    """Whether its right edge joins its left."""
    cut_off: tuple[str, ...] = ()
    """Areas that end, in plain view, where the geodata does."""

    @cached_property
    def by_name(self) -> dict[str, Territory]:
        return {territory.name: territory for territory in self.territories}

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, list[str]] = {name: [] for name in self.by_name}
        for first, second in self.connections:
            found[first].append(second)
            found[second].append(first)
        return {name: tuple(sorted(others)) for name, others in found.items()}


def corner(middle: Point, size: int) -> Point:
    """The top-left corner of a square picture, by which the engine places it."""
    return max(0, middle[0] - size // 2), max(0, middle[1] - size // 2)
