"""Writes the areas as the shortest entries of board.toml that give the same ground."""

from collections import Counter, defaultdict

import shapely

from generator.base.names import fold
from generator.scenario.boards.gazetteer import provinces_by_country, regions_by_country
from generator.tasks.draft.areas import Area
from generator.tasks.draft.board_table import entries_of
from generator.tasks.draft.framing import Table
from generator.tasks.draft.plots import ROOMY, Plot, Survey

_LONG_LIST = 6  # provinces; the area with the most may take what is left of the country instead
_SMALLEST_LABELLED = ROOMY / 5

StateInCountry = tuple[str, str]
"""A state, and a country of today in which it held land."""


def land_and_cuts(survey: Survey, areas: list[Area]) -> tuple[Table, Table]:
    makers = [area for area in areas if area.has_own_plots]
    by_holdings = {area: held for area in makers if (held := _whole_holdings(survey, area))}
    heirs = _heirs(survey, makers, by_holdings)
    land: Table = {area.name: {} for area in sorted(areas, key=_order)}
    taken = set(map(fold, land))
    for area in makers:
        by_state: dict[str, list[Plot]] = defaultdict(list)
        for plot in area.plots:
            by_state[plot.state].append(plot)
        if area in by_holdings:
            land[area.name] = {"states": by_holdings[area]}
        else:
            land[area.name] = _ground(survey, area, by_state.pop(area.state), heirs)
            for state, plots in by_state.items():
                name = f"{state} in {area.name}" if fold(state) in taken else state
                land[name[:60].strip()] = _ground(survey, area, plots, heirs) | {"joins": area.name}
                taken.add(fold(name))
        if area.is_impassable:
            land[area.name]["impassable"] = True
            land[area.name] |= {"label": ""} if area.size < _SMALLEST_LABELLED else {}
    cuts = {
        area.name: {
            "from": [name for donor in area.donors for name in entries_of(land, donor.name)],
            "to": area.name,
            "outline": [survey.panels.position(shapely.Point(xy), True) for xy in area.outline],
        }
        for area in sorted(areas, key=lambda area: area.is_outpost)
        if area.outline is not None
    }
    return land, cuts


def _order(area: Area) -> tuple[bool, str, float]:
    return area.is_impassable, area.state, -area.surplus


def _whole_holdings(survey: Survey, area: Area) -> list[str]:
    """Its holdings, if it has all of each that is in view, and their names can mean no more."""
    table, own = survey.history, set(map(id, area.plots))
    held = list(dict.fromkeys(holding for plot in area.plots for holding in plot.holdings))
    provinces = sum(holding in held for holding in table.holding_of.values())
    is_whole = all(id(p) in own or p.holdings.keys().isdisjoint(held) for p in survey.plots)
    means_no_more = all(table.holdings_of(holding) <= {*held} for holding in held)
    return held if is_whole and means_no_more and 2 * len(own) >= provinces else []


def _heirs(
    survey: Survey, areas: list[Area], by_holdings: dict[Area, list[str]]
) -> dict[StateInCountry, Area]:
    """The area that can ask for a whole country, since all others name their provinces in it."""
    counts: dict[StateInCountry, Counter[Area]] = defaultdict(Counter)
    for area in areas:
        for plot in area.plots:
            counts[plot.state, plot.province[0]][area] += 1
    heirs = {}
    for (state, country), holders in counts.items():
        [(area, count)] = holders.most_common(1)
        is_in_view = sum(plot.province[0] == country for plot in survey.plots) >= 0.8 * len(
            provinces_by_country()[country]
        )
        is_shorter = count > _LONG_LIST or (len(holders) == 1 and count > 1) or _is_one(country)
        if (
            is_in_view
            and is_shorter
            and by_holdings.keys().isdisjoint(holders)
            and not (area.is_outpost and len(holders) > 1)
        ):
            heirs[state, country] = area
    return heirs


def _is_one(country: str) -> bool:
    return len(provinces_by_country()[country]) == 1


def _ground(
    survey: Survey, area: Area, plots: list[Plot], heirs: dict[StateInCountry, Area]
) -> Table:
    state, members = plots[0].state, defaultdict(list)
    for plot in plots:
        members[plot.province[0]].append(plot.province[1])
    countries = [country for country in members if heirs.get((state, country)) is area]
    provinces = {c: _in_regions(c, names) for c, names in members.items() if c not in countries}
    is_shared = any(plot.is_shared for plot in plots) or any(
        plot.state != state and plot.province[0] in countries for plot in survey.plots
    )
    entry = {"states": [state] * is_shared, "countries": countries, "provinces": provinces}
    return {key: value for key, value in entry.items() if value}


def _in_regions(country: str, provinces: list[str]) -> list[str]:
    regions = regions_by_country().get(country, {})
    whole = [region for region, members in regions.items() if {*members} <= {*provinces}]
    covered = {member for region in whole for member in regions[region]}
    return whole + [province for province in provinces if province not in covered]
