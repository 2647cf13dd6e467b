"""Moves land, units and money from one nation to another.

No trigger changes a unit's owner. But a player can allow another to capture its units on entering,
and a trigger can make that other "capture" a place, even one that it owns already.
"""

from collections.abc import Callable, Iterable

from generator.game.strategic.rules.diplomacy import (
    Relation,
    Status,
    has_status,
    in_the_war,
    set_status,
)
from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import (
    NOBODY,
    AllOf,
    Assign,
    Block,
    Condition,
    FirstOf,
    HasUnits,
    Known,
    Pay,
    Provided,
    Relate,
    Remove,
    SetPlayerOption,
    SetUnitOption,
    Statement,
)
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.unit_types import UnitClass

Statements = tuple[Statement, ...]


def yield_units(giver: Nation, *takers: Nation) -> SetPlayerOption:
    """While this is set the units would not fight the takers, so it is taken back with none."""
    return SetPlayerOption(giver.player, "captureUnitOnEnteringBy", ":".join(players(takers)))


def take_ships(
    situation: Situation, giver: Nation, taker: Nation, zones: tuple[str, ...]
) -> tuple[Block, ...]:
    fleets = tuple(
        Block(
            f"Ships in {zone} join the {taker.player}",
            (Assign(zone, None, taker.player, capture=True), Assign(zone, None, NOBODY)),
            when=(Known(f"{giver.player} lie in {zone}", HasUnits((giver.player,), (zone,))),),
        )
        for zone in zones
    )
    # A capture also takes enemy facilities, which here would be those aboard transports.
    units = situation.scenario.settings.units
    afloat = tuple(n for n in situation.cargo_types if units[n].unit_class is UnitClass.FACILITY)
    if not (zones and afloat):
        return fleets
    others = players(power for power in situation.scenario.powers if power not in (giver, taker))
    at_risk = Known(f"Cargo of {others} lies in {zones}", HasUnits(others, zones, afloat))

    def guard(is_facility: str) -> Block:
        change = SetUnitOption(afloat, "isInfrastructure", is_facility)
        return Block("Cargo stays with its owner", (change,), when=(at_risk,))

    return (guard("false"), *fleets, guard("true")) if others else fleets


def take_minor_treasury(minor: Nation, taker: Nation, *when: Condition) -> tuple[Block, ...]:
    """A minor has no income, so the sum is known in advance."""
    name = f"Treasury of the {minor.player} goes to the {taker.player}"
    return (Block(name, (Pay(taker.player, minor.treasury),), when),) if minor.treasury else ()


def empty_treasury(minor: Nation) -> tuple[Pay, ...]:
    return (Pay(minor.player, -minor.treasury),) if minor.treasury else ()


def join(situation: Situation, minor: Nation, power: Nation) -> Provided:
    """All that is left of a minor becomes the power's."""
    unspent = take_minor_treasury(minor, power, has_status(minor, Status.AT_PEACE))
    return Provided((), (*unspent, hand_over(situation, minor, power)))


def hand_over(situation: Situation, minor: Nation, power: Nation) -> Block:
    """Its land and units become the power's, and its treasury is emptied."""
    # The land of an enemy or of a friend who can be recruited can be taken over as it is.
    closed = "anyNeutral" if situation.rules.recruiting or power.side != minor.side else None
    body: Statements = (
        yield_units(minor, power),
        set_status(minor, Status.AT_WAR),
        Relate(minor.player, power.player, Relation.DISSOLVED, only_from=closed),
        Assign(None, minor.player, power.player, capture=True),
        *empty_treasury(minor),
        *take_ships(situation, minor, power, situation.fleet_zones(minor)),
    )
    return Block(f"{minor.player} join the {power.player}", body)


def leaders(situation: Situation, side: str) -> dict[Nation, tuple[Condition, ...]]:
    """When each power leads its side, as the first of it that is in the war.

    It is read once at a moment: after powers have entered, and before any has left.
    """
    found: dict[Nation, tuple[Condition, ...]] = {}
    for power in situation.scenario.powers_of(side):
        able = in_the_war(situation, power)
        found[power] = (Known(f"{power.player} can lead", AllOf(able)),) if able else ()
        if not able:
            break
    return found


def with_leader(
    situation: Situation, side: str, name: str, then: Callable[[Nation], Iterable[Statement]]
) -> FirstOf:
    """Does something with the side's leader."""
    able = leaders(situation, side)
    return FirstOf(tuple(Block(name, tuple(then(power)), able[power]) for power in able))


def _leave_the_war(situation: Situation, nation: Nation) -> Statements:
    # The engine would otherwise give liberated land back to a power that no longer exists.
    others = (power for power in situation.scenario.powers if nation.is_power and power != nation)
    ties = (Relate(nation.player, other.player, Relation.DISSOLVED) for other in others)
    return (set_status(nation, Status.OUT), *ties)


def disband(situation: Situation, nation: Nation) -> Statements:
    return (
        *_leave_the_war(situation, nation),
        Assign(None, nation.player, NOBODY),
        Remove((nation.player,)),
    )


def absorb(situation: Situation, power: Nation, heir: Nation) -> Statements:
    """All that is left of a power becomes the heir's."""
    hosts = situation.allies_of(power)
    # Units that went over to the enemy in the middle of an ally's land would start a battle there.
    takers = [heir if heir.side == power.side else host for host in hosts]
    abroad = Block(
        f"Troops of the {power.player} abroad",
        (
            yield_units(power, *dict.fromkeys([heir, *takers])),
            *(
                Assign(None, host.player, taker.player, capture=True)
                for host, taker in zip(hosts, takers, strict=True)
            ),
        ),
        when=(HasUnits((power.player,), situation.land),),
    )
    return (
        yield_units(power, heir),
        *_leave_the_war(situation, power),
        Assign(None, power.player, heir.player, capture=True),
        *take_ships(situation, power, heir, situation.seas),
        *((abroad,) if hosts else ()),
    )


def take_power_treasury(power: Nation, captor: Nation, taker: Nation | None) -> Statements:
    """No trigger can read a treasury, so the capital is captured once more, this time with it."""
    capital, victim = power.capital, power.player
    looter = taker or captor
    staged: Statements = (
        Assign(capital, captor.player, victim),
        Assign(capital, victim, looter.player, capture=True),
    )
    if looter != captor:
        staged = (
            Relate(victim, looter.player, Relation.DISSOLVED),
            *staged,
            Assign(capital, looter.player, captor.player, capture=True),
            Relate(victim, looter.player, Relation.ALLIED),
        )
    return (
        SetPlayerOption(victim, "retainCapitalNumber", "1"),
        SetPlayerOption(victim, "destroysPUs", "false" if taker else "true"),
        *staged,
        SetPlayerOption(victim, "retainCapitalNumber", "0"),
    )
