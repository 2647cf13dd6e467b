"""Rewrites tables that have a column for each unit, or for each territory, as lists."""

import re
from dataclasses import dataclass
from itertools import zip_longest

from generator.base.names import fold
from generator.base.tables.delimited import split_line
from generator.base.tables.rules import (
    MAX_COUNT,
    failure,
    is_aside,
    is_comment,
    is_number,
    lacks_value,
    parse_number,
)
from generator.tasks.importing.arrivals import LATER, TURN, speaks_of_start
from generator.tasks.importing.deployment.lexicon import Lexicon
from generator.tasks.importing.deployment.spelling import words_of
from generator.tasks.importing.deployment.tokens import TokenKind, shape, tokenize
from generator.tasks.importing.log import ImportLog, Line, quoted

_SPACES = " "
_DELIMITERS = ("\t", ",", ";", _SPACES)
_NATION_HEADINGS = frozenset({"nation", "power", "country", "owner", "player"})
_TURN_HEADINGS = frozenset({"turn", "round", "arrives", "arrival", "enters", "entry"})
_NOTHING = re.compile(r"[-.0]?")
_LONGEST_HEADER = 2000


@dataclass(frozen=True)
class _Grid:
    header: str
    delimiter: str
    headings: list[str]
    is_unit: list[bool]

    def cells(self, row: str) -> list[str] | None:
        if self.delimiter == _SPACES:
            return self._aligned_cells(row)
        cells = _split(row, self.delimiter)
        return cells if len(cells) > 1 and not any(cells[len(self.headings) :]) else None

    def _aligned_cells(self, row: str) -> list[str] | None:
        """Where a row leaves blanks, each number belongs to the heading right above it."""
        first_unit = self.is_unit.index(True)
        columns = list(re.finditer(r"\S+", self.header))[first_unit:]
        numbers = list(re.finditer(r"(?<!\S)(?:[0-9]+|[-.])(?!\S)", row))
        if not numbers or len(row[numbers[0].start() :].split()) != len(numbers):
            return None
        counts = [number[0] for number in numbers]
        if len(numbers) != len(columns):
            counts = [
                "".join(
                    n[0] for n in numbers if n.start() < column.end() and column.start() < n.end()
                )
                for column in columns
            ]
            if list(filter(None, counts)) != [number[0] for number in numbers]:
                return None
        return [row[: numbers[0].start()], *[""] * (first_unit - 1), *counts]


def without_grids(lines: list[Line], lexicon: Lexicon, report: ImportLog) -> list[Line]:
    rewritten = []
    table = None
    territories: list[str] = []
    for index, (number, text) in enumerate(lines):
        below = [below.text for below in lines[index + 1 : index + 4]]
        if header := _header(text, below, lexicon):
            table, territories = header, []
            # Each nation may have a table of its own, with its name in the corner.
            if lexicon.exact(words_of(table.headings[0])):
                rewritten.append(Line(number, table.headings[0]))
            for heading in table.headings:
                if _is_aside(heading):
                    report.note(number, "left out", f"the column {quoted(heading)}")
        elif across := _territories_across(text, below, lexicon):
            table, territories = None, across
        elif territories and _is_unit_row(cells := _split(text, "\t"), lexicon):
            if _has_failed(cells[1:], territories, number, report):
                continue
            for name, count in zip_longest(territories, cells[1:], fillvalue=""):
                if not _NOTHING.fullmatch(count):
                    rewritten.append(
                        Line(number, f"{name or 'No heading'}: {_count(count)} {cells[0]}")
                    )
        elif table and (row := table.cells(text)) and any(map(_is_figure, row)):
            if is_comment(tuple(row)):
                report.note(number, "left out", f"the comment {quoted(text)}")
            elif not _has_failed(row, table.headings, number, report):
                rewritten.append(Line(number, _as_list(table, row)))
        else:
            rewritten.append(Line(number, text))
    return rewritten


def _is_figure(cell: str) -> bool:
    return is_number(cell) or lacks_value(cell)


def _has_failed(cells: list[str], headings: list[str], line: int, report: ImportLog) -> bool:
    read = (cell for cell, heading in zip(cells, headings, strict=False) if not _is_aside(heading))
    if failed := next(filter(lacks_value, read), None):
        report.fault(line, failure(failed), "invalid-value")
    return bool(failed)


def _header(text: str, below: list[str], lexicon: Lexicon) -> _Grid | None:
    """A row with units for headings, and numbers not far below it."""
    if re.search("[0-9:]", text) or len(text) > _LONGEST_HEADER:
        return None
    if text.startswith("   ") and "\t" not in text:
        text = f"_{text[1:]}"  # stands in for the empty corner of a table in columns
    for delimiter in _DELIMITERS:
        headings = _split(text, delimiter)
        cells_below = (cell for row in below for cell in _split(row, delimiter)[1:])
        if len(headings) < 2 or not any(map(is_number, cells_below)):
            continue
        is_unit = [shape(tokenize(heading, lexicon)) == TokenKind.UNIT for heading in headings]
        # Prose has spaces and commas too.
        is_table = delimiter == "\t" or (sum(is_unit) > 1 and any(is_unit[:4]))
        has_names = not is_unit[0] or (delimiter != _SPACES and "territory" in map(fold, headings))
        if is_table and any(is_unit) and has_names and "," not in "".join(headings):
            return _Grid(text, delimiter, headings, is_unit)
    return None


def _territories_across(text: str, below: list[str], lexicon: Lexicon) -> list[str]:
    """The headings of a table that has a row for each unit."""
    names = _split(text, "\t")[1:]
    if len(names) < 2 or not below or not _is_unit_row(_split(below[0], "\t"), lexicon):
        return []
    return names if any(shape(tokenize(name, lexicon)) == TokenKind.NAME for name in names) else []


def _is_unit_row(cells: list[str], lexicon: Lexicon) -> bool:
    return len(cells) > 1 and shape(tokenize(cells[0], lexicon)) == TokenKind.UNIT


def _split(row: str, delimiter: str) -> list[str]:
    return row.split() if delimiter == _SPACES else split_line(row, delimiter)


def _is_aside(heading: str) -> bool:
    """A set-up that was posted often gives each row's worth in IPC."""
    return is_aside(heading) or fold(heading) == "value"


def _count(cell: str) -> str:
    """What is no count stays as it was written, for the reader of lists to refuse."""
    try:
        return str(parse_number(cell, MAX_COUNT, whole=True))
    except ValueError:
        return cell


def _as_list(table: _Grid, cells: list[str]) -> str:
    """A row in the words of a list: "Nation: Territory: 2 Inf, 1 Art"."""
    names: list[str] = []
    stacks, arrivals = [], []
    for cell, heading, is_unit in zip_longest(cells, table.headings, table.is_unit, fillvalue=""):
        cell, heading = str(cell).strip(), str(heading)
        if _NOTHING.fullmatch(cell):
            continue
        if fold(heading) in _TURN_HEADINGS:
            if not speaks_of_start(cell) and fold(cell) != "start":
                arrivals.append(f" (turn {_count(cell)})" if is_number(cell) else " (later)")
        elif _is_aside(heading):
            arrivals += [f" ({when})" for when in re.findall(f"(?i){TURN}|{LATER}", cell)]
        elif is_unit or is_number(cell):
            if names or fold(heading):
                stacks.append(f"{_count(cell)} {heading}")
        else:
            names.insert(0 if fold(heading) in _NATION_HEADINGS else len(names), cell)
    return ": ".join([*names, ", ".join(stacks)]) + "".join(arrivals)
