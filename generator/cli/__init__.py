"""The `triplea-gen` command."""

import sys
from contextlib import suppress
from typing import Any

import click

from generator.base.diagnostics import InputError, Place, refusal
from generator.cli import apply, build, check, forces, importing, new, playtest, studio
from generator.cli.reporting import AS_JSON, report, use_utf8_when_piped


class _Commands(click.Group):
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
    """Turn a force table and a page of rules into a map for TripleA.

    SCENARIO is the id of a bundled scenario, or the path of a scenario folder.
    """
    context.meta[AS_JSON] = messages == "json"


for command in (
    studio.studio,
    build.list_,
    build.build,
    build.install,
    build.board,
    new.new,
    new.names,
    new.schema,
    forces.forces,
    forces.diff,
    importing.import_,
    check.check,
    apply.apply,
    playtest.playtest,
    playtest.tune,
):
    main.add_command(command)
