"""Runs a study from its plan to its page."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.base.diagnostics import Diagnostic, Place, as_faults, diagnostic
from generator.base.progress import Progress
from generator.base.saving import replace_file, writing_to
from generator.base.signature import refuse_foreign
from generator.tasks.playtest import runners
from generator.tasks.playtest.figures import balance, played_game
from generator.tasks.playtest.job import GameJob
from generator.tasks.playtest.page import playtest_page
from generator.tasks.playtest.plan import Plan, read_subjects
from generator.tasks.playtest.result_store import games_folder
from generator.tasks.playtest.results import Playtest
from generator.tasks.playtest.trial import Trial, complete, new_trial


def run_study(plan: Plan, output: Path, force: bool, progress: Progress) -> Playtest:
    id, subjects = read_subjects(plan, progress)
    page = output / f"{id}-playtest.html"
    with writing_to(output):
        refuse_foreign([page], force)
    with runners.runner_for(plan) as runner:
        trials = [
            new_trial(setting, subject, plan, games_folder(output, id), runner.version)
            for setting, subject in subjects.items()
        ]
        complete(trials, plan.games, runner, progress)
    playtest = _summed_up(plan, trials, runner.version, page)
    with writing_to(page):
        replace_file(page, playtest_page(playtest, trials))
    return playtest


def _summed_up(plan: Plan, trials: Sequence[Trial], engine: str, page: Path) -> Playtest:
    games = {
        trial.setting: [played_game(trial, n) for n in sorted(trial.records)] for trial in trials
    }
    first = trials[0].subject
    warnings = (*(fault for trial in trials for fault in trial.subject.warnings), *_twins(trials))
    return Playtest(
        name=first.game.name,
        engine=engine,
        ai=plan.ai,
        rounds=plan.rounds,
        settings={key: str(value) for key, value in plan.settings.items()},
        sweep=plan.sweep[0] if plan.sweep else None,
        sides=first.lineup.sides,
        value_in=first.lineup.value_in,
        balances=tuple(
            balance(trial.setting, games[trial.setting], trial.subject.lineup) for trial in trials
        ),
        games=tuple(game for each in games.values() for game in each),
        page=page,
        warnings=as_faults(dict.fromkeys(warnings)),
    )


def _twins(trials: Sequence[Trial]) -> Iterator[Diagnostic]:
    first: dict[GameJob, Trial] = {}
    for trial in trials:
        if (twin := first.setdefault(trial.job, trial)) is not trial:
            message = f'"{twin.setting}" and "{trial.setting}" make the same game, played once'
            yield diagnostic("no-effect", Place("--sweep"), message)
