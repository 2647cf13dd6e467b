"""Finds a scenario's folder and the chain of scenarios that it extends."""

import os
from collections.abc import Iterable
from pathlib import Path
from statistics import mode
from typing import Any

from msgspec import Struct

from generator.base.bundled import MAPS
from generator.base.diagnostics import Place, refusal
from generator.base.folders import find_file
from generator.base.suggestions import unknown_name
from generator.base.tables.files import TABLE_SUFFIXES
from generator.base.toml_file import Document, read_toml, value_of

FORMAT_VERSION = 1
MAX_CHAIN = 20

SCENARIO_FILE = "scenario.toml"
FORCES_TABLE = "forces"
FORCES_FILE = f"{FORCES_TABLE}.csv"
BOARD_FILE = "board.toml"


class Generation(Struct, frozen=True):
    """One scenario folder in a chain."""

    folder: Path
    document: Document


def bundled_folders() -> dict[str, Path]:
    """By id. Examples lie one level further down, and are not built unless named."""
    return {file.parent.name: file.parent for file in sorted(MAPS.glob(f"*/{SCENARIO_FILE}"))}


def example_folders() -> dict[str, Path]:
    found = sorted(MAPS.glob(f"examples/*/{SCENARIO_FILE}"))
    return {file.parent.name: file.parent for file in found}


def main_scenario() -> Path:
    """The bundled one that most of the others are built on."""
    return mode(read_chain(folder)[-1].folder for folder in bundled_folders().values())


def locate(written: str, place: Place, *bases: Path, but_not: Path | None = None) -> Path:
    """A folder or one of its files, looked for under each of `bases`, or else a bundled id.

    In that order, a scenario that a later release brings cannot take the place of a user's.
    """
    known = bundled_folders() | example_folders()
    bundled = known.get(written.casefold())
    paths = [Path(os.path.normpath(base / written.replace("\\", "/"))) for base in bases]
    folders = [path.parent if _is_part_of_a_scenario(path) else path for path in paths]
    for folder in folders:
        # A variant may bear the name of the bundled scenario that it extends.
        is_itself = bundled and but_not and folder.resolve() == but_not.resolve()
        if not is_itself and find_file(folder, SCENARIO_FILE):
            return folder
    if bundled:
        return bundled
    raise refusal("unknown-name", place, _why_not_found(written, folders[0], bases[-1], known))


def _is_part_of_a_scenario(path: Path) -> bool:
    is_source = path.suffix.casefold() in (".toml", *TABLE_SUFFIXES)
    is_file = is_source and os.path.isfile(path)  # noqa: PTH113 (Path's raises on a long name)
    return is_file or path.name.casefold() == SCENARIO_FILE


def _why_not_found(written: str, folder: Path, beside: Path, bundled: Iterable[str]) -> str:
    if os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        disguised = find_file(folder, f"{SCENARIO_FILE}.txt")
        hint = f'; rename "{disguised.name}"' if disguised else ""
        return f'the folder "{written}" has no {SCENARIO_FILE}{hint}'
    if written.casefold().endswith(".zip"):
        return (
            f'"{written}" is a finished map, not a scenario; '
            "to install it, copy it unopened into TripleA's folder downloadedMaps"
        )
    if beside.resolve().name == written and find_file(beside, SCENARIO_FILE):
        return f'you are inside the folder "{written}"; write a dot in place of its name'
    own = sorted(file.parent.name for file in beside.glob(f"*/{SCENARIO_FILE}"))
    return unknown_name("scenario or folder", written, [*bundled, *own])


def scenario_folder(scenario: str | os.PathLike[str]) -> Path:
    """Only text can be a bundled id; a path object is always a folder."""
    written = os.fspath(scenario)
    if not isinstance(scenario, str) and not Path(written).is_absolute():
        written = f"./{written}"
    return locate(written, Place("scenario"), Path())


def read_chain(scenario: str | os.PathLike[str]) -> list[Generation]:
    """The scenario first, then its parent, and so on."""
    folder = scenario_folder(scenario)
    chain: list[Generation] = []
    while True:
        document = read_toml(find_file(folder, SCENARIO_FILE) or folder / SCENARIO_FILE)
        _check_format(document)
        chain.append(Generation(folder, document))
        parent = top_level(document, "extends")
        if parent is None:
            return chain
        folder = _parent_folder(parent, chain)


def top_level(document: Document, key: str) -> Any:
    return value_of(document.data, key)


def _parent_folder(parent: object, chain: list[Generation]) -> Path:
    child = chain[-1]
    place = child.document.place("extends")
    if not isinstance(parent, str) or not parent.strip():
        raise refusal(
            "invalid-value", place, f'extends = "{parent}": should name a scenario, in quotes'
        )
    # A bare name is a folder beside this one.
    folder = locate(parent.strip(), place, child.folder, child.folder / "..", but_not=child.folder)
    if any(folder.samefile(generation.folder) for generation in chain):
        loop = [*(generation.folder for generation in chain), folder]
        names = " -> ".join(step.resolve().name for step in loop)
        raise refusal("contradiction", place, f'extends = "{parent}" makes a loop: {names}')
    if len(chain) >= MAX_CHAIN:
        raise refusal(
            "over-limit", place, f"more than the limit of {MAX_CHAIN} scenarios extend one another"
        )
    return folder


def _check_format(document: Document) -> None:
    version = top_level(document, "format")
    place = document.place("format")
    if version is None:
        raise refusal(
            "missing-entry", place, f'the file must begin with the line "format = {FORMAT_VERSION}"'
        )
    if type(version) is not int or version < 1:
        raise refusal(
            "file-format",
            place,
            f'format = "{version}": should be {FORMAT_VERSION}, without quotes',
        )
    if version > FORMAT_VERSION:
        raise refusal(
            "file-format",
            place,
            f'format "{version}" is newer than this triplea-generator reads ({FORMAT_VERSION}); '
            "upgrade triplea-generator",
        )
