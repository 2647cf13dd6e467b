"""A board, units or starting forces that will not play as they were meant to."""

from collections.abc import Iterator

from generator.base.diagnostics import Diagnostic, diagnostic
from generator.model.board import Board
from generator.model.forces import Deployment, stacks
from generator.scenario.strategic.force_table import Action
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability


def cut_off_land(scenario: StrategicScenario, board: Board) -> Iterator[Diagnostic]:
    if board.cut_off and scenario.board.tables.geodata is None:
        yield diagnostic(
            "cut-off",
            scenario.board.document.place("land", board.cut_off[0]),
            f'"{board.cut_off[0]}" ends in a straight line, where the geodata of the first release '
            'did. For the whole of it, begin board.toml with geodata = "world"; to keep it so, '
            'with geodata = "first release"',
        )


def lost_factories(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    """A row that was meant to change one number replaces the whole inherited row."""
    inherited, edits = scenario.history[-1]
    producers = set(scenario.units_that(Ability.PRODUCES))
    replacing = {
        (edit.force.nation, edit.force.territory): edit
        for edit in edits
        if edit.action is Action.SET and edit.stated
    }
    for before in inherited:
        if edit := replacing.get((before.nation, before.territory)):
            for unit in sorted((producers & {*before.units}) - edit.stated):
                yield diagnostic(
                    "replaced-row",
                    edit.force.place,
                    f'this row replaces all that {before.nation} has in "{before.territory}", '
                    f'the {unit} too. To change only some units, use the action "add" or '
                    f'"remove"; to drop the {unit}, write 0 under '
                    f"{scenario.settings.units[unit].code}",
                )


def unloadable_saves(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    """Such a type is a key within its own rules, which no order of a save gets round."""
    for name, unit in scenario.settings.units.items():
        if {Ability.SUPPORTS, Ability.SUPPORTED} <= set(unit.abilities):
            yield diagnostic(
                "old-engine",
                scenario.document.place("units", name, "abilities"),
                f'"{name}" both supports and is supported, so TripleA 1.9 cannot load the saves',
            )


def idle_powers(scenario: StrategicScenario, deployment: Deployment) -> Iterator[Diagnostic]:
    units, producers = scenario.settings.units, set(scenario.units_that(Ability.PRODUCES))
    without_factory = [
        unit for name, unit in units.items() if name in producers or unit.construction
    ]
    for power in scenario.powers:
        if any(unit.is_sold_to(power.name) for unit in without_factory):
            continue
        if not any(
            producers & set(force.units) for force in deployment if force.nation == power.name
        ):
            yield diagnostic(
                "idle-power",
                scenario.document.place("nations", power.name),
                f'"{power.name}" can place nothing that it buys: it has no unit that "produces"',
            )


def crowding(board: Board, deployment: Deployment) -> list[Diagnostic]:
    crowded = {
        stack.force.territory: stack.force
        for stack in stacks(board, deployment)
        if not stack.has_slot
    }
    return [
        diagnostic(
            "crowded",
            force.place,
            f'"{name}" has room for {len(board.by_name[name].slots)} kinds of unit; '
            "the others will be drawn across its border",
        )
        for name, force in crowded.items()
    ]
