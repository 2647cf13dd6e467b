"""Plays jobs on this machine: one engine process for each job that runs at a time."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread

from generator.tasks.playtest.engine_worker import Abandoned, EngineWorker
from generator.tasks.playtest.job import GameJob, OnGame, OnRound, Played
from generator.triplea.engine import find_engine

# On Windows, Ctrl-C gets through only between waits.
_WAKE_SECONDS = 0.2


class LocalRunner:
    def __init__(self, engine: Path | None, at_once: int) -> None:
        self._engine = find_engine(engine)
        self.at_once = at_once
        self.version = self._engine.version

    def run(self, jobs: Sequence[GameJob], on_round: OnRound, on_game: OnGame) -> None:
        waiting = _Waiting(jobs)
        news: SimpleQueue[tuple[GameJob, int | Played] | Exception] = SimpleQueue()
        stopping = Event()

        def after_round(job: GameJob, number: int) -> None:
            if stopping.is_set():
                raise Abandoned
            news.put((job, number))

        def work(worker: EngineWorker) -> None:
            try:
                job = None
                while not stopping.is_set() and (job := waiting.take(after=job)):
                    news.put((job, worker.play(job, partial(after_round, job))))
            except Abandoned:
                pass
            except Exception as error:
                news.put(error)
            finally:
                worker.close()

        count = min(len(jobs), self.at_once)
        workers = [EngineWorker(self._engine, among=count) for _ in range(count)]
        threads = [Thread(target=work, args=[worker], daemon=True) for worker in workers]
        try:
            for thread in threads:
                thread.start()
            _relay(news, len(jobs), on_round, on_game)
        finally:
            stopping.set()
            for worker, thread in zip(workers, threads, strict=True):
                # Again and again, as the thread may be about to start its engine.
                while thread.is_alive():
                    worker.interrupt()
                    thread.join(_WAKE_SECONDS)


class _Waiting:
    """Gives an engine a game of the map that it has, if any is left: another needs a restart."""

    def __init__(self, jobs: Sequence[GameJob]) -> None:
        self._jobs = list(jobs)
        self._lock = Lock()

    def take(self, after: GameJob | None) -> GameJob | None:
        with self._lock:
            alike = (
                n for n, job in enumerate(self._jobs) if after and job.archive == after.archive
            )
            return self._jobs.pop(next(alike, 0)) if self._jobs else None


def _relay(
    news: SimpleQueue[tuple[GameJob, int | Played] | Exception],
    games: int,
    on_round: OnRound,
    on_game: OnGame,
) -> None:
    while games:
        try:
            item = news.get(timeout=_WAKE_SECONDS)
        except Empty:
            continue
        if isinstance(item, Exception):
            raise item
        job, event = item
        if isinstance(event, Played):
            on_game(job, event)
            games -= 1
        else:
            on_round(job, event)
