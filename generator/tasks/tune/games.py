"""The real games of a search: those that are stored, and those that it asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from generator.base.progress import Progress
from generator.tasks.playtest.job import GameJob, Runner
from generator.tasks.playtest.plan import LIMITS
from generator.tasks.playtest.trial import Trial, play, teller
from generator.tasks.tune.results import TriedValue

# A game's number seeds its dice. These lie past playtest's, so that it can check the answer afresh.
_FIRST_NUMBER = LIMITS["games"] + 1


class TrialGames:
    """`trials` has one for each value, in their order. They get the stored games."""

    def __init__(
        self,
        trials: Mapping[float, Trial],
        side: str,
        runner: Runner,
        budget: int,
        progress: Progress,
    ) -> None:
        self._values, self._trials = list(trials), list(trials.values())
        self._side, self._runner = side, runner
        self.at_once = runner.at_once
        for trial in self._trials:
            stored = {number: trial.store.finished(number) for number in trial.store.numbers()}
            trial.records.update({number: record for number, record in stored.items() if record})
        self.earlier = sum(len(trial.records) for trial in self._trials)
        self._tell = teller(self._trials, budget, progress)
        # The fit takes games to be independent, so no two get the same dice, even at other values.
        used = {number for trial in self._trials for number in trial.records}
        self._numbers = (number for number in count(_FIRST_NUMBER) if number not in used)

    def tried(self) -> list[TriedValue]:
        """Every value, with games or without."""
        return [*map(self._counted, self._values, self._trials)]

    def tally(self) -> tuple[list[int], list[int]]:
        tried = self.tried()
        return [each.wins for each in tried], [each.finished for each in tried]

    def play(self, places: Sequence[int]) -> None:
        waiting: dict[GameJob, list[Trial]] = {
            replace(trial.job, number=next(self._numbers)): [trial]
            for trial in (self._trials[place] for place in places)
        }
        play(waiting, self._runner, self._tell)

    def _counted(self, value: float, trial: Trial) -> TriedValue:
        winners = [
            trial.subject.lineup.winning_side(record.winners)
            for record in trial.records.values()
            if record.failure is None
        ]
        return TriedValue(
            value=value,
            finished=len(winners),
            wins=winners.count(self._side),
            undecided=winners.count(None),
            failed=len(trial.records) - len(winners),
            folder=trial.store.folder,
        )
