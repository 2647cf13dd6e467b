"""The two passes that every command starts from: load a scenario, and compile it to a Game."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.base.bundled import MAPS
from generator.base.diagnostics import Diagnostic, Faults, InputError
from generator.base.progress import Progress, silent
from generator.model.game import Game
from generator.scenario.blame import is_in_a_bundled_file, on_own_line, own_lines
from generator.scenario.model import Scenario
from generator.scenario.source import Source, read_source
from generator.tasks.rulesets import ruleset_for
from generator.tasks.rulesets.interface import Ruleset

StrPath = str | os.PathLike[str]
Settings = Mapping[str, object]


class Loaded(NamedTuple):
    ruleset: Ruleset[Any, Any]
    scenario: Scenario


class Compiled(NamedTuple):
    ruleset: Ruleset[Any, Any]
    scenario: Scenario
    game: Game


def load(scenario: StrPath, settings: Settings | None = None, id: str | None = None) -> Loaded:
    """Raises InputError with every fault that the files show without the board's geometry."""
    faults = Faults()
    source = read_source(scenario, settings or {}, id, faults)
    ruleset = ruleset_for(source.board_kind)
    try:
        return Loaded(ruleset, ruleset.load(source, faults))
    except InputError as error:
        raise InputError(_blamed(error.diagnostics, source, load)) from None


def compile_game(loaded: Loaded, progress: Progress | None = None) -> Compiled:
    """Lays out the board, deploys the forces and runs the rules. It draws nothing."""
    ruleset, scenario = loaded
    try:
        game = ruleset.compile(scenario, progress or silent)
    except InputError as error:
        raise InputError(_blamed(error.diagnostics, scenario, _compile_folder)) from None
    warnings = _blamed(game.warnings, scenario, _compile_folder)
    return Compiled(ruleset, scenario, replace(game, warnings=warnings))


def on_own_lines(found: tuple[Diagnostic, ...], source: Source) -> tuple[Diagnostic, ...]:
    return _blamed(found, source, _compile_folder)


def _compile_folder(folder: Path) -> Compiled:
    return compile_game(load(folder))


def _blamed(
    found: tuple[Diagnostic, ...], variant: Source | Scenario, attempt: Callable[[Path], object]
) -> tuple[Diagnostic, ...]:
    """Moves those that a change has caused in a bundled file to the user's own lines."""
    bundled = next((folder for folder in variant.folders if folder.is_relative_to(MAPS)), None)
    is_changed = bundled != variant.folders[0] or variant.is_adjusted
    if not (bundled and is_changed and any(map(is_in_a_bundled_file, found))):
        return found
    # In a checkout the bundled files can be edited, and may then have faults of their own.
    try:
        sound = attempt(bundled)
    except InputError:
        return found
    own = sound.game.warnings if isinstance(sound, Compiled) else ()
    lines = own_lines(variant.folders, variant.document)
    return tuple(told if told in own else on_own_line(told, lines) for told in found)
