"""Warns that an install breaks games saved with the map that it replaces, and tells what to do."""

import re
from collections.abc import Mapping
from dataclasses import replace
from html import unescape
from pathlib import Path

from generator.base.diagnostics import Diagnostic, InputError, Place, diagnostic
from generator.base.english import listed
from generator.triplea.read.package import Package, open_package
from generator.triplea.saves.comparison import Harm, harm_to_saves

_EFFECTS = {
    Harm.TERRITORY: "will not open, as territories are gone",
    Harm.VICTORY: "can no longer end in these victories, whose texts are gone",
    Harm.PICTURE: "will lack pictures",
    Harm.BORDER: "will show moved borders",
    Harm.CONNECTION: "will keep their own connections, where the new board has others",
    Harm.MESSAGE: "will no longer show some messages",
    Harm.ACTION: "will offer actions without their texts",
    Harm.UNKNOWN_OBJECTIVE: "will log errors for lines of the Objectives tab that they do not know",
    Harm.MISLEADING_OBJECTIVE: "will mark lines of the Objectives tab by other conditions",
    Harm.NO_OBJECTIVES: "will lose their Objectives tab",
}
_MOST_EXAMPLES, _LONGEST_EXAMPLE = 3, 60
_TAG = re.compile("<[^<>]*>")


def broken_saves(earlier: Path, files: Mapping[str, bytes], target: Path) -> list[Diagnostic]:
    """One warning for each kind of harm, and none if the earlier map cannot be read."""
    try:
        with open_package(earlier) as replaced:
            found = harm_to_saves(replaced, Package.in_memory(files))
    # A stranger's conditions may nest to any depth.
    except (InputError, RecursionError):
        return []
    return [_warning(harm, subjects, target) for harm, subjects in found.items()]


def way_back(target: Path, kept: Path | None) -> Diagnostic:
    """`kept` is where the earlier map now lies."""
    restore = f'delete this folder, move "{kept}" into "{target.parent}"'
    message = (
        f"to go on with those games, {restore if kept else 'install the earlier map again'}, "
        f"and install the new map beside it with another id, such as --id {target.name}_new"
    )
    return diagnostic("breaks-saves", Place(str(target)), message)


def _warning(harm: Harm, subjects: list[str], target: Path) -> Diagnostic:
    names = tuple(" ".join(unescape(_TAG.sub(" ", subject)).split()) for subject in subjects)
    # Many messages begin alike.
    beginnings = list(dict.fromkeys(map(_shortened, names)))
    examples = [f'"{beginning}"' for beginning in beginnings[:_MOST_EXAMPLES]]
    if rest := len(names) - len(examples):
        examples.append(f"{rest} more")
    message = f"games saved with the earlier map {_EFFECTS[harm]}: {listed(examples)}"
    return replace(diagnostic("breaks-saves", Place(str(target)), message), names=names)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_EXAMPLE else f"{text[:_LONGEST_EXAMPLE].rstrip('. ')}..."
