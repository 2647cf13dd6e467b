"""Gathers the warnings, in the order in which they are told."""

from generator.base.diagnostics import Diagnostic
from generator.game.strategic.warnings.events import events_in_peacetime, idle_event_keys
from generator.game.strategic.warnings.rules import idle_rules, victories_at_the_start
from generator.game.strategic.warnings.set_up import (
    crowding,
    cut_off_land,
    idle_powers,
    lost_factories,
    unloadable_saves,
)
from generator.game.strategic.warnings.weights import idle_weights, missing_sites
from generator.model.board import Board
from generator.model.forces import Deployment
from generator.scenario.strategic.model import StrategicScenario


def warnings_of(
    scenario: StrategicScenario, board: Board, deployment: Deployment
) -> tuple[Diagnostic, ...]:
    return (
        *idle_rules(scenario),
        *idle_event_keys(scenario),
        *events_in_peacetime(scenario),
        *victories_at_the_start(scenario),
        *idle_weights(scenario),
        *unloadable_saves(scenario),
        *idle_powers(scenario, deployment),
        *lost_factories(scenario),
        *missing_sites(scenario),
        *scenario.warnings,
        *crowding(board, deployment),
        *cut_off_land(scenario, board),
    )
