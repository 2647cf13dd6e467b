"""What a scenario may say, but probably does not mean. Every command warns of these."""

from collections.abc import Iterator
from pathlib import Path

from generator.base.diagnostics import Diagnostic, diagnostic
from generator.game.strategic.event_warnings import events_in_peacetime, idle_event_keys
from generator.game.strategic.forces.deployment import force_table, weigh
from generator.model.board import Board
from generator.model.forces import Deployment, stacks
from generator.scenario.order_of_battle.load import find_sites, table_names
from generator.scenario.strategic.force_table import Action
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, Ability
from generator.scenario.strategic.weight_tables import Spread


def warnings_of(
    scenario: StrategicScenario, board: Board, deployment: Deployment
) -> tuple[Diagnostic, ...]:
    return (
        *_idle_rules(scenario),
        *idle_event_keys(scenario),
        *events_in_peacetime(scenario),
        *_victories_at_the_start(scenario),
        *_idle_weights(scenario),
        *_unloadable_saves(scenario),
        *_idle_powers(scenario, deployment),
        *_lost_factories(scenario),
        *_missing_sites(scenario),
        *scenario.warnings,
        *_crowding(board, deployment),
        *_cut_off_land(scenario, board),
    )


def _cut_off_land(scenario: StrategicScenario, board: Board) -> Iterator[Diagnostic]:
    if board.cut_off and scenario.board.tables.geodata is None:
        yield diagnostic(
            "cut-off",
            scenario.board.document.place("land", board.cut_off[0]),
            f'"{board.cut_off[0]}" ends in a straight line, where the geodata of the first release '
            'did. For the whole of it, begin board.toml with geodata = "world"; to keep it so, '
            'with geodata = "first release"',
        )


def _producers(scenario: StrategicScenario) -> set[str]:
    units = scenario.settings.units.items()
    return {name for name, unit in units if Ability.PRODUCES in unit.abilities}


def _lost_factories(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    """A row that was meant to change one number replaces the whole inherited row."""
    inherited, edits = scenario.history[-1]
    replacing = {
        (edit.force.nation, edit.force.territory): edit
        for edit in edits
        if edit.action is Action.SET and edit.stated
    }
    for before in inherited:
        if edit := replacing.get((before.nation, before.territory)):
            for unit in sorted((_producers(scenario) & {*before.units}) - edit.stated):
                yield diagnostic(
                    "replaced-row",
                    edit.force.place,
                    f'this row replaces all that {before.nation} has in "{before.territory}", '
                    f'the {unit} too. To change only some units, use the action "add" or '
                    f'"remove"; to drop the {unit}, write 0 under '
                    f"{scenario.settings.units[unit].code}",
                )


def _missing_sites(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    for name, army in scenario.settings.armies.items():
        _, sites = table_names(army.order_of_battle)
        counts_forts = any(unit.fort or unit.fortress for unit in army.units.values())
        if counts_forts and find_sites(army.order_of_battle, scenario.folders) is None:
            yield diagnostic(
                "no-effect",
                scenario.document.place("armies", name, "order_of_battle"),
                f'there is no "{sites}.csv", so no fort or fortress adds to this army',
            )


def _idle_rules(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    rules, document = scenario.settings.rules, scenario.document

    def caution(message: str, *keys: str) -> Diagnostic:
        return diagnostic("no-effect", document.place("rules", *keys), message)

    closed = "without rules.attacks no minor can be attacked"
    if pact := rules.pact:
        if pact.partner not in rules.entry:
            cause = f"{pact.partner} starts at war"
            yield caution(f"there is no pact, since {cause}; write rules.pact = false", "pact")
        elif not (rules.attacks or scenario.owners[pact.takes].is_power):
            yield caution(f'{closed}, so nobody will take "{pact.takes}"', "pact", "takes")
    for name, entry in rules.entry.items():
        if entry.attack_on and not rules.attacks:
            yield caution(f"{closed}, so this wakes nobody", "entry", name, "attack_on")
    if rules.ipc_per_point != 1 and not (rules.government or rules.exile or rules.garrison):
        yield caution("no rule gives victory points, so nothing is paid", "ipc_per_point")
    for name in rules.second_game.schedule if rules.second_game else ():
        keys = ("second_game", "schedule", name)
        nation = scenario.nations[name]
        # A variant that changes a minor's standing need not mend the dates that it inherits.
        stated = document.place("rules", *keys).file
        is_inherited = stated.endswith(".toml") and (
            scenario.is_adjusted or Path(stated).parent != scenario.folders[0]
        )
        if (nation.is_power or nation.is_true_neutral) and not is_inherited:
            yield caution(f'"{name}" is no minor that leans to a side, so it joins none', *keys)


def _victories_at_the_start(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    rules = scenario.settings.rules
    for name, terms in scenario.settings.victory.items():
        team = {power.name for power in scenario.powers_of(terms.side)}
        held = {area for area, owner in scenario.owners.items() if owner.name in team}
        if terms.income:
            convoys = (convoy.ipc for convoy in rules.convoys.values() if convoy.power in team)
            has = sum(scenario.income[area] for area in held) + sum(convoys)
        else:
            has = len(held.intersection(terms.holds or rules.victory_cities))
        needs = terms.income or terms.cities or terms.count or len(terms.holds)
        if terms.from_turn == 1 and has >= needs:
            yield diagnostic(
                "instant-victory",
                scenario.document.place("victory", name),
                f'for the victory "{name}", the side {terms.side} needs {needs} and starts with '
                f"{has}, so it can win as the first round ends",
            )


def _idle_weights(scenario: StrategicScenario) -> Iterator[Diagnostic]:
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


def _unloadable_saves(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    """Such a type is a key within its own rules, which no order of a save gets round."""
    for name, unit in scenario.settings.units.items():
        if {Ability.SUPPORTS, Ability.SUPPORTED} <= set(unit.abilities):
            yield diagnostic(
                "old-engine",
                scenario.document.place("units", name, "abilities"),
                f'"{name}" both supports and is supported, so TripleA 1.9 cannot load the saves',
            )


def _idle_powers(scenario: StrategicScenario, deployment: Deployment) -> Iterator[Diagnostic]:
    units, producers = scenario.settings.units, _producers(scenario)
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


def _crowding(board: Board, deployment: Deployment) -> list[Diagnostic]:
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
