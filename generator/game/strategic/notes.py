"""The game notes, which tell a player all that the scenario says."""

from generator.base.english import listed
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.board import Board
from generator.model.forces import Force
from generator.model.game import Page
from generator.model.rulebook import Rulebook
from generator.scenario.strategic.combat_tables import Ruleset
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability, UnitType

_ABILITY_TEXT = {
    Ability.SUPPORTS: "supports one unit in attack",
    Ability.SUPPORTED: "attacks at +1 when supported",
    Ability.BOMBS: "bombs factories",
    Ability.ANTI_AIRCRAFT: "fires at attacking aircraft",
    Ability.PRODUCES: "builds units",
    Ability.SCRAMBLES: "scrambles from an air base",
}
_RULESET_NAMES = {Ruleset.REVISED: "Revised", Ruleset.V3: "v3"}


def game_notes(
    name: str, scenario: StrategicScenario, board: Board, book: Rulebook, mechanics: Mechanics
) -> Page:
    settings = scenario.settings
    calendar = settings.calendar
    amendments = zip(scenario.amendments, settings.amendments.values(), strict=True)
    values = {
        "name": name,
        "description": settings.description,
        "credits": settings.credits,
        "dates": [calendar.date(turn) for turn in (1, 2, 3)] if calendar else [],
        "nations": [
            {
                "nation": nation,
                "income": scenario.income_of(nation),
                "areas": ", ".join(f"{a} ({scenario.income[a]})" for a in nation.territories),
            }
            for nation in scenario.nations.values()
        ],
        "rules": book.notes,
        "units": [
            {**kind.model_dump(), "name": unit, "traits": traits(kind, mechanics.unit_traits[unit])}
            for unit, kind in settings.units.items()
        ],
        "ruleset": _RULESET_NAMES[settings.ruleset],
        "has_technology": settings.rules.technology is not None,
        "has_own_switches": bool(settings.switches),
        "has_factory_damage": settings.has_factory_damage,
        "canals": [(canal.name, listed(canal.held_by)) for canal in board.canals],
        "impassable": scenario.board.impassable,
        "amendments": [(_demand(force), amendment.reason) for force, amendment in amendments],
    }
    return Page("notes.html", values)


def traits(unit: UnitType, others: list[str]) -> str:
    found = [_ABILITY_TEXT.get(ability, str(ability)) for ability in unit.abilities]
    found += others
    numbers = {
        "takes {} hits": unit.hits if unit.hits > 1 else 0,
        "size {}": unit.size,
        "carries units up to size {} in all": unit.carries,
        "carries {} aircraft": unit.aircraft,
    }
    return "; ".join([*found, *(text.format(n) for text, n in numbers.items() if n)])


def _demand(force: Force) -> str:
    units = ", ".join(f"{count} {unit}" for unit, count in force.units.items())
    return f"{force.nation} has at least {units or 'nothing'} in {force.territory}."
