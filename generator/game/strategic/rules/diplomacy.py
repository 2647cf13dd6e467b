"""How nations stand to one another, and each nation's status in the war."""

from enum import StrEnum
from itertools import combinations

from generator.game.strategic.rules.situation import Situation
from generator.model.rule_language import (
    REFEREE,
    AllOf,
    AnyOf,
    Attacked,
    Condition,
    HasUnits,
    Not,
    Owns,
    Relate,
    Related,
)
from generator.model.rulebook import Rulebook
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Rules


class Relation(StrEnum):
    WAR = "War"
    ALLIED = "Allied"
    NEUTRAL = "Neutrality"
    FRIENDLY = "Friendly"
    """On one side, but closed to each other's units. The AI would arm against a neutral."""
    RECRUITABLE = "Recruitable"
    REFUGE = "Refuge"
    TRUCE = "Truce"
    """For one battle step: see truce.py."""
    STANDOFF = "Standoff"
    """Enemies that do not fight yet: see limited_war.py."""
    DISSOLVED = "Dissolved"
    """One of the two is out of the game, and its land can be taken over without a war."""


class Status(StrEnum):
    """Kept as the nation's relation to the referee: unlike a flag, it can be read again at once."""

    AT_PEACE = "At_Peace"
    AT_WAR = "At_War"
    CAPITAL_RECRUITED = "Capital_Recruited"
    CAPITAL_LOST = "Capital_Lost"
    OUT = "Out_Of_The_War"


_NO_AIRCRAFT = {"canMoveAirUnitsOverOwnedLand": "false", "canLandAirUnitsOnOwnedLand": "false"}
_CLOSED_ALLY = {"archeType": "allied", "canMoveThroughCanals": "false", **_NO_AIRCRAFT}

RELATION_OPTIONS: dict[str, dict[str, str]] = {
    Relation.WAR: {"archeType": "war"},
    Relation.ALLIED: {"archeType": "allied"},
    Relation.NEUTRAL: {"archeType": "neutral"},
    Relation.FRIENDLY: {**_CLOSED_ALLY, "canMoveLandUnitsOverOwnedLand": "false"},
    Relation.RECRUITABLE: {
        **_CLOSED_ALLY,
        "canTakeOverOwnedTerritory": "true",
        "canMoveIntoDuringCombatMove": "false",
    },
    Relation.REFUGE: {
        "archeType": "neutral",
        "canMoveLandUnitsOverOwnedLand": "true",
        **dict.fromkeys(_NO_AIRCRAFT, "true"),
        "canMoveIntoDuringCombatMove": "false",
    },
    Relation.TRUCE: {"archeType": "neutral"},
    Relation.DISSOLVED: {"archeType": "neutral", "canTakeOverOwnedTerritory": "true"},
    **{status: {"archeType": "neutral"} for status in Status},
}


def relation_types(rules: Rules) -> dict[str, dict[str, str]]:
    """Players see every type in edit mode, so a rare one is declared only where it is used."""
    standoff = {Relation.STANDOFF.value: {"archeType": "neutral"}} if rules.limited_war else {}
    return RELATION_OPTIONS | standoff


def has_status(nation: Nation, status: Status) -> Condition:
    return Related(nation.player, REFEREE, status)


def set_status(nation: Nation, status: Status) -> Relate:
    return Relate(nation.player, REFEREE, status)


def in_the_war(situation: Situation, power: Nation) -> tuple[Condition, ...]:
    """Neither still at peace nor out; only what can happen to this power is asked."""
    excluded = {
        Status.AT_PEACE: situation.starts_at_peace(power),
        Status.OUT: bool(situation.rules.capitals) or power.name in situation.scenario.collapsing,
    }
    return tuple(Not(has_status(power, status)) for status, can in excluded.items() if can)


def is_in_game(nation: Nation) -> Condition:
    return Not(has_status(nation, Status.OUT))


def has_not_collapsed(situation: Situation, power: Nation) -> tuple[Condition, ...]:
    """For rules that would act for a power which an event has just taken out of the game."""
    return (is_in_game(power),) if power.name in situation.scenario.collapsing else ()


def may_attack(situation: Situation, power: Nation, neutral: Nation) -> bool:
    """`neutral` is a minor, or a power that starts at peace."""
    if not situation.are_enemies(power, neutral):
        return False
    if neutral.is_power:
        return situation.starts_at_peace(neutral)
    return bool(situation.rules.attacks and power.name not in situation.rules.attacks.forbidden_to)


def has_something_left(situation: Situation, minor: Nation) -> Condition:
    parts: list[Condition] = [Owns((minor.player,), minor.territories)]
    if zones := situation.fleet_zones(minor):
        parts.append(HasUnits((minor.player,), zones))
    if minor.treasury:
        parts.append(has_status(minor, Status.AT_PEACE))
    return _any_of(parts)


def is_attacked(situation: Situation, minor: Nation, attacker: Nation) -> Condition | None:
    """In the battles that the attacker has just fought. None if it never can be."""
    ways: list[Condition] = []
    if may_attack(situation, attacker, minor):
        zones = situation.fleet_zones(minor)
        ways.append(Attacked(attacker.player, (*minor.territories, *zones), minor.player))
        if zones:
            # The engine names only the largest fleet in a zone as its defender.
            at_war = Related(attacker.player, minor.player, Relation.WAR)
            took_part = (has_status(minor, Status.AT_PEACE), at_war)
            ways.append(AllOf((Attacked(attacker.player, zones), *took_part)))
    if (
        situation.rules.recruiting
        and len(minor.territories) > 1
        and situation.are_enemies(attacker, minor)
    ):
        pact = situation.rules.pact
        for friend in situation.scenario.powers_of(minor.side):
            ceded = pact.cedes if pact and pact.partner == friend.name else ()
            if recruitable := tuple(area for area in minor.territories if area not in ceded):
                ways.append(Attacked(attacker.player, recruitable, friend.player))
    return _any_of(ways) if ways else None


def _any_of(parts: list[Condition]) -> Condition:
    return AnyOf(tuple(parts)) if len(parts) > 1 else parts[0]


def add_relations(situation: Situation, book: Rulebook) -> None:
    """The powers at war and the minors left alone; each rule then changes its own part."""
    nations = situation.scenario.nations.values()
    for first, second in combinations(nations, 2):
        relation = Relation.NEUTRAL
        if first.is_power and first.side == second.side:
            relation = Relation.ALLIED if second.is_power else Relation.FRIENDLY
        elif second.is_power and situation.are_enemies(first, second):
            relation = Relation.WAR
        book.set_up(Relate(first.player, second.player, relation))
    for nation in nations:
        book.set_up(set_status(nation, Status.AT_WAR if nation.is_power else Status.AT_PEACE))
