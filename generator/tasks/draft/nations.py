"""Decides who fights whom: the year's own sides where both are in view, and else a war made up."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np
from msgspec.structs import replace as replace_state

from generator.model.board import Board
from generator.scenario.boards.history import History, State
from generator.scenario.boards.towns import find_town
from generator.scenario.values import NEUTRAL
from generator.tasks.draft.areas import Area
from generator.tasks.draft.land_names import compass

MEAN_INCOME = 2.2  # IPC for each area
LEAST_AT_A_CAPITAL = 4
SLOTS_OF_A_CAPITAL = 8
MOST_POWERS = 8
LATEST_ENTRY = 4
_INCOME_SPREAD = 0.75  # as a power of the surplus
_SHARE_OF_A_POWER, _SHARE_OF_A_LESSER_POWER = 0.07, 0.14
_WEAKEST_SIDE = 0.12  # of the other's income; below it the year's sides make no game
_ONE_EMPIRE = 0.72
_REBEL_FLAG = ("stripes #1f6f6b #ffffff #1f6f6b", "star #e8b020 size 44")
_STRONG_COLOURS = ("#b83f31", "#7a84c6", "#dc952f", "#69a877", "#8c5a3c", "#c46fa0")
_BESIDE_GREAT_POWERS = ("#c9709a", "#8a9a2c", "#5b4a8a", "#2f7f5b")


@dataclass(eq=False)
class DraftNation:
    name: str
    state: State
    """With the side that it has in this game."""
    areas: list[Area]
    """Its capital first."""
    city: str
    is_power: bool = False
    enters: int = 1
    of_state: str = ""
    """The state that its strength comes from."""

    @property
    def side(self) -> str:
        return self.state.side


@dataclass(eq=False)
class War:
    nations: list[DraftNation]
    """The powers in order of play, then the minors."""
    sides: tuple[str, str]
    income: dict[str, int]
    is_historical: bool

    @property
    def powers(self) -> list[DraftNation]:
        return [nation for nation in self.nations if nation.is_power]

    def income_of(self, nation: DraftNation) -> int:
        return sum(self.income[area.name] for area in nation.areas)


def draft_war(table: History, areas: list[Area], board: Board) -> War:
    # The roomy ones first, as a stand-in for a capital needs room for an army.
    areas = sorted(
        areas,
        key=lambda area: (len(board.by_name[area.name].slots) < SLOTS_OF_A_CAPITAL, -area.surplus),
    )
    held: dict[str, list[Area]] = defaultdict(list)
    for area in areas:
        held[area.state].append(area)
    nations = [_nation(name, table.states[name], own, table) for name, own in held.items()]
    war = War(nations, table.sides, _incomes(areas), is_historical=True)
    nations.sort(key=lambda nation: -war.income_of(nation))
    if not _take_the_years_sides(war):
        _make_up_sides(war, table)
    _colour_lesser_powers(war)
    for capital in (power.areas[0].name for power in war.powers):
        war.income[capital] = max(war.income[capital], LEAST_AT_A_CAPITAL)
    _set_the_order(war)
    return war


def _set_the_order(war: War) -> None:
    """Each side is at war from the start, and the two take turns about."""
    teams = [[power for power in war.powers if power.side == side] for side in war.sides]
    for team in teams:
        earliest = min(power.enters for power in team)
        for power in team:
            power.enters = min(power.enters - earliest + 1, LATEST_ENTRY)
        team.sort(key=lambda power: power.enters)
    in_turn = [power for pair in zip_longest(*teams) for power in pair if power]
    war.nations = in_turn + [nation for nation in war.nations if not nation.is_power]


def _nation(name: str, state: State, areas: list[Area], table: History) -> DraftNation:
    """If its capital is off the board, the first area stands in."""
    seat = find_town(state.capital)
    areas = sorted(areas, key=lambda area: seat not in area.towns)
    town = areas[0].towns[:1]
    city = town[0].name_in(table.year) if town else areas[0].name
    return DraftNation(name, state, areas, city, of_state=name)


def _incomes(areas: list[Area]) -> dict[str, int]:
    shares = np.array([area.surplus + 1e-9 for area in areas]) ** _INCOME_SPREAD
    ipc = np.rint(shares / shares.sum() * MEAN_INCOME * len(areas)).astype(int)
    return {area.name: max(value, 1) for area, value in zip(areas, ipc.tolist(), strict=True)}


def _take_the_years_sides(war: War) -> bool:
    whole, teams = sum(war.income.values()), []
    for side in war.sides:
        friends = [nation for nation in war.nations if nation.side == side]
        large = [
            nation
            for nation in friends
            if max(war.income_of(nation) / whole, len(nation.areas) / len(war.income))
            >= _SHARE_OF_A_POWER
        ]
        great = [n for n in friends if n.state.is_great and (n in large or _is_at_home(n))]
        teams.append((great or friends[:1])[: MOST_POWERS // 2 + 1])
    incomes = [sum(map(war.income_of, team)) for team in teams]
    if min(incomes) < _WEAKEST_SIDE * max(*incomes, 0.4 * whole) or max(incomes) < 0.2 * whole:
        return False
    for power in (power for team in teams for power in team):
        power.is_power, power.enters = True, power.state.enters or 1
    for nation in war.nations:
        is_large = war.income_of(nation) >= _SHARE_OF_A_LESSER_POWER * whole and nation.areas[2:]
        is_needed = nation.side != NEUTRAL or min(incomes) < 0.75 * max(incomes)
        if is_large and is_needed and not nation.is_power and len(war.powers) < MOST_POWERS:
            side = war.sides[incomes.index(min(incomes))] if nation.side == NEUTRAL else nation.side
            incomes[war.sides.index(side)] += war.income_of(nation)
            nation.state = replace_state(nation.state, side=side)
            nation.is_power, nation.enters = True, nation.state.enters or 2
    return True


def _is_at_home(nation: DraftNation) -> bool:
    return find_town(nation.state.capital) in nation.areas[0].towns


def _make_up_sides(war: War, table: History) -> None:
    """The two richest fight, and the other nations lean so as to even them out."""
    war.is_historical = False
    richest = war.nations[0]
    is_alone = war.income_of(richest) > _ONE_EMPIRE * sum(war.income.values())
    if is_alone and richest.areas[1:]:
        war.nations.insert(1, _rebels(richest, war, table))
    rivals = war.nations[:2]
    offset = rivals[0].areas[0].middle - rivals[1].areas[0].middle
    war.sides = (compass(offset), compass(-offset))
    totals = dict.fromkeys(war.sides, 0)
    for rank, nation in enumerate(war.nations):
        weaker = war.sides[rank] if rank < 2 else min(totals, key=totals.__getitem__)
        is_large = war.income_of(nation) >= 0.5 * war.income_of(rivals[1])
        nation.is_power = rank < 2 or (rank < 4 and is_large and len(nation.areas) > 1)
        side = weaker if nation.is_power or rank % 3 else NEUTRAL
        totals[weaker] += war.income_of(nation) * (side != NEUTRAL)
        nation.state = replace_state(nation.state, side=side)


def _colour_lesser_powers(war: War) -> None:
    """Their own colours are those of an atlas, too pale to tell from the minors."""
    lesser = [power for power in war.powers if not power.state.is_great]
    colours = _BESIDE_GREAT_POWERS if len(lesser) < len(war.powers) else _STRONG_COLOURS
    for power, colour in zip(lesser, colours, strict=False):
        power.state = replace_state(power.state, colour=colour)


def _rebels(empire: DraftNation, war: War, table: History) -> DraftNation:
    """They take the half of its income that lies farthest from its capital, in one direction."""
    capital = empire.areas[0]
    middles = np.array([area.middle for area in empire.areas])
    away = middles.mean(axis=0) - capital.middle + (1e-3, 0)
    farthest = sorted(empire.areas[1:], key=lambda area: -float(area.middle @ away))
    gained = np.cumsum([war.income[area.name] for area in farthest])
    theirs = farthest[: int(abs(gained - war.income_of(empire) / 2).argmin()) + 1]
    theirs = [area for area in empire.areas if area in theirs]
    empire.areas = [area for area in empire.areas if area not in theirs]
    holdings = [max(area.plots, key=lambda plot: plot.area).holding for area in theirs]
    name = f"{compass(away)}ern {max(holdings, key=holdings.count)}"
    state = replace_state(empire.state, people="Rebels", is_great=False, flag=_REBEL_FLAG)
    return replace(_nation(name, state, theirs, table), of_state=empire.name)
