"""The command that opens the studio."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click

from generator.cli.reporting import say


@click.command()
@click.argument("scenario", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="By default, any free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--shortcut", is_flag=True, help="On Windows, put a shortcut to the studio on the desktop."
)
def studio(scenario: str | None, port: int, no_browser: bool, shortcut: bool) -> None:
    """Make and change maps by eye, in the browser. New ones go into the current folder."""
    if shortcut:
        from generator.studio.shortcut import documents_folder, make_shortcut

        say(f'Made "{make_shortcut()}". It keeps your maps in "{documents_folder()}".')
        return
    from generator.scenario.inheritance import scenario_folder
    from generator.studio.server import Server

    server = Server(Path.cwd(), None if scenario is None else scenario_folder(scenario), port)
    click.echo(server.address)
    click.echo("The studio is running. To stop it, press Ctrl+C here, or Quit on its first page.")
    if not no_browser:
        # Some browsers return only once they are closed.
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
