"""Decides which land is played on: which islands and bases count, and which states are too small.

A realm is a stretch of one state's land, with the islands close by. No area spans two.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from scipy.spatial import KDTree

from generator.scenario.boards.towns import towns
from generator.tasks.draft.plots import Survey

ROOMY = 22_000  # square pixels, in which a label and four units fit
VIABLE = ROOMY / 3.5  # a lens can do the rest
OFFSHORE = 150  # pixels within which an island goes with the land beside it
ELBOW_ROOM = 150  # pixels between two places that are to be enlarged
SHARE_FOR_REALMS = 0.8  # of the areas; the rest give depth to the larger realms
_SCORE_OF_BASE = {0: 0, 1: 20, 2: 3}
_LEAST_SCORE = 1.5
_SHARE_OF_LESSER_ISLANDS = 0.12  # of the areas on land
_HARDLY_ENLARGED = 0.45 * ROOMY  # such an island is an area like any other, and not counted
_TOO_LARGE_TO_CLOSE = 3 * ROOMY
_SMALLEST_TOWN = 3000  # people

Plots = list[int]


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
    realms = Realms(links, _outposts(survey, pieces, most_outposts, areas))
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


def area_of(survey: Survey, numbers: Plots) -> float:
    return sum(survey.plots[number].area for number in numbers)


def is_island(survey: Survey, numbers: Plots) -> bool:
    return all(set(numbers).issuperset(survey.borders[number]) for number in numbers)


def is_mostly_in_view(survey: Survey, numbers: Plots) -> bool:
    cells = np.vstack([survey.cells[number] for number in numbers])
    rows, columns = survey.cell_of(cells)
    at_edge = np.isin(rows, (0, len(survey.grid) - 1))
    if not survey.panels.girth:
        at_edge |= np.isin(columns, (0, survey.grid.shape[1] - 1))
    return bool(at_edge.sum() ** 2 < 0.3 * len(cells))


def _is_viable(survey: Survey, realm: Plots) -> bool:
    """A lens at the edge of the board would only push the land off it."""
    least = VIABLE if is_mostly_in_view(survey, realm) else 1.3 * ROOMY
    return area_of(survey, realm) >= least


def _outposts(survey: Survey, pieces: list[Plots], most: int, areas: int) -> list[Plots]:
    """Lesser islands count for more where there is little other land."""
    mainland = sum(area for piece in pieces if (area := area_of(survey, piece)) >= ROOMY)
    lesser = max(round(_SHARE_OF_LESSER_ISLANDS * areas), areas - int(mainland / (3 * ROOMY)), 2)
    chosen: list[Plots] = []
    spots = np.empty((0, 2))
    for score, candidate in sorted(_candidates(survey, pieces), key=lambda entry: -entry[0]):
        plot = max(candidate, key=lambda number: survey.plots[number].area)
        spot, base = survey.spots[plot], survey.history.holdings[survey.plots[plot].holding].base
        gaps = np.hypot(*(survey.beside(spot, spots) - spot).T)
        is_clear = (gaps > (ELBOW_ROOM / 3 if base == 1 else ELBOW_ROOM)).all()
        if score < _LEAST_SCORE or not is_clear or any({*candidate} & {*old} for old in chosen):
            continue
        is_large = area_of(survey, candidate) > _HARDLY_ENLARGED
        if is_large or (most > 0 and (base or lesser > 0)):
            most, lesser = most - (not is_large), lesser - (not base)
            chosen.append(candidate)
            spots = np.vstack([spots, spot])
    return chosen


def _candidates(survey: Survey, pieces: list[Plots]) -> Iterator[tuple[float, Plots]]:
    """The bases, and the islands that are large, remote or a state of their own."""
    plots, table = survey.plots, survey.history
    bases: dict[str, Plots] = defaultdict(list)
    for number, plot in enumerate(plots):
        if table.holdings[plot.holding].base:
            bases[plot.holding].append(number)
    for holding, base in bases.items():
        if area_of(survey, base) < ROOMY and is_mostly_in_view(survey, base):
            score = _SCORE_OF_BASE[table.holdings[holding].base]
            yield (
                score * (1 if is_island(survey, base) else 0.5) + area_of(survey, base) / ROOMY,
                base,
            )
    settled = {(town.country, town.province) for town in towns() if town.people >= _SMALLEST_TOWN}
    large = [n for piece in pieces if area_of(survey, piece) >= ROOMY for n in piece]
    mainland = KDTree(np.vstack([survey.cells[n][::3] for n in large] or [np.full((1, 2), -1e6)]))
    for piece in pieces:
        area, plot = area_of(survey, piece), plots[piece[0]]
        if area < ROOMY and is_island(survey, piece) and is_mostly_in_view(survey, piece):
            remoteness = min(float(mainland.query(survey.spots[piece[0]])[0]) / 300, 1.6)
            is_homeland = plot.holding == next(iter(table.states[plot.state].holdings))
            is_a_state = is_homeland and all(plots[n].state != plot.state for n in large)
            people = sum(plots[number].people for number in piece)
            is_settled = any(plots[number].province in settled for number in piece)
            yield (
                4.5 * area / ROOMY + remoteness * is_settled + is_a_state + min(people, 2) / 3,
                piece,
            )


def _link_over_water(survey: Survey, pieces: list[Plots], links: list[dict[int, float]]) -> None:
    """Each piece of a state to the nearest plots of its others."""
    by_state: dict[str, list[Plots]] = defaultdict(list)
    for piece in pieces:
        by_state[survey.plots[piece[0]].state].append(piece)
    for own in by_state.values():
        cells = [np.vstack([survey.cells[n][::2] for n in piece]) for piece in own]
        owners = [np.repeat(piece, [len(survey.cells[n][::2]) for n in piece]) for piece in own]
        trees = [KDTree(points, balanced_tree=False) for points in cells]
        order = sorted(range(len(own)), key=lambda index: len(cells[index]))
        for place, small in enumerate(order):
            stands_alone = area_of(survey, own[small]) > VIABLE and not is_island(
                survey, own[small]
            )
            for large in order[place + 1 :]:
                holdings = ({survey.plots[n].holding for n in own[i]} for i in (small, large))
                if stands_alone and next(holdings).isdisjoint(next(holdings)):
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
        homes = {next(iter(state.holdings)) for state in states.values() if state.is_great}
        return any(plots[number].holding in homes for number in realm)

    def importance(realm: Plots) -> float:
        surplus = sum(plots[number].surplus for number in realm)
        return float(np.sqrt(area_of(survey, realm) * surplus)) * (4 if is_great_home(realm) else 1)

    viable.sort(key=importance)
    while len(viable) > room:
        least = viable.pop(0)
        touched = {other for number in least for other in survey.borders[number]}
        hosts = [realm for realm in viable if touched & {*realm} and not is_great_home(realm)]
        if not hosts:
            realms.scraps += [least] * (area_of(survey, least) < _TOO_LARGE_TO_CLOSE)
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
