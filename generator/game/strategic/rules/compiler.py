"""Runs every kind of rule over a scenario, for each game that its map holds."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.features.national_objectives import NATIONAL_OBJECTIVES
from generator.game.strategic.rules.attacks import add_attacks
from generator.game.strategic.rules.capitals import add_capitals
from generator.game.strategic.rules.convoys import add_convoy_rules
from generator.game.strategic.rules.diplomacy import add_relations
from generator.game.strategic.rules.entry import add_entries
from generator.game.strategic.rules.events import add_events
from generator.game.strategic.rules.exile import add_exiles
from generator.game.strategic.rules.garrison import add_garrisons
from generator.game.strategic.rules.government import add_governments
from generator.game.strategic.rules.limited_war import add_limited_wars
from generator.game.strategic.rules.neutrals import add_list_of_neutrals
from generator.game.strategic.rules.new_units import add_new_units
from generator.game.strategic.rules.opening import add_opening
from generator.game.strategic.rules.pact import PACT, add_pact
from generator.game.strategic.rules.recruiting import add_recruiting
from generator.game.strategic.rules.reinforcements import add_reinforcements
from generator.game.strategic.rules.restraint import add_restraint
from generator.game.strategic.rules.rockets import add_rocket_truce
from generator.game.strategic.rules.schedule import add_schedule
from generator.game.strategic.rules.seas import add_lost_cargo, add_open_seas
from generator.game.strategic.rules.sides import add_list_of_wars
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.rules.truce import add_truces, end_truces
from generator.game.strategic.rules.victory import VICTORY, add_victory
from generator.model.board import Board
from generator.model.forces import Deployment
from generator.model.rulebook import Rulebook
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.rule_tables import Rules

# Rules that act at the same moment do so in this order: a power that an attack wakes is at war
# before anyone looks for an ally, and minors have changed sides before a power's die is rolled.
KINDS_OF_RULE = (
    add_relations,
    add_opening,
    add_open_seas,
    add_convoy_rules,
    add_rocket_truce,
    add_entries,
    add_recruiting,
    add_attacks,
    add_limited_wars,
    add_restraint,
    add_truces,
    add_pact,
    add_schedule,
    add_new_units,
    add_events,
    add_governments,
    add_exiles,
    add_garrisons,
    add_reinforcements,
    add_capitals,
    end_truces,
    add_lost_cargo,
    add_victory,
    add_list_of_neutrals,
    add_list_of_wars,
)
# Victory is judged last, but a player looks for it first. The pact is soon settled.
_RANKS = {VICTORY: -2, NATIONAL_OBJECTIVES: -1, PACT: 1}


def games(scenario: StrategicScenario) -> dict[str, Rules]:
    """The rules of each game by its name, the main game first."""
    rules = scenario.settings.rules
    found = {scenario.name: rules}
    if second := rules.second_game:
        # A variant may have made one of its minors a power or a true neutral.
        leaning = {minor.name for minor in scenario.minors if not minor.is_true_neutral}
        dates = {name: turn for name, turn in second.schedule.items() if name in leaning}
        on_schedule = rules.model_copy(update={"schedule": dates | rules.schedule})
        found[f"{scenario.name} - {second.name}"] = on_schedule
    return found


def compile_rules(
    scenario: StrategicScenario,
    board: Board,
    deployment: Deployment,
    rules: Rules,
    mechanics: Mechanics,
) -> Rulebook:
    situation = Situation(scenario, board, deployment, rules)
    book = Rulebook()
    for add in KINDS_OF_RULE:
        add(situation, book)
    book.objectives += mechanics.objectives
    book.notes += mechanics.notes
    book.objectives.sort(key=lambda objective: _RANKS.get(objective.heading, 0))
    book.notes.sort(key=lambda note: note.title != VICTORY)
    return book
