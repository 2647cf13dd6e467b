"""What a study is asked to do, and the games that it is about."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from generator.base.diagnostics import Faults, Place, refusal
from generator.base.progress import Progress
from generator.tasks.build.outputs import Outputs
from generator.tasks.build.self_check import self_check
from generator.tasks.check.scenarios import is_scenario
from generator.tasks.passes import Compiled, compile_game, load
from generator.tasks.playtest import Ai
from generator.tasks.playtest.subject import Subject, read_subject
from generator.triplea.read.package import Package, open_package

LIMITS = {"games": 10_000, "rounds": 1_000, "jobs": 256, "timeout": 86_400}
MOST_SWEPT = 12


@dataclass(frozen=True, kw_only=True)
class Plan:
    subject: str
    game: str | None
    games: int
    rounds: int
    ai: Ai
    settings: Mapping[str, object]
    sweep: tuple[str, Sequence[object]] | None
    jobs: int | None
    timeout: float
    engine: Path | None
    scheduler: str | None

    def __post_init__(self) -> None:
        faults = Faults()
        for name, most in LIMITS.items():
            if (number := getattr(self, name)) is not None and not 0 < number <= most:
                faults.add(
                    "bad-argument",
                    Place(f"--{name}"),
                    f'"{number}" must be above 0 and at most {most:,}',
                )
        if self.ai not in get_args(Ai):
            faults.unknown(Place("--ai"), "AI", self.ai, get_args(Ai))
        if self.jobs is not None and self.scheduler is not None:
            faults.add(
                "bad-argument",
                Place("--jobs"),
                "on a cluster each thread of a worker plays a game at once",
            )
        if self.scheduler is not None and not self.scheduler.strip():
            faults.add(
                "bad-argument", Place("--scheduler"), "give an address, like tcp://HOST:8786"
            )
        if self.sweep:
            key, values = self.sweep
            if not 0 < len(values) <= MOST_SWEPT:
                faults.add(
                    "bad-argument", Place("--sweep"), f'give "{key}" from 1 to {MOST_SWEPT} values'
                )
            if len({str(value) for value in values}) < len(values):
                faults.add("bad-argument", Place("--sweep"), f'"{key}" has the same value twice')
            if key in self.settings:
                faults.add("bad-argument", Place("--sweep"), f'"{key}" is given with --set too')
        faults.raise_if_any()


def means_a_scenario(written: str) -> bool:
    # A bare word that names nothing is likelier a misspelt scenario than a missing map.
    is_word = re.fullmatch(r"\w+", written) and not os.path.exists(written)  # noqa: PTH110
    return bool(is_word) or is_scenario(written)


def read_subjects(plan: Plan, progress: Progress) -> tuple[str, dict[str | None, Subject]]:
    """The id that names the study's files, and the game for each swept value."""
    if means_a_scenario(plan.subject):
        return _built(plan, progress)
    with open_package(Path(plan.subject)) as package:
        if plan.settings or plan.sweep:
            message = f'this changes a scenario, but "{plan.subject}" is a finished map'
            raise refusal("bad-argument", Place("--sweep" if plan.sweep else "--set"), message)
        subject = read_subject(package, plan.game)
    words = re.findall(r"[^\W_]+", subject.game.name.lower())
    return "_".join(words)[:70] or "map", {None: subject}


def _built(plan: Plan, progress: Progress) -> tuple[str, dict[str | None, Subject]]:
    changes: dict[str | None, Mapping[str, object]] = {None: plan.settings}
    if plan.sweep:
        key, values = plan.sweep
        changes = {str(value): {**plan.settings, key: value} for value in values}
    faults, scenarios = Faults(), {}
    for setting, settings in changes.items():
        with faults.collecting():
            scenarios[setting] = load(plan.subject, settings)
    faults.raise_if_any()
    subjects = {}
    for setting, loaded in scenarios.items():
        compiled = compile_game(loaded, progress)
        subjects[setting] = built_subject(compiled, changes[setting], plan.game, progress)
    return compiled.game.id, subjects


def built_subject(
    compiled: Compiled, settings: Mapping[str, object], game: str | None, progress: Progress
) -> Subject:
    files = Outputs(compiled, progress).map_files
    warnings = self_check(compiled.game, files)
    subject = read_subject(Package.in_memory(files), game or compiled.game.name)
    return replace(subject, warnings=warnings, settings=settings)
