"""The command that turns text into a table."""

import sys
from pathlib import Path

import click

import generator
from generator.base.diagnostics import InputError, Place, refusal
from generator.base.saving import replace_files, writing_to
from generator.base.tables.files import WORKBOOK_SUFFIXES
from generator.base.text import MAX_FILE_BYTES, read_text
from generator.cli.options import game_option
from generator.cli.reporting import report, say

_STANDARD_INPUT = "standard input"


@click.command("import")
@click.argument("file")
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="The CSV file to write, in place of standard output.",
)
@click.option(
    "--for", "scenario", metavar="SCENARIO", help="Whose names of territories and units to use."
)
@click.option(
    "--map",
    "map_path",
    metavar="MAP",
    help="Use the names of this TripleA map: folder, zip or XML.",
)
@game_option
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
def import_(
    file: str,
    output: Path | None,
    scenario: str | None,
    map_path: str | None,
    game: str | None,
    force: bool,
) -> None:
    """Turn a typed set-up or order of battle into a CSV table.

    FILE may be a workbook, or - for standard input.
    Lists every repair, and every line that was not understood.
    """
    from generator.tasks.importing.api import import_bytes, import_file
    from generator.tasks.importing.name_source import NameSource

    names = NameSource(scenario, map_path, game)
    if file == "-":
        table = import_bytes(_standard_input(), _STANDARD_INPUT, names)
    else:
        table = import_file(file, names)
    if output is None or str(output) == "-":
        click.echo(table.csv.encode(), nl=False)
        outcome = "Imported"
        is_partial = bool(table.sites_csv)
    else:
        outcome = f"Wrote {' and '.join(map(str, _save(table, output, force)))},"
        is_partial = False
    report(table.notes)
    if is_partial:
        say("This table holds the counters alone. With -o, forts and other sites are written too.")
    say(f"{outcome} {table.summary}.")
    if table.faults:
        raise InputError(table.faults)


def _standard_input() -> bytes:
    if sys.stdin.isatty():
        say("Paste the text, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).")
    return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)


def _save(table: "generator.ImportedTable", output: Path, force: bool) -> list[Path]:
    from generator.scenario.order_of_battle.load import table_names

    with writing_to(output):
        if output.is_dir():
            raise refusal(
                "in-the-way", Place(str(output)), "this is a folder; give -o the name of a file"
            )
        if output.suffix.casefold() in WORKBOOK_SUFFIXES:
            message = f'import writes CSV; name the file "{output.stem}.csv"'
            raise refusal("bad-argument", Place(str(output)), message)
        texts = {
            output: table.csv,
            output.with_name(f"{table_names(output.stem)[1]}.csv"): table.sites_csv,
        }
        # Without its mark, a spreadsheet on Windows takes UTF-8 for another encoding.
        contents = {
            path: text.encode("utf-8" if text.isascii() else "utf-8-sig")
            for path, text in texts.items()
            if text
        }
        for path in contents:
            if path.exists() and not (path.is_file() and (force or _is_blank_table(path))):
                raise refusal(
                    "in-the-way",
                    Place(str(path)),
                    "this exists already; give --force to replace a file",
                )
        output.parent.mkdir(parents=True, exist_ok=True)
        replace_files(contents)
    return list(contents)


def _is_blank_table(path: Path) -> bool:
    """As `new` writes it: headings, and nothing to lose."""
    from generator.base.tables.reader import holds_table
    from generator.scenario.strategic.force_table import NATION, TERRITORY

    return holds_table(path, (NATION, TERRITORY)) and "\n" not in read_text(path).strip()
