"""Spends a budget of games in waves, each where the games so far say that it will tell most."""

from collections.abc import Sequence
from typing import Protocol

from generator.tasks.tune.curve import Curves, Fit
from generator.tasks.tune.results import Verdict

_SMALLEST_WAVE = 4
# Each new value costs the start of an engine, so waves grow as the answer settles.
_GROWTH = 0.25
_SURE = 0.975
# The search asks after every wave, so it needs more proof to give up than the report does.
_SURE_ENOUGH_TO_STOP = 0.995
_FEWEST_TO_STOP = 20
_MOST_TO_FIND_THE_WAY = 60
_WIDEST_ANSWER = 0.5


class Games(Protocol):
    at_once: int

    def tally(self) -> tuple[Sequence[int], Sequence[int]]:
        """By place: the wins, and the games that finished."""

    def play(self, places: Sequence[int]) -> None:
        """One game for each index of a place. A game may fail, and then counts nowhere."""


def search(curves: Curves, games: Games, budget: int) -> Fit:
    """Games that there are already count towards the budget. So do those that fail now."""
    wins, finished = games.tally()
    left = budget - sum(finished)
    fit = curves.fit(wins, finished)
    while left > 0 and not _is_hopeless(fit, before := sum(finished)):
        batches = _batches(before, left, games.at_once)
        chosen = list(zip(fit.most_telling(batches), batches, strict=True))
        # In turn, so that each engine begins with a batch of its own.
        games.play([place for n in range(batches[0]) for place, size in chosen if n < size])
        left -= sum(batches)
        wins, finished = games.tally()
        if sum(finished) == before:
            break
        fit = curves.fit(wins, finished)
    return fit


def verdict(fit: Fit, grain: float = 0) -> Verdict:
    """`grain` is the step between whole values, within which no interval is too wide."""
    if fit.chance_below + fit.chance_above >= _SURE:
        return "outside"
    low, _, high = fit.crossing
    is_narrow = high - low <= max(_WIDEST_ANSWER, grain)
    return "found" if low >= 0 and high <= 1 and is_narrow else "unsure"


def _is_hopeless(fit: Fit, finished: int) -> bool:
    """It is worth some more games to learn which way a user should move the range."""
    chances = fit.chance_below, fit.chance_above
    chance = sum(chances) if finished >= _MOST_TO_FIND_THE_WAY else max(chances)
    return chance >= _SURE_ENOUGH_TO_STOP and finished >= _FEWEST_TO_STOP


def _batches(finished: int, left: int, at_once: int) -> list[int]:
    """The games of the next wave, in batches of one value each. The largest comes first."""
    count = max(2, at_once) if finished else max(_SMALLEST_WAVE, at_once)
    wanted = max(_SMALLEST_WAVE, int(finished * _GROWTH))
    total = min(left, -(-wanted // count) * count)
    return [len(range(first, total, count)) for first in range(min(count, total))]
