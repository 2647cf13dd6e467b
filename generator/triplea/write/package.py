"""Lays a map's files out as TripleA's map repositories have them."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.base.cache import Files
from generator.base.folders import find_file
from generator.base.templates import Templates
from generator.model.game import Game
from generator.triplea.read.properties import read_properties
from generator.triplea.write.game_xml import game_xml
from generator.triplea.write.geometry import marker_files
from generator.triplea.write.properties import properties_text
from generator.triplea.write.seats import unit_types

EARLIER_TEXTS = "earlier_texts"
_ASKED_FOR_BY_SAVES = ("notifications", "actionstext")


def text_files(game: Game, templates: Templates) -> Files:
    """By their path in the repository."""
    stems = [game.id, *(f"{game.id}_{number}" for number in range(2, len(game.editions) + 1))]
    names = [edition.name for edition in game.editions]
    listing = {name: f"{stem}.xml" for name, stem in zip(names, stems, strict=True)}
    texts = {
        "map.yml": map_yml(game.id, listing, templates),
        "description.html": templates.render(
            "description.html",
            id=game.id,
            name=game.name,
            description=game.description,
            credits=game.credits,
            games=names,
        ),
        "map/map.properties": templates.render(
            "map.properties",
            board=game.board,
            unit_size=game.board.unit_size,
            colours={owner: colour.removeprefix("#") for owner, colour in game.colours.items()},
            unseen_units=[*unit_types(game.editions[0].rulebook), *game.display.hidden_units],
            has_convoys=bool(game.convoys),
            **game.display._asdict(),
        ),
    }
    texts |= {f"map/{file}": text for file, text in marker_files(game).items()}
    if game.intended:
        texts["check-ignore.txt"] = "".join(f"{line}\n" for line in game.intended)
    entries = {"tooltips": dict(game.tooltips)} if game.tooltips else {}
    for edition, stem in zip(game.editions, stems, strict=True):
        notes = templates.render(edition.notes.template, **edition.notes.values)
        texts[f"map/games/{stem}.xml"], needed = game_xml(game, edition, notes, templates)
        texts[f"map/games/{stem}.notes.html"] = notes
        for file, own in needed.items():
            entries.setdefault(file, {}).update(own)
    for file in _ASKED_FOR_BY_SAVES:
        entries[file] = _earlier_texts(game.folders, file) | entries[file]
    texts |= {f"map/{file}.properties": properties_text(own) for file, own in entries.items()}
    return {path: _encoded(path, text) for path, text in texts.items()}


def _earlier_texts(folders: Sequence[Path], file: str) -> dict[str, str]:
    """A saved game takes its texts from the installed map, and a victory needs its text."""
    holders = filter(None, (find_file(folder, EARLIER_TEXTS) for folder in reversed(folders)))
    paths = filter(None, (find_file(holder, f"{file}.properties") for holder in holders))
    return {
        key: entry.value
        for path in paths
        for key, entry in read_properties(path.read_bytes()).items()
    }


def picture_files(map_id: str, content: Files, thumbnail: bytes) -> Files:
    """`content` has the finished files that go under map/."""
    return {
        "preview.png": thumbnail,
        "map/doc/images/preview.png": thumbnail,
        f"description/TripleA_{map_id}_mini.png": thumbnail,
        **{f"map/{path}": data for path, data in content.items()},
    }


def map_yml(map_id: str, games: Mapping[str, str], templates: Templates) -> str:
    """`games` has each game's file by its name."""
    listing = [(_yaml_text(name), _yaml_text(file)) for name, file in games.items()]
    return templates.render("map.yml", id=_yaml_text(map_id), games=listing)


def _yaml_text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _encoded(path: str, text: str) -> bytes:
    # These HTML files name no encoding, so only character references are safe in them.
    return text.encode("ascii", "xmlcharrefreplace") if path.endswith(".html") else text.encode()
