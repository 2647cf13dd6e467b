"""Rules without effect, and victories that are won at the start."""

from collections.abc import Iterator
from pathlib import Path

from generator.base.diagnostics import Diagnostic, diagnostic
from generator.scenario.strategic.model import StrategicScenario


def idle_rules(scenario: StrategicScenario) -> Iterator[Diagnostic]:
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


def victories_at_the_start(scenario: StrategicScenario) -> Iterator[Diagnostic]:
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
