"""The defender must keep ground units in a region, or the attacker scores."""

from generator.base.english import listed
from generator.game.campaign.rules.intervention import INTERVENED
from generator.game.campaign.rules.news import Weight, told_later
from generator.game.campaign.rules.record_box import (
    TALLY,
    award,
    for_each_unit,
    holds,
    points_text,
    put,
    take,
)
from generator.game.campaign.setup import CampaignSetup, names
from generator.model.rule_language import Announce, Block, FirstOf, HasUnits, Not, Statement
from generator.model.rulebook import Moment, Note, Objective, Rulebook


def add_garrison(setup: CampaignSetup, book: Rulebook) -> None:
    rules = setup.settings.rules
    rule = rules.garrison
    if rule is None:
        return
    attacker, defender, owed = setup.attacker, setup.defender, round(2 * rule.re)
    inside = sorted(
        setup.map.uncut.enclosed(rule.around, rule.rivers).intersection(setup.map.hexes)
    )
    region = names(setup.map.hexes[number] for number in inside)

    # One tally for each half of an RE that is owed; each unit on guard takes its own size away.
    counting = [
        block
        for halves, kinds in setup.by_size(defender).items()
        for block in for_each_unit(
            "A unit is on guard",
            HasUnits((defender,), region, names(kinds)),
            -(-owed // halves),
            take(TALLY, halves),
        )
    ]

    def penalty(missing: int) -> Block:
        points = missing * rule.points // 2
        news = (
            f"The garrison of {rule.region} is {missing / 2:g} RE short: "
            f"the {attacker} score {points_text(points)}."
        )
        told = Announce(f"garrison short {missing}", news)
        fined = (told_later(book, defender, Weight.GARRISON, told), *award(setup, attacker, points))
        return Block("The garrison is short", fined, (holds(TALLY, missing),))

    verdict = FirstOf(tuple(map(penalty, range(owed, 0, -1))))
    body: tuple[Statement, ...] = (put(TALLY, owed), *counting, verdict, take(TALLY))
    book.at(defender, Moment.INITIAL_PHASE, Block("Garrison check", body, (Not(INTERVENED),)))

    until = f", until the {rules.intervention.army} army marches" if rules.intervention else ""
    duty = f"The {defender} must keep {rule.re:g} RE of ground units in {rule.region}{until}."
    book.objectives.append(Objective("garrison", "The campaign", duty, Not(INTERVENED)))
    around = setup.map.hexes[rule.around].name
    bounds = f"crossing the {listed(rule.rivers, 'or')}" if rule.rivers else "leaving the country"
    lines = (
        f"{duty} Position AA does not count.",
        f"As each of their turns begins, the {attacker} score {points_text(rule.points)} for each "
        "RE that is missing, and half as much, rounded down, for half an RE.",
        f"{rule.region} is all of the country that can be reached from {around} without {bounds}.",
    )
    book.notes.append(Note(f"The garrison of {rule.region}", lines))
