"""The method sets each player's total; the map says what the units are, and where they stand."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from generator.game.strategic.forces.rounding import whole_units
from generator.game.strategic.forces.targets import Contingent
from generator.scenario.strategic.strengths import Strengths
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, UnitClass
from generator.scenario.strategic.weight_tables import Quality, Weights
from generator.tasks.apply.dealing import Dealer, needs_escort
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.garrisons import post_garrisons
from generator.tasks.apply.matching import Matching
from generator.tasks.apply.patterns import Pattern, Patterns
from generator.tasks.apply.player_targets import Entitlement, player_targets
from generator.tasks.apply.redeployment import Redeployment, Stacks, stacks_of
from generator.tasks.apply.stacking import Occupancy

# Ships first, since the others may stand aboard them.
_PLACING_ORDER = (UnitClass.SEA, UnitClass.AIR, UnitClass.GROUND)


@dataclass(frozen=True)
class _Force:
    """All that one player is to have."""

    player: str
    target: Fraction
    patterns: dict[UnitClass, Pattern]
    shares: dict[str, Fraction]
    """By unit, the value that is due to it."""


def deploy_as_host(
    view: GameView, matching: Matching, strengths: Strengths, weights: Weights
) -> Redeployment:
    players = matching.redeployed
    removed, kept = view.replaced_and_kept(set(players))
    original = stacks_of(removed)
    patterns = Patterns(view, matching, weights, original).by_arm
    income = sum(map(view.income, players))
    claims = {arm: _claim(view, arm) for arm in patterns}
    targets = player_targets(income, claims, players, strengths, weights)
    # Ships under cargo that has to stay count towards their owner's total.
    fixed = {player: view.forces[player] - _counts(original, player) for player in players}
    forces = [
        _force(
            player,
            patterns,
            targets,
            _switched_off(nations, weights),
            view.value(player, fixed[player]),
        )
        for player, nations in players.items()
    ]
    occupancy = Occupancy(view, kept)
    for force in forces:
        post_garrisons(view, occupancy, force.player, original, force.shares, force.target)
    least, unaffordable = _one_of_each_type(view, occupancy, forces, matching.kinds)
    values: Counter[Contingent] = Counter()
    for force in forces:
        counts = _fill(view, occupancy, force, least[force.player]) + fixed[force.player]
        for unit, count in counts.items():
            values[force.player, view.classes[unit]] += view.prices[force.player][unit] * count
    return Redeployment(removed, kept, occupancy.placed, income, targets, values, unaffordable)


def _claim(view: GameView, arm: Contingent) -> Entitlement:
    """Players divide a nation as the map divides its forces."""
    player, unit_class = arm
    units = view.forces[player]
    of_class = {unit: n for unit, n in units.items() if view.classes[unit] is unit_class}
    return view.value(player, of_class), view.value(player, units), view.income(player), 1


def _switched_off(nations: tuple[str, ...], weights: Weights) -> set[UnitClass]:
    qualities = [weights.quality.get(nation, Quality()) for nation in nations]
    return {
        unit_class
        for unit_class in WEIGHED_CLASSES
        if not getattr(weights.split, unit_class)
        or not any(getattr(quality, unit_class) for quality in qualities)
    }


def _force(
    player: str,
    patterns: dict[Contingent, Pattern],
    targets: dict[Contingent, Fraction],
    switched_off: set[UnitClass],
    spent: int,
) -> _Force:
    own = {
        unit_class: patterns[player, unit_class]
        for unit_class in _PLACING_ORDER
        if (player, unit_class) in patterns and unit_class not in switched_off
    }
    shares = {
        unit: share * targets[player, unit_class]
        for unit_class, pattern in own.items()
        for unit, share in pattern.shares.items()
    }
    return _Force(player, max(Fraction(0), sum(shares.values(), Fraction(-spent))), own, shares)


def _one_of_each_type(
    view: GameView, occupancy: Occupancy, forces: list[_Force], kinds: dict[str, str]
) -> tuple[dict[str, Counter[str]], dict[str, list[str]]]:
    """What each player gets at the least, and the types of its own that it cannot pay for."""
    least = {}
    unaffordable: dict[str, list[str]] = {}
    in_play = {unit for _, _, unit in occupancy.placed}
    for force in sorted(forces, key=lambda force: -force.target):
        player, prices = force.player, view.prices[force.player]
        counts = least[player] = _counts(occupancy.placed, player)
        left = force.target - view.value(player, counts)
        own = [unit for unit in view.forces[player] if unit in force.shares and not counts[unit]]
        # A navy is of no use without a transport. Then come the types that would vanish from the
        # board, and then those that it has most of.
        own.sort(
            key=lambda unit: (
                kinds[unit] != "transport",
                unit in in_play,
                -force.shares[unit] / prices[unit],
                unit,
            )
        )
        for unit in own:
            if prices[unit] <= left:
                counts[unit], left = 1, left - prices[unit]
                in_play.add(unit)
            elif force.target:
                unaffordable.setdefault(player, []).append(unit)
    return least, unaffordable


def _counts(stacks: Stacks, player: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for (owner, _, unit), count in stacks.items():
        if owner == player:
            counts[unit] += count
    return counts


def _fill(view: GameView, occupancy: Occupancy, force: _Force, least: Counter[str]) -> Counter[str]:
    """What a type has no room for is spent on the others. Returns all that the player then has."""
    player, prices = force.player, view.prices[force.player]
    standing, shares = _counts(occupancy.placed, player), dict(force.shares)
    while True:
        counts = Counter(whole_units(force.target, shares, prices, least | standing))
        full = set()
        for unit_class, pattern in force.patterns.items():
            own = {unit: n for unit, n in counts.items() if view.classes[unit] is unit_class}
            dealer = Dealer(view, occupancy, player, pattern, own)
            for unit in sorted(
                pattern.shares, key=lambda unit: (needs_escort(view, unit), -prices[unit])
            ):
                allowed = min(counts[unit], view.most_owned(player, unit)) - standing[unit]
                standing[unit] += dealer.deal(unit, allowed) if allowed > 0 else 0
                if standing[unit] < counts[unit]:
                    full.add(unit)
        if not full:
            return +standing
        least = Counter()
        shares = {unit: share for unit, share in shares.items() if unit not in full}
