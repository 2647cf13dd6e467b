"""Keeps the AI from attacks whose consequences it cannot see, by holding it at neutrality."""

from generator.game.strategic.rules.diplomacy import (
    Relation,
    Status,
    has_something_left,
    has_status,
    in_the_war,
    may_attack,
)
from generator.game.strategic.rules.seats import played_by_the_ai
from generator.game.strategic.rules.situation import Situation
from generator.model.rule_language import (
    AllOf,
    AnyOf,
    Block,
    Condition,
    Not,
    PlayedByAI,
    Relate,
    Turns,
)
from generator.model.rulebook import Moment, Rulebook
from generator.scenario.strategic.model import Nation


def add_restraint(situation: Situation, book: Rulebook) -> None:
    for power in situation.scenario.powers:
        for other in situation.scenario.nations.values():
            if not may_attack(situation, power, other):
                continue
            if other.is_power:
                at_large = (Not(PlayedByAI(power.player)), *in_the_war(situation, power))
                played_by_the_ai(situation, book, power)
                asleep = has_status(other, Status.AT_PEACE)
                _hold_back(book, power, other, Not(AllOf(at_large)), asleep)
            elif reasons := _reasons_to_spare(situation, power, other):
                unwise = AllOf((*played_by_the_ai(situation, book, power), AnyOf(reasons)))
                _hold_back(book, power, other, unwise, has_something_left(situation, other))


def _reasons_to_spare(situation: Situation, power: Nation, minor: Nation) -> tuple[Condition, ...]:
    entry = situation.rules.entry
    first_turn = situation.scenario.settings.nations[minor.name].ai_attacks_from
    too_early = (Turns(1, first_turn - 1),) if first_turn > 1 else ()
    protected = (
        has_status(protector, Status.AT_PEACE)
        for protector in situation.enemies_of(power)
        if protector.name in entry and minor.name in entry[protector.name].attack_on
    )
    return (*too_early, *protected)


def _hold_back(
    book: Rulebook, power: Nation, other: Nation, unwise: Condition, is_neutral: Condition
) -> None:
    """It is asked each turn, since a seat can change hands when a game is loaded."""
    for verb, old, new, when in (
        ("spare", Relation.WAR, Relation.NEUTRAL, unwise),
        ("may attack", Relation.NEUTRAL, Relation.WAR, Not(unwise)),
    ):
        change = Block(
            f"{power.player} {verb} the {other.player}",
            (Relate(power.player, other.player, new, only_from=old),),
            when=(is_neutral, when),
        )
        book.apart(power.player, Moment.BEFORE_PURCHASE, change)
