"""The games of one setting: those that are stored already, and those still to be played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.base.diagnostics import Place, refusal
from generator.base.progress import Progress
from generator.tasks.playtest.job import GameJob, Played, Record, Runner
from generator.tasks.playtest.plan import Plan
from generator.tasks.playtest.result_store import ResultStore
from generator.tasks.playtest.subject import Subject


@dataclass(frozen=True)
class Trial:
    """`job` is the pattern of its games, and `records` has them by number."""

    setting: str | None
    subject: Subject
    job: GameJob
    store: ResultStore
    records: dict[int, Record] = field(default_factory=dict)


def new_trial(
    setting: str | None, subject: Subject, plan: Plan, folder: Path, engine: str
) -> Trial:
    """With no records yet. `engine` is the version of TripleA."""
    players = subject.lineup.players
    job = GameJob(subject.map_name, subject.archive, players, plan.ai, plan.rounds, 0, plan.timeout)
    return Trial(setting, subject, job, ResultStore(folder, job, engine, subject.settings))


def complete(trials: Sequence[Trial], games: int, runner: Runner, progress: Progress) -> None:
    """Gives each trial its records. Settings that make the same map share their games."""
    waiting: dict[GameJob, list[Trial]] = {}
    for trial in trials:
        for number in range(1, games + 1):
            if record := trial.store.finished(number):
                trial.records[number] = record
            else:
                waiting.setdefault(replace(trial.job, number=number), []).append(trial)
    play(waiting, runner, teller(trials, games * len(trials), progress))


def teller(trials: Sequence[Trial], games: int, progress: Progress) -> Callable[[float], None]:
    """The `tell` for `play`, which counts up to `games`. What the trials have now came earlier."""
    earlier = sum(len(trial.records) for trial in trials)

    def tell(under_way: float) -> None:
        records = [record for trial in trials for record in trial.records.values()]
        failed = sum(record.failure is not None for record in records)
        activity = f"{len(records)} of {games} games played"
        activity += f", {earlier} of them earlier" if earlier else ""
        activity += f", {failed} failed" if failed else ""
        progress(activity, (len(records) + under_way) / games)

    return tell


def play(
    waiting: Mapping[GameJob, Sequence[Trial]], runner: Runner, tell: Callable[[float], None]
) -> None:
    """Gives each game to its trials as it ends. `tell` hears how far the unfinished ones are."""
    begun: dict[GameJob, float] = {}

    def on_round(job: GameJob, number: int) -> None:
        begun[job] = number / job.rounds
        tell(sum(begun.values()))

    def on_game(job: GameJob, played: Played) -> None:
        begun.pop(job, None)
        if played.is_refused:
            place = Place(waiting[job][0].subject.game.file)
            raise refusal(
                "unusable-map", place, f"TripleA cannot start this game: {played.record.failure}"
            )
        for trial in waiting[job]:
            trial.store.keep(job.number, played)
            trial.records[job.number] = played.record
        tell(sum(begun.values()))

    tell(0)
    runner.run(list(waiting), on_round, on_game)
