"""Events that could never happen, or that the engine cannot play."""

from collections.abc import Iterator

from generator.base.diagnostics import Faults
from generator.base.english import listed
from generator.base.toml_lines import KeyPath
from generator.scenario.strategic.event_tables import Event, Then
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.set_up_faults import closed_terrain
from generator.scenario.strategic.unit_types import UnitClass

_Fault = tuple[KeyPath, str]


def check_events(scenario: StrategicScenario, faults: Faults) -> None:
    for name, event in scenario.settings.events.items():
        for keys, message in (*_in_the_cause(event), *_in_the_effect(scenario, name, event)):
            faults.add("invalid-value", scenario.document.place("events", name, *keys), message)


def _in_the_cause(event: Event) -> Iterator[_Fault]:
    when = event.when
    if not (when.turn or when.conquerors or when.at_war):
        cause = "in_game holds from the start; " if when.in_game else ""
        yield ("when",), f"{cause}say when the event happens, with turn, taken, holds or at_war"
    if (holds := when.holds) and holds.least > len(holds.areas):
        message = f'count = "{holds.count}": only {len(holds.areas)} areas are listed'
        yield ("when", "holds", "count"), message


def _in_the_effect(scenario: StrategicScenario, title: str, event: Event) -> Iterator[_Fault]:
    then, settings = event.then, scenario.settings
    if not any(dict(then).values()):
        cure = f'if a variant removes all that it names, write events."{title}" = false there'
        effects = listed(Then.model_fields, "or")
        yield ("then",), f"say what happens, with {effects}; {cure}"
    for power in scenario.powers:
        if power.capital in then.areas and power.name not in then.collapses:
            message = (
                f'"{power.capital}" is the capital of a power, and must be captured, '
                f"unless then.collapses lists {power.name}"
            )
            yield ("then", "areas", power.capital), message
    for name, side in then.joins.items():
        nation, keys = scenario.nations[name], ("then", "joins", name)
        if nation.is_power and name not in settings.rules.entry:
            yield keys, f'"{name}" starts at war; to keep it out, write rules.entry."{name}" = {{}}'
        elif nation.is_power and side != nation.side:
            yield keys, f'"{name}" is a power, and can join only its own side, {nation.side}'
    closed = closed_terrain(settings)
    for name, places in then.units.items():
        for territory, units in places.items():
            at_sea = territory in scenario.board.seas
            for unit in units:
                if (settings.units[unit].unit_class is UnitClass.SEA) != at_sea:
                    where = "at sea" if at_sea else "on land"
                    message = f'{unit} cannot appear {where}, in "{territory}"'
                    yield ("then", "units", name, territory, unit), message
                elif terrain := closed.get((territory, unit)):
                    cause = f"terrain.{terrain} is closed to it"
                    message = f'{unit} cannot appear in "{territory}": {cause}'
                    yield ("then", "units", name, territory, unit), message
            if (
                not scenario.nations[name].is_power
                and territory not in scenario.nations[name].territories
            ):
                message = f'"{name}" is a minor, and can raise units only in its own land'
                yield ("then", "units", name, territory), message
