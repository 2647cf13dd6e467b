"""The zoom at which a player sees the main theatre whole. A map cannot set it, only name it."""

from math import dist
from statistics import fmean

from generator.model.board import Board, Point
from generator.scenario.strategic.model import StrategicScenario

_VIEW = (1638, 1010)  # what TripleA's panels leave of a 1920 by 1080 screen
_MARGIN = 110  # board pixels round a capital's middle, for the units that stand there
_STEP = 5  # the menu takes any whole percentage; a round one is easier to remember
_LEAST = 50  # below this, units cannot be told apart


def overview_zoom(scenario: StrategicScenario, board: Board) -> int:
    """A percentage from 50 to 100. A capital too remote to fit even at 50 is left out."""
    capitals = [board.by_name[power.capital].centre for power in scenario.powers]
    while len(capitals) > 2 and _fitting(capitals) < _LEAST:
        middle = [fmean(axis) for axis in zip(*capitals, strict=True)]
        capitals.remove(max(capitals, key=lambda capital: dist(capital, middle)))
    return max(_fitting(capitals), _LEAST)


def _fitting(points: list[Point]) -> int:
    spans = (max(axis) - min(axis) + 2 * _MARGIN for axis in zip(*points, strict=True))
    percent = min(100 * room // span for room, span in zip(_VIEW, spans, strict=True))
    return min(percent - percent % _STEP, 100)
