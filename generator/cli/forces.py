"""The commands that show forces without building a map."""

from typing import Literal

import click

from generator.cli.options import settings_option
from generator.cli.reporting import report, showing_progress


@click.command()
@click.argument("scenario")
@settings_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "json"], case_sensitive=False),
    default="table",
    show_default=True,
    help="The CSV is a valid force table. With --explain it holds the explanation, and for a "
    "campaign on hexes the counters.",
)
@click.option(
    "--explain",
    is_flag=True,
    help="Show how each nation's total was reached, and why its units stand where they do.",
)
def forces(
    scenario: str, settings: dict[str, str], form: Literal["table", "csv", "json"], explain: bool
) -> None:
    """Show the starting forces that a build would have."""
    from generator.tasks.rulesets.interface import NothingToExplain
    from generator.tasks.show.api import forces_report

    try:
        with showing_progress(scenario) as progress:
            text, warnings = forces_report(scenario, settings, form, explain, progress)
    except NothingToExplain as reason:
        raise click.UsageError(str(reason)) from None
    report(warnings)
    click.echo(text, nl=False)


@click.command()
@click.argument("first", metavar="SCENARIO")
@click.argument("second", metavar="SCENARIO")
@settings_option
def diff(first: str, second: str, settings: dict[str, str]) -> None:
    """Show what differs between two scenarios: units, value, rules.

    --set changes the second one.
    """
    from generator.render.reports.differences import differences_text
    from generator.tasks.show.api import compare

    with showing_progress(second) as progress:
        found, warnings = compare(first, second, settings, progress)
    report(warnings)
    click.echo(differences_text(found), nl=False)
