"""Chooses the small islands and bases that are each to be an area, and enlarged."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree

from generator.scenario.boards.towns import towns
from generator.tasks.draft.plots import ROOMY, Plots, Survey

ELBOW_ROOM = 150  # pixels between two of them
_SHARE_OF_LESSER_ISLANDS = 0.12  # of the areas on land
_HARDLY_ENLARGED = 0.45 * ROOMY  # such an island is an area like any other, and not counted
_SMALLEST_TOWN = 3000  # people

# What makes up a candidate's score. A state of its own adds 1.
_LEAST_SCORE = 1.5
_OF_A_BASE = {1: 20, 2: 3}  # by its rank; half of it on the mainland
_OF_FULL_SIZE = 4.5
_OF_REMOTENESS, _REMOTE = 1.6, 300  # the most, and the pixels for each 1
_OF_A_MILLION, _MOST_MILLIONS = 1 / 3, 2

Candidate = tuple[float, Plots]


def choose_outposts(survey: Survey, pieces: list[Plots], most: int, areas: int) -> list[Plots]:
    """Lesser islands count for more where there is little other land."""
    mainland = [piece for piece in pieces if survey.area_of(piece) >= ROOMY]
    ashore = int(sum(map(survey.area_of, mainland)) / (3 * ROOMY))
    lesser = max(round(_SHARE_OF_LESSER_ISLANDS * areas), areas - ashore, 2)
    candidates = [*_bases(survey), *_islands(survey, pieces, mainland)]
    chosen: list[Plots] = []
    spots = np.empty((0, 2))
    for score, candidate in sorted(candidates, key=lambda entry: -entry[0]):
        plot = max(candidate, key=lambda number: survey.plots[number].area)
        spot, base = survey.spots[plot], survey.history.holdings[survey.plots[plot].holding].base
        gaps = np.hypot(*(survey.beside(spot, spots) - spot).T)
        is_clear = (gaps > (ELBOW_ROOM / 3 if base == 1 else ELBOW_ROOM)).all()
        if score < _LEAST_SCORE or not is_clear or any({*candidate} & {*old} for old in chosen):
            continue
        is_large = survey.area_of(candidate) > _HARDLY_ENLARGED
        if is_large or (most > 0 and (base or lesser > 0)):
            most, lesser = most - (not is_large), lesser - (not base)
            chosen.append(candidate)
            spots = np.vstack([spots, spot])
    return chosen


def _bases(survey: Survey) -> Iterator[Candidate]:
    holdings, bases = survey.history.holdings, defaultdict(list)
    for number, plot in enumerate(survey.plots):
        if holdings[plot.holding].base:
            bases[plot.holding].append(number)
    for holding, base in bases.items():
        if (area := survey.area_of(base)) < ROOMY and survey.is_mostly_in_view(base):
            score = _OF_A_BASE[holdings[holding].base] / (1 if survey.is_island(base) else 2)
            yield score + area / ROOMY, base


def _islands(survey: Survey, pieces: list[Plots], mainland: list[Plots]) -> Iterator[Candidate]:
    """Those that are large, remote, populous, or a state of their own."""
    settled = {(town.country, town.province) for town in towns() if town.people >= _SMALLEST_TOWN}
    large = [number for piece in mainland for number in piece]
    states_ashore = {survey.plots[number].state for number in large}
    nowhere = [np.full((1, 2), -1e6)]
    shores = KDTree(np.vstack([survey.cells[number][::3] for number in large] or nowhere))
    for piece in pieces:
        area, plots = survey.area_of(piece), [survey.plots[number] for number in piece]
        if area < ROOMY and survey.is_island(piece) and survey.is_mostly_in_view(piece):
            score = _OF_FULL_SIZE * area / ROOMY
            if any(plot.province in settled for plot in plots):
                distance = float(shores.query(survey.spots[piece[0]])[0])
                score += min(distance / _REMOTE, _OF_REMOTENESS)
            homeland = survey.history.states[plots[0].state].homeland
            score += plots[0].holding == homeland and plots[0].state not in states_ashore
            people = sum(plot.people for plot in plots)
            yield score + min(people, _MOST_MILLIONS) * _OF_A_MILLION, piece
