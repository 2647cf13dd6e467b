"""A scenario's own force table, changed cell by cell. Its other lines stay as they were typed."""

import csv
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from generator.base.names import Names, fold
from generator.base.tables.delimited import as_csv, respread
from generator.base.tables.reader import table_in_text
from generator.base.tables.rules import is_comment
from generator.scenario.strategic.force_table import ACTION, NATION, TERRITORY, Action
from generator.scenario.values import Vocabulary

Units = Mapping[str, int]


@dataclass(eq=False)
class _Record:
    text: str
    cells: list[str] | None = None
    """None for a title, a comment or a blank line."""


class ForceSheet:
    def __init__(self, text: str, file: str, vocabulary: Vocabulary) -> None:
        table, self._delimiter = table_in_text(text, file, (NATION, TERRITORY))
        self._vocabulary, lines = vocabulary, text.removesuffix("\n").split("\n")
        rows = {row.place.line: row for row in (table.header, *table.body)}
        self._records: list[_Record] = []
        start = 0
        while start < len(lines):
            record, length = _Record(lines[start]), 1
            if (row := rows.get(start + 1)) and (row is table.header or not is_comment(row.cells)):
                reader = csv.reader(
                    (f"{line}\n" for line in lines[start:]), delimiter=self._delimiter
                )
                cells, length = next(reader), reader.line_num
                # Excel may have packed the whole row into one cell.
                cells = cells if any(row.cells[1:]) else list(respread(row).cells)
                record = _Record("\n".join(lines[start : start + length]), cells)
            self._records.append(record)
            start += length
        self._header, *_ = (record for record in self._records if record.cells)
        known = Names("column", (NATION, TERRITORY, ACTION))
        self._columns = [known.get(h) or vocabulary.units.get(h) for h in self._header.cells or ()]

    @property
    def text(self) -> str:
        return "".join(f"{record.text}\n" for record in self._records)

    def respell(
        self, now: Vocabulary, renamed: Callable[[str, str], str], codes: Mapping[str, str]
    ) -> None:
        """Rewrites each name that no longer means what it did, and drops what is gone."""
        for kind, column in (("nations", NATION), ("territories", TERRITORY)):
            before, after = getattr(self._vocabulary, kind), getattr(now, kind)
            for row in self._rows():
                if meant := before.get(written := self._cell(row, column)):
                    name = after.get(renamed(kind, meant))
                    if name is None:
                        self._records.remove(row)
                    elif name != meant or after.get(written) != name:
                        self._write(row, {column: name})
        for unit in [unit for unit in self._columns if unit in self._vocabulary.units.names]:
            index, name = self._columns.index(unit), now.units.get(renamed("units", unit or ""))
            if name is None:
                self._drop_column(index)
                continue
            self._columns[index] = name
            if now.units.get(self._cell(self._header, name)) != name:
                self._write(self._header, {name: codes.get(name, name)})
        self._vocabulary = now

    def state(
        self, nation: str, territory: str, units: Units, inherited: Units, codes: Mapping[str, str]
    ) -> None:
        """So that the nation has just these units there."""
        vocabulary, rows = self._vocabulary, self._rows()
        own = [row for row in rows if vocabulary.nations.get(self._cell(row, NATION)) == nation]
        here = [r for r in own if vocabulary.territories.get(self._cell(r, TERRITORY)) == territory]
        wanted, before = Counter(units), Counter(inherited)
        for spare in here if wanted == before else here[1:]:
            self._records.remove(spare)
        if wanted == before:
            return
        row = here[0] if here else self._new_row(nation, territory, own)
        action, cells = fold(self._cell(row, ACTION)), {}
        if action == Action.ADD and wanted >= before:
            wanted -= before
        elif action == Action.REMOVE and wanted <= before:
            wanted = before - wanted
        elif ACTION in self._columns and (action or not here):
            cells[ACTION] = Action.SET.value
        for unit in (unit for unit in codes if wanted[unit] and unit not in self._columns):
            self._add_column(unit, codes[unit])
        for unit in (unit for unit in codes if unit in self._columns):
            if self._cell(row, unit) not in (str(wanted[unit]), str(wanted[unit] or "")):
                cells[unit] = str(wanted[unit] or "")
        self._write(row, cells)

    def _rows(self) -> list[_Record]:
        return [record for record in self._records if record.cells and record is not self._header]

    def _new_row(self, nation: str, territory: str, own: list[_Record]) -> _Record:
        """Below the nation's others, and so above any row of totals."""
        named = [r for r in self._rows() if self._vocabulary.nations.get(self._cell(r, NATION))]
        above, row = (own or named or [self._header])[-1], _Record("", [])
        self._records.insert(self._records.index(above) + 1, row)
        self._write(row, {NATION: nation, TERRITORY: territory})
        return row

    def _cell(self, row: _Record, column: str) -> str:
        cells = dict(zip(self._columns, row.cells or (), strict=False))
        return cells.get(column, "").strip()

    def _write(self, row: _Record, changes: Mapping[str, str]) -> None:
        cells = list(row.cells or ())
        cells += [""] * (len(self._columns) - len(cells))
        for column, text in changes.items():
            cells[self._columns.index(column)] = text
        if changes:
            self._lay_out(row, cells)

    def _add_column(self, unit: str, heading: str) -> None:
        """The rows that have none of the unit need no cell for it."""
        self._columns.append(unit)
        self._write(self._header, {unit: heading})

    def _drop_column(self, index: int) -> None:
        del self._columns[index]
        for row in (self._header, *self._rows()):
            if (cells := row.cells) and index < len(cells):
                self._lay_out(row, [*cells[:index], *cells[index + 1 :]])

    def _lay_out(self, row: _Record, cells: list[str]) -> None:
        row.cells, row.text = cells, as_csv([cells], self._delimiter).removesuffix("\n")
