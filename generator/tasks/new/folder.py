"""The folder of a new scenario, whose name is its id."""

import re
from collections.abc import Mapping
from pathlib import Path

from generator.base.diagnostics import Place, refusal
from generator.base.names import map_id
from generator.base.saving import replace_files, writing_to
from generator.scenario.inheritance import bundled_folders, example_folders


def check_new_folder(folder: Path) -> None:
    place = Place(str(folder))
    try:
        map_id(folder.name)
    except ValueError as error:
        raise refusal("invalid-name", place, f"{error}{_better_id(folder.name)}") from None
    if folder.name in bundled_folders() | example_folders():
        message = f'"{folder.name}" is the id of a bundled scenario; choose another'
        raise refusal("invalid-name", place, message)
    with writing_to(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise refusal("in-the-way", place, "this exists already; choose another id")


def write_new_folder(folder: Path, texts: Mapping[str, str]) -> None:
    check_new_folder(folder)
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        replace_files({folder / name: text.encode() for name, text in texts.items()})


def title_of(folder: Path) -> str:
    return folder.name.replace("_", " ").title()


def _better_id(name: str) -> str:
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name)
    try:
        return f'; try "{map_id("_".join(words).lower())}"' if name.isascii() else ""
    except ValueError:
        return ""
