"""Lists the minors in the objectives panel: those to win over, and those best left alone."""

from generator.base.english import listed, sentence
from generator.game.strategic.rules.situation import Situation, players
from generator.model.rule_language import Not, Owns
from generator.model.rulebook import Objective, Rulebook


def add_list_of_neutrals(situation: Situation, book: Rulebook) -> None:
    rules, scenario = situation.rules, situation.scenario
    for side in scenario.sides:
        team = players(scenario.powers_of(side))
        for minor in (minor for minor in scenario.minors if minor.side == side):
            areas = minor.territories
            text = minor.name if len(areas) == 1 else f"{minor.name}: {listed(areas)}"
            if minor.name in rules.schedule:
                text += f" (joins on turn {rules.schedule[minor.name]})"
            won = Owns(team, areas, len(areas))
            heading = f"Minors for the {side} to win"
            book.objectives.append(Objective(f"minor {minor.player}", heading, text, won))
    for minor in scenario.minors if rules.attacks else ():
        if minor.is_true_neutral:
            text = sentence(f"{minor.name} has been attacked, and is in the war")
            drawn_in = Not(Owns((minor.player,), minor.territories))
            book.objectives.append(Objective(f"neutral {minor.player}", "Neutrals", text, drawn_in))
