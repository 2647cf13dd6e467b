"""A scenario's own events: when something holds, something happens, once."""

from collections.abc import Iterator

from generator.base.names import fold
from generator.game.strategic.rules.diplomacy import (
    Status,
    has_something_left,
    has_status,
    is_in_game,
)
from generator.game.strategic.rules.entry import enter_the_war
from generator.game.strategic.rules.event_wording import described, what_happens
from generator.game.strategic.rules.handover import cede, collapse, join_side
from generator.game.strategic.rules.leaders import leaders
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.wording import wrapped
from generator.model.attachment import digest
from generator.model.rule_language import (
    AllOf,
    Announce,
    AnyOf,
    Block,
    Compound,
    Condition,
    Deploy,
    Flag,
    HasUnits,
    News,
    Not,
    Owns,
    Pay,
    Provided,
    SetFlag,
    Turns,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.event_tables import Event, Then, When
from generator.scenario.strategic.model import Nation

_CAVEATS = (
    "Each happens once: as a power's turn begins, or when the battles for an area are over.",
    "Units do not appear in land that their side does not hold, or in a sea zone with enemies. "
    "A power that is out of the game gains nothing.",
    "When an area passes to a power, the factories and bases of its allied powers pass with it, "
    "and their other units stay theirs. All others there are removed, factories too.",
)
_WAITS = "A minor that is to join a side at peace waits for that side's first turn in the war."
_COLLAPSE = (
    "A power that leaves the game loses its units and its treasury, and has no more turns. Its "
    "areas go to whoever walks in. So does its capital, without a die, and then counts for victory."
)


def add_events(situation: Situation, book: Rulebook) -> None:
    scenario, lines = situation.scenario, []
    for name, event in scenario.settings.events.items():
        over = _is_over(name)
        told = Announce(over.name, "\n".join(map(wrapped, what_happens(scenario, event))))
        body = (told, SetFlag(over), *_effects(situation, event.then))
        # Asked again, since an earlier event of the same moment may have ended a power.
        happening = Block(f"Event {name}", body, _are_in_game(situation, event.when))
        weight = Weight.POWER_COLLAPSES if event.then.collapses else Weight.EVENT
        news = News(weight, is_due(situation, name), (happening,))
        for power, moment in moments_of(situation, event):
            book.at(power.player, moment, news)
        lines.append(described(scenario, event))
    # After all events, which may bring a leader into the war.
    waits = [
        _wait_for_a_leader(situation, book, _is_over(name), scenario.nations[nation], side)
        for name, event in scenario.settings.events.items()
        for nation, side in event.then.joins.items()
    ]
    if lines:
        caveats = (*_CAVEATS, *(_WAITS,) * any(waits), *(_COLLAPSE,) * bool(scenario.collapsing))
        book.notes.append(Note("Events", tuple(lines), caveats))


def is_due(situation: Situation, name: str) -> tuple[Condition, ...]:
    when = situation.scenario.settings.events[name].when
    return (Not(_is_over(name)), *_causes(situation, when), *_are_in_game(situation, when))


def moments_of(situation: Situation, event: Event) -> Iterator[tuple[Nation, Moment]]:
    """When the game looks whether it is due."""
    when, powers = event.when, situation.scenario.powers
    for power in powers if when.conquerors or when.at_war else powers[:1]:
        yield power, Moment.TURN_START
        # In the middle of its own turn, a power would be left with units to place.
        if power.side in when.conquerors and power.name not in event.then.collapses:
            yield power, Moment.AFTER_BATTLES


def _is_over(name: str) -> Flag:
    return Flag(f"event {fold(name)} {digest(fold(name))}")


def _wait_for_a_leader(
    situation: Situation, book: Rulebook, over: Flag, nation: Nation, side: str
) -> bool:
    """Whether the nation may have to: a minor cannot join a side that is still at peace."""
    team = situation.scenario.powers_of(side)
    if nation.is_power or not all(map(situation.starts_at_peace, team)):
        return False
    is_led = AnyOf(tuple(map(AllOf, leaders(situation, [side]).values())))
    joins = Block(f"{nation.player} have waited", (_joining(situation, nation, side),), (is_led,))
    due = (over, has_something_left(situation, nation))
    for power in team:
        book.at(power.player, Moment.TURN_START, News(Weight.SMALL_NEWS, due, (joins,)))
    return True


def _causes(situation: Situation, when: When) -> Iterator[Condition]:
    scenario = situation.scenario
    if when.turn:
        yield Turns(when.turn)
    for area, side in when.taken.items():
        yield Owns(players(scenario.powers_of(side)), (area,))
    if holds := when.holds:
        yield Owns(players(scenario.powers_of(holds.side)), holds.areas, holds.least)
    for name in when.at_war:
        yield Not(has_status(scenario.nations[name], Status.AT_PEACE))


def _are_in_game(situation: Situation, when: When) -> tuple[Condition, ...]:
    return tuple(is_in_game(situation.scenario.nations[name]) for name in when.in_game)


def _effects(situation: Situation, then: Then) -> Iterator[Compound]:
    nations = situation.scenario.nations
    for area, name in then.areas.items():
        yield cede(situation, area, nations[name])
    for name in then.collapses:
        yield collapse(situation, nations[name])
    # A minor raises units while it has its land, and needs a power at war to join.
    yield from _raising(situation, then, situation.scenario.minors)
    for name in sorted(then.joins, key=lambda name: not nations[name].is_power):
        yield _joining(situation, nations[name], then.joins[name])
    yield from _raising(situation, then, situation.scenario.powers)
    for name, amount in then.ipc.items():
        power = nations[name]
        verb = "gain" if amount > 0 else "lose"
        yield Block(
            f"{power.player} {verb} IPC", (Pay(power.player, amount),), (is_in_game(power),)
        )


def _raising(situation: Situation, then: Then, nations: tuple[Nation, ...]) -> Iterator[Block]:
    for nation in nations:
        for territory, units in then.units.get(nation.name, {}).items():
            arrival = (Deploy(nation.player, territory, tuple(units.items())),)
            is_safe = (is_in_game(nation), _is_open(situation, nation, territory))
            yield Block(f"{nation.player} raise units in {territory}", arrival, is_safe)


def _is_open(situation: Situation, nation: Nation, territory: str) -> Condition:
    if territory in situation.seas:
        return Not(HasUnits(players(situation.enemies_of(nation)), (territory,)))
    friends = (nation, *situation.allies_of(nation)) if nation.is_power else (nation,)
    return Owns(players(friends), (territory,))


def _joining(situation: Situation, nation: Nation, side: str) -> Provided:
    if nation.is_power:
        return Provided((has_status(nation, Status.AT_PEACE),), (enter_the_war(situation, nation),))
    joins = join_side(situation, nation, side, f"{nation.player} take a side")
    return Provided((has_something_left(situation, nation),), (joins,))
