"""What the method gives each player, from the strengths of the nations that it stands for."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from generator.game.strategic.forces.targets import Contingent, formula_targets
from generator.scenario.strategic.strengths import Strengths
from generator.scenario.strategic.weight_tables import Weights

Entitlement = tuple[int, ...]
"""Grounds for a part of a nation's strength. The first that any of its players has decides."""


def player_targets(
    income: int,
    claims: Mapping[Contingent, Entitlement],
    players: Mapping[str, tuple[str, ...]],
    strengths: Strengths,
    weights: Weights,
) -> dict[Contingent, Fraction]:
    """Each nation keeps its own quality. Players who stand for the same one divide it."""
    sharers: dict[Contingent, list[Contingent]] = defaultdict(list)
    for player, unit_class in claims:
        for nation in players[player]:
            sharers[nation, unit_class].append((player, unit_class))
    national = {arm: strengths.nations[arm[0]].strength[arm[1]] for arm in sharers}
    targets = dict.fromkeys(claims, Fraction(0))
    for national_arm, target in formula_targets(income, national, weights).items():
        arms = sharers[national_arm]
        parts = next(filter(any, zip(*(claims[arm] for arm in arms), strict=True)))
        for arm, part in zip(arms, parts, strict=True):
            targets[arm] += target * part / sum(parts)
    return targets
