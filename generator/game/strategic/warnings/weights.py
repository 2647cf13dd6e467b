"""Weights and armies that change no forces."""

from collections.abc import Iterator

from generator.base.diagnostics import Diagnostic, diagnostic
from generator.game.strategic.forces.deployment import force_table, weigh
from generator.scenario.order_of_battle.load import find_sites, table_names
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES
from generator.scenario.strategic.weight_tables import Spread


def idle_weights(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    """The method only scales the forces that a nation has."""
    settings, table = scenario.settings, force_table(scenario)
    weights, baseline = settings.weights, settings.baseline

    def caution(cause: str, *keys: str) -> Diagnostic:
        message = f"weights.{'.'.join(keys)} has no effect: {cause}"
        return diagnostic("no-effect", scenario.document.place("weights", *keys), message)

    for unit_class in WEIGHED_CLASSES:
        holders = {nation for nation, own_class in table.arms if own_class is unit_class}
        for nation in sorted(weights.quality.keys() - holders):
            usual = getattr(baseline.quality.get(nation), unit_class, 1)
            if getattr(weights.quality[nation], unit_class) not in (usual, 1):
                cause = f"{nation} has no {unit_class} units; give it a row in the force table"
                yield caution(cause, "quality", nation, unit_class)
        share, usual = (getattr(split, unit_class) for split in (weights.split, baseline.split))
        if not holders and share not in (usual, 0):
            yield caution(f"nobody has {unit_class} units", "split", unit_class)
    if weights.spread is not Spread.CAPITAL and weigh(scenario).rows == table.rows:
        yield caution("it places the units that other weights add, and they add none", "spread")
    for unit, share in weights.mix.items():
        if table.classes[unit] not in WEIGHED_CLASSES and share != baseline.mix.get(unit, 1):
            yield caution(
                "facilities and other units that cannot move are not weighed", "mix", unit
            )


def missing_sites(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    for name, army in scenario.settings.armies.items():
        _, sites = table_names(army.order_of_battle)
        counts_forts = any(unit.fort or unit.fortress for unit in army.units.values())
        if counts_forts and find_sites(army.order_of_battle, scenario.folders) is None:
            yield diagnostic(
                "no-effect",
                scenario.document.place("armies", name, "order_of_battle"),
                f'there is no "{sites}.csv", so no fort or fortress adds to this army',
            )
