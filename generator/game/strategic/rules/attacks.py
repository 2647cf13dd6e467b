"""A minor that is attacked joins the other side, whole."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.capitals import fall_of_minor
from generator.game.strategic.rules.diplomacy import (
    Relation,
    Status,
    has_something_left,
    has_status,
    is_attacked,
    may_attack,
)
from generator.game.strategic.rules.handover import join
from generator.game.strategic.rules.leaders import protectors, with_leader
from generator.game.strategic.rules.news import Weight, weigh
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.rules.truce import LARGEST_IDLE_FLEET
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    Announce,
    Block,
    News,
    Not,
    Owns,
    Relate,
    Statement,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.model import Nation


def add_attacks(situation: Situation, book: Rulebook) -> None:
    rule, scenario = situation.rules.attacks, situation.scenario
    if rule is None:
        return
    for minor in scenario.minors:
        for power in situation.enemies_of(minor):
            if may_attack(situation, power, minor):
                book.set_up(Relate(power.player, minor.player, Relation.WAR))
            book.at(power.player, Moment.AFTER_BATTLES, *_reactions(situation, minor, power))
    book.notes.append(_note(situation, [scenario.nations[name] for name in rule.forbidden_to]))


def _reactions(situation: Situation, minor: Nation, attacker: Nation) -> list[News]:
    attacked = is_attacked(situation, minor, attacker)
    if attacked is None:
        return []
    remains = has_something_left(situation, minor)

    def changes_side(leader: Nation) -> tuple[Statement, ...]:
        told = Announce(
            f"attacked {minor.player} join {leader.player}",
            sentence(
                f"{people(minor)} have been attacked, and join {people(leader)} "
                "with all their land and units"
            ),
            players((*situation.scenario.powers_of(attacker.side), leader)),
        )
        return (told, join(situation, minor, leader))

    sides = protectors(situation, minor, attacker)
    choice = with_leader(situation, sides, f"{minor.player} take a side", changes_side)
    joins = Block(f"{attacker.player} attack the {minor.player}", (choice,), (remains,))
    events = [
        News(weigh(situation, Weight.MINOR_TAKES_A_SIDE, minor), (attacked, remains), (joins,))
    ]
    if fall := fall_of_minor(situation, minor, attacker):
        taken = (
            Owns((attacker.player,), (minor.capital,)),
            Not(has_status(minor, Status.CAPITAL_LOST)),
        )
        weight = weigh(situation, Weight.MINOR_FALLS, minor)
        events.insert(0, News(weight, (attacked, remains, *taken), fall))
    return events


def _note(situation: Situation, forbidden: list[Nation]) -> Note:
    scenario = situation.scenario
    leaders = (
        power
        for side in scenario.sides
        for power in sorted(scenario.powers_of(side), key=situation.starts_at_peace)[:1]
    )
    recruits = " An attack on an area that was recruited from it counts too."
    lines = [
        "A minor that is attacked on land, at sea or from the air joins the attacker's enemies "
        "with all its areas and units, even when the attack fails."
        + (recruits if situation.rules.recruiting else ""),
        sentence(
            f"it joins {people(*leaders, conjunction='or')}; if they are out, their next ally"
        ),
    ]
    if scenario.sides[2:]:
        lines.append(
            "It prefers the side that it leans to. If it has none, or none of that side is in the "
            "war, it joins the first of the attacker's enemies in the order of play."
        )
    if forbidden:
        lines.append(sentence(f"{people(*forbidden)} cannot attack any minor"))
    caveats = [
        "The minor changes sides when the attacker's battles are over.",
        "No power can attack a minor that leans to its own side.",
        "A power that may attack a minor may also fly over it, and the minor's warships block its "
        "way as an enemy's would.",
        "An attack on a sea zone is an attack on every fleet in it, a neutral's too.",
        "Ships that already lie in a zone with a neutral's do not fight them, unless you send more "
        "ships or aircraft there, or attack that neutral elsewhere. But more than "
        f"{LARGEST_IDLE_FLEET} ships and aircraft always do.",
    ]
    if spared := _spared_by_the_ai(situation):
        caveats.append(f"The AI leaves some minors alone at first. It may attack {spared}.")
    return Note("Attacking minors", tuple(lines), tuple(caveats))


def _spared_by_the_ai(situation: Situation) -> str:
    by_turn: dict[int, list[str]] = {}
    for minor in situation.scenario.minors:
        turn = situation.scenario.settings.nations[minor.name].ai_attacks_from
        by_turn.setdefault(turn, []).append(minor.name)
    later = sorted(by_turn.keys() - {1})
    return "; ".join(f"{listed(by_turn[turn])} from turn {turn}" for turn in later)
