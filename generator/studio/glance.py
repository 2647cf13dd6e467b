"""All that can be told of a scenario's files within a moment of a change."""

from pathlib import Path
from typing import Any

from generator.base.diagnostics import Diagnostic, InputError
from generator.scenario.inheritance import BOARD_FILE, SCENARIO_FILE, top_level
from generator.studio.views import viewer_for
from generator.studio.views.interface import BaseView
from generator.tasks.edit.snapshot import (
    TEXT_SUFFIXES,
    Snapshot,
    revision_of,
    snapshot_of,
    source_files,
)
from generator.tasks.passes import load


class Values(BaseView):
    """Of one TOML file."""

    merged: dict[str, Any]
    own: dict[str, Any]
    inherited: dict[str, Any]


class Glance:
    def __init__(self, folder: Path) -> None:
        self.revision = revision_of(folder)
        self.files = [
            file.name
            for file in source_files(folder)
            if file.parent == folder and file.suffix.casefold() in TEXT_SUFFIXES
        ]
        self.name = folder.name
        self.snapshot: Snapshot | None = None
        self.board_key: str | None = None
        self.names: dict[str, tuple[str, ...]] = {}
        self.values: dict[str, Values] = {}
        self.errors: tuple[Diagnostic, ...] = ()
        try:
            self._read(folder)
        except InputError as error:
            self.errors = error.diagnostics

    def _read(self, folder: Path) -> None:
        self.snapshot = snapshot = snapshot_of(folder)
        self.name = str(top_level(snapshot.source.document, "name") or self.name)
        self.board_key = viewer_for(snapshot).board_key(snapshot)
        self.names = {kind: names.names for kind, names in snapshot.known.items()}
        for file in (SCENARIO_FILE, BOARD_FILE):
            layer = snapshot.layer(file)
            self.values[file] = Values(layer.merged, layer.own, layer.inherited)
        if snapshot.faults or snapshot.is_on_hexes:
            # It tells them as the command line does, on the user's own lines.
            load(folder)
