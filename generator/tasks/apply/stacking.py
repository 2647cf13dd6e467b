"""Keeps track of the units on the board, and of the room that the map's rules leave for more."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from generator.scenario.strategic.unit_types import UnitClass
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.redeployment import Stacks, stacks_of
from generator.triplea.check.units import load_cargo
from generator.triplea.read.attachments import ParsedAttachment, whole_number
from generator.triplea.read.game import UnitPlacement

_Occupants = Counter[tuple[str, str]]
"""Counts by owner and unit."""


@dataclass(frozen=True)
class _Limit:
    most: int
    scope: str
    """Whose units count: "owned", "allied" or "total"."""
    units: frozenset[str]


class Occupancy:
    """No limit is taken to be lower than what the map itself starts with."""

    def __init__(self, view: GameView, kept: list[UnitPlacement]) -> None:
        self._view = view
        self._now = _by_area(stacks_of(kept))
        self._original = _by_area(stacks_of(view.game.placements))
        self._order = {player: index for index, player in enumerate(view.game.players)}
        self._limits: dict[tuple[str, str], list[_Limit]] = {}
        self._closed = {area: set(self._barred_from(area)) for area in view.game.territories}
        self.placed: Stacks = Counter()

    def add(self, player: str, area: str, unit: str, count: int) -> None:
        self._now[area][player, unit] += count
        self.placed[player, area, unit] += count

    def room(self, player: str, area: str, unit: str, wanted: int) -> int:
        """For how many of the `wanted` there is room; at sea, not always the most."""
        if unit in self._closed[area] and not self._original[area][player, unit]:
            return 0
        for limit in self._limits_on(player, unit):
            most = max(limit.most, self._counted(limit, player, self._original[area]))
            wanted = min(wanted, most - self._counted(limit, player, self._now[area]))
        if area in self._view.game.seas and self._view.classes[unit] is not UnitClass.SEA:
            is_aircraft = self._view.classes[unit] is UnitClass.AIR
            is_carried = self._has_decks if is_aircraft else self._has_holds
            while wanted > 0 and not is_carried(
                player, self._now[area] + Counter({(player, unit): wanted})
            ):
                wanted //= 2
        return max(0, wanted)

    def _barred_from(self, area: str) -> Iterator[str]:
        game = self._view.game
        for effect in game.land_rules(area).fields("territoryEffect"):
            if rules := game.attachment("territoryEffect", effect, "territoryEffectAttachment"):
                yield from rules.fields("unitsNotAllowed")

    def _limits_on(self, player: str, unit: str) -> list[_Limit]:
        if (player, unit) not in self._limits:
            game = self._view.game
            limits = list(_read_limits(game.unit_rules(unit), frozenset([unit])))
            if rules := game.attachment("player", player, "playerAttachment"):
                limits += _read_limits(rules, frozenset(game.units))
            self._limits[player, unit] = [limit for limit in limits if unit in limit.units]
        return self._limits[player, unit]

    def _counted(self, limit: _Limit, player: str, occupants: _Occupants) -> int:
        return sum(
            count
            for (owner, unit), count in occupants.items()
            if unit in limit.units
            and (
                owner == player
                or limit.scope == "total"
                or (limit.scope == "allied" and self._view.relations.are_allied(player, owner))
            )
        )

    def _has_decks(self, player: str, occupants: _Occupants) -> bool:
        room = 0
        for (owner, unit), count in occupants.items():
            if owner == player:
                rules = self._view.game.unit_rules(unit)
                room += count * max(0, rules.number("carrierCapacity"))
                if rules.is_on("isAir"):
                    if (cost := rules.number("carrierCost", -1)) < 0:
                        return False
                    room -= count * cost
        return room >= 0

    def _has_holds(self, player: str, occupants: _Occupants) -> bool:
        """Its own ships must do. The engine fills anybody's, in the order of the XML."""
        everyone = sorted(occupants, key=lambda key: (self._order.get(key[0], 0), key[1]))
        for keys in (everyone, [key for key in everyone if key[0] == player]):
            stacks = [(self._view.game.unit_rules(key[1]), occupants[key]) for key in keys]
            holds = [
                (count, rules.number("transportCapacity", -1))
                for rules, count in stacks
                if rules.is_on("isSea")
            ]
            for rules, count in stacks:
                if not rules.is_on("isSea", "isAir"):
                    cost = rules.number("transportCost", -1)
                    if cost < 0 or not load_cargo(holds, count, cost):
                        return False
        return True


def _by_area(stacks: Stacks) -> dict[str, _Occupants]:
    found: dict[str, _Occupants] = defaultdict(Counter)
    for (owner, area, unit), count in stacks.items():
        found[area][owner, unit] = count
    return found


def _read_limits(rules: ParsedAttachment, all_units: frozenset[str]) -> Iterator[_Limit]:
    for written in (*rules.values("placementLimit"), *rules.values("movementLimit")):
        number, scope, *units = (*written.split(":"), "")
        if (most := whole_number(number)) is not None:
            named = frozenset(filter(None, units))
            is_all = not named or any(unit.lower() == "all" for unit in named)
            yield _Limit(most, scope, all_units if is_all else named)
