"""Plain values that pass between the engine's process and its caller."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

AiLevel = Literal["easy", "fast", "hard", "idle"]
DieFace = int | Literal["hit", "miss"]
"""The face of a die, from 1. TripleA hits on low rolls: "hit" is 1 and "miss" the highest."""
MessageKind = Literal["notice", "report", "victory", "question", "offer", "error"]
PropertyValue = bool | int | str
Units = Mapping[str, int]
"""Numbers of units by type."""


@dataclass(frozen=True)
class Stack:
    """Units of one type and owner in one territory, with the same damage each."""

    territory: str
    owner: str
    unit_type: str
    damage: int
    count: int


@dataclass(frozen=True)
class GameState:
    """A game at one moment. What nobody owns belongs to "Neutral"."""

    round: int
    step: str
    player: str | None
    owners: Mapping[str, str]
    stacks: tuple[Stack, ...]
    unplaced: Mapping[str, Units]
    treasuries: Mapping[str, int]
    relationships: Mapping[tuple[str, str], str]
    winners: tuple[str, ...]
    technologies: Mapping[str, frozenset[str]]
    """The advances that each player has, by their names in the game XML."""
    resources: Mapping[str, Mapping[str, int]]
    """What each player has, by the name of the resource."""

    def units(self, territory: str | None = None, owner: str | None = None) -> dict[str, int]:
        """Numbers of units by type, in one territory or all, of one owner or all."""
        # A mistyped name must not pass for an empty territory or a beaten player.
        if territory is not None and territory not in self.owners:
            raise KeyError(territory)
        if owner not in (None, "Neutral", *self.treasuries):
            raise KeyError(owner)
        counts: Counter[str] = Counter()
        for stack in self.stacks:
            if territory in (None, stack.territory) and owner in (None, stack.owner):
                counts[stack.unit_type] += stack.count
        return dict(counts)

    def territories(self, owner: str) -> set[str]:
        return {territory for territory, name in self.owners.items() if name == owner}


@dataclass(frozen=True)
class Message:
    """A dialog that the game window would have shown to the human players in `to`."""

    kind: MessageKind
    text: str
    to: tuple[str, ...]
    round: int
    step: str


@dataclass(frozen=True)
class Roll:
    """Dice that the engine asked for, with its own words on what they were for."""

    sides: int
    faces: tuple[int, ...]
    annotation: str

    @property
    def is_chance(self) -> bool:
        return is_chance(self.annotation)


def is_chance(annotation: str) -> bool:
    """Whether a roll is for the `chance` of a trigger, a condition or an action."""
    return annotation.startswith("Attempting the ")
