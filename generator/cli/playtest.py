"""The commands that let AIs play a map."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import click

import generator
from generator.base.progress import Progress
from generator.cli.options import force_option, output_option, settings_option
from generator.cli.reporting import report, say, showing_progress
from generator.tasks.playtest import Ai

# A comma in quotes, in a list or in a table belongs to its value.
_VALUE = re.compile(r"""(?:"[^"]*"|\[[^\]]*\]|\{[^}]*\}|[^,])+""")
_NUMBER = r"\s*([-+]?\d{0,12}\.?\d{1,12})\s*"


def _sweep(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, list[str]] | None:
    if not given:
        return None
    if len(given) > 1:
        raise click.BadParameter("a study sweeps one key; fix the others with --set")
    key, _, listed = given[0].partition("=")
    values = [value.strip() for value in _VALUE.findall(listed) if value.strip()]
    if not key.strip() or not values:
        raise click.BadParameter(f'"{given[0]}" should be KEY=A,B,C, like weights.multiplier=4,6,8')
    return key.strip(), values


def _range(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, float, float]:
    if len(given) > 1:
        raise click.BadParameter("tune varies one key; fix the others with --set")
    found = re.fullmatch(rf"(.*\S)\s*={_NUMBER}\.\.{_NUMBER}", given[0])
    if not found:
        raise click.BadParameter(
            f'"{given[0]}" should be KEY=LOW..HIGH with two numbers, like weights.multiplier=4..7.5'
        )
    return found[1].strip(), float(found[2]), float(found[3])


def _target(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, float] | None:
    if not given:
        return None
    if len(given) > 1:
        raise click.BadParameter("one value can aim at the share of only one side")
    found = re.fullmatch(rf"(.*\S)\s*={_NUMBER}%?", given[0])
    if not found:
        raise click.BadParameter(f'"{given[0]}" should be SIDE=PERCENT, like Axis=50')
    return found[1].strip(), float(found[2])


_OPTIONS_OF_PLAY = (
    click.option("--rounds", metavar="N", default=20, help="A longer game counts as undecided."),
    click.option(
        "--ai",
        type=click.Choice(get_args(Ai), case_sensitive=False),
        default="fast",
        help="Which of TripleA's AIs plays every side.",
    ),
    settings_option,
    click.option("--game", metavar="NAME", help="Which of the map's games; by default the first."),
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
    click.option(
        "--format",
        "form",
        type=click.Choice(["text", "json"], case_sensitive=False),
        default="text",
    ),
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
    callback=_sweep,
    help="Compare values of a dotted key of scenario.toml side by side.",
)
@_options_of_play
def playtest(subject: str, form: str, **options: Any) -> None:
    """Let TripleA's AIs play a scenario or any map, and report its balance.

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
    callback=_range,
    help="A number of scenario.toml and its range, like rules.bids.POWER=0..30.",
)
@click.option(
    "--target",
    metavar="SIDE=PERCENT",
    multiple=True,
    callback=_target,
    help="The share of the games that a side should win; by default an even one for the first.",
)
@click.option("--games", metavar="N", default=100, help="How many games in all, with earlier ones.")
@_options_of_play
def tune(scenario: str, form: str, **options: Any) -> None:
    """Find the bid, or other number, at which a side wins its share of AI games.

    Each game is kept as it ends, so the same command goes on with an interrupted search.
    Games that playtest has kept count too.
    """
    from generator.tasks.tune.text import tuning_json, tuning_text

    with _playing(scenario) as progress:
        tuning = generator.tune(scenario, progress=progress, **options)
    report(tuning.warnings)
    click.echo(tuning_json(tuning) if form == "json" else tuning_text(tuning), nl=False)
    say(f"Wrote {tuning.page}")
