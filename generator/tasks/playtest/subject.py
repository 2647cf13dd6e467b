"""The game under test: a scenario once built, or one game of any map."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from generator.base.diagnostics import Diagnostic, refusal
from generator.tasks.playtest.history import trigger_names
from generator.tasks.playtest.players import Lineup
from generator.triplea.read.choosing import choose_game
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import Package

_FOLDER_NAME = re.compile(r'(?![. ])[^\x00-\x1f<>:"/\\|?*]{1,100}(?<![. ])')
_TEXTS = (".properties", ".txt")


@dataclass(frozen=True)
class Subject:
    """`texts` has the map's properties and text files by name: all that a game needs but its XML.

    Pictures and sounds are left behind, which makes a job small enough to send anywhere.
    """

    game: GameXml
    lineup: Lineup
    triggers: frozenset[str]
    map_name: str
    texts: Mapping[str, bytes]
    archive: bytes
    warnings: tuple[Diagnostic, ...]
    settings: Mapping[str, object] = field(default_factory=dict)
    """The changes with which a scenario was built."""


def read_subject(package: Package, game_name: str | None) -> Subject:
    game, warnings = choose_game(package, game_name)
    lineup = Lineup(game)
    if not lineup.players:
        raise refusal("unusable-map", game.place(), "the game has no player whom an AI could play")
    map_name = game.properties.get("mapName") or "map"
    if not _FOLDER_NAME.fullmatch(map_name):
        raise refusal(
            "unusable-map", game.place(), f'the mapName "{map_name}" cannot be the name of a folder'
        )
    inside = (path for path in package.paths if path.startswith(package.content))
    names = (path.removeprefix(package.content) for path in inside)
    texts = {
        name: package.read_to_parse(package.content + name)
        for name in sorted(names)
        if name.lower().endswith(_TEXTS) and _FOLDER_NAME.fullmatch(name)
    }
    # JSON is YAML, and quotes any name.
    listing = {
        "map_name": map_name,
        "version": 1,
        "games": [{"game_name": game.name, "file_name": "game.xml"}],
    }
    files = {
        "map.yml": json.dumps(listing, ensure_ascii=False).encode(),
        "map/games/game.xml": package.read(game.path),
        **{f"map/{name}": content for name, content in texts.items()},
    }
    archive = _zipped(map_name, files)
    return Subject(game, lineup, trigger_names(game), map_name, texts, archive, tuple(warnings))


def _zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(f"{folder}/{path}"), content, ZIP_DEFLATED)
    return out.getvalue()
