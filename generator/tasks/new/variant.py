"""Starts a variant: a folder that extends a scenario, and differs from it in nothing yet."""

import os
from pathlib import Path

from generator.base.tables.delimited import list_separator
from generator.base.templates import Templates
from generator.base.toml_writing import dotted, typed
from generator.scenario.inheritance import (
    FORCES_FILE,
    FORMAT_VERSION,
    SCENARIO_FILE,
    bundled_folders,
    example_folders,
    top_level,
)
from generator.scenario.json_schema import json_schema
from generator.tasks.new.folder import check_new_folder, title_of, write_new_folder
from generator.tasks.passes import StrPath, load

SCHEMA_FILE = "scenario.schema.json"


def new_variant(folder: StrPath, parent: StrPath) -> Path:
    """Start a variant of the scenario `parent` in a new folder, whose name is the variant's id."""
    folder = Path(folder)
    check_new_folder(folder)
    bundled = bundled_folders() | example_folders()
    ruleset, base = load(parent)
    start = ruleset.variant_start(base)
    is_bundled = bundled.get(base.id) == base.folders[0]
    texts = {
        SCENARIO_FILE: Templates().render(
            "variant.toml",
            format=FORMAT_VERSION,
            schema=SCHEMA_FILE,
            extends=typed(base.id if is_bundled else _path_to(base.folders[0], folder)),
            name=typed(title_of(folder)),
            suggestions={dotted(keys): typed(value) for keys, value in start.suggestions.items()},
            has_force_table=bool(start.unit_codes),
        ),
        SCHEMA_FILE: json_schema(start.schema, top_level(base.document, "armies") or ()),
    }
    if start.unit_codes:
        headings = ["action", "nation", "territory", *start.unit_codes]
        texts[FORCES_FILE] = list_separator().join(headings) + "\n"
    write_new_folder(folder, texts)
    return folder


def _path_to(parent: Path, folder: Path) -> str:
    """Relative, so that the two can be moved together; Windows has none between drives."""
    try:
        return Path(os.path.relpath(parent.resolve(), folder.resolve())).as_posix()
    except ValueError:
        return parent.resolve().as_posix()
