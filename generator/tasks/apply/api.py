"""`apply` as a function."""

import os
from collections.abc import Mapping
from pathlib import Path

from generator.base.progress import Progress, silent
from generator.scenario.strategic.strengths import read_strengths
from generator.tasks.apply.defaults import defaults
from generator.tasks.apply.results import AppliedMap
from generator.tasks.apply.run import apply_method
from generator.triplea.read.package import open_package


def apply(
    path: str | os.PathLike[str],
    output: str | os.PathLike[str] = "output",
    *,
    game: str | None = None,
    strengths: str | os.PathLike[str] | None = None,
    mapping: str | os.PathLike[str] | None = None,
    settings: Mapping[str, object] | None = None,
    id: str | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> AppliedMap:
    """Write a copy of a TripleA map, with starting forces by the Gilbert method, to `output`.

    `path` is the map's folder or zip, `strengths` a CSV table of national strengths, `mapping` a
    TOML file that matches players and units, and `settings` maps dotted keys under `weights` to
    new values. Raises InputError for faults in the input.
    """

    table = read_strengths(defaults().strengths if strengths is None else os.fspath(strengths))
    with open_package(Path(path)) as package:
        return apply_method(
            package,
            Path(output),
            game_name=game,
            strengths=table,
            mapping=None if mapping is None else Path(mapping),
            settings=settings or {},
            id=id,
            force=force,
            progress=progress or silent,
        )
