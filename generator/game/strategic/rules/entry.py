"""Powers that start at peace, and what brings each into the war."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.diplomacy import (
    Relation,
    Status,
    has_status,
    is_attacked,
    set_status,
)
from generator.game.strategic.rules.news import Weight, weigh
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.rules.truce import is_ordered_against
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    Announce,
    Attacked,
    Block,
    Condition,
    Confine,
    HasUnits,
    News,
    Not,
    Owns,
    Relate,
    Related,
    Statement,
    Turns,
)
from generator.model.rulebook import Moment, Note, Objective, Rulebook
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Entry


def add_entries(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    lines = []
    for name, entry in situation.rules.entry.items():
        power = scenario.nations[name]
        _keep_at_peace(situation, book, power)
        _add_causes(situation, book, power, entry)
        joins = f"join the {power.side}" if situation.allies_of(power) else "enter the war"
        text = sentence(f"{people(power)} {joins} {_causes(situation, power, entry)}")
        lines.append(text)
        entered = Not(has_status(power, Status.AT_PEACE))
        book.objectives.append(
            Objective(f"entry {power.player}", "Entering the war", text, entered)
        )
    if not lines:
        return
    at_peace = (
        "Until then a power buys and places units and moves them within its own land. It makes no "
        "attack and no move at sea, and its borders are closed to its friends."
    )
    caveats = (
        'So that a human can attack it, TripleA shows a power at peace as "at War". You may fly '
        "over it, and its warships block your way. The AI never attacks it, and spares a "
        "minor that it protects.",
        "A power at peace may move within its own land in either of its movement phases.",
    )
    book.notes.append(Note("Powers at peace", (*lines, at_peace), caveats))


def enter_the_war(situation: Situation, power: Nation) -> Block:
    body: list[Statement] = [Confine(power.player, ()), set_status(power, Status.AT_WAR)]
    later: list[Statement] = []
    for other in (*situation.allies_of(power), *situation.enemies_of(power)):
        old, new = _relations(power, other)
        change = Relate(power.player, other.player, new, only_from=old)
        if situation.starts_at_peace(other):
            awake = (Not(has_status(other, Status.AT_PEACE)),)
            later.append(Block(f"{power.player} and {other.player}", (change,), when=awake))
        else:
            body.append(change)
    return Block(f"{power.player} enter the war", (*body, *later))


def wake(situation: Situation, power: Nation, key: str, cause: str) -> Block:
    """`cause` is a clause that opens the message."""
    camp = f", on the side of the {power.side}"
    if not situation.allies_of(power):
        camp = f" against the {listed(situation.scenario.enemy_sides(power.side))}"
    told = Announce(
        f"entry {power.player} {key}", sentence(f"{cause}: {people(power)} enter the war{camp}")
    )
    return Block(
        sentence(cause),
        (told, enter_the_war(situation, power)),
        when=(has_status(power, Status.AT_PEACE),),
    )


def _relations(power: Nation, other: Nation) -> tuple[Relation, Relation]:
    """While either is at peace, and afterwards."""
    if power.side == other.side:
        return Relation.FRIENDLY, Relation.ALLIED
    return Relation.NEUTRAL, Relation.WAR


def _keep_at_peace(situation: Situation, book: Rulebook, power: Nation) -> None:
    book.set_up(set_status(power, Status.AT_PEACE))
    book.confined[power.player] = power.territories
    for other in situation.scenario.powers:
        # A human may attack it. For the AI, restraint.py takes that away.
        if other != power and (other.side == power.side or situation.starts_at_peace(other)):
            book.set_up(Relate(power.player, other.player, _relations(power, other)[0]))


def _add_causes(situation: Situation, book: Rulebook, power: Nation, entry: Entry) -> None:
    scenario = situation.scenario
    weight, asleep = (
        weigh(situation, Weight.POWER_ENTERS, power),
        has_status(power, Status.AT_PEACE),
    )

    def cause(mover: Nation, moment: Moment, key: str, clause: str, *when: Condition) -> None:
        event = News(weight, (asleep, *when), (wake(situation, power, key, clause),))
        book.at(mover.player, moment, event)

    if entry.turn is not None:
        date = f"It is {scenario.turn_name(entry.turn)}"
        cause(scenario.powers[0], Moment.TURN_START, "on time", date, Turns(entry.turn))
    for enemy in situation.enemies_of(power):
        attacker = enemy.player
        key, clause = f"attacked by {attacker}", f"{people(enemy)} attack"
        at_war = Related(attacker, power.player, Relation.WAR)
        ordered = is_ordered_against(situation, enemy, power)
        cause(enemy, Moment.AFTER_COMBAT_MOVE, key, clause, at_war, ordered)
        # An undefended area is the attacker's as soon as troops walk in.
        fought = Attacked(attacker, (*situation.land, *situation.seas), power.player)
        cause(enemy, Moment.AFTER_BATTLES, key, clause, fought)
        for minor in (scenario.nations[name] for name in entry.attack_on):
            if attacked := is_attacked(situation, minor, enemy):
                clause = f"{people(enemy)} have attacked {people(minor)}"
                cause(
                    enemy, Moment.AFTER_BATTLES, f"{attacker} in {minor.player}", clause, attacked
                )
        for area in entry.invasion_of if situation.ground_types else ():
            key, clause = f"{attacker} invade {area}", f"{people(enemy)} have invaded {area}"
            # Troops may all be dead after the battle, so they are looked for before it.
            landed = HasUnits((attacker,), (area,), situation.ground_types)
            foreign = Not(Owns(players(scenario.powers_of(enemy.side)), (area,)))
            cause(enemy, Moment.AFTER_COMBAT_MOVE, key, clause, landed, foreign)
            taken = (Attacked(attacker, (area,)), Owns((attacker,), (area,)))
            cause(enemy, Moment.AFTER_BATTLES, key, clause, *taken)


def _causes(situation: Situation, power: Nation, entry: Entry) -> str:
    scenario = situation.scenario
    causes = [f"at the start of {scenario.turn_name(entry.turn)}"] if entry.turn else []
    causes.append("when they are attacked")
    enemy = listed(scenario.enemy_sides(power.side), "or")
    if entry.attack_on:
        minors = (scenario.nations[name] for name in entry.attack_on)
        causes.append(f"when {people(*minors, conjunction='or')} are attacked")
    if entry.invasion_of:
        causes.append(f"when ground units of the {enemy} attack {listed(entry.invasion_of, 'or')}")
    return ", or ".join(causes)
