"""The spread "capital": garrisons, a stack in each capital, and fleets off the coast."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from generator.game.strategic.forces.rounding import spread, whole_units
from generator.game.strategic.forces.targets import Contingent, exact
from generator.scenario.strategic.strengths import Strengths
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, UnitClass
from generator.scenario.strategic.weight_tables import Weights
from generator.tasks.apply.defaults import defaults
from generator.tasks.apply.fleet_placement import harbours
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.matching import Matching
from generator.tasks.apply.player_targets import player_targets
from generator.tasks.apply.redeployment import Redeployment, Stacks
from generator.triplea.read.game import UnitPlacement


@dataclass(frozen=True)
class _Force:
    """One player's army, navy or air force, before it has a size."""

    costs: dict[str, int]
    shares: dict[str, Fraction]
    bases: dict[str, int]
    garrisons: dict[str, str]

    @property
    def least(self) -> int:
        return sum(self.costs[unit] for unit in self.garrisons.values())


def deploy_to_capitals(
    view: GameView, matching: Matching, strengths: Strengths, weights: Weights
) -> Redeployment:
    players = matching.redeployed
    removed, kept = view.replaced_and_kept(set(players))
    forces = _forces(view, matching, weights, kept)
    income = sum(map(view.income, players))
    targets = player_targets(income, dict.fromkeys(forces, (1,)), players, strengths, weights)
    budgets = _after_garrisons(targets, {arm: force.least for arm, force in forces.items()})
    stacks: Stacks = Counter()
    values: dict[Contingent, int] = {}
    # What rounding leaves over passes on to larger forces, and last to the cheap ground units.
    carried = Fraction(0)
    for arm in sorted(forces, key=lambda arm: (arm[1] is UnitClass.GROUND, arm[1], budgets[arm])):
        budget = budgets[arm] + carried if targets[arm] else Fraction(0)
        own = _stand(forces[arm], budget)
        values[arm] = sum(forces[arm].costs[unit] * count for (_, unit), count in own.items())
        carried += budgets[arm] - values[arm]
        stacks.update({(arm[0], *where): count for where, count in own.items()})
    return Redeployment(removed, kept, stacks, income, targets, values)


def _forces(
    view: GameView, matching: Matching, weights: Weights, kept: list[UnitPlacement]
) -> dict[Contingent, _Force]:
    """Those that have both a unit to deploy and a place for it."""
    waters = harbours(view, matching.redeployed, kept)
    forces = {}
    for player in matching.redeployed:
        arsenal = view.arsenal(player)
        places = {
            UnitClass.GROUND: _camps(view, player),
            UnitClass.SEA: waters.get(player),
            UnitClass.AIR: {view.home(player): 1},
        }
        for unit_class in WEIGHED_CLASSES:
            costs = {
                unit: price for unit, price in arsenal.items() if view.classes[unit] is unit_class
            }
            shares = _shares(list(costs), matching, weights)
            if shares and (bases := places[unit_class]):
                guard = min(shares, key=costs.__getitem__)
                guarded = view.land(player) if unit_class is UnitClass.GROUND else []
                garrisons = dict.fromkeys(guarded, guard)
                forces[player, unit_class] = _Force(costs, shares, bases, garrisons)
    return forces


def _camps(view: GameView, player: str) -> dict[str, int]:
    """A third of the army holds the victory cities at the front, or one raid could end the game."""
    home = view.home(player)
    cities = [city for city in view.exposed_cities(player) if city != home]
    return {home: 2 * len(cities) or 1} | dict.fromkeys(cities, 1)


def _shares(units: list[str], matching: Matching, weights: Weights) -> dict[str, Fraction]:
    """Units of one kind divide its weight. A unit of no kind has only a weight set for it."""
    kinds = {unit: matching.kinds[unit] for unit in units}
    sharers = Counter(kinds.values())
    shares = {
        unit: exact(weights.mix.get(kind, 1)) / sharers[kind]
        if kind
        else exact(0 if unit in defaults().units else weights.mix.get(unit, 0))
        for unit, kind in kinds.items()
    }
    return {unit: share for unit, share in shares.items() if share}


def _after_garrisons(
    targets: dict[Contingent, Fraction], least: dict[Contingent, int]
) -> dict[Contingent, Fraction]:
    """An army too small for its garrisons gets them all the same, at the other armies' cost."""
    budgets = dict(targets)
    armies = [arm for arm in targets if arm[1] is UnitClass.GROUND]
    left = sum((targets[arm] for arm in armies), Fraction(0))
    claims = left
    for arm in sorted(armies, key=lambda arm: targets[arm] / least[arm]):
        budgets[arm] = max(left * targets[arm] / (claims or 1), Fraction(least[arm]))
        left, claims = left - budgets[arm], claims - targets[arm]
    return budgets


def _stand(force: _Force, budget: Fraction) -> Counter[tuple[str, str]]:
    """Counts by territory and unit."""
    stacks = Counter(force.garrisons.items())
    # The mix is that of the main stacks, with their own garrisons but without the others.
    guards = Counter(unit for area, unit in force.garrisons.items() if area in force.bases)
    outposts = force.least - sum(force.costs[unit] * count for unit, count in guards.items())
    counts = Counter(whole_units(budget - outposts, force.shares, force.costs, guards)) - guards
    # Dealing the units out against one total, the dearest first, gives every base a mixed force.
    due = Counter(spread(counts.total(), force.bases, {}))
    for unit in sorted(counts, key=lambda unit: -force.costs[unit]):
        dealt = spread(counts[unit], +due, {})
        stacks.update({(base, unit): count for base, count in dealt.items()})
        due.subtract(dealt)
    return +stacks
