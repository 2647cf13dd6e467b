# The public API. __init__.py reads these imports, so a name is added here alone.

from generator.base.diagnostics import Diagnostic, Fault, InputError, Place
from generator.model.reports import Account, Difference, ForceRow, StartingForces
from generator.tasks.apply.api import apply
from generator.tasks.apply.results import AppliedMap
from generator.tasks.build.api import BuiltMap, InstalledMap, build, install
from generator.tasks.build.sketch import BoardSketch, sketch_board
from generator.tasks.check.api import check
from generator.tasks.check.finding import Finding
from generator.tasks.draft.api import new_scenario
from generator.tasks.importing.api import import_text
from generator.tasks.importing.log import ImportedTable, ImportNote
from generator.tasks.names.search import FoundName, find_names
from generator.tasks.new.variant import new_variant
from generator.tasks.playtest.api import playtest
from generator.tasks.playtest.results import (
    Balance,
    Length,
    Occurrence,
    PlayedGame,
    Playtest,
    Share,
)
from generator.tasks.show.api import board_geojson, diff, list_scenarios, starting_forces
from generator.tasks.tune.api import tune
from generator.tasks.tune.results import Estimate, TriedValue, Tuning

__all__ = [
    "Account",
    "AppliedMap",
    "Balance",
    "BoardSketch",
    "BuiltMap",
    "Diagnostic",
    "Difference",
    "Estimate",
    "Fault",
    "Finding",
    "ForceRow",
    "FoundName",
    "ImportNote",
    "ImportedTable",
    "InputError",
    "InstalledMap",
    "Length",
    "Occurrence",
    "Place",
    "PlayedGame",
    "Playtest",
    "Share",
    "StartingForces",
    "TriedValue",
    "Tuning",
    "apply",
    "board_geojson",
    "build",
    "check",
    "diff",
    "find_names",
    "import_text",
    "install",
    "list_scenarios",
    "new_scenario",
    "new_variant",
    "playtest",
    "sketch_board",
    "starting_forces",
    "tune",
]
