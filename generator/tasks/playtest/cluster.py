"""Plays jobs on a Dask cluster, whose workers each have this package and a TripleA."""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from generator.base.diagnostics import Place, refusal
from generator.tasks.playtest.engine_worker import Abandoned, EngineWorker
from generator.tasks.playtest.job import GameJob, OnGame, OnRound, Played, Record
from generator.triplea.engine import Engine, EngineNotFound, find_engine
from generator.triplea.engine.discovery import PIP

_PLACE = Place("--scheduler")
_CONNECT_SECONDS = 10
_WORKER_SECONDS = 120


@contextmanager
def connected(address: str, engine: Path | None) -> Iterator["ClusterRunner"]:
    """`engine` is a path on the workers."""
    try:
        from distributed import Client
    except ImportError:
        raise refusal("no-engine", _PLACE, f"this needs Dask: {PIP} install distributed") from None
    try:
        client = Client(  # type: ignore[no-untyped-call]
            address, timeout=_CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError):
        message = f'no Dask scheduler answers at "{address}"; an address is like tcp://HOST:8786'
        raise refusal("no-engine", _PLACE, message) from None
    with client:
        yield ClusterRunner(client, None if engine is None else str(engine))


class ClusterRunner:
    def __init__(self, client: Any, engine: str | None) -> None:
        self._client = client
        self._engine = engine
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
            versions = set(client.run(_engine_version, engine).values())
        except TimeoutError:
            raise refusal("no-engine", _PLACE, "the scheduler has no workers") from None
        except ImportError as error:
            raise refusal(
                "no-engine", _PLACE, f"a worker lacks triplea-generator: {error}"
            ) from None
        except EngineNotFound as error:
            raise refusal("no-engine", _PLACE, f"on a worker: {error}") from None
        if len(versions) > 1:
            listed = " and ".join(sorted(versions))
            raise refusal(
                "no-engine", _PLACE, f"the workers must have one version of TripleA, not {listed}"
            )
        self.version: str = versions.pop()
        self.at_once: int = max(1, sum(client.nthreads().values()))

    def run(self, jobs: Sequence[GameJob], on_round: OnRound, on_game: OnGame) -> None:
        """Reports whole games only. Dask gives the job of a lost worker to another."""
        from distributed import as_completed

        keys = {job: f"playtest-{uuid4().hex}" for job in jobs}
        futures = {
            self._client.submit(_play, job, self._engine, self.version, key, key=key): job
            for job, key in keys.items()
        }
        try:
            ended = as_completed(futures, loop=self._client.loop)  # type: ignore[no-untyped-call]
            for future in ended:
                on_game(futures[future], self._outcome(future))
        finally:
            if self._client.status == "running":
                self._client.cancel(list(futures))

    def _outcome(self, future: Any) -> Played:
        if future.status == "error":
            return Played(Record(failure=f"The worker failed: {future.exception()!r}"))
        try:
            played: Played = future.result()
        except (CancelledError, OSError):
            message = "the scheduler was lost; the same command goes on with the games that remain"
            raise refusal("no-engine", _PLACE, message) from None
        return played


def _engine_at(path: str | None) -> Engine:
    return find_engine(None if path is None else Path(path))


def _engine_version(engine: str | None) -> str:
    return _engine_at(engine).version


def _play(job: GameJob, engine: str | None, version: str, key: str) -> Played:
    """Each game has an engine of its own, so that none idles on a worker after the study."""
    from distributed import get_worker

    found = _engine_at(engine)
    if found.version != version:
        raise EngineNotFound(f"This worker has TripleA {found.version}, not {version}.")
    worker = get_worker().state
    task = worker.tasks[key]

    def after_round(_number: int) -> None:
        if task.state == "cancelled":
            raise Abandoned

    with closing(EngineWorker(found, among=worker.nthreads)) as engine_worker:
        return engine_worker.play(job, after_round)
