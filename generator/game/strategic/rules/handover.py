"""Moves land, units and money from one nation to another.

No trigger changes a unit's owner. But a player can allow another to capture its units on entering,
and a trigger can make that other "capture" a place, even one that it owns already.
"""

from collections.abc import Iterator

from generator.game.strategic.rules.diplomacy import (
    Relation,
    Status,
    has_status,
    is_in_game,
    set_status,
)
from generator.game.strategic.rules.fleets import take_ships
from generator.game.strategic.rules.leaders import with_leader
from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import (
    NOBODY,
    Assign,
    Block,
    Condition,
    Deploy,
    FirstOf,
    HasUnits,
    Pay,
    Provided,
    Relate,
    Remove,
    SetPlayerOption,
    Statement,
)
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.unit_types import UnitClass

Statements = tuple[Statement, ...]
# No trigger can read a treasury, but the engine takes no more than there is.
_ANY_TREASURY = 99_999


def yield_units(giver: Nation, *takers: Nation) -> SetPlayerOption:
    """While this is set the units would not fight the takers, so it is taken back with none."""
    return SetPlayerOption(giver.player, "captureUnitOnEnteringBy", ":".join(players(takers)))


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


def join_side(situation: Situation, minor: Nation, side: str, name: str) -> FirstOf:
    """As `join`, for the power that leads the side. `name` is for the history."""
    return with_leader(situation, [side], name, lambda leader: (join(situation, minor, leader),))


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
        *take_ships(situation, minor, power),
    )
    return Block(f"{minor.player} join the {power.player}", body)


def cede(situation: Situation, area: str, power: Nation) -> Provided:
    """The area becomes the power's, and only the units of its side's powers stay there."""
    scenario = situation.scenario
    strangers = (n for n in scenario.nations.values() if n not in scenario.powers_of(power.side))
    body = (
        Assign(area, None, power.player),
        Remove(players(strangers), (area,)),
        *_take_over_buildings(situation, area, power),
    )
    # Unlike a block's, these conditions are read anew if two events cede one area at once.
    return Provided((is_in_game(power),), (Block(f"{area} passes to the {power.player}", body),))


def _take_over_buildings(situation: Situation, area: str, power: Nation) -> Iterator[Statement]:
    """A capture would take an ally's troops too, so each building is put up anew."""
    allies, settings = players(situation.allies_of(power)), situation.scenario.settings
    given = [force.units for force in situation.deployment if force.territory == area]
    for event in settings.events.values():
        given += (places.get(area, {}) for places in event.then.units.values())
    for kind, unit in settings.units.items():
        if allies and unit.unit_class is UnitClass.FACILITY and not unit.move:
            built = unit.construction.per_area if unit.construction else 1
            name = f"The {kind} in {area} passes to the {power.player}"
            for number in range(1, max(built, sum(units.get(kind, 0) for units in given)) + 1):
                stands = (HasUnits(allies, (area,), (kind,), number),)
                yield Provided(stands, (Block(name, (Deploy(power.player, area, ((kind, 1),)),)),))
            yield Remove(allies, (area,), (kind,))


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


def collapse(situation: Situation, power: Nation) -> Block:
    # A power that needs its capital is shown no income, and is asked for no research.
    idle = SetPlayerOption(power.player, "retainCapitalProduceNumber", "1")
    body = (idle, *disband(situation, power), Pay(power.player, -_ANY_TREASURY))
    return Block(f"{power.player} collapse", body, (is_in_game(power),))


def absorb(situation: Situation, power: Nation, heir: Nation) -> Statements:
    """All that is left of a power becomes the heir's."""
    hosts = situation.allies_of(power)
    # Units that went over to the enemy in the middle of an ally's land would start a battle there.
    takers = [heir if heir.side == power.side else host for host in hosts]
    abroad = Block(
        f"Troops of the {power.player} abroad",
        (
            yield_units(power, *dict.fromkeys(takers)),
            *(
                Assign(None, host.player, taker.player, capture=True)
                for host, taker in zip(hosts, takers, strict=True)
            ),
        ),
        when=(HasUnits((power.player,), situation.land),),
    )
    return (
        yield_units(power, heir),
        Relate(power.player, heir.player, Relation.DISSOLVED),
        Assign(None, power.player, heir.player, capture=True),
        Block(f"{power.player} leave the war", _leave_the_war(situation, power)),
        *take_ships(situation, power, heir),
        *((abroad,) if hosts else ()),
    )


def take_power_treasury(power: Nation, looter: Nation, keeps_it: bool) -> Block:
    """No trigger can read a treasury, so the capital is captured once more, this time with it.

    It is then the looter's, even if that is an ally.
    """
    capital, victim = power.capital, power.player
    staged: Statements = (
        Assign(capital, None, victim),
        Assign(capital, victim, looter.player, capture=True),
    )
    if looter.side == power.side:
        parted, allied = (
            Relate(victim, looter.player, tie) for tie in (Relation.DISSOLVED, Relation.ALLIED)
        )
        staged = (parted, *staged, allied)
    body = (
        SetPlayerOption(victim, "retainCapitalNumber", "1"),
        SetPlayerOption(victim, "destroysPUs", "false" if keeps_it else "true"),
        *staged,
        SetPlayerOption(victim, "retainCapitalNumber", "0"),
    )
    return Block(f"Treasury of the {victim} is taken", body)
