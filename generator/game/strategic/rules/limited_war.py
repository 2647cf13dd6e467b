"""Powers that at first fight only some of their side's enemies."""

from generator.base.english import sentence
from generator.game.strategic.rules.diplomacy import Relation, has_not_collapsed, may_attack
from generator.game.strategic.rules.news import Weight
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.wording import people
from generator.model.rule_language import Announce, Block, News, Relate, Turns
from generator.model.rulebook import Moment, Note, Objective, Rulebook


def add_limited_wars(situation: Situation, book: Rulebook) -> None:
    """No other rule changes a standoff, so it lasts until this one ends it."""
    scenario, lines = situation.scenario, []
    for name, limit in situation.rules.limited_war.items():
        power, date = scenario.nations[name], scenario.turn_name(limit.turn)
        spared = [
            other
            for other in scenario.nations.values()
            if other.name not in limit.against
            and (other in situation.enemies_of(power) or may_attack(situation, power, other))
        ]
        for other in spared:
            book.set_up(Relate(power.player, other.player, Relation.STANDOFF))
        told = Announce(
            f"wider war {power.player}",
            f"It is {date}: {people(power)} go to war with all the enemies of the {power.side}.",
        )
        wars = (
            Relate(power.player, other.player, Relation.WAR, Relation.STANDOFF) for other in spared
        )
        widens = Block(f"The war of the {power.player} widens", (told, *wars))
        due = (Turns(limit.turn, limit.turn), *has_not_collapsed(situation, power))
        book.at(
            scenario.powers[0].player, Moment.TURN_START, News(Weight.POWER_ENTERS, due, (widens,))
        )
        foes = people(*(scenario.nations[foe] for foe in limit.against))
        lines.append(sentence(f"{people(power)} fight only {foes} until {date} begins"))
        text = sentence(f"{people(power)} fight all their side's enemies from {date}")
        book.objectives.append(
            Objective(f"wider war {power.player}", "Entering the war", text, Turns(limit.turn))
        )
    if lines:
        rest = "Until then it cannot attack any other nation, or be attacked by one."
        caveat = "Units of those other nations take no part in its battles, even where they stand."
        book.notes.append(Note("Limited wars", (*lines, rest), (caveat,)))
