"""The units that a build puts on the board."""

from collections import Counter
from dataclasses import replace

from generator.base.diagnostics import Faults
from generator.base.progress import Progress, silent
from generator.base.tables.rules import MAX_COUNT
from generator.board.layouts import lay_out_regions
from generator.game.strategic.forces.formula_inputs import national_strengths, with_table_qualities
from generator.game.strategic.forces.method import ForceTable, Weighed, by_formula, by_scaling
from generator.game.strategic.forces.resettlement import ready_to_load, resettled
from generator.game.strategic.forces.spreading import spread_out
from generator.game.strategic.forces.targets import weighed_as
from generator.model.forces import Deployment, Force
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.set_up_faults import additions, check_forces
from generator.scenario.strategic.weight_tables import Basis, Spread


def deploy(scenario: StrategicScenario, progress: Progress = silent) -> Deployment:
    settled = resettled(posted(scenario, progress), scenario)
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
        latecomers={name for name, unit in units.items() if unit.comes_later},
    )


def weigh(scenario: StrategicScenario) -> Weighed:
    table = force_table(scenario)
    weights, baseline = scenario.settings.weights, scenario.settings.baseline
    if weights.basis is Basis.FORMULA:
        income, strengths = scenario.land_income, national_strengths(scenario, table)
        return by_formula(table, income, strengths, with_table_qualities(weights, scenario))
    return by_scaling(table, weights, baseline)


def posted(scenario: StrategicScenario, progress: Progress = silent) -> Deployment:
    """The weighed forces, where the spread puts them."""
    rows = weigh(scenario).rows
    if scenario.settings.weights.spread is not Spread.CAPITAL:
        board, _ = lay_out_regions(scenario.board, progress)
        rows = spread_out(scenario, board, force_table(scenario), rows)
    typed = {(force.nation, force.territory): force for force in scenario.table}
    weights, faults, forces = scenario.document.place("weights"), Faults(), []
    for (nation, territory), units in rows.items():
        row = typed.get((nation, territory)) or Force(nation, territory, {}, weights)
        forces.append(replace(row, units=units))
        for unit in (unit for unit, count in units.items() if count > MAX_COUNT):
            is_typed = row.units.get(unit, 0) > MAX_COUNT
            faults.add(
                "over-limit",
                row.place if is_typed else weights,
                f"{'this row gives' if is_typed else 'these weights give'} {nation} "
                f'more than the limit of {MAX_COUNT} {unit} in "{territory}"; '
                "lower the number, or spread the units over more areas",
            )
    faults.raise_if_any()
    return tuple(forces)


def _amended(table: Deployment, amendments: Deployment) -> Deployment:
    forces = {(force.nation, force.territory): force for force in table}
    for least in amendments:
        key = (least.nation, least.territory)
        force = forces.get(key, least)
        forces[key] = replace(force, units=dict(Counter(force.units) | Counter(least.units)))
    return tuple(force for force in forces.values() if force.units)
