"""Chooses the one unit that each garrisoned area keeps, however small its owner's forces are."""

from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction

from generator.scenario.strategic.unit_types import UnitClass
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.patterns import has_set_up
from generator.tasks.apply.redeployment import Stacks
from generator.tasks.apply.stacking import Occupancy


def post_garrisons(
    view: GameView,
    occupancy: Occupancy,
    player: str,
    original: Stacks,
    wanted: Collection[str],
    target: Fraction,
) -> None:
    """`wanted` are the types that its new forces consist of."""
    prices = view.prices[player]

    def rank(unit: str) -> tuple[bool, int]:
        return view.classes[unit] is not UnitClass.GROUND, prices[unit]

    present: dict[str, list[str]] = defaultdict(list)
    for owner, area, unit in sorted(original):
        if owner == player and area not in view.game.seas:
            present[area].append(unit)
    troops = sorted((unit for unit in wanted if view.classes[unit] is UnitClass.GROUND), key=rank)
    if target and not has_set_up(view, player):
        present = {area: [] for area in view.land(player)} | present
    usual = {
        area: sorted((unit for unit in units if unit in wanted), key=rank)
        for area, units in present.items()
    }
    is_poor = sum(prices[units[0]] for units in usual.values() if units) > target
    for area, units in usual.items():
        choices = [*troops[:1], *units] if is_poor else units
        choices = [*choices, *troops, *sorted(present[area], key=rank)]
        fitting = (unit for unit in choices if occupancy.room(player, area, unit, 1))
        if guard := next(fitting, None):
            occupancy.add(player, area, guard, 1)
