"""Makes several maps in turn, and tells at the end how that went."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import click

import generator
from generator.base.diagnostics import InputError
from generator.base.english import listed
from generator.cli.reporting import printable, report, say

Make = Callable[[str], "generator.InstalledMap | None"]


def make_each(scenarios: Sequence[str], make: Make, watch: bool) -> None:
    """With `watch`, each is made again whenever it is saved, until Ctrl+C."""
    if not watch:
        raise click.exceptions.Exit(0 if _all_made(scenarios, make) else 1)

    from generator.tasks.build.watching import saved_scenarios

    with suppress(KeyboardInterrupt):
        for changed in saved_scenarios(scenarios):
            _all_made(changed, make)
            say("Watching for changes. Press Ctrl+C to stop.")


def _all_made(scenarios: Sequence[str], make: Make) -> bool:
    """A fault in one scenario does not keep the others from being made."""
    are_several = len(scenarios) > 1
    installed, failed = [], []
    try:
        for number, scenario in enumerate(scenarios, 1):
            if are_several:
                say(f"{number} of {len(scenarios)}: {scenario}")
            try:
                if made := make(scenario):
                    installed.append(made)
            except InputError as error:
                report(error.faults)
                failed.append(scenario)
    finally:
        # Whoever stops a long run with Ctrl+C can still play what it has installed.
        _tell_where_to_find(installed)
        if failed and are_several:
            say(f"Not made, because of the errors above: {listed(failed)}")
    return not failed


def _tell_where_to_find(maps: Sequence["generator.InstalledMap"]) -> None:
    start = 'Start TripleA, press "Select Game" and choose'
    if len(maps) == 1:
        say(f"Installed {maps[0].folder}")
        say(f"{start} {_games(maps[0])}.")
    elif maps:
        say(f"Installed {len(maps)} maps in {maps[0].folder.parent}")
        say(f"{start} a game:")
        width = max(len(installed.id) for installed in maps)
        for installed in maps:
            say(f"  {installed.id:{width}}  {_games(installed)}")


def _games(installed: "generator.InstalledMap") -> str:
    return listed((f'"{printable(name)}"' for name in installed.games), "or")
