"""Special rules that contradict the nations, or one another."""

from generator.base.diagnostics import Faults
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.values import DIE_FACES, NEUTRAL


def check_rules(scenario: StrategicScenario, faults: Faults) -> None:
    _check_entries(scenario, faults)
    _check_limited_wars(scenario, faults)
    _check_pact(scenario, faults)
    _check_capitals(scenario, faults)
    _check_schedule(scenario, faults)
    _check_exiles(scenario, faults)


def _check_entries(scenario: StrategicScenario, faults: Faults) -> None:
    rules, place = scenario.settings.rules, scenario.document.place
    for name, entry in rules.entry.items():
        for nation in entry.attack_on:
            if scenario.nations[nation].is_power:
                faults.add(
                    "invalid-value",
                    place("rules", "entry", name, "attack_on"),
                    f'"{nation}" is no minor',
                )


def _check_limited_wars(scenario: StrategicScenario, faults: Faults) -> None:
    rules, place = scenario.settings.rules, scenario.document.place
    for name, limit in rules.limited_war.items():
        enemies = (*scenario.enemy_sides(scenario.nations[name].side), NEUTRAL)
        for foe in (foe for foe in limit.against if scenario.nations[foe].side not in enemies):
            message = f'"{foe}" is no enemy of {name}'
            faults.add("contradiction", place("rules", "limited_war", name, "against"), message)
        if name in rules.entry:
            message = f'"{name}" cannot also start at peace; write rules.entry.{name} = false'
            faults.add("contradiction", place("rules", "limited_war", name), message)


def _check_pact(scenario: StrategicScenario, faults: Faults) -> None:
    rules, place = scenario.settings.rules, scenario.document.place
    if pact := rules.pact:
        if scenario.nations[pact.partner].side == scenario.nations[pact.power].side:
            message = f'"{pact.partner}" is on the same side as {pact.power}'
            faults.add("contradiction", place("rules", "pact", "partner"), message)
        elif rules.wars and scenario.nations[pact.partner].side not in scenario.enemy_sides(
            scenario.nations[pact.power].side
        ):
            message = (
                f'"{pact.partner}" could never go to war with {pact.power}, as the pact needs; '
                "add that war, or write rules.pact = false"
            )
            faults.add("contradiction", place("rules", "wars"), message)
        for power in scenario.powers:
            if power.capital in pact.cedes:
                message = f'"{power.capital}" is the capital of a power, and cannot be ceded'
                faults.add("contradiction", place("rules", "pact", "cedes"), message)


def _check_capitals(scenario: StrategicScenario, faults: Faults) -> None:
    rules, place = scenario.settings.rules, scenario.document.place
    if rules.capitals:
        for face in range(1, DIE_FACES + 1):
            if face not in rules.capitals.die:
                faults.add(
                    "missing-entry",
                    place("rules", "capitals", "die"),
                    f'the die has no outcome for "{face}"',
                )


def _check_schedule(scenario: StrategicScenario, faults: Faults) -> None:
    rules, place = scenario.settings.rules, scenario.document.place
    for name in rules.schedule:
        if scenario.nations[name].is_power:
            message = f'"{name}" is a power; give its turn under rules.entry'
            faults.add("invalid-value", place("rules", "schedule", name), message)
        elif scenario.nations[name].is_true_neutral:
            faults.add(
                "invalid-value",
                place("rules", "schedule", name),
                f'"{name}" leans to no side to join',
            )


def _check_exiles(scenario: StrategicScenario, faults: Faults) -> None:
    rules, place = scenario.settings.rules, scenario.document.place
    for name in rules.exile.keys() - rules.government.keys():
        message = f'exile begins when the government is gone, but "{name}" has no rules.government'
        faults.add("missing-entry", place("rules", "exile", name), message)
