"""Prints diagnostics as text or JSON, and what a command has to say on its way."""

import io
import json
import sys
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

import click

from generator.base.diagnostics import Diagnostic, DiagnosticView, diagnostics_of

AS_JSON = "generator.messages_as_json"
"""The key, in click's `meta`, of what --messages asks for."""

_MOST_SHOWN = 200
_COLOURS = {"error": "red", "warning": "yellow"}


def use_utf8_when_piped() -> None:
    """Windows would otherwise pick a code page that cannot hold every name."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")


def say(message: str) -> None:
    """On standard error, unless a program is reading that."""
    if not wants_json():
        click.echo(message, err=True)


def report(
    views: Iterable[DiagnosticView],
    *,
    listing: bool = False,
    shown: Iterable[DiagnosticView] | None = None,
) -> None:
    """Diagnostics go to standard error. A `listing` is a command's result, with codes and cures.

    If a listing is to show only some of them, it counts the rest.
    """
    diagnostics = diagnostics_of(views)
    if wants_json():
        for told in diagnostics:
            click.echo(json.dumps(as_json(told)), err=True)
    elif listing:
        _list_by_code(diagnostics, diagnostics if shown is None else diagnostics_of(shown))
    else:
        errors = [told for told in diagnostics if told.severity == "error"]
        for told in (
            *(told for told in diagnostics if told.severity != "error"),
            *errors[:_MOST_SHOWN],
        ):
            # What the engine said may have several lines.
            say(_as_text(told, unescaped="\n\t"))
        if len(errors) > _MOST_SHOWN:
            say(f"... and {len(errors) - _MOST_SHOWN} more")


def _list_by_code(every: Iterable[Diagnostic], shown: Iterable[Diagnostic]) -> None:
    unlisted = Counter(told.code for told in every)
    in_order = sorted(shown, key=lambda told: (told.severity != "error", told.code))
    for (code, cure), group in groupby(in_order, lambda told: (told.code, told.cure)):
        for told in group:
            click.echo(f"{_as_text(told)} [{code}]")
            unlisted[code] -= 1
        if unlisted[code]:
            click.echo(f"  ... and {unlisted[code]} more; --all shows them")
        click.echo(f"  hint: {cure}")


def as_json(told: Diagnostic) -> dict[str, object]:
    place = told.place
    return {
        "code": told.code,
        "severity": told.severity,
        "file": place.file,
        "sheet": place.sheet,
        "line": place.line,
        "column": place.column,
        "names": told.names,
        "message": told.message,
        "hint": told.cure,
    }


def _as_text(told: Diagnostic, unescaped: str = "") -> str:
    label = told.code.replace("-", " ")
    if colour := _COLOURS.get(told.severity):
        label = click.style(told.severity, fg=colour, bold=True)
    return f"{printable(str(told.place))}: {label}: {printable(told.message, unescaped)}"


def printable(text: str, unescaped: str = "") -> str:
    """A stranger's names must not steer the terminal, and an invisible character should show."""
    return "".join(
        sign if sign.isprintable() or sign in unescaped else ascii(sign)[1:-1] for sign in text
    )


def wants_json() -> bool:
    context = click.get_current_context(silent=True)
    return bool(context and context.meta.get(AS_JSON))
