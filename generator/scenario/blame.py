"""Finds the user's line that is behind a fault in a bundled file, which is not theirs to edit."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.base.bundled import MAPS
from generator.base.diagnostics import Diagnostic, InputError, Place
from generator.base.names import fold
from generator.base.text import read_text
from generator.base.toml_file import Document
from generator.scenario.inheritance import BOARD_FILE, FORCES_FILE, SCENARIO_FILE

_REMEDIES = {
    FORCES_FILE: f'drop the row with the action "remove" in your own {FORCES_FILE}',
    SCENARIO_FILE: "state the setting anew, or as false, in your variant or with --set",
    BOARD_FILE: f"state the setting anew, or as false, in your own {BOARD_FILE}",
}
_CHANGES_NOTHING = re.compile(r"\s*(#|$|(format|extends|name|description)\s*=)", re.IGNORECASE)


def is_in_a_bundled_file(told: Diagnostic) -> bool:
    return Path(told.place.file).is_relative_to(MAPS)


def own_lines(folders: Sequence[Path], document: Document) -> dict[Place, str]:
    """What `--set` gave, and each line of the user's files, the nearest scenario first."""
    places = dict.fromkeys(origin.place for origin in document.origins.values())
    lines = {place: place.file for place in places if place.file.startswith("--set")}
    for folder in (folder for folder in folders if not folder.is_relative_to(MAPS)):
        for file in sorted(folder.iterdir(), reverse=True):
            if file.suffix.casefold() in (".toml", ".csv") and not file.name.startswith("_"):
                lines |= _lines_of(file)
    return lines or {Place(str(folders[0])): ""}


def on_own_line(told: Diagnostic, lines: dict[Place, str]) -> Diagnostic:
    """The line that shares the most names with the message, and then with the bundled line."""
    if not is_in_a_bundled_file(told):
        return told
    file = Path(told.place.file)
    message = re.sub("; (the nearest is|choose from|the set-up chart) .*", "", told.message)
    names = {fold(name) for name in re.findall(r"[A-Z]\w{2,}|(?<=\")\w{3,}", message)}
    words = _words(_lines_of(file).get(told.place, ""))

    def likelihood(place: Place) -> tuple[int, bool, bool, int]:
        is_alike = Path(place.file).name.casefold() == file.name
        named = sum(name in fold(lines[place]) for name in names)
        # A name can be unknown under an alias, and is so only once something has been removed.
        may_remove_it = told.code == "unknown-name" and "false" in lines[place]
        return named, may_remove_it, is_alike, len(words & _words(lines[place]))

    bundled = replace(told.place, file=file.relative_to(MAPS).as_posix())
    message += f". A change of yours conflicts with the bundled {bundled}"
    has_cure = told.code in ("board-geometry", "over-limit") or told.severity != "error"
    if file.name in _REMEDIES and not has_cure:
        message += f": {_REMEDIES[file.name]}"
    place = replace(max(lines, key=likelihood), keys=told.place.keys)
    return replace(told, place=place, message=message)


def _lines_of(file: Path) -> dict[Place, str]:
    with suppress(InputError):
        numbered = enumerate(read_text(file).split("\n"), 1)
        return {
            Place(str(file), n): line for n, line in numbered if not _CHANGES_NOTHING.match(line)
        }
    return {}


def _words(line: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", line.casefold()))
