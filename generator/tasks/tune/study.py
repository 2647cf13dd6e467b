"""Runs a search from its plan to its page."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import ceil, floor
from pathlib import Path
from statistics import median_low

from generator.base.diagnostics import Diagnostic, InputError, Place, as_faults, refusal
from generator.base.progress import Progress
from generator.base.saving import replace_file, writing_to
from generator.base.signature import refuse_foreign
from generator.tasks.playtest import runners
from generator.tasks.playtest.job import GameJob
from generator.tasks.playtest.plan import Plan
from generator.tasks.playtest.result_store import games_folder
from generator.tasks.playtest.subject import Subject
from generator.tasks.playtest.trial import Trial, new_trial
from generator.tasks.tune.curve import Curves, Fit
from generator.tasks.tune.games import TrialGames
from generator.tasks.tune.goal import VARY, Goal
from generator.tasks.tune.next_steps import next_steps, toml_line
from generator.tasks.tune.page import tuning_page
from generator.tasks.tune.results import Estimate, Tuning, Way
from generator.tasks.tune.scale import Scale, number_text
from generator.tasks.tune.search import search, verdict
from generator.tasks.tune.variants import Variants

_CURVE_STEPS = 100
_LIKELY = 0.95


def run_tuning(plan: Plan, goal: Goal, output: Path, force: bool, progress: Progress) -> Tuning:
    variants = Variants(plan, goal)
    scale, id = variants.scale, variants.scenario.id
    first = variants.subject(scale.low, progress)
    side, percent = goal.aim(first.lineup.sides)
    page = output / f"{id}-tune.html"
    with writing_to(output):
        refuse_foreign([page], force)
    with runners.runner_for(plan, "tune") as runner:
        trials = _trials(variants, first, plan, games_folder(output, id), runner.version, progress)
        if len(trials) == 1:
            span = f"from {number_text(scale.low)} to {number_text(scale.high)}"
            message = f'"{goal.key}" makes the same game at every value {span}'
            raise refusal("bad-argument", VARY, message)
        games = TrialGames(trials, side, runner, plan.games, progress)
        fit = search(Curves([*map(scale.place, trials)], percent / 100), games, plan.games)
    tried = tuple(each for each in games.tried() if each.finished or each.failed)
    if not any(each.finished for each in tried):
        message = "no game finished; the logs in this folder say why"
        raise refusal("unusable-map", Place(str(tried[0].folder)), message)
    outcome = verdict(fit, grain=scale.place(scale.low + scale.unit))
    low, middle, high = fit.crossing
    value = _best_value(fit, scale, percent / 100) if 0 <= middle <= 1 else None
    is_outside = outcome == "outside"
    tuning = Tuning(
        name=first.game.name,
        engine=runner.version,
        ai=plan.ai,
        rounds=plan.rounds,
        settings={key: str(given) for key, given in plan.settings.items()},
        sides=first.lineup.sides,
        key=goal.key,
        range=(scale.low, scale.high),
        side=side,
        percent=percent,
        verdict=outcome,
        value=value,
        interval=(
            scale.value(low, floor) if 0 <= low <= 1 and not is_outside else None,
            scale.value(high, ceil) if 0 <= high <= 1 and not is_outside else None,
        ),
        beyond=_beyond(fit),
        room=variants.room(),
        is_rising=_is_rising(fit),
        line=toml_line(goal.key, value) if outcome == "found" and value is not None else None,
        curve=_curve(fit, scale, [*trials, *([] if value is None else [value])]),
        tried=tried,
        finished=sum(each.finished for each in tried),
        earlier=games.earlier,
        page=page,
        steps=(),
        warnings=as_faults(_warnings(trials, value)),
    )
    tuning = replace(tuning, steps=tuple(next_steps(tuning, plan, variants.scenario)))
    with writing_to(page):
        replace_file(page, tuning_page(tuning))
    return tuning


def _trials(
    variants: Variants, first: Subject, plan: Plan, folder: Path, engine: str, progress: Progress
) -> dict[float, Trial]:
    """By value. All are built now, so that none is refused after an hour of games."""
    candidates = variants.scale.candidates()
    values = sorted({*candidates, *variants.played_before(folder)})
    alike: dict[GameJob, dict[float, Trial]] = {}
    for done, value in enumerate(values):
        progress("Building the game at each value", done / len(values))
        try:
            subject = variants.subject(value)
        except InputError:
            if value in candidates:
                raise
            continue
        # A parsed game is large, and the search needs only its sides, which no number changes.
        subject = replace(subject, game=first.game, lineup=first.lineup, texts=first.texts)
        trial = new_trial(number_text(value), subject, plan, folder, engine)
        if value in candidates or trial.store.numbers():
            alike.setdefault(trial.job, {})[value] = trial
    # Units come whole, so neighbouring weights may make one game. It stands at their middle.
    middles = ((median_low(twins), twins) for twins in alike.values())
    return dict(sorted((middle, twins[middle]) for middle, twins in middles))


def _best_value(fit: Fit, scale: Scale, target: float) -> float:
    """Of the two that lie round the crossing. On a steep curve, the nearer may be the worse."""
    neighbours = (scale.value(fit.crossing[1], rounding) for rounding in (floor, ceil))
    return min(neighbours, key=lambda value: abs(fit.share_at(scale.place(value))[1] - target))


def _beyond(fit: Fit) -> Way | None:
    if fit.chance_below >= _LIKELY:
        return "below"
    return "above" if fit.chance_above >= _LIKELY else None


def _is_rising(fit: Fit) -> bool | None:
    return None if 1 - _LIKELY < fit.chance_rising < _LIKELY else fit.chance_rising >= _LIKELY


def _curve(fit: Fit, scale: Scale, including: Iterable[float]) -> tuple[Estimate, ...]:
    def estimate(value: float) -> Estimate:
        low, share, high = (round(each, 4) for each in fit.share_at(scale.place(value)))
        return Estimate(value=value, share=share, low=low, high=high)

    values = {scale.low, scale.high, *scale.round_values(_CURVE_STEPS), *including}
    return tuple(map(estimate, sorted(values)))


def _warnings(trials: Mapping[float, Trial], value: float | None) -> tuple[Diagnostic, ...]:
    """Those of the game nearest to the answer: a user will build no other."""
    nearest = min(trials, key=lambda each: 0 if value is None else abs(each - value))
    return trials[nearest].subject.warnings
