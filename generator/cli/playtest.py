"""The commands that let AIs play a map."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import click

import generator
from generator.base.progress import Progress
from generator.cli.options import (
    force_option,
    format_option,
    game_option,
    output_option,
    settings_option,
)
from generator.cli.progress import showing_progress
from generator.cli.reporting import report, say
from generator.cli.study_values import parse_range, parse_sweep, parse_target
from generator.tasks.playtest import Ai

_OPTIONS_OF_PLAY = (
    click.option("--rounds", metavar="N", default=20, help="A longer game counts as undecided."),
    click.option(
        "--ai",
        type=click.Choice(get_args(Ai), case_sensitive=False),
        default="fast",
        help="Which of TripleA's AIs plays every side.",
    ),
    settings_option,
    game_option,
    click.option(
        "--jobs", metavar="N", type=int, help="Games at once; by default one a core, at most 4."
    ),
    click.option("--timeout", metavar="SECONDS", default=900.0, help="A longer round has hung."),
    click.option(
        "--engine",
        metavar="PATH",
        type=click.Path(path_type=Path),
        help="TripleA's folder, if it is in no usual place.",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster."),
    format_option("text", "json"),
    output_option,
    force_option,
)


def _options_of_play(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS_OF_PLAY):
        command = option(command)
    return command


@contextmanager
def _playing(subject: str) -> Iterator[Progress]:
    try:
        with showing_progress(subject) as progress:
            yield progress
    except KeyboardInterrupt:
        say("Stopped. The finished games are kept, and the same command goes on from there.")
        raise SystemExit(130) from None


@click.command(context_settings={"show_default": True})
@click.argument("subject", metavar="SCENARIO_OR_MAP")
@click.option("--games", metavar="N", default=20, help="How many games, for each swept value.")
@click.option(
    "--sweep",
    metavar="KEY=A,B,C",
    multiple=True,
    callback=parse_sweep,
    help="Compare values of a dotted key of scenario.toml side by side.",
)
@_options_of_play
def playtest(subject: str, form: str, **options: Any) -> None:
    """Let TripleA's AIs play a scenario or map, to see who wins.

    Each game is kept as it ends, so the same command goes on with an interrupted study.
    """
    from generator.tasks.playtest.text import playtest_json, playtest_text

    with _playing(subject) as progress:
        study = generator.playtest(subject, progress=progress, **options)
    report(study.warnings)
    click.echo(playtest_json(study) if form == "json" else playtest_text(study), nl=False)
    say(f"Wrote {study.page}")
    if not any(balance.finished for balance in study.balances):
        raise click.ClickException("no game finished; their logs say why")


@click.command(context_settings={"show_default": True})
@click.argument("scenario")
@click.option(
    "--vary",
    metavar="KEY=LOW..HIGH",
    required=True,
    multiple=True,
    callback=parse_range,
    help="A number of scenario.toml and its range, like rules.bids.POWER=0..30.",
)
@click.option(
    "--target",
    metavar="SIDE=PERCENT",
    multiple=True,
    callback=parse_target,
    help="The share of the games that a side should win; by default an even one for the first.",
)
@click.option("--games", metavar="N", default=100, help="How many games in all, with earlier ones.")
@_options_of_play
def tune(scenario: str, form: str, **options: Any) -> None:
    """Find the bid, or other number, that evens a game of AIs.

    Each game is kept as it ends, so the same command goes on with an interrupted search.
    Games that playtest has kept count too.
    """
    from generator.tasks.tune.text import tuning_json, tuning_text

    with _playing(scenario) as progress:
        tuning = generator.tune(scenario, progress=progress, **options)
    report(tuning.warnings)
    click.echo(tuning_json(tuning) if form == "json" else tuning_text(tuning), nl=False)
    say(f"Wrote {tuning.page}")
