"""Who has which units, and where on the board each stack of them stands."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from generator.base.diagnostics import Place
from generator.model.board import Board, Point


@dataclass(frozen=True)
class Force:
    """One row of a force table: what a nation has in one place, by unit name, without zeros."""

    nation: str
    territory: str
    units: Mapping[str, int]
    place: Place


Deployment = tuple[Force, ...]


class StandingStack(Struct, frozen=True):
    force: Force
    unit: str
    position: Point
    has_slot: bool

    @property
    def count(self) -> int:
        return self.force.units[self.unit]


def stacks(board: Board, deployment: Deployment) -> list[StandingStack]:
    """As the engine does, those that find no slot form a row to the right of the last."""
    found: list[StandingStack] = []
    taken: dict[str, int] = {}
    for force in deployment:
        slots = board.by_name[force.territory].slots
        for unit in force.units:
            index = taken[force.territory] = taken.get(force.territory, -1) + 1
            beyond = max(0, index + 1 - len(slots))
            x, y = slots[index - beyond]
            found.append(StandingStack(force, unit, (x + beyond * board.unit_size, y), not beyond))
    return found
