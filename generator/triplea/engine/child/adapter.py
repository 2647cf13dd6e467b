"""What the driver needs from an engine that differs between its families."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import jpype

from generator.triplea.engine.child.jvm import (
    JavaObject,
    java,
    private_method,
    set_private,
    triplea,
)
from generator.triplea.engine.model import AiLevel

Methods = Mapping[str, Callable[..., object]]


class Adapter(Protocol):
    move_validator: JavaObject

    def find_games(self, map_id: str) -> dict[str, tuple[str, JavaObject]]:
        """By name, the games of an installed map: each one's file name and a handle to `parse`."""

    def parse(self, handle: JavaObject) -> JavaObject:
        """Fresh game data, or None if the engine rejects the file."""

    def load(self, path: Path) -> JavaObject:
        """The game data in a saved game, or None."""

    def resources(self, data: JavaObject) -> JavaObject:
        """The loader of the map's files."""

    def default_ai(self, player: JavaObject) -> AiLevel | None:
        """The seat that the set-up screen first shows for a player; None for a human's."""

    def ai_player(self, name: str, level: AiLevel) -> JavaObject: ...

    def human_player(self, player: JavaObject, methods: Methods) -> JavaObject:
        """A seat that answers the engine with `methods`."""

    def start(self, data: JavaObject, players: JavaObject, display: Methods) -> JavaObject:
        """A server game with no step begun, which shows its messages through `display`."""

    def stop(self, server: JavaObject) -> None: ...

    def delegates(self, data: JavaObject) -> list[JavaObject]: ...

    def remote(self, server: JavaObject, delegate: JavaObject) -> JavaObject:
        """A delegate as a player reaches it."""

    def move(
        self,
        remote: JavaObject,
        units: JavaObject,
        route: JavaObject,
        transports: JavaObject,
        airlift: JavaObject,
    ) -> JavaObject:
        """None, or why the move is refused. `airlift` has the troops on each air transport."""

    def battles(self, remote: JavaObject) -> JavaObject:
        """Territories by the kind of battle that is pending there."""

    def units(self, holder: JavaObject) -> list[JavaObject]:
        """The units in a territory, or those that a player has yet to place."""

    def integer_map(self) -> JavaObject: ...

    def casualties(self, default: JavaObject) -> JavaObject: ...

    def save(self, server: JavaObject, path: Path) -> None: ...

    def unit_image_name(self, unit_type: JavaObject, player: JavaObject, damaged: bool) -> str: ...

    def nobody(self, data: JavaObject) -> JavaObject:
        """The player called Neutral."""


def silence_ai_log(settings_class: str, switch: str) -> None:
    """The AIs post each thought to a window that we never open. The user's setting stays as is."""
    # This only saves time, so an engine that has moved the switch may play on with its log.
    with suppress(TypeError, StopIteration, jpype.JException):
        settings = triplea(settings_class)
        in_use = private_method(settings, "loadSettings")(None)
        set_private(settings, in_use, switch, java("java.lang.Boolean").FALSE)
