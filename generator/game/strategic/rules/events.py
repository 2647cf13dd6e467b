"""A scenario's own events: when something holds, something happens, once."""

from collections.abc import Iterator

from generator.base.names import fold
from generator.game.strategic.rules.diplomacy import Status, has_something_left, has_status
from generator.game.strategic.rules.entry import enter_the_war
from generator.game.strategic.rules.event_wording import described, what_happens
from generator.game.strategic.rules.handover import join
from generator.game.strategic.rules.leaders import leaders, with_leader
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.rules.wording import wrapped
from generator.model.attachment import digest
from generator.model.rule_language import (
    AllOf,
    Announce,
    AnyOf,
    Assign,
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
    Remove,
    SetFlag,
    Turns,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.event_tables import Then, When
from generator.scenario.strategic.model import Nation

_CAVEATS = (
    "Each happens once: as a power's turn begins, or when the battles for an area are over.",
    "Units do not appear in land that their side does not hold, or in a sea zone with enemies. "
    "A power that is out of the game gains nothing.",
    "When an area passes to a power, the units of its allied powers stay theirs. All others there "
    "are removed, factories too.",
)
_WAITS = "A minor that is to join a side at peace waits for that side's first turn in the war."


def add_events(situation: Situation, book: Rulebook) -> None:
    scenario, lines = situation.scenario, []
    for name, event in scenario.settings.events.items():
        when, then = event.when, event.then
        over = _is_over(name)
        told = Announce(over.name, "\n".join(map(wrapped, what_happens(scenario, then))))
        happening = Block(f"Event {name}", (told, SetFlag(over), *_effects(situation, then)))
        news = News(Weight.EVENT, (Not(over), *_causes(situation, when)), (happening,))
        for power in scenario.powers if when.taken or when.at_war else scenario.powers[:1]:
            book.at(power.player, Moment.TURN_START, news)
            if power.side in when.taken.values():
                book.at(power.player, Moment.AFTER_BATTLES, news)
        lines.append(described(scenario, event))
    # After all events, which may bring a leader into the war.
    waits = [
        _wait_for_a_leader(situation, book, _is_over(name), scenario.nations[nation], side)
        for name, event in scenario.settings.events.items()
        for nation, side in event.then.joins.items()
    ]
    if lines:
        book.notes.append(Note("Events", tuple(lines), (*_CAVEATS, *(_WAITS,) * any(waits))))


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
    for name in when.at_war:
        yield Not(has_status(scenario.nations[name], Status.AT_PEACE))


def _effects(situation: Situation, then: Then) -> Iterator[Compound]:
    nations = situation.scenario.nations
    for area, name in then.areas.items():
        power = nations[name]
        others = (n for n in nations.values() if not (n.is_power and n.side == power.side))
        change = (Assign(area, None, power.player), Remove(players(others), (area,)))
        yield Block(f"{area} passes to the {power.player}", change, (_is_in_play(power),))
    # A minor raises units while it has its land, and needs a power at war to join.
    yield from _raising(situation, then, situation.scenario.minors)
    for name in sorted(then.joins, key=lambda name: not nations[name].is_power):
        yield _joining(situation, nations[name], then.joins[name])
    yield from _raising(situation, then, situation.scenario.powers)
    for name, amount in then.ipc.items():
        power = nations[name]
        verb = "gain" if amount > 0 else "lose"
        yield Block(
            f"{power.player} {verb} IPC", (Pay(power.player, amount),), (_is_in_play(power),)
        )


def _raising(situation: Situation, then: Then, nations: tuple[Nation, ...]) -> Iterator[Block]:
    for nation in nations:
        for territory, units in then.units.get(nation.name, {}).items():
            arrival = (Deploy(nation.player, territory, tuple(units.items())),)
            is_safe = (_is_in_play(nation), _is_open(situation, nation, territory))
            yield Block(f"{nation.player} raise units in {territory}", arrival, is_safe)


def _is_in_play(nation: Nation) -> Condition:
    return Not(has_status(nation, Status.OUT))


def _is_open(situation: Situation, nation: Nation, territory: str) -> Condition:
    if territory in situation.seas:
        return Not(HasUnits(players(situation.enemies_of(nation)), (territory,)))
    friends = (nation, *situation.allies_of(nation)) if nation.is_power else (nation,)
    return Owns(players(friends), (territory,))


def _joining(situation: Situation, nation: Nation, side: str) -> Provided:
    if nation.is_power:
        return Provided((has_status(nation, Status.AT_PEACE),), (enter_the_war(situation, nation),))
    name = f"{nation.player} take a side"
    joins = with_leader(situation, [side], name, lambda leader: (join(situation, nation, leader),))
    return Provided((has_something_left(situation, nation),), (joins,))
