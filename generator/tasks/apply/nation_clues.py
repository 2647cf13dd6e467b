"""Finds the nations that each player stands for: by its name, its master, its capital or land."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from generator.base.names import unaccented
from generator.scenario.strategic.strengths import Strengths
from generator.tasks.apply.game_view import GameView

Nations = dict[str, tuple[str, ...]]
"""By player."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_LONGEST_NAME = 4
"""In words."""


def by_names(players: list[str], given: Nations, strengths: Strengths) -> Nations:
    return _with_joiners(_named(players, given, strengths), given, strengths)


def by_all_clues(
    players: list[str], given: Nations, strengths: Strengths, view: GameView
) -> Nations:
    found = _named(players, given, strengths)
    masters = {
        player: master
        for player in players
        if player not in given and (master := _master(player, players, view))
    }
    clues = _Clues(view, strengths, found)
    for clue in (clues.name, clues.capital, clues.land):
        for player in players:
            if not found[player] and player not in given and player not in masters:
                found[player] = clue(player)
    for puppet, master in masters.items():
        if found[master] and master not in given:
            found[master] = tuple(dict.fromkeys(found[master] + found[puppet]))
    leaders = _with_joiners(found, given | dict.fromkeys(masters, ()), strengths)
    return leaders | {puppet: leaders[master] for puppet, master in masters.items()}


def _named(players: list[str], given: Nations, strengths: Strengths) -> Nations:
    names = strengths.names()
    taken = _taken(given)
    found = {player: given.get(player, ()) for player in players}
    for player in players:
        nation = names.get(player)
        if player not in given and nation and nation not in taken:
            found[player] = (nation,)
            taken.add(nation)
    return found


def _taken(found: Nations) -> set[str]:
    return {nation for nations in found.values() for nation in nations}


def _with_joiners(found: Nations, closed: Nations, strengths: Strengths) -> Nations:
    """A nation without a player goes to those of the nation that it joins, unless `closed`."""
    taken = _taken(found)
    free = [nation for nation in strengths.nations.values() if nation.name not in taken]
    return {
        player: nations
        if player in closed
        else (*nations, *(other.name for other in free if other.joins in nations[:1]))
        for player, nations in found.items()
    }


def _master(player: str, players: list[str], view: GameView) -> str | None:
    """For a puppet, which has no forces: the player who takes over the units that it buys."""
    rules = view.game.attachment("player", player, "playerAttachment")
    takers = rules.fields("giveUnitControl") if rules and not view.forces[player] else ()
    return next((taker for taker in takers if taker in players and view.forces[taker]), None)


class _Clues:
    def __init__(self, view: GameView, strengths: Strengths, found: Mapping[str, tuple[str, ...]]):
        self._view = view
        self._names = strengths.names(strengths.lands)
        self._found = found

    def name(self, player: str) -> tuple[str, ...]:
        return self._first_open([player], player)

    def capital(self, player: str) -> tuple[str, ...]:
        """One that it does not hold may be a mere marker, in a box or a desert."""
        held = self._view.holdings[player]
        return self._first_open(
            (area for area in self._view.game.capitals.get(player, ()) if area in held), player
        )

    def land(self, player: str) -> tuple[str, ...]:
        """A buyer shares with the ally whose nation has a third of its land.

        Otherwise it takes the nations there that have no player, if the table knows most of it.
        """
        land = self._view.land(player)
        votes = Counter(filter(None, map(self._nation_in, land)))
        for nation, count in votes.most_common(1):
            allies = [
                self._view.relations.are_allied(player, other) for other in self._players_of(nation)
            ]
            if any(allies) and player in self._view.buyers and 3 * count >= len(land):
                return (nation,)
        free = [nation for nation, _ in votes.most_common() if not self._players_of(nation)]
        return tuple(free) if 2 * votes.total() > len(land) else ()

    def _first_open(self, names: Iterable[str], player: str) -> tuple[str, ...]:
        """Nobody shares a nation with its enemy."""
        for nation in filter(None, map(self._nation_in, names)):
            others = self._players_of(nation)
            if not any(self._view.relations.at_war(player, other) for other in others):
                return (nation,)
        return ()

    def _players_of(self, nation: str) -> list[str]:
        return [player for player, nations in self._found.items() if nation in nations]

    def _nation_in(self, name: str) -> str | None:
        """By the whole name, or else the longest run of its words that the table knows."""
        words = _WORD.findall(unaccented(name))
        runs = (
            "".join(words[start : start + length])
            for length in range(_LONGEST_NAME, 0, -1)
            for start in range(len(words) - length + 1)
        )
        return self._names.get(name) or next(filter(None, map(self._names.get, runs)), None)
