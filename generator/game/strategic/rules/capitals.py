"""When the die for a fallen capital is rolled, and who may inherit."""

from dataclasses import replace

from generator.base.english import listed, sentence
from generator.game.strategic.rules.diplomacy import (
    Status,
    has_not_collapsed,
    has_status,
    set_status,
)
from generator.game.strategic.rules.fall import Fall, Heirs
from generator.game.strategic.rules.leaders import leaders, protectors
from generator.game.strategic.rules.news import Weight, weigh
from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import (
    Announce,
    AnyOf,
    Assign,
    Block,
    News,
    Not,
    Owns,
    Provided,
)
from generator.model.rulebook import Moment, Note, Rulebook
from generator.scenario.strategic.model import Nation
from generator.scenario.strategic.rule_tables import Capitals, ForcesFate, Outcome, TreasuryFate


def add_capitals(situation: Situation, book: Rulebook) -> None:
    rule, scenario = situation.rules.capitals, situation.scenario
    if rule is None:
        return
    for power in scenario.powers:
        # The engine must neither seize the treasury by itself nor stop a power that fights on.
        book.player_options[power.player] = {
            "retainCapitalNumber": "0",
            "retainCapitalProduceNumber": "0",
        }
        weight = weigh(situation, Weight.CAPITAL_CHANGES_HANDS, power)
        lost = has_status(power, Status.CAPITAL_LOST)
        stood = Not(AnyOf((lost, has_status(power, Status.OUT))))
        heirs = _nearest_allies(situation, power)
        enemies = situation.enemies_of(power)
        taken = (stood, Owns(players(enemies), (power.capital,)))
        for captor in enemies:
            fall = Fall(situation, power, captor, heirs, Status.AT_WAR)
            holds = Owns((captor.player,), (power.capital,))
            # An ally holds it while it takes over the treasury.
            retaking = (Assign(power.capital, None, captor.player, capture=True),)
            keeps = Block(f"{captor.player} keep {power.city}", retaking, (Not(holds),))
            die = Provided((holds,), (fall.roll(rule), *(keeps,) * bool(heirs)))
            book.at(captor.player, Moment.AFTER_BATTLES, News(weight, taken, (die,)))
        told = Announce(f"liberation {power.player}", f"{power.city} has been liberated.")
        revival = (told, set_status(power, Status.AT_WAR))
        freed = Block(f"{power.city} is liberated", revival, has_not_collapsed(situation, power))
        liberation = News(weight, (lost, Owns((power.player,), (power.capital,))), (freed,))
        for friend in scenario.powers_of(power.side):
            book.at(friend.player, Moment.AFTER_BATTLES, liberation)
    book.notes.append(_note(rule))


def fall_of_minor(situation: Situation, minor: Nation, captor: Nation) -> tuple[Provided, ...]:
    """The roll, if there is one, when a minor's capital is taken by the first attack on it."""
    rule, has_dowry = situation.rules.capitals, situation.has_dowry(minor)
    if not (rule and rule.minors and (has_dowry or len(minor.territories) > 1)):
        return ()
    heirs = leaders(situation, protectors(situation, minor, captor))
    falls = [Fall(situation, minor, captor, heirs, Status.AT_PEACE)]
    if has_dowry and len(minor.territories) > 1 and not minor.is_true_neutral:
        penniless = replace(minor, treasury=0)
        falls.append(Fall(situation, penniless, captor, heirs, Status.CAPITAL_RECRUITED))
    return tuple(fall.roll(rule) for fall in falls)


def _nearest_allies(situation: Situation, power: Nation) -> Heirs:
    moves = situation.distances([power.capital], [*situation.land, *situation.seas])
    allies = sorted(
        situation.allies_of(power), key=lambda nation: moves.get(nation.capital, len(moves))
    )
    return {
        ally: (has_status(ally, Status.AT_WAR), Owns((ally.player,), (ally.capital,)))
        for ally in allies
    }


def _faces(rule: Capitals) -> dict[Outcome, list[int]]:
    faces: dict[Outcome, list[int]] = {}
    for face, outcome in sorted(rule.die.items()):
        faces.setdefault(outcome, []).append(face)
    return faces


_TREASURY_TEXT = {
    TreasuryFate.ALLY: "the treasury goes to the nearest ally",
    TreasuryFate.LOST: "the treasury is lost",
    TreasuryFate.CAPTURED: "the captor takes the treasury",
}
_FORCES_TEXT = {
    ForcesFate.ALLY: "units and areas pass to the nearest ally",
    ForcesFate.FIGHT_ON: "the nation fights on",
    ForcesFate.DISBAND: "the units are removed, and the areas are anyone's to take",
    ForcesFate.CAPTOR: "units and areas pass to the captor",
}


def _note(rule: Capitals) -> Note:
    whose = "a power's capital is taken"
    if rule.minors:
        whose += ", or a minor's in the turn in which it is first attacked"
    lines = (
        sentence(f"a die is rolled when {whose}"),
        *(
            f"{listed(faces, 'or')}: {_TREASURY_TEXT[fate.treasury]}; {_FORCES_TEXT[fate.forces]}."
            for fate, faces in _faces(rule).items()
        ),
        "A power that fights on still collects income and builds. If its capital is liberated and "
        "falls again, the die is rolled again.",
    )
    caveats = (
        "A power's nearest ally is the one whose capital is the fewest moves away, among those "
        "that are at war and hold their own. With none, the treasury is lost and it fights on.",
        "A minor fights on as part of the power that an attack makes it join. No die is rolled for "
        "a minor that has nothing left.",
        "Units in an ally's land do not pass to the captor: they join their host. Troops at sea "
        "are lost if their side has no transport left in the zone.",
        "TripleA rolls the die as a few questions of yes or no, with the same odds. It calls "
        'a yes a "success".',
    )
    return Note("The fall of a capital", lines, caveats)
