"""A power must keep ground units in an area, or its enemies gain."""

from generator.base.english import sentence
from generator.game.strategic.rules.diplomacy import Status, has_not_collapsed, has_status
from generator.game.strategic.rules.leaders import with_leader
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.pact import is_honoured
from generator.game.strategic.rules.points import award, ipc
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    AllOf,
    Announce,
    Condition,
    FirstOf,
    HasUnits,
    News,
    Not,
    Owns,
    Pay,
    Provided,
)
from generator.model.rulebook import Moment, Note, Objective, Rulebook
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Garrison


def add_garrisons(situation: Situation, book: Rulebook) -> None:
    scenario = situation.scenario
    for name, rule in situation.rules.garrison.items() if situation.ground_types else ():
        power = scenario.nations[name]
        owed = _is_owed(situation, power, rule)
        shortfalls = (_penalty(situation, power, rule, found) for found in range(rule.units))
        is_short = (*owed, Not(_holds(situation, power, rule, rule.units)))
        fine = Provided(has_not_collapsed(situation, power), (FirstOf(tuple(shortfalls)),))
        book.at(power.player, Moment.TURN_START, News(Weight.DUTY, is_short, (fine,)))

        units = "1 ground unit" if rule.units == 1 else f"{rule.units} ground units"
        until = f", until {people(scenario.nations[rule.until])} intervene" if rule.until else ""
        duty = sentence(f"{people(power)} must keep {units} in {rule.area}{until}")
        book.objectives.append(
            Objective(f"garrison {power.player}", "Duties", duty, Not(AllOf(is_short)))
        )
        lines = (
            duty,
            f"As each turn of theirs begins, the {scenario.enemy_sides(power.side)[0]} side gains "
            f"{award(situation, rule.points)} for each unit that is missing.",
        )
        caveats = (
            "A power intervenes by entering the war or by taking land under the pact. Nothing is "
            "owed by a power that has no home area left.",
        )
        book.notes.append(Note(f"The garrison of {rule.area}", lines, caveats))


def _is_owed(situation: Situation, power: Nation, rule: Garrison) -> tuple[Condition, ...]:
    owed: list[Condition] = [Owns((power.player,), power.territories)]
    if rule.until:
        owed.append(has_status(situation.scenario.nations[rule.until], Status.AT_PEACE))
        if (pact := situation.rules.pact) and pact.partner == rule.until:
            owed.append(Not(is_honoured(situation, pact)))
    return tuple(owed)


def _holds(situation: Situation, power: Nation, rule: Garrison, units: int) -> Condition:
    return HasUnits((power.player,), (rule.area,), situation.ground_types, units)


def _penalty(situation: Situation, power: Nation, rule: Garrison, found: int) -> Provided:
    missing = rule.units - found
    points = rule.points * missing
    gain = with_leader(
        situation,
        situation.scenario.enemy_sides(power.side),
        f"Garrison of {rule.area} is short",
        lambda enemy: (
            Announce(
                f"garrison {power.player} short {missing} for {enemy.player}",
                f"The garrison of {rule.area} is too small: "
                f"{people(enemy)} gain {award(situation, points)}.",
                (power.player,),
            ),
            Pay(enemy.player, ipc(situation, points)),
        ),
    )
    return Provided((Not(_holds(situation, power, rule, found + 1)),), (gain,))
