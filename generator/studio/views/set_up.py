"""What a pasted text or an opened spreadsheet would put on the board."""

import csv
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.base.diagnostics import Place, refusal
from generator.scenario.strategic.force_table import NATION, TERRITORY
from generator.studio.views.interface import BaseView
from generator.tasks.edit.force_edits import TypedRow
from generator.tasks.importing.api import import_file
from generator.tasks.importing.name_source import NameSource


class SetUpView(BaseView):
    rows: list[TypedRow]
    notes: list[str]
    faults: list[str]
    """What was not understood, or cannot stand where it is put."""


def read_set_up(raw: bytes, folder: Path) -> SetUpView:
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, "set-up")).write_bytes(raw)
        table = import_file(str(file), NameSource(folder))
    if table.kind != "force table":
        message = "this is an order of battle for hexes, not a set-up of units by territory"
        raise refusal("not-understood", Place("set-up"), message)
    rows = [
        TypedRow(
            row.pop(NATION), row.pop(TERRITORY), {code: int(n) for code, n in row.items() if n}
        )
        for row in csv.DictReader(table.csv.splitlines())
    ]
    notes, faults = (
        [
            f"Line {told.place.line}: {told.message}" if told.place.line else told.message
            for told in found
        ]
        for found in (table.notes, table.faults)
    )
    return SetUpView(rows, notes, faults)
