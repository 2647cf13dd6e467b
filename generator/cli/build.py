"""The commands that make maps."""

from pathlib import Path
from typing import Any

import click

import generator
from generator.base.diagnostics import Fault
from generator.cli.batch import make_each
from generator.cli.options import force_option, id_option, output_option, settings_option
from generator.cli.progress import showing_progress
from generator.cli.reporting import report, say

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
    """Write a map's zip, a picture of it, and its set-up chart.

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

    def build_one(scenario: str) -> "generator.InstalledMap | None":
        with showing_progress(scenario) as progress:
            built = generator.build(scenario, output, progress=progress, **options)
        report(built.warnings)
        say(f"Wrote {built.zip}, {built.picture.name} and {built.chart.name}")
        return _install(scenario, maps_dir, options, built.warnings) if also_install else None

    make_each(_chosen(scenarios, options), sketch_one if draft else build_one, watch)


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
    make_each(
        _chosen(scenarios, options), lambda scenario: _install(scenario, maps_dir, options), watch
    )


def _install(
    scenario: str, maps_dir: Path | None, options: dict[str, Any], told: tuple[Fault, ...] = ()
) -> "generator.InstalledMap":
    with showing_progress(scenario) as progress:
        installed = generator.install(scenario, maps_dir, progress=progress, **options)
    report(warning for warning in installed.warnings if warning not in told)
    return installed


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
    if not scenarios:
        scenarios = tuple(generator.list_scenarios())
        say(f"Making all {len(scenarios)} bundled maps, which can take some minutes.")
    return scenarios
