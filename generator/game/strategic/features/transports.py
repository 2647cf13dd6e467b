"""Transports that cannot defend themselves."""

from generator.base.diagnostics import diagnostic
from generator.base.toml_file import value_of
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.attachment import Option
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario


def add_defenceless_transports(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    """Their defence is 0 already: see units_in_play.py."""
    ships = {name: unit for name, unit in scenario.settings.units.items() if unit.carries}
    if not scenario.settings.has_defenceless_transports:
        return
    for name, unit in ships.items():
        if unit.is_mere_transport:
            mechanics.unit_traits[name].append("is hit last")
            _warn_of_lost_defence(scenario, name, mechanics)
        else:
            mechanics.unit_options[name].append(Option("isCombatTransport", "true"))
    if any(unit.is_mere_transport for unit in ships.values()):
        line = (
            "A transport does not fire, and is hit only when no other ship or aircraft is left. "
            "Transports that are left alone with an enemy who can hit them are sunk without a roll."
        )
        mechanics.notes.append(Note("Defenceless transports", (line,)))


def _warn_of_lost_defence(scenario: StrategicScenario, name: str, mechanics: Mechanics) -> None:
    """A variant that chooses the ruleset need not mend the units that it inherits."""
    document = scenario.document
    written = value_of(value_of(value_of(document.data, "units"), name), "defence")
    place = document.place("units", name, "defence")
    causes = {document.place("ruleset").file, document.place("switches").file}
    if written and (place.line is None or place.file in causes):
        message = (
            f'defence = "{written}" has no effect, since transports are defenceless in this '
            f"scenario; to make {name} a warship, give it an attack"
        )
        mechanics.warnings.append(diagnostic("no-effect", place, message))
