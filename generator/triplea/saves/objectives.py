"""The Objectives tab of a save: its lines are the new map's, and its conditions the old one's."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.triplea.check.objectives import GROUP, OBJECTIVES, as_key
from generator.triplea.read.attachments import ParsedAttachment
from generator.triplea.read.game import GameXml
from generator.triplea.saves.map_version import MapVersion


class _Objective(NamedTuple):
    player: str
    condition: str
    text: str


def unknown_objectives(old: MapVersion, new: MapVersion) -> Iterator[str]:
    for name, game in old.games.items():
        conditions = _conditions(game)
        for player, condition, text in _new_objectives(old, new, name):
            if player not in game.players or condition not in conditions:
                yield text


def misleading_objectives(old: MapVersion, new: MapVersion) -> Iterator[str]:
    """A line that has not changed is as true of a save as it was."""
    for name, game in old.games.items():
        conditions = _conditions(game)
        shown = [each for each in _new_objectives(old, new, name) if each.condition in conditions]
        if shown and name in new.games:
            before, after = _Meanings(game), _Meanings(new.games[name])
            for _, condition, text in shown:
                if before.of(condition) != after.of(condition):
                    yield text


def games_without_objectives(old: MapVersion, new: MapVersion) -> Iterator[str]:
    return (name for name in old.games if _objectives(old, name) and not _objectives(new, name))


def _objectives(version: MapVersion, game: str) -> list[_Objective]:
    prefix = f"{as_key(game)}."
    found = []
    for key, text in version.texts(OBJECTIVES).items():
        player, _, condition = key.removeprefix(prefix).partition(";")
        if key.startswith(prefix) and condition and not player.startswith(GROUP):
            found.append(_Objective(player, condition, text))
    return found


def _new_objectives(old: MapVersion, new: MapVersion, game: str) -> list[_Objective]:
    known = set(_objectives(old, game))
    return [objective for objective in _objectives(new, game) if objective not in known]


def _conditions(game: GameXml) -> dict[str, ParsedAttachment]:
    return {each.name: each for each in game.attachments if each.target_type == "player"}


class _Meanings:
    """Fingerprints what conditions test, whatever the names and the order of their parts."""

    def __init__(self, game: GameXml) -> None:
        self._conditions = _conditions(game)
        self._known: dict[str, int] = {}

    def of(self, name: str) -> int:
        if name not in self._known:
            # Set first, since a stranger's conditions may refer to each other in a circle.
            self._known[name] = 0
            if name in self._conditions:
                self._known[name] = self._fingerprint(self._conditions[name])
        return self._known[name]

    def _fingerprint(self, condition: ParsedAttachment) -> int:
        tests = sorted(
            (option, *_operands(option, value))
            for option, value, _ in condition.options
            if option != "conditions"
        )
        parts = sorted(map(self.of, condition.fields("conditions")))
        return hash((condition.target, *tests, *parts))


def _operands(option: str, value: str) -> list[str]:
    is_a_set = option == "players" or option.endswith("Territories")
    return sorted(value.split(":")) if is_a_set else [value]
