"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path

import click


def _settings(
    _context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str]:
    settings: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise click.BadParameter(f'"{pair}" should be KEY=VALUE, like weights.multiplier=8')
        settings[key.strip()] = value
    return settings


settings_option = click.option(
    "--set",
    "settings",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_settings,
    help="Change a dotted key of scenario.toml for this run. May be repeated.",
)
id_option = click.option(
    "--id", metavar="ID", help="Give the map another id, so that it installs alongside."
)
force_option = click.option(
    "--force", is_flag=True, help="Replace files that triplea-generator did not write."
)
game_option = click.option(
    "--game", metavar="NAME", help="Which of the map's games; by default the first."
)
output_option = click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default="output",
    show_default=True,
    help="The folder to write to.",
)


def format_option(
    *forms: str, help: str = "For people, or for programs."
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The first form is the default."""
    choice = click.Choice(forms, case_sensitive=False)
    return click.option(
        "--format", "form", type=choice, default=forms[0], show_default=True, help=help
    )
