"""Tells where a map kept the method from being followed to the letter."""

from collections.abc import Iterator

from generator.base.diagnostics import Diagnostic, diagnostic
from generator.base.english import listed
from generator.scenario.strategic.strengths import Strengths
from generator.scenario.strategic.weight_tables import Spread
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.matching import Matching
from generator.tasks.apply.redeployment import Redeployment

_TOLERANCE_IN_ALL, _TOLERANCE_OF_A_PLAYER = 0.02, 0.05


def shortfalls(
    plan: Redeployment, view: GameView, matching: Matching, strengths: Strengths, spread: Spread
) -> list[Diagnostic]:
    # That spread passes value on from one player to another, so only its sum is held to a target.
    misses = _in_all(plan) if spread is Spread.CAPITAL else _by_player(plan, view, matching)
    messages = (*_missing_classes(plan, view, matching, strengths), *misses)
    return [diagnostic("shortfall", view.game.place(), message) for message in messages]


def _missing_classes(
    plan: Redeployment, view: GameView, matching: Matching, strengths: Strengths
) -> Iterator[str]:
    players = matching.redeployed
    served = {(nation, arm[1]) for arm in plan.targets for nation in players[arm[0]]}
    for player in filter(view.buyers.__contains__, players):
        nation = players[player][0]
        for unit_class, strength in strengths.nations[nation].strength.items():
            if strength and (nation, unit_class) not in served:
                yield (
                    f'"{player}" has no {unit_class} unit to deploy, or no place for one; '
                    "its share goes to the others"
                )


def _in_all(plan: Redeployment) -> Iterator[str]:
    target, value = float(sum(plan.targets.values())), sum(plan.values.values())
    if abs(value - target) > _TOLERANCE_IN_ALL * target:
        yield f"garrisons and whole units come to {value}, where the method asks for {target:.0f}"


def _by_player(plan: Redeployment, view: GameView, matching: Matching) -> Iterator[str]:
    for player in matching.redeployed:
        target, value = float(plan.target_of(player)), plan.value_of(player)
        asked = f"where the method asks for {target:.0f}"
        allowed = max(_TOLERANCE_OF_A_PLAYER * target, min(view.prices[player].values()))
        if value > target + allowed:
            yield f'the garrisons and whole units of "{player}" come to {value}, {asked}'
        elif value < target - allowed:
            yield f'the map\'s limits and whole units give "{player}" only {value}, {asked}'
        if units := plan.unaffordable.get(player):
            yield (
                f'"{player}" starts with no {listed(sorted(units), "or")}: its {target:.0f} do not '
                "pay for one of each type; raise weights.multiplier to keep them"
            )
