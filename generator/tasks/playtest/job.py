"""One game to be played, and what comes back. Both travel between machines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from generator.tasks.playtest import Ai


@dataclass(frozen=True)
class GameJob:
    """`archive` is a zip of the map's folder, with one game in it; `timeout` is for a round."""

    map_name: str
    archive: bytes = field(repr=False)
    players: tuple[str, ...]
    ai: Ai
    rounds: int
    number: int
    timeout: float


@dataclass(frozen=True)
class GamePosition:
    """The board between two rounds. `units` counts by player and type."""

    owners: dict[str, str]
    units: dict[str, dict[str, int]]


@dataclass
class Record:
    """The bare facts of a game. `positions` has the start, then the end of each round.

    `seconds` is the whole game, and `engine_seconds` the part in which TripleA set up and played.
    """

    positions: list[GamePosition] = field(default_factory=list)
    winners: list[str] = field(default_factory=list)
    history: list[str] = field(default_factory=list)
    failure: str | None = None
    seconds: float = 0
    engine_seconds: float = 0


@dataclass(frozen=True)
class Played:
    """`log` is the engine's error output. Only a game that failed comes with a `save`.

    `is_refused` means that the engine would not start the game, so no other try will fare better.
    """

    record: Record
    log: str = ""
    save: bytes | None = None
    is_refused: bool = False


OnRound = Callable[[GameJob, int], None]
OnGame = Callable[[GameJob, Played], None]


class Runner(Protocol):
    version: str
    """Of the TripleA that plays."""
    at_once: int
    """How many games it can play at a time."""

    def run(self, jobs: Sequence[GameJob], on_round: OnRound, on_game: OnGame) -> None:
        """Calls back in the caller's thread. However it ends, no game is left playing."""
