"""Chooses where games are played: on this machine, or on a cluster."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from generator.base.diagnostics import Place, refusal
from generator.tasks.playtest.cluster import connected
from generator.tasks.playtest.job import Runner
from generator.tasks.playtest.local import LocalRunner
from generator.tasks.playtest.plan import Plan
from generator.triplea.engine import EngineNotFound

# An engine takes about 0.5 GB, and on a large map up to 2.
_MOST_JOBS_UNASKED = 4


@contextmanager
def runner_for(plan: Plan, command: str = "playtest") -> Iterator[Runner]:
    if plan.scheduler is not None:
        with connected(plan.scheduler, plan.engine) as runner:
            yield runner
        return
    jobs = plan.jobs or min(os.cpu_count() or 1, _MOST_JOBS_UNASKED)
    try:
        local = LocalRunner(plan.engine, jobs)
    except EngineNotFound as reason:
        raise refusal("no-engine", Place(command), str(reason)) from None
    yield local
