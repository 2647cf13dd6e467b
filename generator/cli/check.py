"""The command that finds faults in a map."""

import json
from collections import Counter
from typing import TYPE_CHECKING

import click

import generator
from generator.base.diagnostics import diagnostics_of
from generator.cli.options import format_option
from generator.cli.progress import showing_progress
from generator.cli.reporting import as_json, report, say

if TYPE_CHECKING:
    from generator.tasks.check.finding import Finding


def _suppressions(
    _context: click.Context, _option: click.Parameter, lines: tuple[str, ...]
) -> tuple[str, ...]:
    from generator.triplea.check.suppression import parse_suppression

    for line in lines:
        try:
            parse_suppression(line)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None
    return lines


def _with_occurrences(finding: "Finding") -> dict[str, object]:
    (told,) = diagnostics_of([finding])
    occurrences = list(map(as_json, diagnostics_of(finding.occurrences)))
    return {**as_json(told), "count": finding.count, "occurrences": occurrences}


@click.command()
@click.argument("path")
@format_option("text", "json")
@click.option(
    "--ignore",
    metavar="CODE[:NAME]",
    multiple=True,
    callback=_suppressions,
    help="Leave out the findings with this code, or those that also involve this name. "
    "May be repeated.",
)
@click.option(
    "--all",
    "shows_all",
    is_flag=True,
    help="Show every finding, and each repeat of a cause by itself.",
)
def check(path: str, form: str, ignore: tuple[str, ...], shows_all: bool) -> None:
    """Find faults in any TripleA map, or in a scenario.

    PATH is a map's folder, its zip, a game's XML, or a SCENARIO. The exit status is 1 if there
    are errors: faults for which TripleA refuses the map, or play breaks.
    """
    from generator.tasks.check.screenful import screenful

    with showing_progress(path) as progress:
        findings = generator.check(path, ignore=ignore, grouped=not shows_all, progress=progress)
    counts = Counter(finding.severity for finding in findings)
    if form == "json":
        listed = list(map(_with_occurrences, findings))
        totals = {"errors": counts["error"], "warnings": counts["warning"]}
        click.echo(json.dumps({**totals, "findings": listed}, indent=2))
    else:
        report(findings, listing=True, shown=None if shows_all else screenful(findings))
        totals_told = (f"{n} {severity}{'s' * (n != 1)}" for severity, n in sorted(counts.items()))
        say(", ".join(totals_told) or "No faults found")
    if counts["error"]:
        raise click.exceptions.Exit(1)
