"""The Gilbert method, on plain values: it knows nothing of scenarios or boards."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator.game.strategic.forces.rounding import spread, whole_units
from generator.game.strategic.forces.targets import (
    Contingent,
    change,
    formula_targets,
    mix_of,
    scaled_targets,
)
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, UnitClass
from generator.scenario.strategic.weight_tables import Baseline

UnitCounts = Mapping[str, int]
Rows = Mapping[tuple[str, str], UnitCounts]
"""Units by nation and territory, without zeros."""
Shares = dict[str, Fraction]


@dataclass(frozen=True)
class ForceTable:
    """Forces to be weighed. An arm only ever gets units where it already has some."""

    rows: Rows
    costs: Mapping[str, int]
    classes: Mapping[str, UnitClass]
    """By unit. Of two units with an equal claim, the earlier one is bought first."""
    capitals: Collection[str]
    latecomers: Collection[str] = ()
    """The units that cannot be bought at the start."""

    @cached_property
    def arms(self) -> dict[Contingent, dict[str, dict[str, int]]]:
        """The units of each arm, by territory."""
        found: dict[Contingent, dict[str, dict[str, int]]] = {}
        for (nation, territory), units in self.rows.items():
            for unit, count in units.items():
                if self.classes[unit] in WEIGHED_CLASSES:
                    arm = found.setdefault((nation, self.classes[unit]), {})
                    arm.setdefault(territory, {})[unit] = count
        return found

    @cached_property
    def values(self) -> dict[Contingent, int]:
        return {arm: sum(map(self.value, held.values())) for arm, held in self.arms.items()}

    @cached_property
    def listed_types(self) -> set[str]:
        return {unit for units in self.rows.values() for unit in units}

    def value(self, units: UnitCounts) -> int:
        return sum(self.costs[unit] * count for unit, count in units.items())

    def types(self, unit_class: UnitClass) -> list[str]:
        return [unit for unit, its_class in self.classes.items() if its_class is unit_class]


@dataclass(frozen=True)
class Weighed:
    rows: Rows
    """Those of the table, in its order; a row may now be empty."""
    targets: Mapping[Contingent, Fraction]
    garrisons: Mapping[Contingent, int]
    """The value that stays however low the target is."""


def by_formula(
    table: ForceTable, income: int, strengths: Mapping[Contingent, Fraction], weights: Baseline
) -> Weighed:
    """The table says only where forces stand. An arm that has no place gets no share."""
    placed = {arm: strengths.get(arm, Fraction(0)) for arm in table.arms}
    targets = formula_targets(income, placed, weights)
    return _weigh(table, targets, lambda unit_class, _: _plain_mix(table, unit_class, weights))


def by_scaling(table: ForceTable, weights: Baseline, baseline: Baseline) -> Weighed:
    """The table itself, scaled wherever a weight differs from the one that it embodies."""
    known = table.listed_types
    scales = {unit: change(mix_of(unit, weights), mix_of(unit, baseline)) for unit in table.costs}

    def mix(unit_class: UnitClass, present: UnitCounts) -> Shares:
        types = table.types(unit_class)
        shares = {}
        for unit in types:
            if unit in known or unit in baseline.mix or unit not in weights.mix:
                shares[unit] = present.get(unit, 0) * table.costs[unit] * scales[unit]
            else:
                # A type that the table lacks has nothing to scale, so it takes its plain share.
                old_mix = sum(mix_of(other, baseline) for other in types if other in known) or 1
                shares[unit] = table.value(present) * mix_of(unit, weights) / old_mix
        return shares if any(shares.values()) else _plain_mix(table, unit_class, weights)

    return _weigh(table, scaled_targets(table.values, weights, baseline), mix)


def _plain_mix(table: ForceTable, unit_class: UnitClass, weights: Baseline) -> Shares:
    unborn = {*table.latecomers} - table.listed_types - weights.mix.keys()
    return {unit: mix_of(unit, weights) * (unit not in unborn) for unit in table.types(unit_class)}


def _weigh(
    table: ForceTable,
    targets: Mapping[Contingent, Fraction],
    mix: Callable[[UnitClass, UnitCounts], Shares],
) -> Weighed:
    rows = {key: dict(units) for key, units in table.rows.items()}
    garrisons = {}
    for arm, held in table.arms.items():
        nation, unit_class = arm
        guards = _guards(table, held) if unit_class is UnitClass.GROUND else {}
        stacks = {
            area: units
            for area, units in held.items()
            if area in table.capitals or area not in guards or sum(units.values()) > 1
        } or held
        garrisons[arm] = table.value(Counter(guards.values()))
        outlying = sum(table.costs[unit] for area, unit in guards.items() if area not in stacks)
        present: Counter[str] = Counter()
        for units in stacks.values():
            present.update(units)
        least = Counter(unit for area, unit in guards.items() if area in stacks)
        counts = whole_units(targets[arm] - outlying, mix(unit_class, present), table.costs, least)
        sizes = {area: table.value(units) for area, units in stacks.items()}
        for unit, count in counts.items():
            holders = {area: units[unit] for area, units in stacks.items() if unit in units}
            guarded = {area: 1 for area in holders if guards.get(area) == unit}
            for area, share in spread(count, holders or sizes, guarded).items():
                rows[nation, area][unit] = share
    kept = {key: {unit: n for unit, n in units.items() if n} for key, units in rows.items()}
    return Weighed(kept, targets, garrisons)


def _guards(table: ForceTable, held: Mapping[str, UnitCounts]) -> dict[str, str]:
    """The one unit that each area keeps in any case: the cheapest that it has."""
    return {
        area: min(units, key=lambda unit: (table.costs[unit], unit)) for area, units in held.items()
    }
