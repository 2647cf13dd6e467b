"""Recruits for the AI, which sees no point in entering a friend's land."""

from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.seats import played_by_the_ai
from generator.game.strategic.rules.situation import Situation
from generator.model.rule_language import (
    AllOf,
    AnyOf,
    Assign,
    Attacked,
    Block,
    Condition,
    FirstOf,
    FreeOfEnemies,
    HasUnits,
    Known,
    News,
    Not,
    Owns,
)
from generator.model.rulebook import Moment, Rulebook
from generator.scenario.strategic.model import Nation


def send_envoys(situation: Situation, book: Rulebook, power: Nation, friends: list[Nation]) -> None:
    """Reach is judged before the non-combat move, so that no recruit leads on to another."""
    units = situation.scenario.settings.units
    worth = {
        force.territory: sum(units[unit].cost * count for unit, count in force.units.items())
        for force in situation.deployment
    }
    voyage = situation.longest_move(situation.transport_types)
    # The ways at sea take hundreds of conditions for each power.
    sails = situation.transport_types and power == situation.scenario.powers_of(power.side)[0]
    areas = [(area, minor) for minor in friends for area in minor.territories]
    by_land, by_sea = [], []
    for area, minor in sorted(areas, key=lambda pair: -worth.get(pair[0], 0)):
        give = (Assign(area, minor.player, power.player),)
        free = Owns((minor.player,), (area,))
        if bases := tuple(
            _can_march(situation, power, base) for base in situation.land_beside(area)
        ):
            name = f"{power.player} reach {area} by land"
            by_land.append(Block(name, give, when=(AllOf((free, AnyOf(bases))),)))
        if sails and (coast := situation.seas_beside(area)):
            landings = tuple(_can_sail(situation, power, zone, voyage) for zone in coast)
            name = f"{power.player} reach {area} by sea"
            by_sea.append(Block(name, give, when=(AllOf((free, AnyOf(landings))),)))
    by_the_ai = played_by_the_ai(situation, book, power)
    envoys = News(Weight.SMALL_NEWS, by_the_ai, (*by_land, FirstOf(tuple(by_sea))))
    book.at(power.player, Moment.AFTER_LATE_CHOICES, envoys)


def _can_march(situation: Situation, power: Nation, base: str) -> Condition:
    """Troops that have just fought for an area cannot move on."""
    troops = HasUnits((power.player,), (base,), situation.ground_types)
    rested = Not(Attacked(power.player, (base,)))
    return Known(f"{power.player} can march from {base}", AllOf((troops, rested)))


def _can_sail(situation: Situation, power: Nation, zone: str, moves: int) -> Condition:
    """A transport with troops could be in the zone after so many moves, meeting no enemy."""
    name = f"{power.player} can sail to {zone} in {moves}"
    if moves:
        nearby = situation.distances([zone], situation.seas, 1)
        ways = AnyOf(tuple(_can_sail(situation, power, start, moves - 1) for start in nearby))
        return Known(name, AllOf((FreeOfEnemies(power.player, zone), ways)))
    within_reach = (zone, *situation.land_beside(zone))
    ready = (
        HasUnits((power.player,), (zone,), situation.transport_types),
        HasUnits((power.player,), within_reach, situation.ground_types),
        Not(Attacked(power.player, within_reach)),
    )
    return Known(name, AllOf(ready))
