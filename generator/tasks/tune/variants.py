"""The scenario at each value of the varied key."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path

from generator.base.diagnostics import Diagnostic, Faults, InputError, Place, refusal
from generator.base.names import fold
from generator.base.progress import Progress, silent
from generator.base.toml_file import value_of
from generator.base.toml_lines import split_key
from generator.tasks.passes import Loaded, compile_game, load
from generator.tasks.playtest.plan import Plan, built_subject, means_a_scenario
from generator.tasks.playtest.result_store import stored_settings
from generator.tasks.playtest.subject import Subject
from generator.tasks.tune.goal import VARY, Goal
from generator.tasks.tune.results import Way
from generator.tasks.tune.scale import Scale, number_text, tidy

# Text and switches both take this word, and no number does.
_WORD = "yes"


class Variants:
    """Raises InputError unless the key is a number, and the scenario takes both of its ends."""

    def __init__(self, plan: Plan, goal: Goal) -> None:
        self._plan, self._key = plan, goal.key
        if Path(plan.subject).exists() and not means_a_scenario(plan.subject):
            message = f'"{plan.subject}" is not a scenario, and only a scenario has keys to vary'
            raise refusal("bad-argument", Place("scenario"), message)
        if any(fold(key) == fold(goal.key) for key in plan.settings):
            raise refusal("bad-argument", VARY, f'"{goal.key}" is given with --set too')
        low, high = tidy(goal.low), tidy(goal.high)
        self._refuse_bad_ends(low, high)
        self.scenario = self._load(low).scenario
        is_whole = isinstance(low, int) and isinstance(high, int) and bool(self._faults(low + 0.5))
        self.scale = Scale(low, high, is_whole)

    def subject(self, value: float, progress: Progress = silent) -> Subject:
        with self._blaming(value):
            compiled = compile_game(self._load(value), progress)
            subject = built_subject(compiled, self._settings(value), self._plan.game, progress)
        return replace(subject, warnings=tuple(map(self._relabelled, subject.warnings)))

    def room(self) -> tuple[Way, ...]:
        low, high, unit = self.scale.low, self.scale.high, self.scale.unit
        further: dict[Way, float] = {"below": low - unit, "above": high + unit}
        return tuple(way for way, value in further.items() if not self._faults(tidy(value)))

    def played_before(self, games_folder: Path) -> set[float]:
        """The values in range that may have games: the scenario's own, and any that was set."""
        found: list[object] = [
            value
            for settings in stored_settings(games_folder)
            for key, value in settings.items()
            if fold(key) == fold(self._key)
        ]
        with suppress(InputError):
            own = load(self._plan.subject, self._plan.settings).scenario.document
            found.append(reduce(value_of, split_key(self._key), own.data))
        values = set()
        for written in found:
            with suppress(ValueError):
                values.add(tidy(float(str(written).replace(",", "."))))
        return {value for value in values if self.scale.low <= value <= self.scale.high}

    def _refuse_bad_ends(self, low: float, high: float) -> None:
        no_number = refusal("bad-argument", VARY, f'"{self._key}" is not a number, so cannot vary')
        of_word = [told.message for told in self._faults(_WORD)]
        if not of_word:
            raise no_number
        of_low, of_high = self._faults(low), self._faults(high)
        is_about_the_word = any(f'"{_WORD}"' in message for message in of_word)
        wants_other = not any("number" in message or "table" in message for message in of_word)
        if of_low and is_about_the_word and wants_other:
            raise no_number
        faults = Faults()
        for value, found in ((low, of_low), (high, of_high)):
            for told in found:
                is_general = told in of_low and told in of_high
                faults.extend([self._relabelled(told, None if is_general else value)])
        faults.raise_if_any()

    def _settings(self, value: object) -> Mapping[str, object]:
        return {**self._plan.settings, self._key: value}

    def _load(self, value: object) -> Loaded:
        return load(self._plan.subject, self._settings(value))

    def _faults(self, value: object) -> tuple[Diagnostic, ...]:
        try:
            self._load(value)
        except InputError as error:
            return error.diagnostics
        return ()

    @contextmanager
    def _blaming(self, value: float) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(self._relabelled(told, value) for told in error.diagnostics) from None

    def _relabelled(self, told: Diagnostic, value: float | None = None) -> Diagnostic:
        """The loader takes the key for a --set, and does not know that it has other values."""
        if told.place.file == f"--set {self._key}":
            told = replace(told, place=Place(f"--vary {self._key}"))
        if value is None or told.place.file == "--game" or f'"{value}"' in told.message:
            return told
        return replace(told, message=f"{told.message} (with {self._key} = {number_text(value)})")
