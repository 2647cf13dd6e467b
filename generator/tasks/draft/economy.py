"""What each province was worth in a year, from its country's GDP and its share of the towns."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from generator.scenario.boards.gazetteer import (
    HISTORY,
    Province,
    bundled_rows,
    provinces_by_country,
)
from generator.scenario.boards.history import history
from generator.scenario.boards.towns import towns

SUBSISTENCE = 0.8  # thousands of dollars a head, which a state cannot spend on a war
LEAST_SURPLUS = 0.12  # of the GDP
COUNTRYSIDE = 0.3  # the share of a country that is dealt evenly among its provinces
_LATER_GROWTH = 0.75  # as a power: the largest towns have grown the most since


class Worth(NamedTuple):
    people: float
    """Millions."""
    surplus: float
    """Billions of dollars."""


@cache
def worth_by_province(year: int) -> dict[Province, Worth]:
    townsfolk: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for town in towns():
        if town.name_in(year):
            townsfolk[town.country][town.province] += town.people**_LATER_GROWTH
    found = {}
    for row in bundled_rows(HISTORY / "economy.csv"):
        country, gdp, people = (
            row["country"],
            float(row[f"gdp {year}"]),
            float(row[f"people {year}"]),
        )
        surplus = max(gdp - SUBSISTENCE * people, LEAST_SURPLUS * gdp)
        provinces, urban = provinces_by_country()[country], sum(townsfolk[country].values())
        for province in provinces:
            even = 1 / len(provinces)
            by_towns = townsfolk[country][province] / urban if urban else even
            share = COUNTRYSIDE * even + (1 - COUNTRYSIDE) * by_towns
            found[country, province] = Worth(people * share, surplus * share)
    return found


@cache
def surplus_by_state(year: int) -> dict[str, float]:
    """Of the whole state, with each province counted before the cuts."""
    table = history(year)
    totals: dict[str, float] = dict.fromkeys(table.states, 0.0)
    for province, worth in worth_by_province(year).items():
        totals[table.state_of[table.holding_of[province]]] += worth.surplus
    return totals
