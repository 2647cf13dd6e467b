"""A quick conquest either hands areas to a power at peace, or brings that power into the war."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.diplomacy import Status, has_status, set_status
from generator.game.strategic.rules.entry import wake
from generator.game.strategic.rules.handover import empty_treasury
from generator.game.strategic.rules.situation import Situation, players
from generator.game.strategic.wording import people
from generator.model.rule_language import (
    Announce,
    Assign,
    Block,
    Condition,
    Confine,
    Effect,
    Flag,
    Not,
    Owns,
    Remove,
    SetFlag,
    Turns,
)
from generator.model.rulebook import Choice, Moment, Note, Objective, Rulebook
from generator.scenario.strategic.rule_tables import Pact

PACT = "The pact"
_AGREED = Flag("The pact is honoured")


def is_honoured(situation: Situation, rule: Pact) -> Condition:
    """While the partner is at peace, it has no other way to those areas."""
    partner = situation.scenario.nations[rule.partner]
    return Owns((partner.player,), rule.cedes, len(rule.cedes))


def add_pact(situation: Situation, book: Rulebook) -> None:
    rule, scenario = situation.rules.pact, situation.scenario
    if rule is None or rule.partner not in situation.rules.entry:
        return
    power, partner = scenario.nations[rule.power], scenario.nations[rule.partner]
    due = (
        Turns(1, rule.by_turn),
        has_status(partner, Status.AT_PEACE),
        Not(is_honoured(situation, rule)),
        Owns((power.player,), (rule.takes,)),
    )
    terms = f"{people(partner)} take {listed(rule.cedes)}"
    book.choices += [
        Choice(
            power.player,
            "honour the pact",
            "Honour the pact",
            f"You have taken {rule.takes}. Under your pact with {people(partner)}, they\n"
            f"occupy {listed(rule.cedes)}, and stay at peace.\nAll units there are removed. "
            '"No Actions" does the same.',
            (*due, Not(_AGREED)),
            Block("The pact is honoured", (SetFlag(_AGREED),)),
            after_battles=True,
        ),
        Choice(
            power.player,
            "refuse the pact",
            "Refuse the pact",
            sentence(f"{people(partner)} gain nothing, and enter the war against you at once"),
            (*due, Not(_AGREED)),
            wake(situation, partner, "pact refused", f"{people(power)} refuse the pact"),
            after_battles=True,
        ),
    ]
    cession = Block("Under the pact", _cession(situation, rule), due)
    book.apart(power.player, Moment.AFTER_LATE_CHOICES, cession)

    deadline = f"{'by' if rule.by_turn > 1 else 'on'} turn {rule.by_turn}"
    text = sentence(
        f"if {people(power)} take {rule.takes} {deadline}, they choose: either {terms}, "
        f"and all units there are removed, or {people(partner)} enter the war"
    )
    caveats = (
        "The choice comes after the battles and any roll for a capital. The AI, or a player who "
        f"chooses nothing, honours the pact. There is none once {people(partner)} are at war.",
    )
    goal = f"The pact is honoured. {text}"
    book.objectives.append(Objective("pact", PACT, goal, is_honoured(situation, rule)))
    book.notes.append(Note(PACT, (text,), caveats))


def _cession(situation: Situation, rule: Pact) -> tuple[Effect, ...]:
    scenario = situation.scenario
    partner = scenario.nations[rule.partner]
    others = players(nation for nation in scenario.nations.values() if nation != partner)
    onlookers = players(power for power in scenario.powers if power.name != rule.power)
    told = f"Under the pact, {people(partner)} occupy {listed(rule.cedes)}."
    body: list[Effect] = [
        Announce("pact honoured", told, onlookers),
        Confine(partner.player, (*partner.territories, *rule.cedes)),
        *(Assign(area, None, partner.player) for area in rule.cedes),
        Remove(others, rule.cedes),
    ]
    for minor in scenario.minors:
        zones = situation.fleet_zones(minor)
        if minor.capital in rule.cedes and (situation.has_dowry(minor) or minor.territories[1:]):
            body.append(set_status(minor, Status.OUT))
            body += [Remove((minor.player,), zones)] if zones else []
            body += empty_treasury(minor)
    return tuple(body)
