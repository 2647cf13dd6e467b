"""The commands that show forces without building a map."""

import json

import click

from generator.cli.options import settings_option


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
    "--explain", is_flag=True, help="Show each nation's target, the value reached and the rounding."
)
def forces(scenario: str, settings: dict[str, str], form: str, explain: bool) -> None:
    """Show the starting forces that a build would have."""
    from generator.forces import explanation
    from generator.forces.deployment import deploy
    from generator.reports import force_data, force_text
    from generator.scenario.load import load_any
    from generator.scenario.model import Scenario

    loaded = load_any(scenario, settings)
    if not isinstance(loaded, Scenario):
        from generator.reports.campaign.forces import set_up_report

        if explain:
            raise click.UsageError("--explain shows the weights, and a campaign on hexes has none.")
        text = set_up_report(loaded, form)
    elif form == "json":
        data = force_data.forces_data(loaded, deploy(loaded))
        if explain:
            data["explanation"] = force_data.accounts_data(explanation.explain(loaded))
        text = json.dumps(data, indent=2) + "\n"
    elif explain and form == "csv":
        text = force_data.accounts_csv(explanation.explain(loaded))
    elif explain:
        text = force_text.accounts_text(loaded, explanation.explain(loaded))
    elif form == "csv":
        text = force_data.forces_csv(loaded, deploy(loaded))
    else:
        text = force_text.forces_text(loaded, deploy(loaded))
    click.echo(text, nl=False)


@click.command()
@click.argument("first", metavar="SCENARIO")
@click.argument("second", metavar="SCENARIO")
@settings_option
def diff(first: str, second: str, settings: dict[str, str]) -> None:
    """Show what differs between two scenarios: units, value, rules.

    --set changes the second one.
    """
    from generator.reports.differences import differences_text
    from generator.reports.operations import diff

    click.echo(differences_text(diff(first, second, settings=settings)), nl=False)
