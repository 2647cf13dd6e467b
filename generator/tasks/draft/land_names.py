"""Names each area for a state, a colony, a region or a town, as they were called in the year."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

import numpy as np
import shapely
from scipy.spatial import KDTree

from generator.base.names import fold, territory_name, unaccented
from generator.board.projection import Points
from generator.scenario.boards.gazetteer import named_regions
from generator.scenario.boards.towns import find_town, towns
from generator.tasks.draft.areas import Area
from generator.tasks.draft.plots import Survey

LONGEST_NAME = 22
_LEAST_FIT = 0.3
_GREAT_CITY = 1_000_000  # people, today
_POINTS = ("East", "Southeast", "South", "Southwest", "West", "Northwest", "North", "Northeast")


def compass(offset: Points, points: int = 4) -> str:
    """The direction of an offset in pixels."""
    turn = round(float(np.arctan2(offset[1], offset[0])) / (2 * np.pi) * points) % points
    return _POINTS[turn * len(_POINTS) // points]


def place_towns(survey: Survey, areas: list[Area]) -> None:
    """A capital comes before a larger town."""
    table, makers = survey.history, defaultdict(set)
    for number, area in enumerate(areas):
        for plot in (plot for source in (area, *area.donors) for plot in source.plots):
            makers[plot.province].add(number)
    near = [t for t in towns() if (t.country, t.province) in makers and t.name_in(table.year)]
    if not near:
        return
    capitals = [find_town(table.states[state].capital) for state in {a.state for a in areas}]
    near.sort(key=lambda town: town not in capitals)
    pixels = survey.panels.main.projection.to_pixels(np.array([town.at for town in near]))
    owners = np.repeat(np.arange(len(areas)), [len(area.cells) for area in areas])
    cells = KDTree(np.vstack([area.cells for area in areas]), balanced_tree=False)
    is_shown = shapely.intersects_xy(survey.panels.frame, pixels)
    for town, cell, shown in zip(near, np.asarray(cells.query(pixels)[1]), is_shown, strict=True):
        if shown and owners[cell] in makers[town.country, town.province]:
            areas[owners[cell]].towns.append(town)


def name_areas(survey: Survey, areas: list[Area]) -> None:
    year, taken = survey.history.year, set()
    offers = chain(
        _best_first(_holdings(survey, areas)),
        ((area, area.towns[0].name_in(year)) for area in areas if _has_capital(survey, area)),
        _best_first(_regions(survey, areas)),
        ((area, town.name_in(year)) for area in areas for town in area.towns[:5]),
        (
            (area, name)
            for area in areas
            if not area.name
            for name in _last_resorts(survey, area, len(areas))
        ),
    )
    for area, offered in offers:
        with suppress(ValueError):
            if not area.name and fold(name := territory_name(unaccented(offered))) not in taken:
                area.name = name
                taken.add(fold(name))


def _best_first(offers: Iterator[tuple[float, Area, str]]) -> list[tuple[Area, str]]:
    return [(area, name) for _, area, name in sorted(offers, key=lambda offer: -offer[0])]


def _has_capital(survey: Survey, area: Area) -> bool:
    return find_town(survey.history.states[area.state].capital) in area.towns[:1]


def _shares(area: Area) -> dict[str, float]:
    """Its square pixels in each holding."""
    found: dict[str, float] = defaultdict(float)
    for plot in area.plots:
        for holding, size in plot.holdings.items():
            found[holding] += size
    part = min(area.size / sum(found.values()), 1)
    return {holding: size * part for holding, size in found.items()}


def _holdings(survey: Survey, areas: list[Area]) -> Iterator[tuple[float, Area, str]]:
    """For an area that is most of a holding, or of two."""
    table, in_view = survey.history, defaultdict[str, float](float)
    for plot in survey.plots:
        for holding, size in plot.holdings.items():
            in_view[holding] += size
    shown = Counter(plot.holding for plot in survey.plots)
    provinces = Counter(table.holding_of.values())
    for area in areas:
        shares = _shares(area)
        whole = sum(shares.values())
        held = [
            holding
            for holding in sorted(shares, key=lambda holding: -shares[holding])
            if area.is_impassable
            or (
                shares[holding] > 0.65 * in_view[holding]
                and shown[holding] >= 0.4 * provinces[holding]
            )
        ]
        bases = [holding for holding in held if table.holdings[holding].base and area.is_outpost]
        for base in bases:
            yield 3 - table.holdings[base].base / 10, area, base
        if held[1:] and shares[held[1]] > 0.25 * whole and len("-".join(held[:2])) <= LONGEST_NAME:
            yield 2, area, "-".join(held[:2])
        if held and (shares[held[0]] > 0.45 * whole or area.is_impassable):
            yield shares[held[0]] / whole - area.is_impassable, area, held[0]


def _regions(survey: Survey, areas: list[Area]) -> Iterator[tuple[float, Area, str]]:
    """A region is taken as a disc, and fits by the share of both that the two have in common."""
    names, positions, kilometres = zip(*named_regions(), strict=True)
    projection = survey.panels.main.projection
    middles = projection.to_pixels(np.array(positions))
    north = projection.to_pixels(np.add(positions, (0, 0.1))) - middles
    radii = np.array(kilometres) * np.hypot(*north.T) / 11.1
    owners = np.repeat(np.arange(len(areas)), [len(area.cells[::4]) for area in areas])
    cells = KDTree(np.vstack([area.cells[::4] for area in areas]), balanced_tree=False)
    sizes = np.bincount(owners)
    is_shown = shapely.intersects_xy(survey.panels.frame, middles)
    for index in np.flatnonzero(is_shown).tolist():
        gap, nearest = cells.query(middles[index])
        inside = owners[cells.query_ball_point(middles[index], max(1.25 * radii[index], 14))]
        if len(inside) and gap < max(radii[index], 14):
            number = int(owners[nearest])
            common = int((inside == number).sum())
            fit = common / (len(inside) + sizes[number] - common)
            area = areas[number]
            # The largest regions would otherwise go to any area at the edge of the board.
            is_too_large = radii[index] ** 2 > area.size and not area.is_outpost
            cities = [town.at for town in area.towns[:1] if town.people > _GREAT_CITY]
            offsets = projection.to_pixels(np.reshape(cities, (-1, 2))) - middles[index]
            lacks_the_city = (np.hypot(*offsets.T) > 1.5 * radii[index]).any()
            if fit >= _LEAST_FIT + 0.2 * lacks_the_city and not is_too_large:
                yield fit, area, names[index]


def _last_resorts(survey: Survey, area: Area, most: int) -> Iterator[str]:
    plot = max(area.plots, key=lambda plot: plot.area)
    own = [survey.cells[n] for n, other in enumerate(survey.plots) if other.holding == plot.holding]
    if area.has_own_plots and len(plot.province[1]) <= LONGEST_NAME:
        yield plot.province[1]
    for points in (4, 8):
        yield f"{compass(area.middle - np.vstack(own).mean(axis=0), points)} {plot.holding}"
    yield from (f"{plot.holding} {number}" for number in range(2, most + 2))
