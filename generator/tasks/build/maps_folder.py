"""TripleA's folder of maps: where it is, and what the maps in it call themselves."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.base.diagnostics import Diagnostic, Place, diagnostic
from generator.base.signature import is_signed
from generator.triplea.read.storage import DAMAGED_ZIP

LEFT_BY_FILE_MANAGERS = {"thumbs.db", "desktop.ini", ".ds_store"}


def default_maps_dir() -> Path:
    """TripleA applies this same test on Windows, macOS and Linux."""
    in_documents = Path.home() / "Documents" / "triplea"
    return (in_documents if in_documents.exists() else Path.home() / "triplea") / "downloadedMaps"


def overlooked(maps_dir: Path) -> list[Diagnostic]:
    """It is easy to name TripleA's own folder in place of the one for maps within it."""
    inner = maps_dir / "downloadedMaps"
    message = f'TripleA looks for maps in "{inner}", so it may not find this one'
    return [diagnostic("maps-folder", Place("--maps-dir"), message)] if inner.is_dir() else []


def namesakes(folder: Path) -> list[Diagnostic]:
    """TripleA tells games apart by name, so another installed map must not use one of these."""
    ours = listed_in(folder, "game_name")
    return [
        diagnostic(
            "same-game-name",
            Place(str(other)),
            f'this map has a game "{name}" too; give yours another name',
        )
        for other in sorted(folder.parent.iterdir())
        if other != folder
        for name in sorted(listed_in(other, "game_name") & ours)
    ]


def listed_in(path: Path, key: str) -> set[str]:
    """The values of a key in the map.yml of a map's folder or zip."""
    return listed_values("\n".join(top_texts(path, "map.yml")), key)


def listed_values(listing: str, key: str) -> set[str]:
    return {value.strip("\"' \r") for value in re.findall(f"{key}:(.*)", listing)}


def top_texts(path: Path, name: str) -> Iterator[str]:
    """The file at the top of a map's folder or zip, or in its one top folder."""
    with suppress(*DAMAGED_ZIP):
        if path.is_dir():
            inner = [
                part for part in path.iterdir() if part.name.casefold() not in LEFT_BY_FILE_MANAGERS
            ]
            # A folder that holds a map among other things is not that map.
            top = inner[0] if len(inner) == 1 and inner[0].is_dir() else path
            yield (top / name).read_text("utf-8", errors="replace")
        elif is_signed(path):
            with zipfile.ZipFile(path) as archive:
                for entry in archive.namelist():
                    if entry.partition("/")[2] == name:
                        yield archive.read(entry).decode(errors="replace")
