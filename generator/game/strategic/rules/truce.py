"""Keeps fleets that merely share a sea zone from fighting.

TripleA starts a battle wherever enemies meet, and a neutral that can be attacked counts as one.
So the two are at truce for the battle step, unless an attack on that neutral was ordered.
"""

from generator.game.strategic.rules.diplomacy import Relation, Status, has_status, may_attack
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import (
    AllOf,
    AnyOf,
    Block,
    Condition,
    HasUnits,
    Invaded,
    Known,
    News,
    NoMoreThanNoted,
    Not,
    NoteNumber,
    Relate,
    Related,
)
from generator.model.rulebook import Moment, Rulebook
from generator.scenario.strategic.model import Nation

# The engine cannot count, so each size of a fleet that lies still costs a trigger.
LARGEST_IDLE_FLEET = 12


def add_truces(situation: Situation, book: Rulebook) -> None:
    for power in situation.scenario.powers:
        neutrals = _neutrals_at_sea(situation, power)
        zones = (zone for neutral in neutrals for zone in situation.home_waters(neutral))
        for zone in dict.fromkeys(zones):
            there = [neutral for neutral in neutrals if zone in situation.home_waters(neutral)]
            _note_the_fleet(situation, book, power, zone, there)
        for neutral in neutrals:
            _call_a_truce(situation, book, power, neutral)


def end_truces(situation: Situation, book: Rulebook) -> None:
    """After the rules that ask who took part in a battle."""
    for power in situation.scenario.powers:
        for neutral in _neutrals_at_sea(situation, power):
            war = Relate(power.player, neutral.player, Relation.WAR)
            ends = Block(f"The truce of the {power.player} and {neutral.player} ends", (war,))
            at_truce = Related(power.player, neutral.player, Relation.TRUCE)
            over = News(Weight.SMALL_NEWS, (at_truce,), (ends,))
            for mover in (power, neutral) if neutral.is_power else (power,):
                book.at(mover.player, Moment.AFTER_BATTLES, over)


def is_ordered_against(situation: Situation, power: Nation, neutral: Nation) -> Condition:
    """After the combat move: the power's units are in its land, or have come to its fleet."""
    at_sea = (
        AllOf((_meet(power, neutral, zone), Not(_lies_still(situation, zone))))
        for zone in situation.home_waters(neutral)
    )
    orders = AnyOf((Invaded(neutral.player), *at_sea))
    return Known(f"{power.player} move against the {neutral.player}", orders)


def _neutrals_at_sea(situation: Situation, power: Nation) -> list[Nation]:
    """Those that the power may attack, and whose ships it may meet."""
    return [
        nation
        for nation in situation.scenario.nations.values()
        if may_attack(situation, power, nation) and situation.home_waters(nation)
    ]


def _meet(power: Nation, neutral: Nation, zone: str) -> Condition:
    both = AllOf((HasUnits((power.player,), (zone,)), HasUnits((neutral.player,), (zone,))))
    return Known(f"{power.player} meet the {neutral.player} in {zone}", both)


def _lies_still(situation: Situation, zone: str) -> NoMoreThanNoted:
    """Only one power moves at a time, so all that are not at home there can share one count."""
    nations = situation.scenario.nations.values()
    at_home = [nation for nation in nations if zone in situation.home_waters(nation)]
    visitors = (
        power
        for power in situation.scenario.powers
        if any(may_attack(situation, power, nation) for nation in at_home)
    )
    return NoMoreThanNoted(players(visitors), zone, (*situation.sea_types, *situation.air_types))


def _at_arms(power: Nation, neutral: Nation) -> tuple[Condition, ...]:
    at_war = Related(power.player, neutral.player, Relation.WAR)
    return (at_war, has_status(neutral, Status.AT_PEACE))


def _note_the_fleet(
    situation: Situation, book: Rulebook, power: Nation, zone: str, neutrals: list[Nation]
) -> None:
    """No condition tells what has moved, but a fleet that grows in the combat move attacks."""
    noted = _lies_still(situation, zone)
    meetings = (AllOf((_meet(power, one, zone), *_at_arms(power, one))) for one in neutrals)
    name = f"Ships are counted in {zone}"
    counts = tuple(
        Block(
            name,
            (NoteNumber(noted, size),),
            when=(HasUnits(noted.players, (zone,), noted.types, size, and_no_more=True),),
        )
        for size in range(1, LARGEST_IDLE_FLEET + 1)
    )
    shared = Block(f"Neutral ships lie in {zone}", counts, (AnyOf(tuple(meetings)),))
    book.apart(power.player, Moment.BEFORE_COMBAT_MOVE, shared)
    book.apart(power.player, Moment.AFTER_BATTLES, Block(name, (NoteNumber(noted, None),)))


def _call_a_truce(situation: Situation, book: Rulebook, power: Nation, neutral: Nation) -> None:
    meetings = AnyOf(tuple(_meet(power, neutral, zone) for zone in situation.home_waters(neutral)))
    name = f"{power.player} and {neutral.player} hold their fire"
    truce = (Relate(power.player, neutral.player, Relation.TRUCE),)
    looms = (*_at_arms(power, neutral), meetings)
    unordered = Not(is_ordered_against(situation, power, neutral))
    book.apart(power.player, Moment.AFTER_COMBAT_MOVE, Block(name, truce, (*looms, unordered)))
    if neutral.is_power:
        book.apart(neutral.player, Moment.AFTER_COMBAT_MOVE, Block(name, truce, looms))
