"""An event in a player's words."""

from collections.abc import Iterator

from generator.base.english import listed, sentence
from generator.game.strategic.rules.wording import people
from generator.scenario.strategic.event_tables import Event, Then, When
from generator.scenario.strategic.model import StrategicScenario


def what_happens(scenario: StrategicScenario, then: Then) -> list[str]:
    return [*filter(None, [then.message]), *map(sentence, _effects(scenario, then))]


def described(scenario: StrategicScenario, event: Event) -> str:
    then = event.then
    quoted = [f'"{then.message}"'] if then.message else []
    outcome = " ".join([*quoted, *map(sentence, _effects(scenario, then))])
    return f"When {listed(_causes(scenario, event.when))}: {outcome}"


def _causes(scenario: StrategicScenario, when: When) -> Iterator[str]:
    if when.turn:
        yield f"{scenario.turn_name(when.turn)} has begun"
    for area, side in when.taken.items():
        yield f"the {side} side holds {area}"
    if when.at_war:
        yield f"{people(*(scenario.nations[name] for name in when.at_war))} are at war"


def _effects(scenario: StrategicScenario, then: Then) -> Iterator[str]:
    nations = scenario.nations
    for area, name in then.areas.items():
        yield f"{area} passes to {people(nations[name])}"
    for name, side in then.joins.items():
        if nations[name].is_power:
            yield f"{people(nations[name])} enter the war, if they have not"
        else:
            yield f"what is still neutral of {name} joins the {side}"
    for name, places in then.units.items():
        for territory, units in places.items():
            raised = listed(f"{count} {unit}" for unit, count in units.items())
            yield f"{people(nations[name])} raise {raised} in {territory}"
    for name, amount in then.ipc.items():
        yield f"{people(nations[name])} {'gain' if amount > 0 else 'lose'} {abs(amount)} IPC"
