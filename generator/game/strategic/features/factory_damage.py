"""Factories that bombing damages, and that their owners repair."""

from generator.base.diagnostics import diagnostic
from generator.game.strategic.features.mechanics import Mechanics
from generator.model.rulebook import Note
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import Ability


def add_factory_damage(scenario: StrategicScenario, mechanics: Mechanics) -> None:
    factories = scenario.units_that(Ability.PRODUCES)
    if not (scenario.settings.has_factory_damage and factories):
        return
    mechanics.repairable += factories
    for name in factories:
        mechanics.unit_traits[name].append("is damaged by bombing")
    lines = (
        "A factory builds as many units as its area's income, less its damage.",
        "Bombing takes no IPC. Each pip of a bomber's die is a point of damage, up to twice the "
        "area's income.",
        "Before you buy units, you may repair damage for 1 IPC a point.",
    )
    mechanics.notes.append(Note("Factory damage", lines))
    for force in (*scenario.table, *scenario.amendments):
        area = force.territory
        if scenario.income.get(area) == 0 and not force.units.keys().isdisjoint(factories):
            message = (
                f'the factory in "{area}" can build nothing: where factories take damage, they '
                "build no more than their area's income; give the area an income"
            )
            place = scenario.document.place("income", area)
            mechanics.warnings.append(diagnostic("no-effect", place, message))
