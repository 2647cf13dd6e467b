"""A ground unit that enters an area of a friendly minor recruits that area."""

from collections.abc import Iterator

from generator.base.english import listed, sentence
from generator.game.strategic.rules.diplomacy import Relation, Status, has_status, set_status
from generator.game.strategic.rules.envoys import send_envoys
from generator.game.strategic.rules.fleets import take_ships
from generator.game.strategic.rules.handover import (
    Statements,
    empty_treasury,
    take_minor_treasury,
    yield_units,
)
from generator.game.strategic.rules.news import Weight, weigh
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    Announce,
    Assign,
    Block,
    HasUnits,
    News,
    Owns,
    Relate,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.model import Nation


def add_recruiting(situation: Situation, book: Rulebook) -> None:
    rule, scenario = situation.rules.recruiting, situation.scenario
    if rule is None:
        return
    for power in scenario.powers:
        friends = [minor for minor in scenario.minors if minor.side == power.side]
        if rule.help_ai and friends and situation.ground_types:
            send_envoys(situation, book, power, friends)
        for minor in friends:
            book.set_up(Relate(power.player, minor.player, Relation.RECRUITABLE))
            book.at(power.player, Moment.AFTER_NONCOMBAT_MOVE, *_recruits(situation, minor, power))
    book.notes.append(_note(rule.help_ai))


def _recruits(situation: Situation, minor: Nation, power: Nation) -> Iterator[Block | News]:
    """The engine gives the land to whoever walks in; these make the rest follow."""
    garrisoned = {force.territory for force in situation.forces_of(minor)}
    garrisoned.update(situation.mustering_places(minor))
    the_rest_wait = Block(f"Other {minor.player} stay neutral", (yield_units(minor),))
    for area in minor.territories:
        name, entered = f"{power.player} recruit {area}", Owns((power.player,), (area,))
        troops = (yield_units(minor, power), Assign(area, power.player, power.player, capture=True))
        if area == minor.capital and situation.has_dowry(minor):
            zones = situation.fleet_zones(minor)
            dowry = ["the fleet"] * bool(zones) + [f"{minor.treasury} IPC"] * bool(minor.treasury)
            told = sentence(
                f"{people(power)} recruit {area}, and gain {listed(dowry)} of {people(minor)}"
            )
            if minor.territories[1:]:
                told += "\nTheir other areas are recruited one by one."
            body: Statements = (
                Announce(f"recruit {area} for {power.player}", told, (power.player,)),
                troops[0],
                set_status(minor, Status.CAPITAL_RECRUITED),
                troops[1],
                *empty_treasury(minor),
                *take_ships(situation, minor, power),
                *take_minor_treasury(minor, power),
                the_rest_wait,
            )
            is_new = has_status(minor, Status.AT_PEACE)
            weight = weigh(situation, Weight.MINOR_TAKES_A_SIDE, minor)
            yield News(weight, (entered, is_new), (Block(name, body),))
        elif area in garrisoned:
            garrison = (entered, HasUnits((minor.player,), (area,)))
            yield Block(name, (*troops, the_rest_wait), garrison)


def _note(help_ai: bool) -> Note:
    lines = (
        "In your non-combat move, move a ground unit into an area of a minor that leans to your "
        "side. When the move ends, the area and the units in it are yours.",
        "Each area is recruited by itself. The minor's fleet and treasury come with its capital.",
    )
    caveats = [
        "The area is yours from the moment that the unit enters. So aircraft can land there and "
        "its factory can be used in the same turn, and a fast unit recruits an area that it "
        "only drives through.",
        "An area that was recruited and then lost goes to whichever power takes it back.",
    ]
    if help_ai:
        caveats.append(
            "The AI seldom moves in to recruit. Instead it gains, each turn, every friendly area "
            "that lies next to its ground units as the turn begins. The first power of a side "
            "also gains the one with the strongest forces that its transports could carry them to."
        )
    return Note("Recruiting minors", lines, tuple(caveats))
