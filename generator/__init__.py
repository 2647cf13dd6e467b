"""Turns a force table and a page of rules into an installable TripleA map.

The names below are the public API. Every module inside the package is private.
"""

from importlib import import_module

# Each is imported when it is first used, so that a command waits only for its own task.
# __init__.pyi tells editors and type checkers the same.
_NAMES_BY_MODULE = {
    "base.diagnostics": "Diagnostic Fault InputError Place",
    "model.reports": "Account Difference ForceRow StartingForces",
    "tasks.apply.api": "apply",
    "tasks.apply.results": "AppliedMap",
    "tasks.build.api": "BuiltMap InstalledMap build install",
    "tasks.build.sketch": "BoardSketch sketch_board",
    "tasks.check.api": "check",
    "tasks.check.finding": "Finding",
    "tasks.draft.api": "new_scenario",
    "tasks.importing.api": "import_text",
    "tasks.importing.log": "ImportedTable ImportNote",
    "tasks.names.search": "FoundName find_names",
    "tasks.new.variant": "new_variant",
    "tasks.playtest.api": "playtest",
    "tasks.playtest.results": "Balance Length Occurrence PlayedGame Playtest Share",
    "tasks.show.api": "board_geojson diff list_scenarios starting_forces",
    "tasks.tune.api": "tune",
    "tasks.tune.results": "Estimate TriedValue Tuning",
}
_HOMES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    return getattr(import_module(f"generator.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
