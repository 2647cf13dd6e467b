"""Sides that cannot fight, and terms of victory that cannot be met."""

from generator.base.diagnostics import Faults
from generator.base.english import listed
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.rule_tables import Victory

_KINDS_OF_TERMS = ("holds", "cities", "income")


def check_sides(scenario: StrategicScenario, faults: Faults) -> None:
    rules, place = scenario.settings.rules, scenario.document.place
    if len(scenario.sides) < 2:
        message = f'the powers must form two sides or more, but all are of "{scenario.sides[0]}"'
        faults.add("contradiction", place("order"), message)
        return
    for side in {*scenario.vocabulary.sides.names} - {*scenario.sides}:
        _report_deserted(scenario, side, faults)
    for side, enemies in rules.wars.items():
        if side in enemies:
            message = f'"{side}" cannot be at war with itself'
            faults.add("contradiction", place("rules", "wars", side), message)
    for side in scenario.sides:
        if not scenario.enemy_sides(side):
            message = f'"{side}" is at war with nobody; list it among the enemies of a side'
            faults.add("missing-entry", place("rules", "wars"), message)
    awake = {power.side for power in scenario.powers if power.name not in rules.entry}
    asleep = [f'"{side}"' for side in scenario.sides if side not in awake]
    if asleep and not any(awake & {*scenario.enemy_sides(side)} for side in awake):
        message = f"every power of {listed(asleep)} starts at peace, so nobody starts at war"
        faults.add("contradiction", place("rules", "entry"), message)


def _report_deserted(scenario: StrategicScenario, side: str, faults: Faults) -> None:
    """If a power has a side that nothing else names, that is most likely meant as a new name."""
    place, message = scenario.document.place("order"), f'no power is on the side "{side}"'
    named = {minor.side for minor in scenario.minors}
    named |= {victory.side for victory in scenario.settings.victory.values()}
    if power := next((power for power in scenario.powers if power.side not in named), None):
        place = scenario.document.place("nations", power.name, "side")
        message += (
            f', though minors lean to it; to rename that side, add aliases."{side}" = '
            f'"{power.side}", or else leave a power on it'
        )
    faults.add("missing-entry", place, message)


def check_victories(scenario: StrategicScenario, faults: Faults) -> None:
    by_income: dict[str, str] = {}
    for name, victory in scenario.settings.victory.items():
        stated = [kind for kind in _KINDS_OF_TERMS if getattr(victory, kind)]
        if len(stated) != 1:
            cure = f"write {stated[0]} = false" if stated else "it has none"
            message = f'the victory "{name}" needs one of {listed(_KINDS_OF_TERMS, "or")}; {cure}'
            place = scenario.document.place("victory", name, *stated[-1:])
            faults.add("contradiction" if stated else "missing-entry", place, message)
            continue
        fault = _fault_in_terms(scenario, victory)
        if victory.income and by_income.setdefault(victory.side, name) != name:
            fault = "income", f'"{victory.side}" has one already in "{by_income[victory.side]}"'
        if fault:
            key, cause = fault
            message = f'{key} = "{getattr(victory, key)}": {cause}'
            faults.add("invalid-value", scenario.document.place("victory", name, key), message)


def _fault_in_terms(scenario: StrategicScenario, victory: Victory) -> tuple[str, str] | None:
    """The key at fault, and why."""
    rules = scenario.settings.rules
    if victory.count and not victory.holds:
        return "count", "it counts the areas under holds, and there are none"
    if (victory.count or 0) > len(victory.holds):
        return "count", f"only {len(victory.holds)} areas are listed"
    if (victory.cities or 0) > len(rules.victory_cities):
        return "cities", f"rules.victory_cities lists only {len(rules.victory_cities)}"
    if (victory.income or 0) > scenario.whole_income:
        return "income", f"the whole board gives only {scenario.whole_income} IPC"
    if victory.income and victory.from_turn > 1:
        return "from_turn", "TripleA looks at income in every round"
    return None
