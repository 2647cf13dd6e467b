"""Once its government is gone, a power's units can leave for neutral minors, and score for it."""

from generator.base.english import sentence
from generator.game.strategic.rules.diplomacy import Relation, in_the_war
from generator.game.strategic.rules.government import fled_unbidden, is_gone
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.points import award, ipc
from generator.game.strategic.rules.seats import played_by_the_ai
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    AllOf,
    Announce,
    Block,
    Flag,
    HasUnits,
    News,
    Not,
    Owns,
    Pay,
    Relate,
    Remove,
    SetFlag,
    SetUnitOption,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Exile

# The engine can only ask "at least so many?", so each unit that may be counted costs a trigger.
MOST_BY_LAND = 20
MOST_BY_AIR = 4


def add_exiles(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    for nation, rule in situation.rules.exile.items():
        power = scenario.nations[nation]
        limits = _refuges(situation, power)
        hosts = dict.fromkeys(scenario.owners[area] for area in limits)
        is_open = Flag(f"Borders are open to the {power.player}")
        ties = (Relate(power.player, host.player, Relation.REFUGE) for host in hosts)
        # The AI takes a refuge for a safe airfield, and would fly off before the first battle.
        holds_out = Owns((power.player,), (power.capital,))
        is_too_soon = AllOf(
            (fled_unbidden(power), *played_by_the_ai(situation, book, power), holds_out)
        )
        is_due = (is_gone(power), Not(is_open), Not(is_too_soon), *in_the_war(situation, power))
        name = f"Neutrals take in the {power.player}"
        opening = Block(name, (SetFlag(is_open), *ties))
        told = Announce(
            f"exile {power.player} may begin",
            "Your government is gone. In your non-combat move, units may escape\n"
            f"into neutral minors, for {award(situation, rule.points)} each.",
            (power.player,),
        )
        # A player who chose to evacuate has just read all this.
        explained = Block(name, (told,), when=(Not(holds_out),))
        book.at(
            power.player,
            Moment.AFTER_BATTLES,
            News(Weight.SMALL_NEWS, is_due, (explained, opening)),
        )
        _slow_down(situation, book, power, is_open, tuple(limits))
        for area, most in limits.items():
            internment = _internment(situation, power, rule, area, most)
            book.at(power.player, Moment.AFTER_NONCOMBAT_MOVE, internment)
        book.notes.append(_note(situation, power, rule))


def _slow_down(
    situation: Situation, book: Rulebook, power: Nation, is_open: Flag, refuges: tuple[str, ...]
) -> None:
    """The engine cannot stop a unit at a border, so a fast one could drive in and out again."""
    units = situation.scenario.settings.units
    for kind in situation.ground_types:
        move = units[kind].move
        near = situation.distances(refuges, situation.land, move - 1)
        if move == 1 or not near:
            continue
        could_cross = (is_open, HasUnits((power.player,), tuple(near), (kind,)))
        name = f"Fleeing {kind} of the {power.player} stops at the border"
        slow, usual = (SetUnitOption((kind,), "movement", str(moves)) for moves in (1, move))
        book.apart(power.player, Moment.AFTER_LATE_CHOICES, Block(name, (slow,), could_cross))
        book.apart(power.player, Moment.AFTER_NONCOMBAT_MOVE, Block(name, (usual,)))


def _refuges(situation: Situation, power: Nation) -> dict[str, int]:
    """The minors' areas that the power's units could reach from home, and how many are counted."""
    found = {}
    for types, through, most in (
        (situation.air_types, (*situation.land, *situation.seas), MOST_BY_AIR),
        (situation.ground_types, situation.land, MOST_BY_LAND),
    ):
        reach = situation.longest_move(types)
        for area, moves in situation.distances(power.territories, through).items():
            owner = situation.scenario.owners.get(area)
            if moves <= reach and owner and not owner.is_power:
                found[area] = most
    # A border opens for a whole minor, so none of its areas may be left without the rule.
    for minor in dict.fromkeys(situation.scenario.owners[area] for area in list(found)):
        found = dict.fromkeys(minor.territories, MOST_BY_AIR) | found
    return found


def _internment(situation: Situation, power: Nation, rule: Exile, area: str, most: int) -> News:
    payee = situation.scenario.nations[rule.paid_to or power.name]
    scoring = (*situation.ground_types, *situation.air_types)
    here = ((power.player,), (area,))
    payments = (
        Block(
            f"Exile {number} in {area}",
            (Pay(payee.player, ipc(situation, rule.points)),),
            when=(HasUnits(*here, scoring, number),),
        )
        for number in range(1, most + 1)
    )
    message = (
        f"Units of {people(power)} have escaped to {area}: "
        f"{people(payee)} gain {award(situation, rule.points)} for each."
    )
    told = Announce(f"exile {power.player} to {area}", message, (power.player,))
    escape = Block(f"{power.player} escape to {area}", (told, *payments, Remove(*here)))
    arrived = (Owns((situation.scenario.owners[area].player,), (area,)), HasUnits(*here))
    return News(Weight.SMALL_NEWS, arrived, (escape,))


def _note(situation: Situation, power: Nation, rule: Exile) -> Note:
    payee = situation.scenario.nations[rule.paid_to or power.name]
    lines = (
        sentence(
            f"once their government is gone, {people(power)} may move ground units and aircraft "
            "into any minor that is still neutral, in their non-combat move"
        ),
        f"They leave the game, and {people(payee)} gain {award(situation, rule.points)} for each. "
        "The land of another power is no refuge.",
    )
    caveats = (
        f"In one turn and area at most {MOST_BY_LAND} units score, or {MOST_BY_AIR} where only "
        f"aircraft could come from home. Moving in no longer recruits for {people(power)}. The "
        f"AI stays until {power.city} has fallen.",
        "So that none drives through a neutral and out again, all their fast ground units move "
        "only one area in a non-combat move that one of them begins near such a border.",
    )
    return Note(f"{power.player} in exile", lines, caveats)
