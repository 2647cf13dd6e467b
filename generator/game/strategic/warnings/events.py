"""Events that say something idle, or reach across the closed borders of a power at peace."""

from collections.abc import Iterator

from generator.base.diagnostics import Diagnostic, diagnostic
from generator.base.toml_lines import KeyPath
from generator.scenario.strategic.event_tables import Event
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.rule_tables import ForcesFate


def idle_event_keys(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    for name, event in scenario.settings.events.items():
        for keys, cause in _idle_keys(scenario, event):
            place = scenario.document.place("events", name, *keys)
            yield diagnostic("no-effect", place, f"{keys[0]}.{keys[1]} has no effect: {cause}")


def _idle_keys(scenario: StrategicScenario, event: Event) -> Iterator[tuple[KeyPath, str]]:
    capitals, then = scenario.settings.rules.capitals, event.then
    fates = {outcome.forces for outcome in capitals.die.values()} if capitals else set()
    if fates <= {ForcesFate.FIGHT_ON}:
        for name in (name for name in event.when.in_game if name not in scenario.collapsing):
            yield ("when", "in_game"), f'no event and no die takes "{name}" out of the game'
    for name in then.collapses:
        gains: list[KeyPath] = [("areas", area) for area in then.areas if then.areas[area] == name]
        gains += ((key, name) for key in ("joins", "units", "ipc") if name in getattr(then, key))
        for keys in gains:
            yield ("then", *keys), f'"{name}" collapses in this event'


def events_in_peacetime(scenario: StrategicScenario) -> Iterator[Diagnostic]:
    for name, event in scenario.settings.events.items():
        for keys, power, outcome in _trespasses(scenario, event):
            if _may_be_at_peace(scenario, event, power):
                yield diagnostic(
                    "bends-rule",
                    scenario.document.place("events", name, "then", *keys),
                    f'"{power}" may still be at peace, and then {outcome}; to wait for it, '
                    "add it to when.at_war",
                )


def _trespasses(scenario: StrategicScenario, event: Event) -> Iterator[tuple[KeyPath, str, str]]:
    """Each key, a nation whose peace it would upset, and how."""
    for area, taker in event.then.areas.items():
        if (owner := scenario.owners[area].name) != taker:
            yield ("areas", area), taker, f'no unit of its own can enter or leave "{area}"'
            yield ("areas", area), owner, f'it is not kept from attacking "{area}"'
    for name, places in event.then.units.items():
        for area in places:
            host = event.then.areas.get(area) or getattr(scenario.owners.get(area), "name", name)
            if host != name:
                keys = ("units", name, area)
                yield keys, name, f'its units cannot leave "{area}"'
                if scenario.nations[host].side == scenario.nations[name].side:
                    yield keys, host, f'the units in "{area}" stand behind its closed borders'


def _may_be_at_peace(scenario: StrategicScenario, event: Event, name: str) -> bool:
    entry, when = scenario.settings.rules.entry.get(name), event.when
    if entry is None or name in (*when.at_war, *event.then.joins, *event.then.collapses):
        return False
    power = scenario.nations[name]
    is_invaded = any(when.taken.get(area, power.side) != power.side for area in power.territories)
    if (holds := when.holds) and holds.side != power.side:
        is_invaded |= holds.least > len({*holds.areas} - {*power.territories})
    is_due = when.turn and entry.turn and when.turn >= entry.turn
    return not (is_invaded or is_due)
