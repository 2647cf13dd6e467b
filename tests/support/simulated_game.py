"""A game whose chance of a win is known at every value, to measure `tune`'s search against."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from generator.tasks.tune.curve import Curves
from generator.tasks.tune.search import search, verdict

PLACES = np.linspace(0, 1, 31)
"""As for a bid from 0 to 30."""
SWEPT = slice(None, None, 3)
"""The eleven values of an even sweep."""


def s_curve(middle, steepness, floor=0.0, ceiling=1.0):
    return lambda place: floor + (ceiling - floor) / (1 + np.exp(-steepness * (place - middle)))


def true_crossing(chance, target):
    places = np.linspace(-1, 2, 30_001)
    return places[np.argmin(abs(chance(places) - target))]


class SimulatedGames:
    def __init__(self, chance, seed, at_once=2):
        self.at_once = at_once
        self.chances = chance(PLACES)
        self.dice = np.random.default_rng(seed)
        self.wins, self.games = np.zeros((2, len(PLACES)), int)

    def tally(self):
        return self.wins, self.games

    def play(self, places):
        games = np.bincount(places, minlength=len(PLACES))
        self.games = self.games + games
        self.wins = self.wins + self.dice.binomial(games, self.chances)


@dataclass
class Runs:
    """`intervals` has each run's low end, best value and high end."""

    intervals: np.ndarray
    verdicts: list[str]
    games: list[int]

    def coverage(self, truth):
        return np.mean((self.intervals[:, 0] <= truth) & (truth <= self.intervals[:, 2]))

    @property
    def width(self):
        """The median, as a share of the range."""
        return np.median(self.intervals[:, 2] - self.intervals[:, 0])


@cache
def curves(target):
    return Curves(PLACES, target)


def tuned(chance, target, games, runs, at_once=2):
    return _runs(chance, runs, at_once, lambda game: search(curves(target), game, games))


def swept(chance, target, games, runs):
    """The same fit, of games that are spread evenly."""

    def sweep(game):
        game.play(game.dice.permutation(np.arange(len(PLACES))[SWEPT])[np.arange(games) % 11])
        return curves(target).fit(*game.tally())

    return _runs(chance, runs, 1, sweep)


def _runs(chance, runs, at_once, method):
    intervals, verdicts, games = [], [], []
    for seed in range(runs):
        game = SimulatedGames(chance, seed, at_once)
        fit = method(game)
        intervals.append(fit.crossing)
        verdicts.append(verdict(fit))
        games.append(game.games.sum())
    return Runs(np.array(intervals), verdicts, games)
