"""The command that redeploys someone else's map."""

from typing import Any

import click

import generator
from generator.cli.options import (
    force_option,
    game_option,
    id_option,
    output_option,
    settings_option,
)
from generator.cli.progress import showing_progress
from generator.cli.reporting import report, say


@click.command()
@click.argument("path", metavar="MAP")
@game_option
@output_option
@settings_option
@click.option("--strengths", metavar="FILE", help="Your own CSV table of national strengths.")
@click.option("--mapping", metavar="FILE", help="Which nations and units the map's stand for.")
@id_option
@force_option
def apply(path: str, **options: Any) -> None:
    """Copy any map, with starting forces by the Gilbert method.

    MAP is the map's folder or its zip, and is left as it is. Writes the copy's zip, its set-up
    chart, and a draft of the mapping file. --set takes the keys under "weights".

    The method sets what each player's forces are worth. They keep the map's unit types and places,
    unless you set weights.spread to "fronts" or "capital".
    """
    with showing_progress(path) as progress:
        applied = generator.apply(path, progress=progress, **options)
    report(applied.warnings)
    for player, nations in applied.nations.items():
        before, after = applied.original_values[player], applied.values[player]
        change = f"worth {after}, was {before}" if before or after else "no forces of its own"
        say(f"{player}: {', '.join(nations)} ({change})")
    say(
        f"From an income of {applied.income} the method asks for {applied.target:.0f}; "
        f"the forces are worth {applied.value}."
    )
    say(f"Wrote {applied.zip} and {applied.chart.name}.")
    if options["mapping"] is None:
        say(f"To match players or units otherwise, edit {applied.mapping} and use --mapping.")
    say(f'Copy the zip into TripleA\'s folder downloadedMaps, and choose "{applied.game}".')
