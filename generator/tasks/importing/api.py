"""Text in either notation, to CSV."""

import os
import re
from pathlib import Path

from generator.base.diagnostics import Place, as_faults, refusal
from generator.base.tables.delimited import as_csv
from generator.base.text import decode_text, doubtful_letters, is_office_file, read_bytes
from generator.tasks.importing.log import ImportedTable, ImportLog, Line, quoted
from generator.tasks.importing.name_source import NameSource

MAX_CHARACTERS = 300_000


def import_text(
    text: str,
    scenario: str | os.PathLike[str] | None = None,
    *,
    name: str = "text",
    map: str | os.PathLike[str] | None = None,
    game: str | None = None,
) -> ImportedTable:
    """Turn a typed deployment or order of battle into a table.

    A deployment uses the names of `scenario`, by default the one that most bundled ones extend.
    Or it uses those of `map`, a TripleA map's folder, zip or game XML, where `game` chooses
    among its games. `name` is what notes and faults call the text. Raises InputError if it holds
    no forces.
    """
    return _import(text, NameSource(scenario, map, game), ImportLog(name))


def import_bytes(raw: bytes, name: str, source: NameSource) -> ImportedTable:
    text, report = decode_text(raw, Place(name)), ImportLog(name)
    for told in doubtful_letters(raw, name):
        report.note(told.place.line or 1, "doubt", told.message)
    return _import(text, source, report)


def import_file(file: str, source: NameSource) -> ImportedTable:
    """A text file, or every sheet of a workbook, one below the other."""
    raw = read_bytes(Path(file))
    if not is_office_file(raw):
        return import_bytes(raw, file, source)
    from generator.base.tables.workbook import read_workbook

    sheets = {name: rows for name, rows in read_workbook(raw, file).items() if rows}
    lines: list[tuple[Place, str]] = []
    for name, rows in sheets.items():
        if len(sheets) > 1:  # each nation may have a sheet, with its name on the tab
            lines.append((Place(file, sheet=name), name))
        margin = min((i for row in rows for i, cell in enumerate(row.cells) if cell), default=0)
        lines += [(row.place, "\t".join(row.cells[margin:]).rstrip("\t")) for row in rows]
    text = "\n".join(line for _, line in lines)
    return _import(text, source, ImportLog(file, [place for place, _ in lines]))


def _import(text: str, source: NameSource, report: ImportLog) -> ImportedTable:
    from generator.tasks.importing.markup import plain_lines
    from generator.tasks.importing.scan.reader import is_order_of_battle

    if len(text) > MAX_CHARACTERS:
        raise refusal(
            "over-limit",
            Place(report.file),
            f"the text has more than {MAX_CHARACTERS:,} characters",
        )
    # A table that held control characters could not be read back.
    text = re.sub(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]", " ", text)
    lines, struck = plain_lines(text)
    for number, passage in struck:
        report.note(number, "left out", f"{quoted(passage)} is struck out")
    if is_order_of_battle(lines):
        if source.map is not None:
            message = "this text is an order of battle for hexes, which uses no map's names"
            raise refusal("bad-argument", Place("--map"), message)
        return _order(lines, report)
    return _deployment(lines, source, report)


def _order(lines: list[Line], report: ImportLog) -> ImportedTable:
    from generator.scenario.order_of_battle.counter_table import counter_rows
    from generator.scenario.order_of_battle.site_table import SiteRow
    from generator.tasks.importing.scan.reader import read_order

    counters, sites = read_order(lines, report)
    later = sum(counter.turn > 0 for counter in counters)
    return ImportedTable(
        kind="order of battle",
        csv=as_csv(counter_rows(counters)),
        sites_csv=as_csv([SiteRow._fields, *sites]) if sites else "",
        summary=f"an order of battle (counters: {len(counters) - later} at first, {later} later)",
        notes=report.notes,
        faults=as_faults(report.faults),
    )


def _deployment(lines: list[Line], source: NameSource, report: ImportLog) -> ImportedTable:
    from generator.scenario.strategic.force_table import NATION, TERRITORY
    from generator.tasks.importing.deployment.reader import read_deployment

    game = source.read(report)
    forces = read_deployment(lines, game, report)
    if not forces:
        message = f'found no forces of {game.title}; write lines like "Territory: 2 Inf, 1 Art"'
        report.faults.add("not-understood", Place(report.file), message)
        raise report.faults.error()
    header = [NATION, TERRITORY, *game.columns.values()]
    rows = [
        [force.nation, force.territory, *(force.units.get(unit, "") for unit in game.columns)]
        for force in forces
    ]
    total = sum(sum(force.units.values()) for force in forces)
    return ImportedTable(
        kind="force table",
        csv=as_csv([header, *rows]),
        sites_csv="",
        summary=f"a force table for {game.title} (rows: {len(forces)}, units: {total})",
        notes=report.notes,
        faults=as_faults(report.faults),
    )
