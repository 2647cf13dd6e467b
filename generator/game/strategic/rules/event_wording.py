"""An event in a player's words."""

from collections.abc import Iterator

from generator.base.english import listed, sentence
from generator.game.strategic.wording import counted, people, some_of
from generator.scenario.strategic.event_tables import Event, When
from generator.scenario.strategic.model import StrategicScenario


def what_happens(scenario: StrategicScenario, event: Event) -> list[str]:
    return [*filter(None, [event.then.message]), *map(sentence, _effects(scenario, event))]


def described(scenario: StrategicScenario, event: Event) -> str:
    then = event.then
    quoted = [f'"{then.message}"'] if then.message else []
    outcome = " ".join([*quoted, *map(sentence, _effects(scenario, event))])
    return f"When {listed(_causes(scenario, event.when))}: {outcome}"


def _causes(scenario: StrategicScenario, when: When) -> Iterator[str]:
    if when.turn:
        yield f"{scenario.turn_name(when.turn)} has begun"
    for area, side in when.taken.items():
        yield f"the {side} side holds {area}"
    if holds := when.holds:
        yield f"the {holds.side} side holds {some_of(holds.areas, holds.least)}"
    for names, state in ((when.at_war, "at war"), (when.in_game, "still in the game")):
        if names:
            yield f"{people(*(scenario.nations[name] for name in names))} are {state}"


def _effects(scenario: StrategicScenario, event: Event) -> Iterator[str]:
    nations, then = scenario.nations, event.then
    for area, name in then.areas.items():
        yield f"{area} passes to {people(nations[name])}"
    for name in then.collapses:
        doubt = "" if name in event.when.in_game else ", if they have not"
        yield f"{people(nations[name])} leave the game{doubt}, and their land lies open"
    for name, side in then.joins.items():
        if nations[name].is_power:
            yield f"{people(nations[name])} enter the war, if they have not"
        else:
            yield f"what is still neutral of {name} joins the {side}"
    for name, places in then.units.items():
        for territory, units in places.items():
            if territory not in scenario.owners:
                doubt = ", unless enemies are there"
            else:
                doubt = "" if then.areas.get(territory) == name else ", if it is in friendly hands"
            yield f"{people(nations[name])} raise {counted(units)} in {territory}{doubt}"
    for name, amount in then.ipc.items():
        yield f"{people(nations[name])} {'gain' if amount > 0 else 'lose'} {abs(amount)} IPC"
