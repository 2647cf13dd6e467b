"""What each nation's ground, sea and air forces should be worth, on either basis."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache

from generator.scenario.strategic.unit_types import UnitClass, UnitType
from generator.scenario.strategic.weight_tables import Baseline

Contingent = tuple[str, UnitClass]
"""A nation and a class: one nation's army, navy or air force."""


def weighed_as(unit: UnitType) -> UnitClass:
    """A unit that cannot move, such as a fort, counts as a facility."""
    return unit.unit_class if unit.move else UnitClass.FACILITY


@lru_cache(maxsize=256)
def exact(weight: float) -> Fraction:
    """The number as it was typed: 0.1 is a tenth."""
    return Fraction(str(weight))


def change(new: Fraction, old: Fraction) -> Fraction:
    """A baseline of 0 says nothing about the table, which is then left as it is."""
    return new / old if old else Fraction(1)


def mix_of(unit: str, weights: Baseline) -> Fraction:
    return exact(weights.mix.get(unit, 1))


def strengths_of(
    values: Mapping[Contingent, int], baseline: Baseline
) -> dict[Contingent, Fraction]:
    """The values of a force table with its quality bonuses divided out."""
    return {arm: Fraction(value) / (_quality(arm, baseline) or 1) for arm, value in values.items()}


def formula_targets(
    income: int, strengths: Mapping[Contingent, Fraction], weights: Baseline
) -> dict[Contingent, Fraction]:
    """Multiplier times income, split by class, shared by strength, with quality on top."""
    in_class: dict[UnitClass, Fraction] = defaultdict(Fraction)
    for (_, unit_class), strength in strengths.items():
        in_class[unit_class] += strength
    pools = _pools(filter(in_class.get, in_class), weights)
    return {
        arm: income * pools[arm[1]] * strength / in_class[arm[1]] * _quality(arm, weights)
        if strength
        else Fraction(0)
        for arm, strength in strengths.items()
    }


def scaled_targets(
    values: Mapping[Contingent, int], weights: Baseline, baseline: Baseline
) -> dict[Contingent, Fraction]:
    """The values of a force table, each scaled by new weight over old."""
    classes = {unit_class for _, unit_class in values}
    new, old = _pools(classes, weights), _pools(classes, baseline)
    return {
        arm: value
        * change(new[arm[1]], old[arm[1]])
        * change(_quality(arm, weights), _quality(arm, baseline))
        for arm, value in values.items()
    }


def _pools(classes: Iterable[UnitClass], weights: Baseline) -> dict[UnitClass, Fraction]:
    """Turns of income for each class. A class that nobody has leaves its share to the others."""
    split = {unit_class: exact(getattr(weights.split, unit_class)) for unit_class in classes}
    whole = sum(split.values()) or 1
    return {name: exact(weights.multiplier) * share / whole for name, share in split.items()}


def _quality(arm: Contingent, weights: Baseline) -> Fraction:
    nation, unit_class = arm
    quality = weights.quality.get(nation)
    return exact(getattr(quality, unit_class)) if quality else Fraction(1)
