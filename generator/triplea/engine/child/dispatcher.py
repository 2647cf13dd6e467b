"""Holds the engine and its one game, and finds the method that a call names."""

from collections.abc import Callable
from pathlib import Path

from generator.triplea.engine.child.adapter import Adapter
from generator.triplea.engine.child.adapter_1_9 import Adapter19
from generator.triplea.engine.child.adapter_2 import Adapter2
from generator.triplea.engine.child.dice import Dice
from generator.triplea.engine.child.jvm import JavaObject, java, start_jvm
from generator.triplea.engine.child.lookup import Lookup, by_name, find
from generator.triplea.engine.child.orders import Orders
from generator.triplea.engine.child.research import ResearchOrders
from generator.triplea.engine.child.seats import Seats
from generator.triplea.engine.child.setup import Setup
from generator.triplea.engine.child.steps import Steps
from generator.triplea.engine.child.views import Views
from generator.triplea.engine.child.window import Window
from generator.triplea.engine.discovery import Engine
from generator.triplea.engine.errors import EngineError
from generator.triplea.engine.model import AiLevel, PropertyValue


class Dispatcher:
    _adapter: Adapter

    def __init__(self) -> None:
        self._server: JavaObject = None
        self._parts: dict[str, object] = {}

    def method(self, name: str) -> Callable[..., object]:
        """A method of the dispatcher ("load"), or of a part of the game ("orders.move")."""
        part, _, attribute = name.rpartition(".")
        method: Callable[..., object] = getattr(self._parts[part] if part else self, attribute)
        return method

    def start(self, engine: Engine, home: Path, cores: int | None) -> None:
        start_jvm(engine, home, cores)
        self._adapter = Adapter19() if engine.family == "1.9" else Adapter2()

    def new_game(
        self,
        map_id: str,
        game_name: str | None,
        ai: dict[str, AiLevel],
        options: dict[str, PropertyValue],
        seed: int,
    ) -> None:
        self._stop_game()
        games = self._adapter.find_games(map_id)
        if not games:
            raise EngineError(f'TripleA finds no game of a map "{map_id}" among those installed.')
        if game_name is None:
            game_name = min(games, key=lambda name: (games[name][0] != f"{map_id}.xml", name))
        data = self._adapter.parse(find("game", game_name, games)[1])
        if data is None:
            raise EngineError(f'TripleA cannot read the game "{game_name}".')
        _set_options(data, options)
        self._start_game(data, ai, seed)

    def load(self, path: Path, ai: dict[str, AiLevel], seed: int) -> None:
        self._stop_game()
        if not path.is_file():
            raise EngineError(f'There is no saved game "{path}".')
        data = self._adapter.load(path)
        if data is None:
            raise EngineError(f'TripleA cannot read the saved game "{path}".')
        self._start_game(data, ai, seed)

    def _start_game(self, data: JavaObject, ai: dict[str, AiLevel], seed: int) -> None:
        adapter = self._adapter
        lookup = Lookup(adapter, data)
        seats = Seats(adapter, data, lookup, ai)
        dice = Dice(lookup, seed)
        server = self._server = adapter.start(data, seats.players, seats.display())
        server.setRandomSource(dice.random_source())
        steps = Steps(adapter, server, seats)
        self._parts = {
            "dice": dice,
            "orders": Orders(adapter, data, lookup, seats, steps),
            "research": ResearchOrders(data, steps),
            "seats": seats,
            "setup": Setup(adapter, server, lookup),
            "steps": steps,
            "views": Views(adapter, server, lookup),
            "window": Window(adapter, data, lookup),
        }

    def _stop_game(self) -> None:
        server, self._server, self._parts = self._server, None, {}
        if server is not None:
            self._adapter.stop(server)


def _set_options(data: JavaObject, options: dict[str, PropertyValue]) -> None:
    editable = by_name(data.getProperties().getEditableProperties())
    boxes = {bool: java("java.lang.Boolean"), int: java("java.lang.Integer"), str: str}
    for name, value in options.items():
        option = find("option", name, editable)
        boxed = boxes.get(type(value), str)(value)
        if not option.validate(boxed):
            raise EngineError(f'The option "{name}" cannot be {value!r}.')
        option.setValue(boxed)
