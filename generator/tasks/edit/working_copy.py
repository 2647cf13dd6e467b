"""A scenario's own files while one edit is being made to them. Nothing is written here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NoReturn

from generator.base.diagnostics import Diagnostic, Place, refusal
from generator.base.folders import find_file
from generator.base.saved_text import saved_like
from generator.base.tables.delimited import as_csv, list_separator
from generator.base.tables.files import find_table
from generator.base.tables.reader import find_header
from generator.base.text import is_office_file, read_bytes, read_text
from generator.base.toml_file import parse_toml
from generator.model.forces import Deployment
from generator.scenario.boards.regions_file import RegionsFile
from generator.scenario.inheritance import (
    BOARD_FILE,
    FORCES_FILE,
    FORCES_TABLE,
    SCENARIO_FILE,
    Generation,
)
from generator.scenario.strategic.force_table import ACTION, NATION, TERRITORY
from generator.scenario.strategic.load import Reading
from generator.scenario.strategic.model import StrategicScenario
from generator.tasks.edit.force_sheet import ForceSheet
from generator.tasks.edit.layer import TomlLayer
from generator.tasks.edit.snapshot import Snapshot, snapshot_of

Rows = dict[tuple[str, str], Counter[str]]
"""Typed units, by nation and territory."""


class NeedsCsv(Exception):
    """The edit would change a table that is kept in a workbook."""

    def __init__(self, workbook: Path) -> None:
        super().__init__(workbook.name)


class WorkingCopy:
    def __init__(self, folder: Path, may_leave_workbook: bool = False) -> None:
        self.folder, self._may_leave_workbook = folder, may_leave_workbook
        self.texts: dict[str, str] = {}
        """Whole files that the edit replaces, by name."""
        self.renamed: dict[tuple[str, str], str] = {}
        """New names, by the kind of name and the old one."""
        self.changes_names = False
        self._layers: dict[str, TomlLayer] = {}
        self._rows: Rows | None = None

    @cached_property
    def before(self) -> Snapshot:
        return snapshot_of(self.folder)

    @property
    def settings(self) -> TomlLayer:
        return self.layer(SCENARIO_FILE)

    @property
    def board(self) -> TomlLayer:
        return self.layer(BOARD_FILE)

    def layer(self, name: str) -> TomlLayer:
        if name not in self._layers:
            self._layers[name] = self.before.layer(name)
        return self._layers[name]

    @property
    def regions(self) -> RegionsFile:
        return self.before.regions or self._cannot_read()

    @property
    def scenario(self) -> StrategicScenario:
        return (self.before.reading and self.before.reading.scenario) or self._cannot_read()

    @property
    def rows(self) -> Rows:
        """The whole force table, with what it inherits. An edit changes it in place."""
        if self._rows is None:
            self._rows = _rows_of(self.scenario.table)
        return self._rows

    def name(self, kind: str, written: str) -> str:
        names = self.before.known.get(kind) or self._cannot_read()
        return names.get(written) or self.refuse(names.unknown(written), "unknown-name")

    def refuse(self, message: str, code: str = "bad-argument") -> NoReturn:
        raise refusal(code, Place(str(self.folder)), message)

    def changed_files(self) -> dict[Path, bytes]:
        texts = self.texts | {name: layer.text for name, layer in self._layers.items()}
        if self._rows is not None or self.changes_names:
            texts |= self._force_table()
        changed = {}
        for name, text in texts.items():
            file = find_file(self.folder, name)
            if text != (read_text(file) if file else ""):
                path = file or self.folder / name
                changed[path] = saved_like(
                    read_bytes(file) if file else b"", text, Place(str(path))
                )
        return changed

    def _cannot_read(self) -> NoReturn:
        if self.before.is_on_hexes:
            self.refuse("this cannot be done on a board of hexes")
        self._wait_for(self.before.faults)

    def _wait_for(self, faults: Iterable[Diagnostic]) -> NoReturn:
        first = "".join(f": {fault.message}" for fault in list(faults)[:1])
        self.refuse(f"this has to wait until a fault is mended{first}")

    def _after(self) -> Snapshot:
        """With the changes to its TOML files, but still with its force table as it is saved."""
        if not self._layers:
            return self.before
        source = self.before.source
        own = {
            name: parse_toml(Path(layer.place.file), layer.text)
            for name, layer in self._layers.items()
        }
        generation = Generation(self.folder, own.get(SCENARIO_FILE, source.chain[0].document))
        boards = [own.get(BOARD_FILE, source.boards[0]), *source.boards[1:]]
        return Snapshot(replace(source, chain=[generation, *source.chain[1:]], boards=boards))

    def _force_table(self) -> dict[str, str]:
        after = self._after()
        if not (self.before.reading and after.reading):
            return {}
        file = find_table(self.folder, FORCES_TABLE)
        is_workbook = bool(file and is_office_file(read_bytes(file)))
        text = _as_text(file, is_workbook)
        sheet = ForceSheet(text, str(file), self.before.reading.vocabulary)
        unchanged = sheet.text
        self._bring_in_line(sheet, self.before.reading, after.reading)
        if sheet.text == unchanged:
            return {}
        # A row that could not be read would be written anew without its other units.
        in_table = (fault for fault in self.before.faults if fault.place.file == str(file))
        if unread := [fault for fault in in_table if fault.code != "illegal-set-up"]:
            self._wait_for(unread)
        if file and is_workbook and not self._may_leave_workbook:
            raise NeedsCsv(file)
        return {FORCES_FILE: sheet.text}

    def _bring_in_line(self, sheet: ForceSheet, before: Reading, after: Reading) -> None:
        units = after.scenario.settings.units if after.scenario else {}
        codes = {name: units[name].code if units else name for name in after.vocabulary.units.names}
        sheet.respell(after.vocabulary, lambda *old: self.renamed.get(old, old[1]), codes)
        if self._rows is None:
            return
        typed, inherited = _rows_of(before.table), _rows_of(after.history[-1].inherited)
        inherited_before, nothing = _rows_of(before.history[-1].inherited), Counter[str]()
        # The rows of an area that was merged now stand under the other's name.
        moved = {(n, self.renamed.get(("territories", t), t)): t for n, t in typed}
        merged = [key for key, territory in moved.items() if key[1] != territory]
        for key in dict.fromkeys((*self._rows, *typed, *inherited, *merged)):
            wanted, given = self._rows.get(key, nothing), inherited.get(key, nothing)
            was = typed.get(key, nothing), inherited_before.get(key, nothing)
            is_touched = (wanted, given) != was or key in merged
            names = after.vocabulary.nations.names, after.vocabulary.territories.names
            if is_touched and key[0] in names[0] and key[1] in names[1]:
                sheet.state(*key, wanted, given, codes)


def _rows_of(table: Deployment) -> Rows:
    return {(force.nation, force.territory): Counter(force.units) for force in table}


def _as_text(file: Path | None, is_workbook: bool) -> str:
    if file is None:
        return as_csv([(ACTION, NATION, TERRITORY)], list_separator())
    if not is_workbook:
        return read_text(file)
    titles, header, body = find_header(file, (NATION, TERRITORY))
    return as_csv((row.cells for row in (*titles, header, *body)), list_separator())
