"""The commands that print something of a scenario, and write no file."""

import json
from typing import Literal

import click

import generator
from generator.cli.options import format_option, settings_option
from generator.cli.progress import showing_progress
from generator.cli.reporting import report


@click.command("list")
def list_() -> None:
    """Name the bundled scenarios, then the example variants."""
    from generator.scenario.inheritance import example_folders

    scenarios, examples = generator.list_scenarios(examples=True), example_folders()
    width = max(map(len, scenarios))
    for map_id, name in scenarios.items():
        click.echo(f"{map_id:{width}}  {name}{' (an example)' if map_id in examples else ''}")


@click.command()
@click.argument("scenario")
@settings_option
@format_option(
    "table",
    "csv",
    "json",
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


@click.command()
@click.argument("scenario")
@click.option("--geojson", is_flag=True, help="As GeoJSON, which is the default.")
def board(scenario: str, geojson: bool) -> None:
    """Print the land territories in longitude and latitude."""
    click.echo(json.dumps(generator.board_geojson(scenario)))
