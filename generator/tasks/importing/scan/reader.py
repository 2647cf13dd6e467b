"""Reads an order of battle statement by statement."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.base.diagnostics import refusal
from generator.scenario.order_of_battle.counter_table import check_replacements
from generator.scenario.order_of_battle.model import Arm, Counter, OrderOfBattle
from generator.scenario.order_of_battle.placement import Placement
from generator.scenario.order_of_battle.site_table import SiteRow
from generator.tasks.importing.arrivals import speaks_of_start
from generator.tasks.importing.log import ImportLog, Line, NoteKind, quoted
from generator.tasks.importing.scan.counters import read_counters
from generator.tasks.importing.scan.exchanges import Exchange, settle
from generator.tasks.importing.scan.ocr_errors import misread_names, number, outline
from generator.tasks.importing.scan.placing import PlacementReader
from generator.tasks.importing.scan.sites import read_sites
from generator.tasks.importing.scan.statements import (
    ScannedStatement,
    StatementKind,
    cut,
    looks_like_counters,
)
from generator.tasks.importing.scan.timetable import Timetable, is_time_heading, names_a_time

MAX_COUNTERS = 10_000
UNNAMED_FORMATION = "Unassigned"
_HEADING = re.compile(r"[^\W_][^:]{0,78}[^.,:]:?")


def is_order_of_battle(lines: list[Line]) -> bool:
    unheard = ImportLog("")
    statements = cut(lines, unheard)
    return any(
        statement.kind is StatementKind.COUNTERS and read_counters(statement, unheard)
        for statement in statements
    )


def read_order(lines: list[Line], report: ImportLog) -> tuple[tuple[Counter, ...], list[SiteRow]]:
    statements = cut(lines, report)
    sites = [
        row
        for statement in statements
        if statement.kind is StatementKind.SITES
        for row in read_sites(statement, report)
    ]
    entries = list(_entries(statements, report))
    _mend_ids(entries, report)
    placed = [counter for entry in entries if isinstance(entry, list) for counter in entry]
    listed = OrderOfBattle(tuple(placed))
    counters = tuple(
        counter
        for entry in entries
        for counter in (entry if isinstance(entry, list) else settle(entry, listed, report))
    )
    for counter in counters:
        if counter.arm is Arm.GROUND and not counter.id:
            report.note(counter.place.line or 0, "doubt", f'"{counter.label}" has no id')
    check_replacements(OrderOfBattle(counters), report.faults)
    return counters, sites


def _entries(
    statements: list[ScannedStatement], report: ImportLog
) -> Iterator[list[Counter] | Exchange]:
    placer = PlacementReader(statements, report)
    timetable = Timetable(report)
    formation, total = UNNAMED_FORMATION, 0
    placement: Placement | None = None
    exchange: Exchange | None = None
    marked = []
    for statement, following in zip(statements, [*statements[1:], None], strict=False):
        is_prose = False
        turn = timetable.turn
        if statement.kind is StatementKind.COUNTERS and (
            turn is None or _names_own_time(statement)
        ):
            when = quoted(timetable.heading) if turn is None else "this line"
            cure = 'put a line such as "Turn 3:" above these counters instead'
            message = f"left out {quoted(statement.text, 1000)}: {when} says that they come later"
            report.fault(statement.line, f"{message}; {cure}")
        elif statement.kind is StatementKind.COUNTERS and (
            read := read_counters(statement, report)
        ):
            timetable.has_counters = True
            total += len(read)
            if total > MAX_COUNTERS:
                raise refusal(
                    "over-limit",
                    report.place(statement.line),
                    f"more than {MAX_COUNTERS:,} counters",
                )
            counters = [
                replace(counter, formation=formation, turn=turn or 0, placement=placement or ())
                for counter in read
            ]
            if exchange:
                (exchange.arriving if exchange.has_turned else exchange.leaving).extend(counters)
            else:
                if placement is None:
                    report.note(statement.line, "doubt", "no placement is given; wrote anywhere")
                yield counters
        elif statement.kind is StatementKind.PLACE:
            placement, exchange = placer.read(statement), None
            if following is None or following.kind not in (
                StatementKind.COUNTERS,
                StatementKind.OTHER,
            ):
                report.note(statement.line, "doubt", "no counters follow this placement")
        elif statement.kind is StatementKind.EXCHANGE:
            placement, exchange = None, Exchange(statement.line)
            if turn is not None:
                yield exchange
        elif statement.kind is StatementKind.TO and exchange:
            exchange.has_turned = True
        elif statement.kind is StatementKind.TURN:
            timetable.turn = number(statement.text.split()[1].rstrip(":"))
            placement, exchange = None, None
        elif statement.kind is StatementKind.SITES:
            pass
        elif statement.kind is StatementKind.COUNTERS or looks_like_counters(statement.text):
            report.fault(
                statement.line, f"left out {quoted(statement.text)}: cannot read these counters"
            )
        elif statement.kind is StatementKind.OTHER and is_time_heading(statement.text):
            heads_counters = following is not None and following.kind is StatementKind.COUNTERS
            timetable.read(statement.line, statement.text, heads_counters=heads_counters)
            is_wordy = not re.search("[0-9]", statement.text)
            placement, exchange = None, None
            if _is_heading(statement, following) and timetable.turn is None and is_wordy:
                formation = statement.text.rstrip(":")
        elif _is_heading(statement, following):
            if speaks_of_start(statement.text):
                timetable.turn = 0
            formation, placement, exchange = statement.text.rstrip(":"), None, None
        else:
            is_prose = True
        marked.append((Line(statement.line, statement.text), is_prose))
    report.skip_prose(marked)


def _names_own_time(statement: ScannedStatement) -> bool:
    """A counter's id may look like a short form, as "T2" does."""
    return names_a_time(re.sub(r"\b[A-Z][0-9]+\b", "", statement.text))


def _is_heading(statement: ScannedStatement, following: ScannedStatement | None) -> bool:
    opens_list = following and following.kind not in (
        StatementKind.OTHER,
        StatementKind.SITES,
        StatementKind.TO,
    )
    return statement.kind is StatementKind.OTHER and bool(
        opens_list and _HEADING.fullmatch(statement.text)
    )


def _mend_ids(entries: list[list[Counter] | Exchange], report: ImportLog) -> None:
    lists = [
        counters
        for entry in entries
        for counters in ([entry] if isinstance(entry, list) else [entry.leaving, entry.arriving])
    ]
    meant = misread_names(
        counter.id for counters in lists for counter in counters if counter.arm is Arm.GROUND
    )
    for counters in lists:
        for index, counter in enumerate(counters):
            words = counter.id.split()
            for word in filter(meant.__contains__, words):
                kind: NoteKind = "repair" if outline(word) == outline(meant[word]) else "doubt"
                report.reread(counter.place.line or 0, word, meant[word], kind)
            counters[index] = replace(counter, id=" ".join(meant.get(word, word) for word in words))
