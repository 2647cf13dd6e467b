"""What the rules need to know of a board of hexes. Plain data; a hex is known by its number."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.model.hex_grid import cell_of, centre, steps_between

Terrain = Literal["clear", "forest", "hills", "marsh", "mountain"]
Rank = Literal["major", "dot", "town"]
Fortification = Literal["fort", "fortress", "improved fortress"]
Works = Literal["improved", "unimproved"]
Compass = Literal["north", "east", "south", "west"]

HEADINGS: dict[Compass, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}


@dataclass(frozen=True)
class Hex:
    number: str
    name: str
    """Of its territory, in ASCII: "Hex 0102", or its town and number."""
    country: str
    region: str
    """The same as `country`, unless the land was joined to that country in board.toml."""
    terrain: Terrain
    town: str | None
    """Properly spelled."""
    rank: Rank | None
    fortification: Fortification | None
    airfield: int
    """The capacity of a permanent airfield, or 0."""
    neighbours: tuple[str, ...]
    """The hexes that a unit can step to."""
    railways: tuple[str, ...]
    """The neighbours to which a railway leads."""
    rivers: Mapping[str, str]
    """The river on the side towards each neighbour that has one."""
    fortified: Mapping[str, Works]
    """The works that defend this hex against each neighbour that they face."""


@dataclass(frozen=True)
class HexMap:
    hexes: Mapping[str, Hex]
    """In the order of their numbers."""
    banks: Mapping[str, tuple[tuple[str, str], ...]]
    """For each river, the hexes to its left and right at each hexside, going downstream."""
    adjectives: Mapping[str, str]
    """The country or region for each word that names its border."""
    whole: "HexMap | None" = None
    """The board that this is a part of. Placements and regions are measured on that."""

    @property
    def uncut(self) -> "HexMap":
        return self.whole or self

    @cached_property
    def by_name(self) -> dict[str, Hex]:
        return {hex.name: hex for hex in self.hexes.values()}

    def distance(self, first: str, second: str) -> int:
        """In hexes, as the crow flies."""
        return steps_between(cell_of(first), cell_of(second))

    def within(self, number: str, reach: int) -> list[str]:
        middle = cell_of(number)
        return [other for other in self.hexes if steps_between(middle, cell_of(other)) <= reach]

    def land_of(self, name: str) -> list[str]:
        """The hexes of a country or region."""
        return [hex.number for hex in self.hexes.values() if name in (hex.country, hex.region)]

    def steps_from(
        self, starts: Iterable[str], passable: Callable[[Hex, Hex], bool] | None = None
    ) -> dict[str, int]:
        """The steps over land from the nearest of `starts`, for each hex that can be reached."""
        steps = dict.fromkeys(starts, 0)
        waiting = list(steps)
        for number in waiting:
            here = self.hexes[number]
            for other in here.neighbours:
                if other not in steps and (passable is None or passable(here, self.hexes[other])):
                    steps[other] = steps[number] + 1
                    waiting.append(other)
        return steps

    def side_of(self, river: str, side: Compass) -> frozenset[str]:
        """The hexes nearer to the bank that, over the whole course, faces most that way."""
        pairs = self.banks[river]
        east, south = HEADINGS[side]
        leaning = 0.0
        for pair in pairs:
            (x0, y0), (x1, y1) = (centre(cell_of(number)) for number in pair)
            leaning += (x1 - x0) * east + (y1 - y0) * south
        wanted = int(leaning > 0)
        near = self.steps_from(pair[wanted] for pair in pairs)
        far = self.steps_from(pair[1 - wanted] for pair in pairs)
        return frozenset(number for number, steps in near.items() if steps < far[number])

    def enclosed(self, number: str, rivers: Collection[str]) -> frozenset[str]:
        """What can be reached from a hex without crossing these rivers or leaving its country."""
        sides = {frozenset(pair) for river in rivers for pair in self.banks[river]}

        def passable(here: Hex, there: Hex) -> bool:
            return there.country == here.country and {here.number, there.number} not in sides

        return frozenset(self.steps_from([number], passable))
