"""The deployment and the method's accounts as tables to read."""

from collections.abc import Sequence
from itertools import groupby

from generator.base.english import listed
from generator.game.strategic.forces.explanation import PlaceChange
from generator.model.forces import Deployment, Force
from generator.model.reports import Account
from generator.render.reports.columns import RULE, WIDTH, columns, page, signed, wrapped
from generator.render.reports.tally import by_camp, by_nation, tally
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES
from generator.scenario.strategic.weight_tables import Basis, Spread

TitledForces = tuple[str, Sequence[Force]]
_SPREADS = {
    Spread.CAPITAL: "Added units join the capital and the other stacks; lone garrisons stay alone.",
    Spread.TABLE: "Added units stand in proportion to the force table.",
    Spread.FRONTS: "Each added unit goes to the place that is furthest below its due.",
}


def forces_text(scenario: StrategicScenario, deployment: Deployment) -> str:
    lines = _lines(scenario, deployment)
    grid = _grid(scenario, lines, deployment)
    if max(map(len, grid)) > WIDTH:
        grid = _list(scenario, [*lines, ("Total", deployment)])
    notes = ["Values are in IPC, and leave out facilities."] + [
        f"Amended in {amendment.territory}: {amendment.reason}"
        for amendment in scenario.settings.amendments.values()
    ]
    return page(
        [
            *wrapped(scenario.name),
            "",
            *grid,
            "",
            *_camps(scenario, deployment),
            "",
            *(line for note in notes for line in wrapped(note)),
        ]
    )


def _lines(scenario: StrategicScenario, deployment: Deployment) -> list[TitledForces]:
    lines: list[TitledForces] = []
    for nation, forces in by_nation(scenario, deployment).items():
        lines.append((nation, forces))
        if [force.territory for force in forces] != [nation]:
            lines += [(f"  {force.territory}", [force]) for force in forces]
    return lines


def _grid(
    scenario: StrategicScenario, lines: list[TitledForces], deployment: Deployment
) -> list[str]:
    types = scenario.settings.units

    def row(title: str, forces: Sequence[Force]) -> list[str]:
        total = tally(forces, types)
        return [title, *(str(total.units.get(unit, ".")) for unit in types), str(total.value)]

    heading = ["", *(unit.code for unit in types.values()), "Value"]
    rows = [row(*line) for line in lines]
    return columns([heading, RULE, *rows, RULE, heading, row("Total", deployment)], gap=1)


def _list(scenario: StrategicScenario, lines: list[TitledForces]) -> list[str]:
    """For more unit types than fit side by side."""
    types = scenario.settings.units
    text = []
    for title, forces in lines:
        total = tally(forces, types)
        units = ", ".join(f"{count} {types[unit].code}" for unit, count in total.units.items())
        text += wrapped(f"{title}: {units or 'nothing'} (value {total.value})", rest="      ")
    return text


def _camps(scenario: StrategicScenario, deployment: Deployment) -> list[str]:
    def row(title: str, forces: Sequence[Force]) -> list[str]:
        total = tally(forces, scenario.settings.units)
        return [title, *map(str, (sum(total.units.values()), *total.values.values(), total.value))]

    heading = ["", "Units", *(name.title() for name in WEIGHED_CLASSES), "Value"]
    rows = [row(*camp) for camp in by_camp(scenario, deployment).items()]
    return columns([heading, RULE, *rows, RULE, row("Total", deployment)])


def accounts_text(scenario: StrategicScenario, accounts: Sequence[Account]) -> str:
    def row(nation: str, title: str, some: Sequence[Account]) -> list[str]:
        target, formula = (
            sum(account.target for account in some),
            sum(account.formula for account in some),
        )
        reached, table = (
            sum(account.reached for account in some),
            sum(account.table for account in some),
        )
        rounding = signed(reached - target, 1) + ("*" if any(map(_held_up, some)) else " ")
        figures = (f"{target:.1f}", reached, rounding, table, f"{formula:.1f}")
        return [nation, title, *map(str, figures), signed(table - formula, 1)]

    heading = ["Nation", "Class", "Target", "Reached", "Rounding ", "Table", "Formula", "Gap"]
    rows = [row(account.nation, account.unit_class, [account]) for account in accounts]
    totals = [
        row("Total", name, [account for account in accounts if account.unit_class == name])
        for name in WEIGHED_CLASSES
    ]
    table = [heading, RULE, *rows, RULE, *totals, row("Total", "all", accounts)]
    notes = [
        "Target: what the weights ask for. Reached: what the whole units are worth.",
        *(["* The garrisons alone are worth more than the target."] * any(map(_held_up, accounts))),
        "Table: what forces.csv holds. Formula: what the formula gives with the baseline's "
        "weights. Gap: how far the table lies above the formula.",
        *_source_of_strengths(scenario),
        "Values are in IPC, and leave out facilities and amendments.",
    ]
    lines = columns(table, names=2)
    if max(map(len, lines)) > WIDTH:
        lines = columns(table, names=2, gap=1)
    legend = (line for note in notes for line in wrapped(note))
    return page([*wrapped(_basis(scenario)), "", *lines, "", *legend])


def place_changes_text(scenario: StrategicScenario, place_changes: Sequence[PlaceChange]) -> str:
    spread, types = scenario.settings.weights.spread, scenario.settings.units
    lines = wrapped(
        f"Spread: {spread}. {_SPREADS[spread]} Units stand where the force table has them"
        + (", but for these:" if place_changes else ".")
    )
    for nation, own in groupby(place_changes, lambda change: change.nation):
        lines += ["", nation]
        for change in own:
            units = ", ".join(f"{n:+} {types[unit].code}" for unit, n in change.units.items())
            lines += wrapped(f"  {change.territory}: {units} ({change.reason})", rest="      ")
    return page(lines)


def _source_of_strengths(scenario: StrategicScenario) -> list[str]:
    if not (table := scenario.settings.weights.strengths):
        return []
    others = [nation for nation in scenario.nations if nation not in scenario.strengths]
    rest = f" It has no row for {listed(others)}: there, forces.csv decides." if others else ""
    return [f'The formula takes its strengths from the table "{table}".{rest}']


def _held_up(account: Account) -> bool:
    return account.garrisons > account.target


def _basis(scenario: StrategicScenario) -> str:
    weights = scenario.settings.weights
    if weights.basis is Basis.PUBLISHED:
        return "Basis: published. Each target is the table, scaled by new weight over baseline."
    income, split = sum(scenario.income.values()), weights.split
    return (
        f"Basis: formula. {weights.multiplier:g} times an income of {income} is "
        f"{weights.multiplier * income:g} IPC, split {split.ground:g} : {split.sea:g} : "
        f"{split.air:g} among ground, sea and air, shared by strength, with quality on top."
    )
