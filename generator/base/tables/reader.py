"""Finds a table's header in a file, and reads its rows by their headings."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from generator.base.diagnostics import Faults, InputError, Place, refusal
from generator.base.english import listed
from generator.base.names import Names, fold
from generator.base.tables import rules
from generator.base.tables.delimited import DELIMITERS, delimited_rows, respread
from generator.base.tables.sheet import RawRow
from generator.base.text import decode_text, is_office_file, read_bytes

# A spreadsheet writes a ticked box in its own language.
_YES = frozenset({"yes", "y", "x", "true", "1", "wahr", "vrai", "verdadero"})
_NO = frozenset({"", "no", "n", "false", "0", "falsch", "faux", "falso"})


class Row(Struct, frozen=True):
    """A cell that cannot be read is reported, and counts as empty."""

    place: Place
    cells: dict[str, tuple[str, Place]]
    faults: Faults

    def text(self, heading: str) -> str:
        return self.cells[heading][0] if heading in self.cells else ""

    def at(self, heading: str) -> Place:
        return self.cells[heading][1] if heading in self.cells else self.place

    def required(self, heading: str) -> str:
        if not self.text(heading):
            self.faults.add("missing-entry", self.at(heading), f"this row has no {heading}")
        return self.text(heading)

    def number(self, heading: str, most: int, *, default: int = 0, whole: bool = False) -> Fraction:
        try:
            if not rules.is_nothing(self.text(heading)):
                return rules.parse_number(self.text(heading), most, whole=whole)
        except ValueError as problem:
            self.reject(heading, str(problem))
        return Fraction(default)

    def count(self, heading: str) -> int:
        return int(self.number(heading, rules.MAX_COUNT, whole=True)) if self.text(heading) else 0

    def required_count(self, heading: str) -> int:
        self.required(heading)
        return self.count(heading)

    def flag(self, heading: str) -> bool:
        answer = self.text(heading).casefold()
        if answer not in _YES | _NO:
            self.reject(heading, 'should be "yes", "no" or empty')
        return answer in _YES

    def choice(self, names: Names) -> str | None:
        """The cell under the heading `names.kind`, which must be one of `names`."""
        written, place = self.text(names.kind), self.at(names.kind)
        if written:
            return names.resolve(written[:80], place, self.faults)
        self.faults.add("missing-entry", place, f"this row names no {names.kind}")
        return None

    def reject(self, heading: str, problem: str) -> None:
        message = f'{heading} "{self.text(heading)[:80]}" {problem}'
        self.faults.add("invalid-value", self.at(heading), message)


class FoundTable(NamedTuple):
    titles: list[RawRow]
    header: RawRow
    body: Iterable[RawRow]


def read_table(
    path: Path,
    required: Sequence[str],
    others: Sequence[Names],
    faults: Faults,
    is_key: Callable[[str], object] = bool,
) -> list[Row]:
    """The header is the first row with the first two of `required`; InputError if there is none.

    A row above it is a title, unless it has a number beside a cell that `is_key` knows.
    """
    titles, header, body = find_header(path, required[:2])
    columns = _columns(header, required, others, faults)
    for title in titles:
        words = (cell for cell in title.cells if cell and not cell.isdigit())
        if any(map(str.isdigit, title.cells)) and any(map(is_key, words)):
            faults.add("table-layout", title.place, "this row stands above the column headings")
    headings = list(map(fold, header.cells))
    rows = (
        _row(raw, columns, required[:2], faults)
        for raw in map(respread, body)
        if any(raw.cells) and not rules.is_comment(raw.cells)
        if any(
            fold(cell) != heading
            for cell, heading in zip_longest(raw.cells, headings, fillvalue="")
        )
    )
    return [row for row in rows if row]


def holds_table(path: Path, keys: Sequence[str]) -> bool:
    try:
        find_header(path, keys)
    except InputError as error:
        return error.diagnostics[0].code == "ambiguous-file"
    return True


def find_header(path: Path, keys: Sequence[str]) -> FoundTable:
    raw, file = read_bytes(path), str(path)
    if is_office_file(raw):
        return _table_in_workbook(raw, path, keys)
    return table_in_text(decode_text(raw, Place(file)), file, keys)[0]


def table_in_text(text: str, file: str, keys: Sequence[str]) -> tuple[FoundTable, str]:
    """With its delimiter."""
    for in_comment in (False, True):
        for delimiter in DELIMITERS:
            if table := _split(delimited_rows(text, delimiter, file), keys, in_comment):
                return table, delimiter
    raise _no_header(Place(file, 1), keys)


def _table_in_workbook(raw: bytes, path: Path, keys: Sequence[str]) -> FoundTable:
    from generator.base.tables.workbook import read_workbook

    tables = {
        name: table
        for name, rows in read_workbook(raw, str(path)).items()
        if (table := _split(rows, keys, False) or _split(rows, keys, True))
    }
    chosen = [name for name in tables if fold(name) == fold(path.stem)] or list(tables)
    if not chosen:
        raise _no_header(Place(str(path)), keys)
    if len(chosen) > 1:
        sheets = listed([f'"{name}"' for name in chosen])
        message = f'the sheets {sheets} each hold a table; name the one to read "{path.stem}"'
        raise refusal("ambiguous-file", Place(str(path)), message)
    return tables[chosen[0]]


def _no_header(place: Place, keys: Sequence[str]) -> InputError:
    wanted = listed([f'"{key}"' for key in keys])
    return refusal("table-layout", place, f"no row has the column headings {wanted}")


def _split(rows: Iterable[RawRow], keys: Sequence[str], in_comment: bool) -> FoundTable | None:
    """A header may begin with "#", but one that was commented out yields to one that was not."""
    titles: list[RawRow] = []
    rest = (row for row in rows if any(row.cells))
    for row in rest:
        is_comment = rules.is_comment(row.cells)
        if is_comment == in_comment and set(map(fold, keys)) <= set(map(fold, row.cells)):
            return FoundTable(titles, row, rest)
        if not is_comment:
            titles.append(row)
    return None


def _columns(
    header: RawRow, required: Sequence[str], others: Sequence[Names], faults: Faults
) -> list[str | None]:
    """The proper spelling of each heading: None for a column that is not read, "" for none."""
    known = [Names("column", required), *others]
    columns: list[str | None] = []
    for index, heading in enumerate(header.cells):
        place = header.cell_place(index)
        column = heading and next(filter(None, (names.get(heading) for names in known)), None)
        if column is None and not rules.is_aside(heading):
            faults.add("unknown-name", place, known[-1].unknown(heading))
        if column and column in columns:
            faults.add("given-twice", place, f'there are two columns for "{heading}"')
        columns.append(column)
    if missing := ", ".join(f'"{heading}"' for heading in required if heading not in columns):
        raise refusal("table-layout", header.place, f"the table has no column {missing}")
    return columns


def _row(raw: RawRow, columns: list[str | None], keys: Sequence[str], faults: Faults) -> Row | None:
    """None for a row of totals, one with nothing but asides, and one that lacks a value."""
    read = [
        (column, cell, raw.cell_place(index))
        for index, (column, cell) in enumerate(zip_longest(columns, raw.cells, fillvalue=""))
        if column is not None
    ]
    cells = {column: (cell, place) for column, cell, place in read if column}
    filled = [cell for _, cell, _ in read if cell]
    key_cells = [cells[key][0] for key in keys]
    if not filled or rules.is_total(key_cells, filled) or rules.is_total(key_cells, raw.cells):
        return None
    has_failed = False
    for column, cell, place in read:
        if rules.lacks_value(cell):
            faults.add("invalid-value", place, rules.failure(cell))
            has_failed = True
        elif cell and not column:
            faults.add("table-layout", place, f'"{cell[:80]}" stands in a column without a heading')
    return None if has_failed else Row(raw.place, cells, faults)
