"""Finds a table that scenario.toml names: the scenario's own, or else a bundled one."""

from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from generator.base.diagnostics import Place, refusal
from generator.base.tables.files import find_table, table_stem


def find_named_table(written: str, homes: Iterable[Path], place: Place) -> Path | None:
    """In the first of the `homes` that has it. `place` is where the name is written."""
    if PureWindowsPath(written).name != written:
        message = f'"{written}" should be the name of a file in the scenario\'s own folder'
        raise refusal("unsafe-file", place, message)
    return next(filter(None, (find_table(home, table_stem(written)) for home in homes)), None)
