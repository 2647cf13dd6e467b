"""How the method came to each nation's forces, and to their places."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from generator.base.progress import silent
from generator.board.layouts import lay_out_regions
from generator.game.strategic.forces.deployment import force_table, posted, weigh
from generator.game.strategic.forces.formula_inputs import national_strengths, with_table_qualities
from generator.game.strategic.forces.resettlement import resettled
from generator.game.strategic.forces.spreading import claims_of
from generator.game.strategic.forces.targets import formula_targets
from generator.model.forces import Deployment
from generator.model.reports import Account
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES
from generator.scenario.strategic.weight_tables import Spread


@dataclass(frozen=True)
class PlaceChange:
    """Units that a place has gained, or below zero lost, against the force table."""

    nation: str
    territory: str
    units: Mapping[str, int]
    reason: str


def explain(scenario: StrategicScenario) -> tuple[Account, ...]:
    table, weighed = force_table(scenario), weigh(scenario)
    reached = replace(table, rows=weighed.rows).values
    baseline = with_table_qualities(scenario.settings.baseline, scenario)
    strengths = national_strengths(scenario, table)
    formula = formula_targets(scenario.land_income, strengths, baseline)
    return tuple(
        Account(
            nation=nation,
            unit_class=str(unit_class),
            target=float(weighed.targets[arm]),
            reached=reached.get(arm, 0),
            garrisons=weighed.garrisons[arm],
            table=table.values[arm],
            formula=float(formula[arm]),
        )
        for nation in scenario.nations
        for unit_class in WEIGHED_CLASSES
        if (arm := (nation, unit_class)) in table.arms
    )


def place_changes(scenario: StrategicScenario, deployment: Deployment) -> list[PlaceChange]:
    spread = posted(scenario)
    settled = resettled(spread, scenario)
    found = list(_by_the_spread(scenario, spread))
    for key, change in _changes(spread, settled):
        reason = "what has no room aboard, or is kept out by terrain, moves to the next open place"
        found.append(PlaceChange(*key, change, reason))
    amendments = scenario.settings.amendments.items()
    for key, change in _changes(settled, deployment):
        names = (name for name, least in amendments if (least.nation, least.territory) == key)
        found.append(PlaceChange(*key, change, f"the amendment {', '.join(names)}"))
    nations = list(scenario.nations)
    return sorted(found, key=lambda change: nations.index(change.nation))


def _by_the_spread(scenario: StrategicScenario, spread: Deployment) -> Iterator[PlaceChange]:
    table, is_stacked = force_table(scenario), scenario.settings.weights.spread is Spread.CAPITAL
    claims = claims_of(scenario, lay_out_regions(scenario.board, silent)[0], table)
    for (nation, place), change in _changes(scenario.table, spread):
        for unit_class in WEIGHED_CLASSES:
            units = {unit: n for unit, n in change.items() if table.classes[unit] is unit_class}
            if not units:
                continue
            claim = claims[nation, unit_class].get(place)
            if max(units.values()) < 0 or claim is None:
                reason = "the weights change what the nation has"
            elif is_stacked:
                kind = "the capital" if place in table.capitals else "a stack"
                reason = f"{kind}, with {claim.reason}"
            else:
                reason = f"due {float(claim.share):.0%} of its {unit_class} forces: {claim.reason}"
            yield PlaceChange(nation, place, units, reason)


def _changes(
    before: Deployment, after: Deployment
) -> Iterator[tuple[tuple[str, str], dict[str, int]]]:
    rows = {(force.nation, force.territory): Counter(force.units) for force in after}
    for force in before:
        rows.setdefault((force.nation, force.territory), Counter()).subtract(force.units)
    for key, units in rows.items():
        if change := {unit: count for unit, count in units.items() if count}:
            yield key, change
