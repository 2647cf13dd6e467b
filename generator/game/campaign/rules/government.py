"""The defender's government, which is evacuated, or escapes, or is captured."""

from generator.game.campaign.markers import Purpose, marker
from generator.game.campaign.rules.neutrals import REFUGE
from generator.game.campaign.rules.news import Weight, told_later
from generator.game.campaign.rules.record_box import award, points_text
from generator.game.campaign.rules.seats import defended_by_the_ai
from generator.game.campaign.setup import NEUTRALS, CampaignSetup, names
from generator.model.rule_language import (
    REFEREE,
    Announce,
    Block,
    Effect,
    Flag,
    HasUnits,
    News,
    Not,
    Owns,
    Relate,
    Remove,
    SetFlag,
)
from generator.model.rulebook import Choice, Moment, Note, Objective, Rulebook
from generator.scenario.order_of_battle.model import Arm
from generator.scenario.values import DIE_FACES

GONE = Flag("The government is gone")
"""Evacuated or captured."""
_LEFT = Flag("The government has left")
"""Gone, or on the run and about to be."""
_CAPTURED = Flag("The government is captured")


def add_government(setup: CampaignSetup, book: Rulebook) -> None:
    rule = setup.settings.rules.government
    if rule is None:
        return
    attacker, defender = setup.attacker, setup.defender
    seat = setup.capitals[defender].name
    government = f"government of the {defender}"
    consequences = _consequences(setup)
    leaves = Remove((REFEREE,), (seat,), (marker(setup, Purpose.GOVERNMENT, defender).name,))

    departure: tuple[Effect, ...] = (SetFlag(_LEFT), SetFlag(GONE), *_open_frontiers(setup), leaves)

    def told(key: str, news: str) -> Announce:
        return Announce(key, "\n".join((news, *consequences)))

    exiled = told("government evacuated", f"The {government} goes into exile.")
    exile = Block("The government is evacuated", (exiled, *departure))
    quietly = (told_later(book, defender, Weight.EXILE, exiled), *departure)
    warning = "\n".join(("If you do, it can no longer be captured.", *consequences))
    book.choices.append(
        Choice(defender, "evacuate", "Evacuate the government", warning, (Not(_LEFT),), exile)
    )
    book.at(defender, Moment.INITIAL_PHASE, Block("It has escaped", quietly, (_LEFT, Not(GONE))))
    near = setup.map.within(setup.capitals[defender].number, rule.ai_leaves_within)
    if troops := names(setup.kinds_of(attacker, Arm.GROUND)):
        threat = HasUnits((attacker,), names(map(setup.map.hexes.__getitem__, near)), troops)
        in_time = (defended_by_the_ai(setup, book), Not(_LEFT), threat)
        book.at(defender, Moment.BEFORE_COMBAT_MOVE, News(Weight.EXILE, in_time, (exile,)))

    prize = points_text(rule.points)
    captured = (
        told("government captured", f"The {attacker} capture the {government}, for {prize}."),
        *departure,
        SetFlag(_CAPTURED),
        *award(setup, attacker, rule.points),
    )
    escaped = (
        Announce("government escapes", f"{seat} has fallen, but the {government} has escaped."),
        SetFlag(_LEFT),
    )
    roll = (
        Block("Is the government captured", captured, odds=(rule.captured_on, DIE_FACES)),
        Block("The government escapes", escaped, (Not(_CAPTURED),)),
    )
    taken = (Not(_LEFT), Owns((attacker,), (seat,)))
    book.at(attacker, Moment.AFTER_BATTLES, Block("The capital falls", roll, taken))

    book.objectives.append(
        Objective("government", "The campaign", f"The {government} is in {seat}.", Not(_LEFT))
    )
    lines = (
        f"It sits in {seat}. The {defender} may evacuate it as any of their turns begins.",
        f"If the {attacker} take that hex first, they capture it on a roll of {rule.captured_on} "
        f"or less of a six-sided die, for {prize}. Otherwise it escapes, and is evacuated as its "
        "next turn begins.",
    )
    by_the_ai = f"The AI evacuates it once enemy troops are within {rule.ai_leaves_within} hexes."
    book.notes.append(Note("The government", (*lines, by_the_ai)))


def _open_frontiers(setup: CampaignSetup) -> tuple[Relate, ...]:
    is_open = setup.settings.rules.evacuation and setup.held_by(NEUTRALS)
    return (Relate(setup.defender, NEUTRALS, REFUGE),) if is_open else ()


def _consequences(setup: CampaignSetup) -> list[str]:
    rules = setup.settings.rules
    told = []
    if _open_frontiers(setup):
        told.append(f"The {setup.defender} may leave for neutral countries, for Victory Points.")
    if rules.surrender:
        told.append(f"From their next turn, {setup.defender} who are cut off may surrender.")
    if rules.intervention:
        army = rules.intervention.army
        told.append(f"The {army} army marches in the next turn of the {setup.attacker}.")
    return told
