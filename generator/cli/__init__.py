"""The `triplea-gen` command."""

import sys
from contextlib import suppress
from typing import Any

import click

from generator.base.diagnostics import InputError, Place, refusal
from generator.cli import apply, build, check, importing, new, playtest, show, studio
from generator.cli.reporting import AS_JSON, report, use_utf8_when_piped


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """As they were added, which is as a new user needs them."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        use_utf8_when_piped()
        try:
            return super().invoke(ctx)
        except InputError as error:
            report(error.faults)
            ctx.exit(1)

    def main(self, *args: Any, **options: Any) -> Any:
        try:
            return super().main(*args, **options)
        except OSError as error:
            if not error.filename:
                # What stays in the buffer would fail again as Python ends.
                with suppress(OSError):
                    sys.stdout.close()
            place = Place(str(error.filename or "standard output"))
            report(refusal("cannot-write", place, f"{error.strerror or error}").faults)
            sys.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="triplea-generator")
@click.option(
    "--messages",
    type=click.Choice(["text", "json"], case_sensitive=False),
    default="text",
    help="With json, standard error has one JSON object a line, for each error, warning and note.",
)
@click.pass_context
def main(context: click.Context, messages: str) -> None:
    """Make maps for TripleA. To work by eye, begin with the command "studio".

    A SCENARIO is a folder of yours, or one of those that "list" names.
    For the options of a command, put --help after it.
    """
    context.meta[AS_JSON] = messages == "json"


for command in (
    studio.studio,
    show.list_,
    build.install,
    build.build,
    new.new,
    show.forces,
    show.diff,
    importing.import_,
    check.check,
    apply.apply,
    playtest.playtest,
    playtest.tune,
    new.names,
    show.board,
    new.schema,
):
    main.add_command(command)
