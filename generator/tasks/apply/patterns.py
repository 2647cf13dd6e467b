"""What each army, navy and air force consists of and where it stands, before it has a size."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from generator.game.strategic.forces.targets import Contingent, exact, mix_of
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, UnitClass
from generator.scenario.strategic.weight_tables import Spread, Weights
from generator.tasks.apply.defaults import defaults
from generator.tasks.apply.fleet_placement import harbours
from generator.tasks.apply.fronts import front_weights
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.matching import Matching
from generator.tasks.apply.redeployment import Stacks

Places = dict[str, float]
"""Weights by territory."""


@dataclass(frozen=True)
class Pattern:
    shares: dict[str, Fraction]
    """By unit, its part of the value; together they make 1."""
    places: dict[str, Places]
    """By unit."""


def has_set_up(view: GameView, player: str) -> bool:
    """Forces worth under half a turn's income are no set-up to follow."""
    return 2 * view.value(player, view.forces[player]) > view.income(player)


class Patterns:
    """The map's own, where it has one. `original` holds the units that make way."""

    def __init__(
        self, view: GameView, matching: Matching, weights: Weights, original: Stacks
    ) -> None:
        self._view, self._kinds, self._weights = view, matching.kinds, weights
        self._in_use = {unit for _, _, unit in original}
        self._kinds_in_use = {matching.kinds[unit] for unit in self._in_use}
        self._held: dict[Contingent, dict[str, Places]] = defaultdict(dict)
        set_up = {player for player in matching.redeployed if has_set_up(view, player)}
        for (player, area, unit), count in original.items():
            if player in set_up:
                self._held[player, view.classes[unit]].setdefault(unit, {})[area] = count
        fleetless = [
            player for player in matching.redeployed if not self._held[player, UnitClass.SEA]
        ]
        self._harbours = harbours(view, fleetless, view.game.placements)
        self.by_arm = {
            (player, unit_class): pattern
            for player in matching.redeployed
            for unit_class in WEIGHED_CLASSES
            if (pattern := self._pattern(player, unit_class))
        }

    def _pattern(self, player: str, unit_class: UnitClass) -> Pattern | None:
        held = self._held[player, unit_class]
        shares = self._shares(player, unit_class)
        areas = area_values(held, self._view.prices[player]) or self._new_areas(player, unit_class)
        if not shares or not areas:
            return None
        places = {unit: held.get(unit, areas) for unit in shares}
        if self._weights.spread is Spread.FRONTS and unit_class is not UnitClass.SEA:
            fronts = front_weights(self._view, player)
            places = {unit: self._moved(where, fronts) for unit, where in places.items()}
        whole = sum(shares.values(), Fraction(0))
        return Pattern({unit: share / whole for unit, share in shares.items()}, places)

    def _shares(self, player: str, unit_class: UnitClass) -> dict[str, Fraction]:
        prices, held = self._view.prices[player], self._held[player, unit_class]
        shares = {
            unit: share
            for unit, where in held.items()
            if (
                share := prices[unit]
                * int(sum(where.values()))
                * self._mix(unit)
                / self._usual(unit)
            )
        }
        offered = [
            unit
            for unit in prices
            if self._view.classes[unit] is unit_class and unit not in held and self._mix(unit)
        ]
        # Of each kind, a type that the map deploys comes before those that it only sells.
        offered.sort(key=lambda unit: (unit not in self._in_use, prices[unit]))
        plain = {self._kinds[unit]: unit for unit in reversed(offered)}.values()
        asked = [unit for unit in offered if self._is_asked_for(unit, unit in plain)]
        if not shares:
            return {unit: self._mix(unit) for unit in offered if unit in plain or unit in asked}
        for_one = sum(shares.values(), Fraction(0)) / sum(map(self._usual, shares))
        return shares | {unit: for_one * self._mix(unit) for unit in asked}

    def _mix(self, unit: str) -> Fraction:
        kind = self._kinds[unit]
        if not kind:
            return exact(self._own_mix(unit) or 0)
        own = self._own_mix(unit)
        return mix_of(kind, self._weights) * (1 if own is None else exact(own))

    def _own_mix(self, unit: str) -> float | None:
        return None if unit in defaults().units else self._weights.mix.get(unit)

    def _usual(self, unit: str) -> Fraction:
        """The map's own proportions are taken to reflect the default mix."""
        return exact(defaults().mix.get(self._kinds[unit], 1))

    def _is_asked_for(self, unit: str, is_first_of_kind: bool) -> bool:
        """Whether a weight was set for a type or a kind that the map does not deploy at all."""
        kind = self._kinds[unit]
        if self._own_mix(unit):
            return unit not in self._in_use
        is_set = self._weights.mix.get(kind) != defaults().mix.get(kind)
        return is_set and is_first_of_kind and kind not in self._kinds_in_use

    def _new_areas(self, player: str, unit_class: UnitClass) -> Places:
        if unit_class is UnitClass.SEA:
            return dict(self._harbours.get(player, {}))
        if unit_class is UnitClass.AIR:
            return {self._view.home(player): 1}
        return front_weights(self._view, player)

    def _moved(self, where: Places, fronts: Places) -> Places:
        """Units aboard ships stay with them."""
        afloat = {area: n for area, n in where.items() if area in self._view.game.seas}
        ashore = sum(n for area, n in where.items() if area not in afloat) / sum(fronts.values())
        return afloat | {area: ashore * weight for area, weight in fronts.items() if ashore}


def area_values(places: Mapping[str, Places], prices: Mapping[str, int]) -> Places:
    values: Places = defaultdict(float)
    for unit, where in places.items():
        for area, count in where.items():
            values[area] += prices[unit] * count
    return dict(values)
