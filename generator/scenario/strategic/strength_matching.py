"""Finds the table that `weights.strengths` names, and each nation's row in it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, Faults, Place, diagnostic, refusal
from generator.base.names import Names
from generator.base.suggestions import nearest_name
from generator.base.tables.files import table_stem
from generator.scenario.named_tables import find_named_table
from generator.scenario.strategic.strengths import (
    STRENGTHS_FOLDER,
    NationStrength,
    Strengths,
    bundled_tables,
    read_strengths,
)


class Matched(NamedTuple):
    rows: Mapping[str, NationStrength] = {}
    """By the scenario's name for the nation."""
    warnings: tuple[Diagnostic, ...] = ()


def matched_strengths(
    written: str | None, folders: Sequence[Path], nations: Names, place: Place, faults: Faults
) -> Matched:
    """`folders` are the scenario's, nearest first, and `place` is where the name is written."""
    if written is not None:
        with faults.collecting():
            path = _find(written, folders, place)
            table = read_strengths(str(path.absolute()))
            rows = _rows_by_nation(table, nations)
            if not rows:
                message = (
                    f'weights.strengths has no effect: "{written}" has a row for none of the '
                    'nations; to give a nation a row of another name, write aliases.ROW = "NATION"'
                )
                return Matched(rows, (diagnostic("no-effect", place, message),))
            is_own = path.parent != STRENGTHS_FOLDER
            return Matched(rows, tuple(_slips(table, rows, nations.names)) if is_own else ())
    return Matched()


def _find(written: str, folders: Sequence[Path], place: Place) -> Path:
    if path := find_named_table(written, (*folders, STRENGTHS_FOLDER), place):
        return path
    stem = table_stem(written)
    raise refusal(
        "unknown-name",
        place,
        f'there is no table of strengths "{written}"; put {stem}.csv in the scenario\'s folder, '
        f"or choose from {', '.join(bundled_tables())}",
    )


def _rows_by_nation(table: Strengths, nations: Names) -> dict[str, NationStrength]:
    """A row serves one nation. Proper names count before aliases, on both sides."""
    spellings = [*((name, name) for name in table.nations), *table.aliases.items()]
    proper = Names(nations.kind, nations.names)
    found: dict[str, str] = {}
    for names in (proper, nations):
        for spelling, row in spellings:
            if (nation := names.get(spelling)) and row not in found.values():
                found.setdefault(nation, row)
    return {nation: table.nations[row] for nation, row in found.items()}


def _slips(
    table: Strengths, rows: Mapping[str, NationStrength], nations: Collection[str]
) -> Iterator[Diagnostic]:
    """A row that is left out, though it is named much like a nation that lacks one."""
    lacking = [nation for nation in nations if nation not in rows]
    for row in table.nations.values():
        if row not in rows.values() and (meant := nearest_name(row.name, lacking)):
            message = (
                f'this row is left out, since no nation is called "{row.name}"; '
                f'if it is for "{meant}", write that name'
            )
            yield diagnostic("no-effect", row.place, message)
