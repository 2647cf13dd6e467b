"""Deals one player's units out to the places of a pattern."""

from collections import Counter
from collections.abc import Mapping

from generator.scenario.strategic.unit_types import UnitClass
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.patterns import Pattern, Places, area_values
from generator.tasks.apply.stacking import Occupancy

_LEEWAY, _UTMOST = 0.05, 0.099
"""How much more of an army one area may hold than the pattern's largest stack does. Past the
first, units go to its other stacks; past the second, to its empty land too."""


class Dealer:
    """For one army, navy or air force. `counts` is the whole of it, with what stands already."""

    def __init__(
        self,
        view: GameView,
        occupancy: Occupancy,
        player: str,
        pattern: Pattern,
        counts: Mapping[str, int],
    ) -> None:
        self._view = view
        self._occupancy, self._player, self._pattern = occupancy, player, pattern
        self._prices, self._counts = view.prices[player], counts
        unit_class = view.classes[next(iter(pattern.shares))]
        self._values = area_values(pattern.places, self._prices)
        is_navy = unit_class is UnitClass.SEA
        self._usual = [area for area in self._values if (area in view.game.seas) == is_navy]
        self._spare = [] if is_navy else [view.home(player), *view.land(player)]
        self._number, self._value = Counter[str](), Counter[str]()
        for (owner, area, unit), count in occupancy.placed.items():
            if owner == player and view.classes[unit] is unit_class:
                self._record(area, unit, count)
        self._whole_number = sum(counts.values())
        self._whole_value = sum(self._prices[unit] * count for unit, count in counts.items())
        numbers = area_values(pattern.places, dict.fromkeys(pattern.places, 1))
        is_army = unit_class is UnitClass.GROUND
        self._most_number, self._most_value = (
            _largest_share(sizes) if is_army else 1 for sizes in (numbers, self._values)
        )
        self._value_scale = self._whole_value / sum(self._values.values())

    def deal(self, unit: str, count: int) -> int:
        """Returns how many found a place."""
        places = self._pattern.places[unit]
        scale = self._counts[unit] / sum(places.values())
        due = {area: weight * scale for area, weight in places.items()}
        left, seeks_escort = count, needs_escort(self._view, unit)
        usual = dict.fromkeys([*due, *self._usual])
        candidates = list(usual | dict.fromkeys(self._spare))

        def rank(area: str) -> tuple[float, ...]:
            """Not too large a stack; then where most of this type is lacking, then most value."""
            excess = self._excess(area, unit, batch)
            there = self._occupancy.placed[self._player, area, unit]
            return (
                max(0, excess - _UTMOST),
                area not in usual,
                max(0, excess - _LEEWAY),
                area not in due,
                there - due[area] if area in due else 0,
                seeks_escort and not self._value[area],
                self._value[area] - self._values.get(area, 0) * self._value_scale,
            )

        while left and candidates:
            # Large forces go in batches, so that no weight makes this slow.
            batch = max(1, left // (32 + 4 * len(candidates)))
            area = min(candidates, key=rank)
            # In a tiny army one odd unit makes a large stack, and is better left out.
            if left == 1 and self._number[area] and self._excess(area, unit, 1) > _UTMOST:
                break
            if room := self._occupancy.room(self._player, area, unit, batch):
                self._occupancy.add(self._player, area, unit, room)
                self._record(area, unit, room)
                left -= room
            else:
                candidates.remove(area)
        return count - left

    def _record(self, area: str, unit: str, count: int) -> None:
        self._number[area] += count
        self._value[area] += count * self._prices[unit]

    def _excess(self, area: str, unit: str, batch: int) -> float:
        """By how much its share would pass that of the pattern's largest stack."""
        return max(
            (self._number[area] + batch) / self._whole_number - self._most_number,
            (self._value[area] + batch * self._prices[unit]) / self._whole_value - self._most_value,
        )


def needs_escort(view: GameView, unit: str) -> bool:
    return view.classes[unit] is UnitClass.SEA and view.game.unit_rules(unit).number("attack") <= 0


def _largest_share(sizes: Places) -> float:
    return max(sizes.values()) / sum(sizes.values())
