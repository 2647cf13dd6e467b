"""Hands a nation's ships over, by a capture of each zone that they lie in."""

from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import (
    NOBODY,
    REFEREE,
    AllOf,
    AnyOf,
    Assign,
    Block,
    HasUnits,
    Known,
    Not,
    Owns,
    SetUnitOption,
)
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.unit_types import UnitClass


def take_ships(situation: Situation, giver: Nation, taker: Nation) -> tuple[Block, ...]:
    zones = situation.seas if giver.is_power else situation.fleet_zones(giver)
    convoys = situation.rules.convoys

    def take(zone: str) -> Block:
        released = () if zone in convoys else (Assign(zone, None, NOBODY),)
        return Block(
            f"Ships in {zone} join the {taker.player}",
            (Assign(zone, None, taker.player, capture=True), *released),
            when=(_ships_lie_in(situation, giver, zone),),
        )

    if not giver.is_power:
        return _sparing_cargo(situation, taker, zones, tuple(map(take, zones)))
    # They may be anywhere. So that all powers share one search, the referee marks what it finds.
    marks = tuple(
        Block(
            f"Ships lie in {zone}",
            (Assign(zone, None, REFEREE),),
            (_ships_lie_in(situation, giver, zone),),
        )
        for zone in zones
        if zone not in convoys
    )
    capture = (Assign(None, REFEREE, taker.player, capture=True), Assign(None, REFEREE, NOBODY))
    steps = (
        Block("Fleets without a home are sought", marks),
        Block(f"Ships join the {taker.player}", capture),
        *map(take, convoys),
    )
    fleets = Block(
        f"Fleets join the {taker.player}", _sparing_cargo(situation, taker, zones, steps)
    )
    return (fleets,) if zones else ()


def _sparing_cargo(
    situation: Situation, taker: Nation, zones: tuple[str, ...], captures: tuple[Block, ...]
) -> tuple[Block, ...]:
    """A capture also takes enemy facilities, which here would be those aboard transports."""
    units = situation.scenario.settings.units
    afloat = tuple(n for n in situation.cargo_types if units[n].unit_class is UnitClass.FACILITY)
    if not (zones and afloat):
        return captures
    others = players(power for power in situation.scenario.powers if power != taker)
    at_risk = Known(f"Cargo of {others} lies in {zones}", HasUnits(others, zones, afloat))

    def guard(is_facility: str) -> Block:
        change = SetUnitOption(afloat, "isInfrastructure", is_facility)
        return Block("Cargo stays with its owner", (change,), when=(at_risk,))

    return (guard("false"), *captures, guard("true"))


def _ships_lie_in(situation: Situation, giver: Nation, zone: str) -> Known:
    if not giver.is_power:
        return Known(f"{giver.player} lie in {zone}", HasUnits((giver.player,), (zone,)))
    # It is read once at a moment, in which several capitals may fall.
    fleets = (
        AllOf((HasUnits((power.player,), (zone,)), _is_homeless(power)))
        for power in situation.scenario.powers
    )
    return Known(f"A power without a capital lies in {zone}", AnyOf(tuple(fleets)))


def _is_homeless(power: Nation) -> Known:
    return Known(f"{power.player} lack a capital", Not(Owns((power.player,), (power.capital,))))
