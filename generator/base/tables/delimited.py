"""CSV, as a spreadsheet of any language saves it."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from generator.base.diagnostics import Place, refusal
from generator.base.tables.sheet import MAX_ROWS, RawRow, tidy

DELIMITERS = ",;\t|"


def delimited_rows(text: str, delimiter: str, file: str) -> Iterator[RawRow]:
    # With the empty last line, a quote that is left open always reaches past its own.
    lines = [*text.split("\n"), ""]
    start = count = 0
    while start < len(lines):
        place = Place(file, start + 1)
        if (count := count + 1) > MAX_ROWS + 2:
            message = f"the table has more than the limit of {MAX_ROWS:,} rows"
            raise refusal("over-limit", place, message)
        try:
            cells, length = _record(lines, start, delimiter, place)
        except csv.Error as error:
            raise refusal("syntax", place, f"this row cannot be read: {error}") from None
        yield RawRow(place, tuple(map(tidy, cells)))
        start += length


def _record(lines: list[str], start: int, delimiter: str, place: Place) -> tuple[list[str], int]:
    """The cells of the row that begins at `start`, and how many lines it takes."""
    reader = csv.reader(
        (lines[index] + "\n" for index in range(start, len(lines))),
        delimiter=delimiter,
        skipinitialspace=delimiter != "\t",
    )
    cells = next(reader)
    below = "\n".join(lines[start + 1 : start + reader.line_num])
    if reader.line_num == 1:
        return cells, 1
    # A ditto mark, or a quote left open, would swallow the rows down to the next quote mark.
    apart = re.escape(delimiter)
    is_closed = (lines[start] + below).count('"') % 2 == 0
    closes_at_a_cell_start = re.match(rf'(?:[^"\n]*\n)*+[^"{apart}]*{apart}[^"]*{apart} *"', below)
    marks = _ditto_marks(lines[start], delimiter)
    if is_closed and not closes_at_a_cell_start and not (marks and marks[-1].start() == 0):
        return cells, reader.line_num
    if marks:
        return split_line(lines[start], delimiter), 1
    raise refusal("syntax", place, "a quote opens here and is never closed")


def _ditto_marks(line: str, delimiter: str) -> list[re.Match[str]]:
    apart = re.escape(delimiter)
    return list(re.finditer(rf'(?<![^{apart}]) *" *(?={apart}|$)', line))


def split_line(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2 and (marks := _ditto_marks(line, delimiter)):
        line = line[: marks[-1].start()] + '""""' + line[marks[-1].end() :]
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != "\t"))
    except csv.Error:
        cells = [line]
    return list(map(tidy, cells))


def respread(row: RawRow) -> RawRow:
    """Excel, where it expects semicolons, opens a file of commas as one column, and saves both."""
    if not row.cells or any(row.cells[1:]):
        return RawRow(row.place, (*row.cells[:-1], *(last.rstrip(";") for last in row.cells[-1:])))
    packed = row.cells[0].rstrip(";")
    delimiter = max(DELIMITERS, key=packed.count)
    if packed.count(delimiter) < 2:
        return row
    return RawRow(row.place, tuple(split_line(packed, delimiter)))


def as_csv(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def list_separator() -> str:
    """What Excel expects between cells: in much of Europe, a semicolon."""
    if sys.platform == "win32":
        import winreg

        with (
            suppress(OSError),
            winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key,
        ):
            if winreg.QueryValueEx(key, "sList")[0] == ";":
                return ";"
    return ","
