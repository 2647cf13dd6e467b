"""Finds what saves of one map would miss in another. What the first lacked too does not count."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import partial

from generator.base.diagnostics import Diagnostic
from generator.triplea.check.findings import Findings
from generator.triplea.check.marker_pictures import check_marker_pictures
from generator.triplea.check.objectives import OBJECTIVES
from generator.triplea.check.pictures import Pictures
from generator.triplea.check.properties_files import MAP_PROPERTIES
from generator.triplea.check.texts import ACTION_TEXTS, NOTIFICATIONS, parts_shown
from generator.triplea.check.unit_pictures import check_unit_pictures
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import POLYGONS, Package
from generator.triplea.saves import objectives
from generator.triplea.saves.map_version import MapVersion


class Harm(Enum):
    """The worst come first."""

    TERRITORY = auto()
    VICTORY = auto()
    PICTURE = auto()
    BORDER = auto()
    CONNECTION = auto()
    MESSAGE = auto()
    ACTION = auto()
    UNKNOWN_OBJECTIVE = auto()
    MISLEADING_OBJECTIVE = auto()
    NO_OBJECTIVES = auto()


_Search = Callable[[MapVersion, MapVersion], Iterable[str]]


def harm_to_saves(replaced: Package, replacement: Package) -> dict[Harm, list[str]]:
    """Each kind that is found, with the names or texts that it concerns."""
    old, new = MapVersion(replaced), MapVersion(replacement)
    found = {
        harm: list(dict.fromkeys(search(old, new))) for harm, search in _searches(old, new).items()
    }
    return {harm: found[harm] for harm in Harm if found.get(harm)}


def _searches(old: MapVersion, new: MapVersion) -> dict[Harm, _Search]:
    """Only those whose files have changed, so that a change of forces parses no game."""

    def changed(*names: str) -> bool:
        return any(old.file(name) != new.file(name) for name in names)

    searches: dict[Harm, _Search] = {}
    if changed(POLYGONS):
        searches[Harm.TERRITORY] = _lost_territories
        searches[Harm.BORDER] = _moved_borders
    if old.written_connections != new.written_connections:
        searches[Harm.CONNECTION] = _changed_connections
    if old.pictures - new.pictures:
        searches[Harm.PICTURE] = _lost_pictures
    if changed(NOTIFICATIONS):
        searches[Harm.VICTORY] = partial(_lost_messages, "victory")
        searches[Harm.MESSAGE] = partial(_lost_messages, "notification")
    if changed(*ACTION_TEXTS.values()):
        searches[Harm.ACTION] = _lost_actions
    if changed(OBJECTIVES):
        searches[Harm.UNKNOWN_OBJECTIVE] = objectives.unknown_objectives
        searches[Harm.MISLEADING_OBJECTIVE] = objectives.misleading_objectives
        searches[Harm.NO_OBJECTIVES] = objectives.games_without_objectives
    return searches


def _drawn_territories(version: MapVersion) -> list[str]:
    games = version.games.values()
    return [name for name in version.outlines if any(name in game.territories for game in games)]


def _lost_territories(old: MapVersion, new: MapVersion) -> Iterator[str]:
    return (name for name in _drawn_territories(old) if name not in new.outlines)


def _moved_borders(old: MapVersion, new: MapVersion) -> Iterator[str]:
    for name in _drawn_territories(old):
        before = old.outlines[name]
        after = new.outlines.get(name, before)
        if before.coordinates != after.coordinates and {*before.points} != {*after.points}:
            yield name


def _changed_connections(old: MapVersion, new: MapVersion) -> Iterator[str]:
    for name, game in old.games.items():
        # The games of a map share its board, so any can stand for one that is gone.
        if successor := new.games.get(name) or next(iter(new.games.values()), None):
            kept = game.territories.keys() & successor.territories.keys()
            for first in sorted(kept):
                others = (game.neighbours[first] ^ successor.neighbours[first]) & kept
                yield from (f"{first} to {other}" for other in sorted(others) if first < other)


def _lost_pictures(old: MapVersion, new: MapVersion) -> Iterator[str]:
    for game in old.games.values():
        known = {(found.code, found.names) for found in _picture_faults(game, old)}
        for found in _picture_faults(game, new):
            if (found.code, found.names) not in known:
                yield _pictured(found)


def _picture_faults(game: GameXml, version: MapVersion) -> list[Diagnostic]:
    report = Findings()
    pictures = Pictures(version.package, report)
    check_unit_pictures(game, pictures, report)
    check_marker_pictures(game, version.texts(MAP_PROPERTIES), pictures, report)
    return report.findings()


def _pictured(fault: Diagnostic) -> str:
    match fault.code, fault.names:
        case "missing-unit-image", (owner, unit, *_):
            return f"{unit} of {owner}"
        case "missing-flag", (player, *_):
            return f"flag of {player}"
    return fault.names[0]


def _lost_messages(option: str, old: MapVersion, new: MapVersion) -> Iterator[str]:
    before, after = old.texts(NOTIFICATIONS), new.texts(NOTIFICATIONS)
    for game in old.games.values():
        for trigger in game.attachments_of("TriggerAttachment"):
            key = (trigger.get(option) or "").strip()
            if key in before and key not in after:
                yield before[key]


def _lost_actions(old: MapVersion, new: MapVersion) -> Iterator[str]:
    for kind, file in ACTION_TEXTS.items():
        before = old.texts(file)
        lost = before.keys() - new.texts(file).keys()
        for action in (each for game in old.games.values() for each in game.attachments_of(kind)):
            key = (action.get("text") or "").strip()
            if any(f"{key}.{part}" in lost for part in parts_shown(action)):
                yield before.get(f"{key}.BUTTON", key)
