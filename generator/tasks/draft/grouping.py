"""Groups the plots into areas: compact, and smaller where people and income are."""

from dataclasses import replace
from math import sqrt
from random import Random

import numpy as np
from scipy.spatial import KDTree

from generator.board.projection import Points
from generator.board.regions.projected_land import SMALLEST_PIECE
from generator.scenario.boards.gazetteer import regions_by_country
from generator.tasks.draft.areas import Area
from generator.tasks.draft.cutting import best_halves, clearance, split, widen
from generator.tasks.draft.merging import Group, Merger
from generator.tasks.draft.plots import ROOMY, Plots, Survey
from generator.tasks.draft.realms import Realms

NARROWEST = 46  # pixels from the middle of an area to its border
_EMPTY_LAND = 0.12  # what land with nobody on it weighs, against the board's mean
_GREAT_POWER = 2.5
_CHANCE = 0.25
_SHORT_BORDER, _OVER_WATER = 8, 25
_FARTHEST_SPECK, _FARTHEST_ISLAND = 700, 330  # pixels
_OTHER_HOLDING, _OTHER_REGION = 3, 1.6
_WORTH_A_CUT = 2.5  # times the cost of the merger that makes up for it


def group_land(survey: Survey, realms: Realms, count: int, dice: Random) -> list[Area]:
    outposts = {number for outpost in realms.outposts for number in outpost}
    merger = _merger(survey, realms, dice)
    merger.reduce_to(count)

    def is_outpost(group: Group) -> bool:
        return not outposts.isdisjoint(group.members)

    merger.absorb(
        lambda group: (
            not is_outpost(group)
            and (group.area < ROOMY or clearance(_cells(survey, group.members)) < NARROWEST)
        )
    )
    areas = _with_cuts(survey, merger, count, outposts)
    for area in [area for area in areas if area.is_outpost and area.size < ROOMY]:
        if not survey.is_island(_numbers(survey, area)) and not widen(survey, area, areas):
            area.is_outpost, area.is_impassable = False, True
    return areas + _scraps(survey, realms.scraps, areas)


def _weights(survey: Survey) -> list[float]:
    plots = survey.plots
    area, people, surplus = np.array([(p.area, p.people, p.surplus) for p in plots]).T
    worth = 0.35 * people / (people.sum() or 1) + 0.65 * surplus / (surplus.sum() or 1)
    density = np.minimum(worth / area * area.sum(), 30)
    return [
        float(weight) * (_GREAT_POWER if survey.history.states[plot.state].is_great else 1)
        for plot, weight in zip(plots, area * (_EMPTY_LAND + density**0.85), strict=True)
    ]


def _merger(survey: Survey, realms: Realms, dice: Random) -> Merger:
    weights = _weights(survey)
    region_of = {
        (country, province): region
        for country, regions in regions_by_country().items()
        for region, provinces in regions.items()
        for province in provinces
    }
    left_out = {number for scrap in realms.scraps for number in scrap}
    middles = [cells.mean(axis=0).tolist() for cells in survey.cells]
    groups = {
        number: Group(
            [number],
            plot.area,
            weights[number],
            x,
            y,
            {(plot.holding, region_of.get(plot.province, "")): plot.area},
        )
        for number, (plot, (x, y)) in enumerate(zip(survey.plots, middles, strict=True))
        if number not in left_out
    }
    for number, group in groups.items():
        group.links = {groups[n]: length for n, length in realms.links[number].items()}

    def reluctance(one: Group, other: Group) -> float:
        smaller = min(one.area, other.area)
        border = one.links[other]
        factor = min(1 + 0.4 * sqrt(smaller) / border, _SHORT_BORDER) if border else _OVER_WATER
        if one.kind != other.kind:
            is_foreign = one.kind[0] != other.kind[0]
            factor *= _OTHER_HOLDING if is_foreign else _OTHER_REGION
        return factor * min(smaller / ROOMY, 1) ** 2 * dice.uniform(1 - _CHANCE, 1 + _CHANCE)

    merger = Merger(list(groups.values()), reluctance, survey.panels.girth)
    for outpost in realms.outposts:
        whole = groups[outpost[0]]
        for number in outpost[1:]:
            whole = merger.merge(whole, groups[number])
    return merger


def _with_cuts(survey: Survey, merger: Merger, count: int, outposts: set[int]) -> list[Area]:
    """Halves the areas that are made of provinces too large for the board."""
    area_for = {group: _area(survey, group.members, outposts) for group in merger.groups}
    density = {area: group.weight / area.size for group, area in area_for.items()}
    halves = {area: best_halves(survey, area) for area in density}
    cut: list[Area] = []
    while options := [(found.gain * density[a], a, found) for a, found in halves.items() if found]:
        gain, area, found = max(options, key=lambda option: option[0])
        is_full, merging = len(merger.groups) + len(cut) >= count, merger.cheapest()
        if is_full and (merging is None or gain < _WORTH_A_CUT * merging[0]):
            break
        if area not in cut:
            merger.remove(next(group for group, same in area_for.items() if same is area))
            cut.append(area)
        cut.append(half := split(area, found))
        density[half] = density[area]
        halves |= {part: best_halves(survey, part) for part in (area, half)}
        if is_full and (merging := merger.cheapest()):
            for group in merging[1:]:
                halves.pop(area_for[group])
            both = merger.merge(*merging[1:])
            area_for[both] = _area(survey, both.members, outposts)
            halves[area_for[both]] = None
    return [area_for[group] for group in merger.groups] + cut


def _area(survey: Survey, numbers: Plots, outposts: set[int]) -> Area:
    plots = [survey.plots[number] for number in sorted(numbers)]
    surplus = sum(plot.surplus for plot in plots)
    return Area(plots, _cells(survey, numbers), surplus, not outposts.isdisjoint(numbers))


def _cells(survey: Survey, numbers: Plots) -> Points:
    largest = max(numbers, key=lambda number: survey.plots[number].area)
    return survey.beside(survey.spots[largest], np.vstack([survey.cells[n] for n in numbers]))


def _numbers(survey: Survey, area: Area) -> Plots:
    own = set(map(id, area.plots))
    return [number for number, plot in enumerate(survey.plots) if id(plot) in own]


def _scraps(survey: Survey, scraps: list[Plots], areas: list[Area]) -> list[Area]:
    """Each goes with an area nearby. Failing that it is impassable, or left out if a speck."""
    closed: dict[str, Plots] = {}
    hosts = [area for area in areas if area.has_own_plots and not area.is_impassable]
    trees = [KDTree(area.cells[::3], balanced_tree=False) for area in hosts]
    for numbers in scraps:
        scrap, is_speck = _area(survey, numbers, set()), survey.area_of(numbers) < SMALLEST_PIECE
        is_afloat = survey.is_island(numbers)
        gaps = [
            (float(tree.query(scrap.middle)[0]), index)
            for index, (host, tree) in enumerate(zip(hosts, trees, strict=True))
            if (host.state == scrap.state if is_afloat else is_speck)
            # Only the largest island of an outpost is sure to be enlarged.
            and not (host.is_outpost and scrap.plots[0].area > host.plots[0].area / 4)
        ]
        if gaps and min(gaps)[0] < (_FARTHEST_SPECK if is_speck else _FARTHEST_ISLAND):
            host = hosts[min(gaps)[1]]
            host.plots = host.plots + scrap.plots
        elif not is_speck:
            holding = max(scrap.plots, key=lambda plot: plot.area).holding
            closed.setdefault(holding, []).extend(numbers)
    return [
        replace(_area(survey, numbers, set()), is_impassable=True) for numbers in closed.values()
    ]
