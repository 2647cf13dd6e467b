"""The commands that make maps."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

import generator
from generator.cli.options import force_option, id_option, output_option, settings_option
from generator.cli.reporting import report, say, showing_progress

scenarios_argument = click.argument("scenarios", metavar="[SCENARIO]...", nargs=-1)
maps_dir_option = click.option(
    "--maps-dir",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="TripleA's downloadedMaps folder, if you have moved it.",
)
watch_option = click.option(
    "--watch", is_flag=True, help="Do it again whenever a file of the scenario is saved."
)


@click.command("list")
def list_() -> None:
    """Name the bundled scenarios, then the example variants."""
    from generator.scenario.inheritance import example_folders

    scenarios, examples = generator.list_scenarios(examples=True), example_folders()
    width = max(map(len, scenarios))
    for map_id, name in scenarios.items():
        click.echo(f"{map_id:{width}}  {name}{' (an example)' if map_id in examples else ''}")


@click.command()
@scenarios_argument
@output_option
@settings_option
@id_option
@watch_option
@click.option("--draft", is_flag=True, help="Only draw the board, quickly, and mark its faults.")
@click.option("--install", "also_install", is_flag=True, help="Install the map as well.")
@maps_dir_option
@force_option
def build(
    scenarios: tuple[str, ...],
    output: Path,
    watch: bool,
    draft: bool,
    also_install: bool,
    maps_dir: Path | None,
    **options: Any,
) -> None:
    """Write a map's zip, a picture of its start position, and its set-up chart.

    With no SCENARIO, builds all the bundled scenarios but the examples.
    """
    if maps_dir and not also_install:
        raise click.UsageError("--maps-dir needs --install")
    if draft and (also_install or options["settings"]):
        raise click.UsageError("--draft draws only the board, so it takes no --install or --set")

    def sketch_one(scenario: str) -> None:
        sketch = generator.sketch_board(scenario, output, id=options["id"], force=options["force"])
        say(f"Wrote {sketch.picture}")
        if sketch.faults:
            raise generator.InputError(sketch.faults)

    def build_one(scenario: str) -> None:
        with showing_progress(scenario) as progress:
            built = generator.build(scenario, output, progress=progress, **options)
        report(built.warnings)
        say(f"Wrote {built.zip}, {built.picture.name} and {built.chart.name}")
        if also_install:
            installed = generator.install(scenario, maps_dir, **options)
            report(warning for warning in installed.warnings if warning not in built.warnings)
            _tell(installed)

    _run(_chosen(scenarios, options), sketch_one if draft else build_one, watch)


@click.command()
@scenarios_argument
@maps_dir_option
@settings_option
@id_option
@watch_option
@force_option
def install(scenarios: tuple[str, ...], maps_dir: Path | None, watch: bool, **options: Any) -> None:
    """Build a map and put it where TripleA finds it.

    With no SCENARIO, installs all the bundled scenarios but the examples.
    """

    def install_one(scenario: str) -> None:
        with showing_progress(scenario) as progress:
            installed = generator.install(scenario, maps_dir, progress=progress, **options)
        report(installed.warnings)
        _tell(installed)

    _run(_chosen(scenarios, options), install_one, watch)


@click.command()
@click.argument("scenario")
@click.option("--geojson", is_flag=True, help="As GeoJSON, which is the default.")
def board(scenario: str, geojson: bool) -> None:
    """Print the land territories in longitude and latitude."""
    click.echo(json.dumps(generator.board_geojson(scenario)))


def _tell(installed: "generator.InstalledMap") -> None:
    say(f'Installed {installed.folder}. Start TripleA and press "Select Game".')


def _chosen(scenarios: tuple[str, ...], options: dict[str, Any]) -> tuple[str, ...]:
    from generator.scenario.inheritance import scenario_folder

    for scenario in scenarios:
        try:
            scenario_folder(scenario)
        except generator.InputError:
            if "=" in scenario:
                raise click.UsageError(f'write --set before "{scenario}"') from None
            # The word may be the rest of a value, so no map is made with its first part alone.
            if options["settings"]:
                raise
    if options["id"] is not None and len(scenarios) != 1:
        raise click.UsageError("--id needs exactly one SCENARIO")
    return scenarios or tuple(generator.list_scenarios())


def _run(scenarios: tuple[str, ...], make: Callable[[str], None], watch: bool) -> None:
    """A fault in one scenario does not keep the others from being made."""

    def succeeds(scenario: str) -> bool:
        try:
            make(scenario)
        except generator.InputError as error:
            report(error.faults)
            if len(scenarios) > 1:
                say(f"So {scenario} was not made.")
            return False
        return True

    if not watch:
        outcomes = [succeeds(scenario) for scenario in scenarios]
        raise click.exceptions.Exit(0 if all(outcomes) else 1)

    from generator.tasks.build.watching import saved_scenarios

    with suppress(KeyboardInterrupt):
        for changed in saved_scenarios(scenarios):
            for scenario in changed:
                succeeds(scenario)
            say("Watching for changes. Press Ctrl+C to stop.")
