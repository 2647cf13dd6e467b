"""A lens, as it acts on points of a plane."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import inf

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

_HALVINGS = 16


@dataclass(frozen=True)
class Glass:
    """Magnifies about a point. Land farther off is pushed aside and keeps its area.

    With a `reach`, it is squeezed instead, and nothing beyond that distance moves.
    """

    centre: Points
    radius: float
    zoom: Points
    reach: float = inf

    def apply(self, points: Points) -> Points:
        if not len(near := self._within_reach(points)):
            return points
        offsets, moved = points[near] - self.centre, points.copy()
        moved[near] = self.centre + offsets * self._factors(offsets[:, 0] ** 2 + offsets[:, 1] ** 2)
        return moved

    def undo(self, points: Points) -> Points:
        if not len(near := self._within_reach(points)):
            return points
        offsets, moved = points[near] - self.centre, points.copy()
        distance = np.hypot(*offsets.T)
        low, high = distance / max(*self.zoom, 1), distance / min(*self.zoom, 1)
        for _ in range(_HALVINGS):
            guess = (low + high) / 2
            too_far = np.hypot(*(offsets / self._factors(guess**2)).T) < guess
            low, high = np.where(too_far, low, guess), np.where(too_far, guess, high)
        moved[near] = self.centre + offsets / self._factors(((low + high) / 2) ** 2)
        return moved

    def _within_reach(self, points: Points) -> NDArray[np.intp]:
        x, y = self.centre
        across = np.flatnonzero(abs(points[:, 0] - x) < self.reach)
        return across.compress(abs(points[across, 1] - y) < self.reach)

    def _factors(self, squared_distance: Points) -> Points:
        spread = squared_distance / self.radius**2 + 1e-12
        factors: Points = np.sqrt(1 + np.outer(-np.expm1(-spread) / spread, self.zoom**2 - 1))
        if self.reach == inf:
            return factors
        strength: Points = np.maximum(1 - squared_distance / self.reach**2, 0)[:, None] ** 2
        return 1 + (factors - 1) * strength


def through(
    glasses: Iterable[Glass], points: Points, way: Callable[[Glass, Points], Points]
) -> Points:
    """A board may have a hundred, and most reach none of the points."""
    bounds = None
    for glass in glasses if len(points) else ():
        bounds = bounds or [(float(axis.min()), float(axis.max())) for axis in points.T]
        middle = zip(glass.centre.tolist(), bounds, strict=True)
        if all(low - glass.reach < at < high + glass.reach for at, (low, high) in middle):
            points, bounds = way(glass, points), None
    return points
