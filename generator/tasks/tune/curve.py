"""Fits the share of wins against a value, and says where more games would tell most.

It weighs a fixed family of S-shaped curves by how well each explains the games (a Bayesian fit on a
grid). Unlike a single best fit, that stays sound with few games, with a clean sweep, and however
the values were chosen. A `place` is a value as a share of its range: 0 is LOW, and 1 is HIGH.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating]

_TAILS = (0.025, 0.5, 0.975)
# The crossing is where a curve meets the target. Far outside, it stands for a nearly level curve.
_BEYOND = np.geomspace(0.005, 20, 19)
_EDGES = np.concatenate([-_BEYOND[::-1], np.linspace(0, 1, 201), 1 + _BEYOND])
_CROSSINGS = (_EDGES[:-1] + _EDGES[1:]) / 2
_IS_INSIDE = (_CROSSINGS > 0) & (_CROSSINGS < 1)
_CHANCE_INSIDE = 0.8
# By how much the log of the odds changes over the range: from hardly at all to a sudden step.
_STEEPNESS = np.geomspace(0.7, 120, 14)
# Luck and undecided games can keep a side from ever losing all or winning all. Each row has how
# far the floor and the ceiling come in towards the target, and the weight of that shape.
_SHAPES = np.array(
    [(0.004, 0.004, 0.5), (0.08, 0.08, 0.25), (0.3, 0.02, 0.1), (0.02, 0.3, 0.1), (0.3, 0.3, 0.05)]
)
_NEGLIGIBLE = 12
"""A curve is left out if the log of its weight is this far below the best."""
_SAMPLE = 2000
"""So many curves, drawn by weight, are enough to choose the next games by."""
# How far outside the range a crossing lies matters little, and must not draw all the games.
_MARGIN = 0.1


class Curves:
    """All that the share of wins might be, before any game. `places` is where games can be had."""

    def __init__(self, places: Sequence[float], target: float) -> None:
        slopes = np.concatenate([-_STEEPNESS, _STEEPNESS])
        cell, slope, shape = np.indices((len(_CROSSINGS), len(slopes), len(_SHAPES))).reshape(3, -1)
        self.cell, self.slope = cell, slopes[slope]
        self._floor = _SHAPES[shape, 0] * target
        self._ceiling = 1 - _SHAPES[shape, 1] * (1 - target)
        self._offset = np.log((target - self._floor) / (self._ceiling - target))
        chance = np.where(
            _IS_INSIDE,
            _CHANCE_INSIDE / _IS_INSIDE.sum(),
            (1 - _CHANCE_INSIDE) / (~_IS_INSIDE).sum(),
        )
        self._prior = np.log(chance[cell] * _SHAPES[shape, 2])
        self.shares = np.column_stack([self.shares_at(place) for place in places])
        self._logs = np.log(np.vstack([self.shares.T, 1 - self.shares.T])).astype(np.float32, "C")

    def shares_at(self, place: float) -> Floats:
        rise = (1 + np.tanh((self.slope * (place - _CROSSINGS[self.cell]) + self._offset) / 2)) / 2
        shares: Floats = self._floor + (self._ceiling - self._floor) * rise
        return shares

    def fit(self, wins: ArrayLike, games: ArrayLike) -> "Fit":
        """Both count by place."""
        counts = np.concatenate([wins, np.subtract(games, wins)])
        seen = np.flatnonzero(counts)
        scores = self._prior + counts[seen].astype(np.float32) @ self._logs[seen]
        kept = np.flatnonzero(scores > scores.max() - _NEGLIGIBLE)
        weights = np.exp(scores[kept] - scores.max())
        return Fit(self, kept, weights / weights.sum())


@dataclass(frozen=True)
class Fit:
    """The curves that the games have left, with the chance that each is the true one."""

    curves: Curves
    kept: NDArray[np.intp]
    weights: Floats

    @cached_property
    def _chances(self) -> Floats:
        """That the crossing lies in each cell."""
        cells = self.curves.cell[self.kept]
        return np.bincount(cells, self.weights, len(_CROSSINGS)).astype(float)

    @property
    def crossing(self) -> tuple[float, float, float]:
        """The low end of its 95% interval, its median, and the high end. Any may lie outside."""
        low, middle, high = np.interp(_TAILS, [0, *np.cumsum(self._chances)], _EDGES)
        return float(low), float(middle), float(high)

    @property
    def chance_below(self) -> float:
        return float(self._chances[_CROSSINGS < 0].sum())

    @property
    def chance_above(self) -> float:
        return float(self._chances[_CROSSINGS > 1].sum())

    @property
    def chance_rising(self) -> float:
        return float(self.weights[self.curves.slope[self.kept] > 0].sum())

    def share_at(self, place: float) -> tuple[float, float, float]:
        """The low end of its 95% interval, its mean, and the high end."""
        shares = self.curves.shares_at(place)[self.kept]
        low, _, high = np.quantile(shares, _TAILS, weights=self.weights, method="inverted_cdf")
        return float(low), float(np.clip(self.weights @ shares, low, high)), float(high)

    def most_telling(self, batches: Sequence[int]) -> list[int]:
        """For each batch of so many games, the index of the place that best narrows the crossing.

        Each choice allows for what the earlier ones will tell, as in a Kalman filter, so games that
        are played at once do not all ask the same question.
        """
        drawn = np.searchsorted(np.cumsum(self.weights), (np.arange(_SAMPLE) + 0.5) / _SAMPLE)
        sample = self.kept[drawn]
        crossings = _CROSSINGS[self.curves.cell[sample]].clip(-_MARGIN, 1 + _MARGIN)
        unknowns = np.column_stack([self.curves.shares[sample], crossings])
        means, covariance = unknowns.mean(axis=0), np.cov(unknowns, rowvar=False, bias=True)
        luck = means[:-1] * (1 - means[:-1]) - covariance.diagonal()[:-1]
        chosen = []
        for games in batches:
            scatter = covariance.diagonal()[:-1] + luck / games
            best = int(np.argmax(covariance[-1, :-1] ** 2 / scatter))
            covariance = covariance - np.outer(covariance[best], covariance[best]) / scatter[best]
            chosen.append(best)
        return chosen
