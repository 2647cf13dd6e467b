"""The units that a build puts on the board."""

from collections import Counter
from dataclasses import replace

from generator.base.diagnostics import Faults
from generator.base.tables.rules import MAX_COUNT
from generator.game.strategic.forces.method import ForceTable, Weighed, by_formula, by_scaling
from generator.game.strategic.forces.resettlement import ready_to_load, resettled
from generator.game.strategic.forces.targets import strengths_of, weighed_as
from generator.model.forces import Deployment
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.set_up_faults import additions, check_forces
from generator.scenario.strategic.weight_tables import Basis


def deploy(scenario: StrategicScenario) -> Deployment:
    rows = weigh(scenario).rows
    weighed = tuple(
        replace(force, units=rows[force.nation, force.territory]) for force in scenario.table
    )
    settled = resettled(weighed, scenario)
    if scenario.amendments:
        # The ships that an amendment counts on may have been weighed away.
        faults = Faults()
        forces = [*settled, *additions(settled, scenario.amendments)]
        check_forces(forces, scenario.settings, scenario.vocabulary, faults)
        faults.raise_if_any()
    return ready_to_load(_amended(settled, scenario.amendments), scenario)


def force_table(scenario: StrategicScenario) -> ForceTable:
    units = scenario.settings.units
    return ForceTable(
        rows={(force.nation, force.territory): force.units for force in scenario.table},
        costs={name: unit.cost for name, unit in units.items()},
        classes={name: weighed_as(unit) for name, unit in units.items()},
        capitals={nation.capital for nation in scenario.nations.values()},
    )


def weigh(scenario: StrategicScenario) -> Weighed:
    table = force_table(scenario)
    weights, baseline = scenario.settings.weights, scenario.settings.baseline
    if weights.basis is Basis.FORMULA:
        strengths = strengths_of(table.values, baseline)
        weighed = by_formula(table, sum(scenario.income.values()), strengths, weights)
    else:
        weighed = by_scaling(table, weights, baseline)
    faults = Faults()
    for force in scenario.table:
        for unit, count in weighed.rows[force.nation, force.territory].items():
            if count > MAX_COUNT:
                is_typed = force.units.get(unit, 0) > MAX_COUNT
                faults.add(
                    "over-limit",
                    force.place if is_typed else scenario.document.place("weights"),
                    f"{'this row gives' if is_typed else 'these weights give'} {force.nation} "
                    f'more than the limit of {MAX_COUNT} {unit} in "{force.territory}"; '
                    "lower the number, or spread the units over more areas",
                )
    faults.raise_if_any()
    return weighed


def _amended(table: Deployment, amendments: Deployment) -> Deployment:
    forces = {(force.nation, force.territory): force for force in table}
    for least in amendments:
        key = (least.nation, least.territory)
        force = forces.get(key, least)
        forces[key] = replace(force, units=dict(Counter(force.units) | Counter(least.units)))
    return tuple(force for force in forces.values() if force.units)
