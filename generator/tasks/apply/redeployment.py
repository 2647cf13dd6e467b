"""The new forces of a map, whichever spread placed them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from generator.game.strategic.forces.targets import Contingent
from generator.triplea.read.game import UnitPlacement

Stacks = Counter[tuple[str, str, str]]
"""Counts by player, territory and unit."""


@dataclass(frozen=True)
class Redeployment:
    removed: list[UnitPlacement]
    kept: list[UnitPlacement]
    stacks: Stacks
    income: int
    targets: dict[Contingent, Fraction]
    """By player and class."""
    values: dict[Contingent, int]
    unaffordable: dict[str, list[str]] = field(default_factory=dict)
    """By player, the unit types that the map gave it and its new forces have no room for."""

    def target_of(self, player: str) -> Fraction:
        return sum((due for arm, due in self.targets.items() if arm[0] == player), Fraction(0))

    def value_of(self, player: str) -> int:
        return sum(value for arm, value in self.values.items() if arm[0] == player)


def stacks_of(placements: Iterable[UnitPlacement]) -> Stacks:
    stacks: Stacks = Counter()
    for placement in placements:
        stacks[placement.owner, placement.territory, placement.unit] += placement.quantity
    return +stacks
