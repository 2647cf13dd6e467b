"""Cuts a scanned text into its statements, whichever way they were wrapped or run together."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from generator.tasks.importing.log import ImportLog, Line, quoted
from generator.tasks.importing.markup import without_bullet
from generator.tasks.importing.scan.timetable import is_time_heading


class StatementKind(Enum):
    COUNTERS = auto()
    PLACE = auto()
    EXCHANGE = auto()
    """Opens a list of counters that leave play."""
    TO = auto()
    """Opens the list of those that replace them."""
    TURN = auto()
    SITES = auto()
    OTHER = auto()


@dataclass
class ScannedStatement:
    kind: StatementKind
    line: int
    text: str


COUNT = r"(?<![^\s:])(?P<count>[1-9][0-9]?|[lI|]) ?x"
_STARTS = {
    StatementKind.SITES: r"^(?i:capital|fort(?:s|ress|resses|ified hexsides)|[^:]{0,30}airfields?"
    r"|rail capacity|intrinsic AA|air unit repair):.*",
    StatementKind.COUNTERS: rf"{COUNT}(?=[ .]?[0-9A-Z]| l|$)",
    StatementKind.PLACE: r"(?:\b(?:Place|PLACE)|^place) "
    r"(?i:in|at|on|within|anywhere|east|west|north|south)",
    StatementKind.EXCHANGE: r"\b(?i:mobili[sz]e|convert|upgrade|reorgani[sz]e) ?:",
    StatementKind.TO: r"\bto ?:",
    StatementKind.TURN: r"^(?i:turn) [0-9lI]{1,3}(?i: reinforcements)?(?: ?:|$)",
}
_START = re.compile("|".join(f"(?P<{kind.name}>{pattern})" for kind, pattern in _STARTS.items()))
_WHOLE = (StatementKind.EXCHANGE, StatementKind.TO, StatementKind.TURN)
_LONGEST_STATEMENT = 1000


def cut(lines: list[Line], report: ImportLog) -> list[ScannedStatement]:
    statements: list[ScannedStatement] = []
    for number, text in lines:
        found = _statements_of(number, " ".join(without_bullet(text).split()))
        for before, statement in zip([None, *found], found, strict=False):
            if before and statement.kind is not StatementKind.TO and not _leads_on(before):
                report.note(number, "repair", f"began a new line at {quoted(statement.text, 40)}")
            if (
                statements
                and statement.kind is StatementKind.OTHER
                and _is_unfinished(statements[-1], statement)
            ):
                statements[-1].text += f" {statement.text}"
            else:
                statements.append(statement)
    return statements


def _statements_of(line: int, text: str) -> list[ScannedStatement]:
    edges = [(0, StatementKind.OTHER)]
    for start in _START.finditer(text):
        kind = next(kind for kind in _STARTS if start[kind.name])
        edges.append((start.start(), kind))
        if kind in _WHOLE:
            edges.append((start.end(), StatementKind.OTHER))
    ends = [*(start for start, _ in edges[1:]), len(text)]
    statements = (
        ScannedStatement(kind, line, text[start:end].strip())
        for (start, kind), end in zip(edges, ends, strict=True)
    )
    return [statement for statement in statements if statement.text]


def _leads_on(statement: ScannedStatement) -> bool:
    return statement.kind in _WHOLE or statement.text.endswith(" and")


def _is_unfinished(statement: ScannedStatement, following: ScannedStatement) -> bool:
    if len(statement.text) > _LONGEST_STATEMENT or looks_like_counters(following.text):
        return False
    if is_time_heading(following.text):
        return False
    if statement.kind is StatementKind.PLACE:
        return not statement.text.endswith((":", "."))
    return statement.kind is not StatementKind.OTHER and statement.text.endswith(",")


def looks_like_counters(text: str) -> bool:
    rating = r"(?<![0-9:])[0-9]{1,2}-[0-9R]\S{0,4} ?[A-Za-z ]{2,30} (?:X|I|1|Cadre)"
    aircraft = r"\b[0-9]{1,2}[A-Z]{1,3}[0-9]{1,2} \S{1,5}/"
    listed = r"^\S{1,2} ?[xX] ?[0-9]|: ?[0-9]{1,3} ?x? ?[A-Z][a-z]{1,2}\b|AA ?="
    return bool(re.search(f"{rating}|{aircraft}|{listed}", text))
