"""Plays games one after another, in an engine that stays warm."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from time import perf_counter
from zipfile import ZipFile

from generator.tasks.playtest.job import GameJob, GamePosition, Played, Record
from generator.triplea.engine import (
    Engine,
    EngineError,
    EngineLost,
    EngineProcess,
    GameState,
    RunningGame,
)

# A save can take a tenth as long as a quick round, so quick rounds share one.
_PLAY_PER_SAVE = 50
# An engine keeps some megabytes of each game that it has played, so a long study needs new ones.
_GAMES_PER_ENGINE = 25


class Abandoned(Exception):
    """Raised between rounds, when nobody waits for the game any more."""


class EngineWorker:
    """`among` is the number of workers on this machine."""

    def __init__(self, engine: Engine, among: int) -> None:
        self._engine = engine
        # The Hard AI copies the game once for each core that it sees, busy or not.
        self._cores = max(1, (os.cpu_count() or 1) // among)
        self._process: EngineProcess | None = None
        self._archive = b""
        self._games_left = 0

    def play(self, job: GameJob, after_round: Callable[[int], None]) -> Played:
        """A game that crashes or hangs comes back as a failure."""
        began = perf_counter()
        record = Record()
        process = self._process_with(job)
        earlier_log = process.error_output()
        saves = _Saves(process.maps_dir.parent)
        is_refused = False
        try:
            _play(job, process, record, saves, after_round)
        except EngineError as error:
            record.failure = str(error)
            is_refused = not record.positions and not isinstance(error, EngineLost)
        log = process.error_output().removeprefix(earlier_log)
        record.seconds = perf_counter() - began
        if record.failure is None:
            return Played(record, log)
        played = Played(record, log, saves.last, is_refused)
        # The next game must not inherit whatever went wrong.
        self.close()
        return played

    def interrupt(self) -> None:
        """Makes the game in progress fail. May be called from another thread."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def _process_with(self, job: GameJob) -> EngineProcess:
        if self._process is None or self._archive != job.archive or not self._games_left:
            self.close()
            self._process = EngineProcess(self._engine, cores=self._cores)
            self._archive, self._games_left = job.archive, _GAMES_PER_ENGINE
            with ZipFile(BytesIO(job.archive)) as archive:
                archive.extractall(self._process.maps_dir)
        self._games_left -= 1
        self._process.timeout = job.timeout
        return self._process


class _Saves:
    """Keeps the last whole save of a game, even if the engine dies while writing the next."""

    def __init__(self, folder: Path) -> None:
        self._draft = folder / "playtest.tsvg"
        self.last: bytes | None = None
        self._due = 0.0

    def save_if_due(self, game: RunningGame) -> None:
        if (began := perf_counter()) < self._due:
            return
        # A map that cannot be saved can still be played; a dead engine shows in the next round.
        with suppress(EngineError):
            game.save(self._draft)
            self.last = self._draft.read_bytes()
        self._due = began + (perf_counter() - began) * _PLAY_PER_SAVE


def _play(
    job: GameJob,
    process: EngineProcess,
    record: Record,
    saves: _Saves,
    after_round: Callable[[int], None],
) -> None:
    with _engine_time(record):
        game = process.new_game(
            job.map_name, ai=dict.fromkeys(job.players, job.ai), seed=job.number
        )
    record.positions.append(_position(game.state()))
    for number in range(1, job.rounds + 1):
        with _engine_time(record):
            game.play_rounds(1)
        state = game.state()
        record.positions.append(_position(state))
        record.winners = list(state.winners)
        if state.winners or number == job.rounds:
            break
        saves.save_if_due(game)
        after_round(number)
    record.history = game.history()


@contextmanager
def _engine_time(record: Record) -> Iterator[None]:
    began = perf_counter()
    try:
        yield
    finally:
        record.engine_seconds += perf_counter() - began


def _position(state: GameState) -> GamePosition:
    units: dict[str, Counter[str]] = defaultdict(Counter)
    for stack in state.stacks:
        units[stack.owner][stack.unit_type] += stack.count
    return GamePosition(
        dict(state.owners), {player: dict(counts) for player, counts in units.items()}
    )
