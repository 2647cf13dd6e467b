"""Cuts that halve an area which is too large, or give a base on a coast the land behind it."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage
from shapely.geometry.base import BaseGeometry

from generator.board.faces import Numbers
from generator.board.projection import Points
from generator.tasks.draft.areas import Area
from generator.tasks.draft.plots import CELL, ROOMY, Survey

_DIRECTIONS = 6
_CLEARANCE = 62  # pixels from the middle of each half to its border
_MARGIN = 70  # pixels by which an outline keeps clear of the area, but for its new border
_LONGEST_SIDE = 450  # pixels; a longer one would bend with the projection
_WIDEST_BASE = 190  # pixels from the base itself


class Halves(NamedTuple):
    gain: float
    """How much more compact they are than the whole."""
    direction: Points
    """From the middle towards the half that is cut off."""


def clearance(cells: Points) -> float:
    """The radius of the largest circle that fits."""
    distances: Points = np.asarray(ndimage.distance_transform_edt(_mask(cells)))
    return float(distances.max()) * CELL


def best_halves(survey: Survey, area: Area) -> Halves | None:
    girth, x = survey.panels.girth, area.cells[:, 0]
    if area.size < 3.5 * ROOMY or (girth and not _MARGIN < x.min() <= x.max() < girth - _MARGIN):
        return None
    offsets, options = area.cells - area.middle, []
    for angle in np.arange(_DIRECTIONS) * np.pi / _DIRECTIONS + 0.2:
        direction = np.array([np.cos(angle), np.sin(angle)])
        beyond = offsets @ direction > 0
        gap = offsets[beyond].mean(axis=0) - offsets[~beyond].mean(axis=0)
        gain = beyond.mean() * (1 - beyond.mean()) * area.size * (gap @ gap)
        options.append((Halves(float(gain), direction), beyond))
    whole = _largest_piece(area.cells)
    for halves, beyond in sorted(options, key=lambda option: -option[0].gain)[:3]:
        parts = (area.cells[beyond], area.cells[~beyond])
        is_unbroken = sum(map(_largest_piece, parts)) >= 0.97 * whole
        if is_unbroken and all(clearance(part) >= _CLEARANCE for part in parts):
            return halves
    return None


def split(area: Area, halves: Halves) -> Area:
    """Returns the half that the area gives up."""
    middle, along = area.middle, halves.direction
    beyond, across = (area.cells - middle) @ along > 0, along[::-1] * (1, -1)
    side = shapely.Polygon(
        middle + 1e5 * np.array([across, across + along, along - across, -across])
    )
    about = _hull(area.cells[beyond]).buffer(_MARGIN, quad_segs=1)
    outline = shapely.segmentize((about & side).simplify(_MARGIN / 3), _LONGEST_SIDE)
    half = Area(area.plots, area.cells[beyond], area.surplus * beyond.mean(), has_own_plots=False)
    half.donors, half.outline = [area], shapely.get_coordinates(outline)[:-1]
    area.cells, area.surplus = area.cells[~beyond], area.surplus - half.surplus
    return half


def widen(survey: Survey, base: Area, areas: list[Area]) -> bool:
    """Whether its neighbours can spare the land."""
    middle = base.middle
    own = [int(survey.grid[survey.cell_of(base.cells[:1])][0])]
    for number in own:
        if np.hypot(*(survey.cells[number] - middle).T).min() < _WIDEST_BASE:
            own += [other for other in survey.borders[number] if other not in own]
    near = {}
    for area in areas:
        distances = np.hypot(*(area.cells - middle).T)
        is_joined = np.isin(survey.grid[survey.cell_of(area.cells)], own)
        if area is not base and (distances[is_joined] < _WIDEST_BASE).any():
            near[area] = np.where(is_joined, distances, np.inf)
    wanted = int((0.6 * ROOMY - base.size) / CELL**2)
    ranked = np.sort(np.concatenate([[], *near.values()]))
    if wanted <= 0:
        return True
    if len(ranked) <= wanted or (radius := ranked[wanted]) > _WIDEST_BASE:
        return False
    donors = {area: reach <= radius for area, reach in near.items() if (reach <= radius).any()}
    for area, taken in donors.items():
        if area.is_outpost or taken.mean() > 0.45 or area.size * (1 - taken.mean()) < 1.3 * ROOMY:
            return False
    for area, taken in donors.items():
        base.cells, area.cells = np.vstack([base.cells, area.cells[taken]]), area.cells[~taken]
    about = _hull(base.cells).buffer(1.5 * CELL, quad_segs=1)
    base.outline = shapely.get_coordinates(about.simplify(CELL / 2))[:-1]
    base.donors = list(donors)
    return True


def _hull(cells: Points) -> BaseGeometry:
    return shapely.LineString(np.vstack([cells, cells[:1]])).convex_hull


def _mask(cells: Points) -> NDArray[np.bool_]:
    places: Numbers = ((cells - cells.min(axis=0)) / CELL).round().astype(int) + 1
    mask = np.zeros(places.max(axis=0) + 2, bool)
    mask[tuple(places.T)] = True
    return mask


def _largest_piece(cells: Points) -> int:
    return int(np.bincount(np.ravel(ndimage.label(_mask(cells))[0]))[1:].max())
