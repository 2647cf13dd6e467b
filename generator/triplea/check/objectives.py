"""objectives.properties, whose keys name the conditions that the Objectives tab lists."""

import re
from collections.abc import Iterator

from generator.triplea.check.findings import Findings
from generator.triplea.check.properties_files import read_checked
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import Package
from generator.triplea.read.properties import Property

OBJECTIVES = "objectives.properties"
GROUP = "TABLEGROUP"
_PANEL_NAME = "Objectives.Panel.Name"
_NOT_IN_A_KEY = re.compile(r"""[ /\x08\n\r\t\0\f`?*\\<>|"':.,^\[\]=+;]""")
_CLASS_BY_WORD = {
    "objectiveAttachment": "RulesAttachment",
    "conditionAttachment": "RulesAttachment",
    "triggerAttachment": "TriggerAttachment",
    "politicalActionAttachment": "PoliticalActionAttachment",
}

_Fault = tuple[str, int, str, str]
"""A code, a line, a message and the name that it is about."""


def check_objectives(package: Package, games: list[GameXml], report: Findings) -> None:
    path, entries = read_checked(package, OBJECTIVES, report)
    if path is None:
        return
    listed, names = _listed_names(package), game_names(package, games)
    faults: list[_Fault] = []
    for game in games:
        prefix = f"{as_key(names[game.path])}."
        own = {key.removeprefix(prefix): entries[key] for key in entries if key.startswith(prefix)}
        faults += _faults(own, game, report)
    if listed or len(games) == len(package.game_files):
        prefixes = [as_key(name) for name in (*listed.values(), *names.values())]
        for key, (_, line) in entries.items():
            if key != _PANEL_NAME and (written := key.partition(".")[0]) not in prefixes:
                message = f"the key starts with an {report.unknown('game', written, prefixes)}"
                faults.append(("dangling-name", line, message, written))
    for code, line, message, name in faults:
        report.add(code, package.place(path, line), message, name)


def game_names(package: Package, games: list[GameXml]) -> dict[str, str]:
    """By each game's path. The name in map.yml overrides the game's own."""
    listed = _listed_names(package)
    return {game.path: listed.get(game.path.rpartition("/")[2]) or game.name for game in games}


def _listed_names(package: Package) -> dict[str, str]:
    # Every install loads this module, and few need YAML.
    from generator.triplea.read.map_yml import read_map_yml

    listing = read_map_yml(package)
    return {game.file: game.name for game in listing.games} if listing else {}


def as_key(game_name: str) -> str:
    return _NOT_IN_A_KEY.sub("_", game_name)


def _faults(entries: dict[str, Property], game: GameXml, report: Findings) -> Iterator[_Fault]:
    """`entries` are those of one game, without its name."""
    grouped: dict[str, int] = {}
    described: dict[str, int] = {}
    shown = {
        attachment.name: attachment.kind
        for attachment in game.attachments
        if attachment.target_type == "player" and attachment.kind in _CLASS_BY_WORD.values()
    }
    for key, (value, line) in entries.items():
        head, *tail = key.split(";")
        if len(tail) != 1 or (head.startswith(GROUP) and head.count(".") != 1):
            wanted = f"{GROUP}.01;HEADING" if head.startswith(GROUP) else "PLAYER;ATTACHMENT"
            yield "bad-key", line, f'"{key}" should be like "{wanted}"', key
        elif head.startswith(GROUP):
            grouped |= {name: line for name in value.split(";") if name.strip()}
        else:
            described[tail[0]] = line
            if head not in game.players:
                yield "dangling-name", line, report.unknown("player", head, game.players), head
    for name, line in (grouped | described).items():
        if name not in shown:
            yield "dangling-name", line, report.unknown("condition", name, shown), name
        elif name not in described:
            yield "missing-text", line, f'"{name}" has no line of its own, so is not shown', name
        elif _class_by_name(name) != shown[name]:
            word = next(word for word, kind in _CLASS_BY_WORD.items() if kind == shown[name])
            yield "bad-key", line, f'TripleA shows "{name}" only if named "{word}..."', name
        elif name not in grouped:
            yield "ignored-setting", line, f'no {GROUP} lists "{name}", so it is not shown', name


def _class_by_name(name: str) -> str | None:
    return next((kind for word, kind in _CLASS_BY_WORD.items() if word in name), None)
