"""Copies a map's files under a new id, with the one game that was redeployed."""

import re
from pathlib import Path

from generator.base.diagnostics import refusal
from generator.base.signature import is_signed
from generator.base.templates import Templates
from generator.triplea.check.objectives import as_key
from generator.triplea.read.choosing import names_by_path
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import GAMES, MAP_YML, Package
from generator.triplea.write.archive import MANIFEST
from generator.triplea.write.package import map_yml

_UNDECODABLE = re.compile(r"[\ud800-\udfff]")
_OBJECTIVES = "map/objectives.properties"
_BESIDE_THE_CONTENT = re.compile(r"(description|preview|readme|licen[cs]e)\b", re.IGNORECASE)


def repackaged(
    package: Package, game: GameXml, xml: bytes, map_id: str, name: str, output: Path
) -> dict[str, bytes]:
    files = {}
    for path in sorted(package.paths):
        if (new_path := _new_path(path, package)) and not _is_output(path, package, output):
            if _UNDECODABLE.search(path):
                raise refusal(
                    "invalid-name",
                    package.place(path),
                    "the name of this file is not Unicode; rename it",
                )
            files[new_path] = package.read(path)
    files[f"map/{GAMES}{map_id}.xml"] = xml
    if (notes := f"{game.path[: -len('.xml')]}.notes.html") in package.paths:
        files[f"map/{GAMES}{map_id}.notes.html"] = package.read(notes)
    if _OBJECTIVES in files:
        files[_OBJECTIVES] = _rekeyed(files[_OBJECTIVES], names_by_path(package)[game.path], name)
    files[MAP_YML] = map_yml(map_id, {name: f"{map_id}.xml"}, Templates()).encode()
    return files


def _new_path(path: str, package: Package) -> str | None:
    """Old maps have their content at the top; the copy has it under map/."""
    if path in (MAP_YML, MANIFEST) or path.lower().endswith((".xml", ".notes.html")):
        return None
    is_content = path.startswith(package.content)
    if not is_content or (not package.content and _BESIDE_THE_CONTENT.match(path)):
        return None if path.startswith(".") else path
    return f"map/{path.removeprefix(package.content)}"


def _is_output(path: str, package: Package, output: Path) -> bool:
    """An earlier run may have written into the map's own folder."""
    if package.source is None or not package.source.is_dir():
        return False
    file = package.source.resolve() / package.top / path
    return file.parent == output and (file.name.endswith(".mapping.toml") or is_signed(file))


def _rekeyed(properties: bytes, old_name: str, new_name: str) -> bytes:
    """The keys of a game's objectives start with its name, as map.yml gives it."""

    def key(name: str) -> bytes:
        return as_key(name).encode("latin-1", "backslashreplace") + b"."

    start = re.compile(rb"(?m)^" + re.escape(key(old_name)))
    return start.sub(lambda _: key(new_name), properties)
