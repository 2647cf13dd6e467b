"""What stands in the way of a map that is to be installed, and whether it may be replaced."""

import os
import re
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Faults, Place
from generator.base.signature import is_signed
from generator.base.tables.files import TABLE_SUFFIXES
from generator.scenario.inheritance import BOARD_FILE, FORCES_TABLE, SCENARIO_FILE
from generator.tasks.build.maps_folder import (
    LEFT_BY_FILE_MANAGERS,
    listed_in,
    listed_values,
    top_texts,
)
from generator.triplea.write.archive import MANIFEST, manifest_line

_SOURCES = {SCENARIO_FILE, BOARD_FILE, *(FORCES_TABLE + suffix for suffix in TABLE_SUFFIXES)}
_MADE_FROM = "made from "


class MapSource(NamedTuple):
    """The scenario that a map is made from."""

    name: str
    is_renamed: bool = False
    """Whether `--id` gave the map an id that is not the scenario's own."""

    @property
    def manifest_line(self) -> str:
        return f"{_MADE_FROM}{self.name}\n"


def earlier_maps(map_id: str, maps_dir: Path) -> list[Path]:
    """TripleA takes any of these for the same map, and might load or unpack it in place of ours."""
    return [
        path
        for path in sorted(maps_dir.iterdir())
        if _as_compared(map_id) in map(_as_compared, {_id_of(path), *listed_in(path, "map_name")})
    ]


def refuse_to_replace(
    earlier: list[Path], map_id: str, listing: bytes, origin: MapSource, force: bool
) -> None:
    """`listing` is the new map's map.yml. Nothing forces a user's sources out of the way."""
    faults = Faults()
    for path in earlier:
        if source := first_source(path):
            message = (
                f"this folder holds a scenario's files, such as {source.relative_to(path)}, and is "
                "never replaced; install with another --id, or into another --maps-dir"
            )
        elif force:
            continue
        elif foreign := _first_foreign_file(path):
            path = foreign
            message = (
                "triplea-generator did not write this, or it has been changed since; "
                "give --force to replace the installed map"
            )
        elif _is_another_game(path, map_id, listing, origin):
            message = (
                f'this is another game, and TripleA would take "{map_id}" for the same map; '
                "choose another --id, or give --force to replace it"
            )
        else:
            continue
        faults.add("in-the-way", Place(str(path)), message)
    faults.raise_if_any()


def first_source(folder: Path) -> Path | None:
    walk = ((top, name) for top, _, names in os.walk(folder) for name in sorted(names))
    return next((Path(top, name) for top, name in walk if name.casefold() in _SOURCES), None)


def _is_another_game(path: Path, map_id: str, listing: bytes, origin: MapSource) -> bool:
    if _id_of(path) != map_id:
        return True
    if made_from := re.search(f"(?m)^{_MADE_FROM}(.*)", "".join(top_texts(path, MANIFEST))):
        return made_from[1] != origin.name
    # A zip does not tell its scenario, and nor does a map that an earlier release installed.
    names = listed_values(listing.decode(), "game_name")
    return origin.is_renamed and names.isdisjoint(listed_in(path, "game_name"))


def _id_of(path: Path) -> str:
    return re.sub(r"(?i)(-master)?(\.zip)?$", "", path.name, count=1)


def _as_compared(map_id: str) -> str:
    return re.sub("[ _-]", "", map_id.lower())


def _first_foreign_file(path: Path) -> Path | None:
    if not path.is_dir():
        return None if is_signed(path) else path
    # 2.7 keeps the zip's top folder when it unpacks one.
    manifest = next(chain(path.glob(MANIFEST), path.glob(f"*/{MANIFEST}")), None)
    found = (os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names)
    files = sorted(file for file in found if os.path.isfile(file) and file != str(manifest))
    if manifest is None:
        return path if files else None
    listed = set(manifest.read_text("utf-8", errors="replace").splitlines())
    top = f"{manifest.parent}{os.sep}"
    for file in files:
        if os.path.basename(file).casefold() not in LEFT_BY_FILE_MANAGERS:
            with open(file, "rb", buffering=0) as opened:
                line = manifest_line(file.removeprefix(top).replace(os.sep, "/"), opened.read())
            if line not in listed:
                return Path(file)
    return None
