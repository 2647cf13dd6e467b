"""The commands that help to write a scenario."""

from pathlib import Path
from typing import Any

import click

import generator
from generator.cli.progress import showing_progress
from generator.cli.reporting import say

_MOST_NAMES = 40
_WIDEST_COLUMN = 60


@click.command()
@click.argument("folder", metavar="ID", type=click.Path(path_type=Path))
@click.option("--from", "parent", metavar="SCENARIO", help="Start a variant that extends this.")
@click.option(
    "--region",
    metavar="WEST,SOUTH,EAST,NORTH",
    help="Draft a whole scenario for this box, in degrees. West and south are negative.",
)
@click.option("--year", type=int, help="Whose borders and forces it has; by default the latest.")
@click.option("--areas", type=int, metavar="N", help="About how many, on land and at sea.")
@click.option("--seed", type=int, metavar="N", help="Another gives other areas.")
def new(folder: Path, parent: str | None, region: str | None, **options: Any) -> None:
    """Start a variant of a scenario, or draft any region.

    ID is the name of its new folder.
    """
    given = {name: value for name, value in options.items() if value is not None}
    if parent is not None and region is None:
        if given:
            raise click.UsageError(f"--{next(iter(given))} needs --region, in place of --from")
        made = generator.new_variant(folder, parent)
    elif region is not None and parent is None:
        with showing_progress(folder.name) as progress:
            made = generator.new_scenario(folder, region, progress=progress, **given)
    else:
        raise click.UsageError("give either --from SCENARIO or --region=WEST,SOUTH,EAST,NORTH")
    say(f"Made {made}. Edit the files there, then run:")
    say(f'  triplea-gen install "{made}"' if " " in str(made) else f"  triplea-gen install {made}")


@click.command()
@click.argument("words", metavar="WORD", nargs=-1, required=True)
@click.option("--all", "shows_all", is_flag=True, help="List every match, not only the best.")
def names(words: tuple[str, ...], shows_all: bool) -> None:
    """Find countries, provinces, states, seas and towns by name.

    Prints each as board.toml wants it.
    """
    found = generator.find_names(" ".join(words))
    shown = found if shows_all else found[:_MOST_NAMES]
    width = min(max(len(name.line) for name in shown), _WIDEST_COLUMN)
    for name in shown:
        click.echo(f"{name.line:{width}}  # {name.note}")
    if len(found) > len(shown):
        say(f"... and {len(found) - len(shown)} more; --all shows them")


@click.command()
@click.argument("file", type=click.Choice(["scenario", "campaign", "board"]), default="scenario")
def schema(file: str) -> None:
    """Print the JSON Schema of scenario.toml or board.toml.

    A text editor can complete and check keys with it.
    A campaign is the scenario.toml of a game on hexes.
    """
    from generator.scenario.json_schema import json_schema

    click.echo(json_schema(file), nl=False)
