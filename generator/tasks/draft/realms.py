"""Decides which land is played on, and which states are too small to stand alone.

A realm is a stretch of one state's land, with the islands close by. No area spans two.
"""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
from scipy.spatial import KDTree

from generator.tasks.draft.outposts import choose_outposts
from generator.tasks.draft.plots import ROOMY, Plots, Survey

VIABLE = ROOMY / 3.5  # a lens can do the rest
OFFSHORE = 150  # pixels within which an island goes with the land beside it
SHARE_FOR_REALMS = 0.8  # of the areas; the rest give depth to the larger realms
_TOO_LARGE_TO_CLOSE = 3 * ROOMY


@dataclass
class Realms:
    links: list[dict[int, float]]
    """By plot: those that may share its area, and the border with each. Over water it is 0."""
    outposts: list[Plots]
    """Small islands and bases that are each to be an area, and enlarged."""
    scraps: list[Plots] = field(default_factory=list)
    """Too small to play on."""


def find_realms(survey: Survey, areas: int, most_outposts: int) -> Realms:
    plots = survey.plots
    links = [
        {other: length for other, length in borders.items() if plots[other].state == plot.state}
        for plot, borders in zip(plots, survey.borders, strict=True)
    ]
    pieces = connected(links)
    realms = Realms(links, choose_outposts(survey, pieces, most_outposts, areas))
    _link_over_water(survey, pieces, links)
    for outpost in realms.outposts:
        _detach(outpost, links)
    held = {number for outpost in realms.outposts for number in outpost}
    viable: list[Plots] = []
    for realm in connected(links):
        if held.isdisjoint(realm):
            (viable if _is_viable(survey, realm) else realms.scraps).append(realm)
    room = max(round(SHARE_FOR_REALMS * areas) - len(realms.outposts), 2)
    _thin_out(survey, viable, room, realms)
    return realms


def connected(links: list[dict[int, float]]) -> list[Plots]:
    pieces: list[Plots] = []
    seen: set[int] = set()
    for start in range(len(links)):
        if start not in seen:
            seen.add(start)
            pieces.append([start])
            for number in pieces[-1]:
                pieces[-1] += [other for other in links[number] if other not in seen]
                seen.update(links[number])
    return pieces


def _is_viable(survey: Survey, realm: Plots) -> bool:
    """A lens at the edge of the board would only push the land off it."""
    least = VIABLE if survey.is_mostly_in_view(realm) else 1.3 * ROOMY
    return survey.area_of(realm) >= least


def _link_over_water(survey: Survey, pieces: list[Plots], links: list[dict[int, float]]) -> None:
    """Each piece of a state to the nearest plots of its others."""
    by_state: dict[str, list[Plots]] = defaultdict(list)
    for piece in pieces:
        by_state[survey.plots[piece[0]].state].append(piece)
    for own in by_state.values():
        cells = [np.vstack([survey.cells[n][::2] for n in piece]) for piece in own]
        owners = [np.repeat(piece, [len(survey.cells[n][::2]) for n in piece]) for piece in own]
        trees = [KDTree(points, balanced_tree=False) for points in cells]
        holdings = [{survey.plots[number].holding for number in piece} for piece in own]
        order = sorted(range(len(own)), key=lambda index: len(cells[index]))
        for place, small in enumerate(order):
            stands_alone = survey.area_of(own[small]) > VIABLE and not survey.is_island(own[small])
            for large in order[place + 1 :]:
                if stands_alone and holdings[small].isdisjoint(holdings[large]):
                    continue
                found = trees[large].query(cells[small][::3], distance_upper_bound=OFFSHORE)
                gaps, nearest = map(np.asarray, found)
                if np.isfinite(gaps[best := gaps.argmin()]):
                    one, other = int(owners[small][::3][best]), int(owners[large][nearest[best]])
                    links[one][other] = links[other][one] = 0


def _detach(outpost: Plots, links: list[dict[int, float]]) -> None:
    for number in outpost:
        for other in [other for other in links[number] if other not in outpost]:
            del links[number][other], links[other][number]


def _thin_out(survey: Survey, viable: list[Plots], room: int, realms: Realms) -> None:
    """While there are too many, the least realm joins a neighbour that is no great power's home."""
    plots, states = survey.plots, survey.history.states

    def is_great_home(realm: Plots) -> bool:
        homes = {state.homeland for state in states.values() if state.is_great}
        return any(plots[number].holding in homes for number in realm)

    def importance(realm: Plots) -> float:
        surplus = sum(plots[number].surplus for number in realm)
        return float(np.sqrt(survey.area_of(realm) * surplus)) * (4 if is_great_home(realm) else 1)

    viable.sort(key=importance)
    while len(viable) > room:
        least = viable.pop(0)
        touched = {other for number in least for other in survey.borders[number]}
        hosts = [realm for realm in viable if touched & {*realm} and not is_great_home(realm)]
        if not hosts:
            realms.scraps += [least] * (survey.area_of(least) < _TOO_LARGE_TO_CLOSE)
            continue
        side = states[plots[least[0]].state].side
        host = min(
            hosts, key=lambda r: importance(r) * (1 + (states[plots[r[0]].state].side != side))
        )
        for number in least:
            for other in set(host).intersection(survey.borders[number]):
                length = survey.borders[number][other]
                realms.links[number][other] = realms.links[other][number] = length
        host += least
        viable.sort(key=importance)
