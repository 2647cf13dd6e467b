"""What the solver is told besides the counters and the map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from generator.model.hex_map import Hex
from generator.scenario.order_of_battle.model import Arm, Counter, Size


class StackingClass(StrEnum):
    """Each is counted against a stacking limit of its own."""

    DIVISION = "divisions"
    SMALLER = "smaller units"
    AIRCRAFT = "aircraft"
    GUNS = "fixed guns"


def stacking_class(counter: Counter) -> StackingClass:
    if counter.arm is not Arm.GROUND:
        return StackingClass.AIRCRAFT if counter.arm is Arm.AIR else StackingClass.GUNS
    return (
        StackingClass.DIVISION
        if counter.size in (Size.DIVISION, Size.CORPS)
        else StackingClass.SMALLER
    )


@dataclass(frozen=True)
class Stacking:
    """The most that one hex holds."""

    divisions: int = 3
    smaller: int = 5
    guns: int = 2
    aircraft: Mapping[str, int] = field(default_factory=lambda: {"major": 6, "dot": 3})
    """By the rank of the town. A hex that holds any is an airbase."""

    def limit(self, counted_as: StackingClass, hex: Hex) -> int:
        if counted_as is StackingClass.AIRCRAFT:
            return self.aircraft.get(hex.rank or "", 0) + hex.airfield
        if counted_as is StackingClass.GUNS:
            return self.guns
        return self.divisions if counted_as is StackingClass.DIVISION else self.smaller


@dataclass(frozen=True)
class Stance:
    """Both lists hold countries or regions of the map."""

    home: tuple[str, ...]
    """Where the counters may stand."""
    enemies: tuple[str, ...]
    """What they face, unless their placement names a border."""
    attacking: bool = False
    within: frozenset[str] | None = None
    """The hexes that are played, if they are only a part of the map."""
