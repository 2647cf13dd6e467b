"""The command that redeploys someone else's map."""

from pathlib import Path

import click

import generator
from generator.cli.options import force_option, id_option, output_option, settings_option
from generator.cli.reporting import report, say, showing_progress


@click.command()
@click.argument("path", metavar="MAP")
@click.option("--game", metavar="NAME", help="Which of the map's games; by default the first.")
@output_option
@settings_option
@click.option("--strengths", metavar="FILE", help="Your own CSV table of national strengths.")
@click.option("--mapping", metavar="FILE", help="Which nations and units the map's stand for.")
@id_option
@force_option
def apply(
    path: str,
    game: str | None,
    output: Path,
    settings: dict[str, str],
    strengths: str | None,
    mapping: str | None,
    id: str | None,
    force: bool,
) -> None:
    """Copy any TripleA map, with starting forces by the Gilbert method.

    MAP is the map's folder or its zip, and is left as it is. Writes the copy's zip, its set-up
    chart, and a draft of the mapping file. --set takes the keys under "weights".

    The method sets what each player's forces are worth. They keep the map's unit types and places,
    unless you set weights.spread to "fronts" or "capital".
    """
    with showing_progress(path) as progress:
        applied = generator.apply(
            path,
            output,
            game=game,
            strengths=strengths,
            mapping=mapping,
            settings=settings,
            id=id,
            force=force,
            progress=progress,
        )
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
    if mapping is None:
        say(f"To match players or units otherwise, edit {applied.mapping} and use --mapping.")
    say(f'Copy the zip into TripleA\'s folder downloadedMaps, and choose "{applied.game}".')
