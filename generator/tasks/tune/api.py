"""`tune` as a function."""

import os
from collections.abc import Mapping
from pathlib import Path

from generator.base.progress import Progress, silent
from generator.tasks.playtest import Ai
from generator.tasks.playtest.plan import Plan
from generator.tasks.tune.goal import Goal
from generator.tasks.tune.results import Tuning
from generator.tasks.tune.study import run_tuning


def tune(
    scenario: str | os.PathLike[str],
    output: str | os.PathLike[str] = "output",
    *,
    vary: tuple[str, float, float],
    target: tuple[str, float] | None = None,
    games: int = 100,
    game: str | None = None,
    rounds: int = 20,
    ai: Ai = "fast",
    settings: Mapping[str, object] | None = None,
    jobs: int | None = None,
    engine: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    timeout: float = 900,
    force: bool = False,
    progress: Progress | None = None,
) -> Tuning:
    """Find the value at which a side wins a share of all-AI games, and write a page to `output`.

    `vary` is a dotted key of scenario.toml, with its lowest and highest value. `target` is a side
    and a percentage; by default the first side, and an even share. `games` is the total, with those
    that `output` holds already. The rest is as for `playtest`. Raises InputError for faults in the
    input, where there is no TripleA, and if no game finishes.
    """
    plan = Plan(
        subject=os.fspath(scenario),
        sweep=None,
        settings=settings or {},
        games=games,
        game=game,
        ai=ai,
        rounds=rounds,
        engine=None if engine is None else Path(engine),
        scheduler=scheduler,
        jobs=jobs,
        timeout=timeout,
    )
    return run_tuning(plan, Goal(*vary, target), Path(output), force, progress or silent)
