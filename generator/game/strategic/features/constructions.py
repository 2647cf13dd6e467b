"""Forts, trenches and the like, which are built where they are to stand."""

from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario

_NOTE = Note(
    "Constructions",
    (
        "A unit that needs no factory is bought as any other. Place it in any area that you have "
        "held since your turn began.",
    ),
    ("Apart from its bid, the AI builds them only where it has a factory.",),
)


def add_constructions(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    units = scenario.settings.units.items()
    built = {name: unit.construction for name, unit in units if unit.construction and unit.buyable}
    for name, rule in built.items():
        mechanics.unit_options[name] += [
            Option("isConstruction", "true"),
            # The engine has rules of its own for the type "factory".
            Option("constructionType", f"{name}_site"),
            Option("constructionsPerTerrPerTypePerTurn", rule.per_turn),
            Option("maxConstructionsPerTypePerTerr", rule.per_area),
        ]
        pace = f", {rule.per_turn} a turn" if rule.per_turn < rule.per_area else ""
        mechanics.unit_traits[name].append(
            f"needs no factory (up to {rule.per_area} in an area{pace})"
        )
    if built:
        mechanics.notes.append(_NOTE)
