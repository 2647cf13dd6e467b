"""Recruits for the AI, which sees no point in entering a friend's land."""

from collections.abc import Callable
from functools import cache

from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.seats import played_by_the_ai
from generator.game.strategic.rules.situation import Situation
from generator.model.rule_language import (
    AllOf,
    AnyOf,
    Assign,
    Block,
    Condition,
    FirstOf,
    Flag,
    FreeOfEnemies,
    HasUnits,
    Known,
    News,
    Not,
    Owns,
    SetFlag,
)
from generator.model.rulebook import Moment, Rulebook
from generator.scenario.strategic.model import Nation


def send_envoys(situation: Situation, book: Rulebook, power: Nation, friends: list[Nation]) -> None:
    """Reach is judged before anything moves, so that no recruit leads on to another.

    The land changes hands only after the battles, or the AI would attack through it.
    """
    units = situation.scenario.settings.units
    worth = {
        force.territory: sum(units[unit].cost * count for unit, count in force.units.items())
        for force in situation.deployment
    }
    voyage = situation.longest_move(situation.transport_types)
    # The ways at sea take hundreds of conditions for each power.
    sails = situation.transport_types and power == situation.scenario.powers_of(power.side)[0]
    by_the_ai = played_by_the_ai(situation, book, power)
    areas = [(area, minor) for minor in friends for area in minor.territories]
    by_sea = []
    can_sail = _voyages(situation, power)
    for area, minor in sorted(areas, key=lambda pair: -worth.get(pair[0], 0)):
        bases, coast = situation.land_beside(area), situation.seas_beside(area) if sails else ()
        if not (bases or coast):
            continue
        name, free = f"{power.player} can reach {area}", Owns((minor.player,), (area,))
        sent = Flag(f"An envoy goes to {area}")
        marches = (HasUnits((power.player,), bases, situation.ground_types),) if bases else ()
        if marches:
            envoy = Block(name, (SetFlag(sent),), (*by_the_ai, free, *marches))
            book.apart(power.player, Moment.BEFORE_PURCHASE, envoy)
        if coast:
            landings = AnyOf(tuple(can_sail(zone, voyage) for zone in coast))
            is_next = AllOf((free, *map(Not, marches), landings))
            by_sea.append(Block(name, (SetFlag(sent),), (is_next,)))
        gain = (Assign(area, minor.player, power.player),)
        arrival = Block(f"{power.player} reach {area}", gain, (sent,))
        book.apart(power.player, Moment.AFTER_LATE_CHOICES, arrival)
    if by_sea:
        convoy = News(Weight.SMALL_NEWS, by_the_ai, (FirstOf(tuple(by_sea)),))
        book.at(power.player, Moment.BEFORE_PURCHASE, convoy)


def _voyages(situation: Situation, power: Nation) -> Callable[[str, int], Condition]:
    @cache
    def can_sail(zone: str, moves: int) -> Condition:
        """A transport with troops could be in the zone after so many moves, meeting no enemy."""
        name = f"{power.player} can sail to {zone} in {moves}"
        if moves:
            nearby = situation.distances([zone], situation.seas, 1)
            ways = AnyOf(tuple(can_sail(start, moves - 1) for start in nearby))
            return Known(name, AllOf((FreeOfEnemies(power.player, zone), ways)))
        within_reach = (zone, *situation.land_beside(zone))
        ready = (
            HasUnits((power.player,), (zone,), situation.transport_types),
            HasUnits((power.player,), within_reach, situation.ground_types),
        )
        return Known(name, AllOf(ready))

    return can_sail
