"""TripleA in a child process with a scratch home, reused for one game after another."""

import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from generator.triplea.engine.child_link import ChildLink, read_log
from generator.triplea.engine.discovery import Engine
from generator.triplea.engine.errors import EngineError
from generator.triplea.engine.model import AiLevel, PropertyValue
from generator.triplea.engine.running_game import RunningGame

_START_TIMEOUT = 120
_STACK_TRACE = re.compile(r"^.+\n(?:(?:\tat |\t\.\.\. |Caused by: ).*\n)+", re.MULTILINE)


class EngineProcess:
    """Runs one game at a time. The process starts with the first game, and again if it is lost.

    `timeout` is the seconds that one call may take; `play_rounds` has that long for each round.
    `cores` is how many the engine plans for, by default all.
    """

    def __init__(self, engine: Engine, timeout: float = 600, cores: int | None = None) -> None:
        self.engine = engine
        self.timeout = timeout
        self.cores = cores
        self._scratch = TemporaryDirectory(prefix="triplea-", ignore_cleanup_errors=True)
        self._home = Path(self._scratch.name).resolve()
        self.maps_dir = self._home / "triplea" / "downloadedMaps"
        self.maps_dir.mkdir(parents=True)
        self._output_file = self._home / "output.log"
        self._error_file = self._home / "errors.log"
        self._read_up_to = {self._output_file: 0, self._error_file: 0}
        for file in self._read_up_to:
            file.touch()
        self._errors = ""
        self._link: ChildLink | None = None
        self._game: RunningGame | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """End the process and delete the scratch home. The error output stays readable."""
        if self._link:
            self._link.close()
        self.error_output()
        self._read_up_to.clear()
        self._scratch.cleanup()

    def kill(self) -> None:
        """End the process, from any thread. A call in progress raises `EngineLost`."""
        if link := self._link:
            link.kill()

    @property
    def pid(self) -> int | None:
        """The id of the child process, while there is one."""
        return self._link.pid if self._link and self._link.is_alive else None

    def new_game(
        self,
        map_id: str,
        game_name: str | None = None,
        *,
        ai: Mapping[str, AiLevel] | None = None,
        options: Mapping[str, PropertyValue] | None = None,
        seed: int = 0,
    ) -> RunningGame:
        """Start a game of a map in `maps_dir`, by default the one in `<map_id>.xml`.

        Visible players that `ai` does not name are scripted humans; hidden ones get the seat
        that the set-up screen gives them. `options` sets the map's editable properties.
        """
        return self._open("new_game", map_id, game_name, dict(ai or {}), dict(options or {}), seed)

    def load(
        self, path: Path, *, ai: Mapping[str, AiLevel] | None = None, seed: int = 0
    ) -> RunningGame:
        """Go on with a saved game, in the step in which it was saved."""
        return self._open("load", path.resolve(), dict(ai or {}), seed)

    def error_output(self) -> str:
        """All that the engine has written to standard error, or logged as a warning or worse.

        The text only grows, so its length marks a moment.
        """
        self._errors += self._unread(self._error_file)
        # 1.9 reports many exceptions on standard output, among its chatter.
        self._errors += "".join(_STACK_TRACE.findall(self._unread(self._output_file)))
        return self._errors

    def _unread(self, file: Path) -> str:
        if file not in self._read_up_to:
            return ""
        text, self._read_up_to[file] = read_log(file, self._read_up_to[file])
        return text

    def _open(self, method: str, *arguments: object) -> RunningGame:
        link = self._live_link()
        self._game = None
        earlier_errors = self.error_output()
        try:
            link.call(method, arguments, self.timeout)
        except EngineError as error:
            # The engine tells why it rejects a file only in its log.
            if link.is_alive and (log := self.error_output().removeprefix(earlier_errors)):
                raise EngineError(f"{error}\n{log}") from None
            raise

        def call(method: str, *arguments: object) -> Any:
            if self._game is not game:
                raise EngineError("This game has ended: the process runs one game at a time.")
            return link.call(method, arguments, self.timeout)

        game = self._game = RunningGame(call)
        return game

    def _live_link(self) -> ChildLink:
        if not self._home.exists():
            raise EngineError("The engine process has been closed.")
        if self._link is None or not self._link.is_alive:
            if self._link:
                self._link.close()
            # 1.9 reads its properties from the working folder.
            self._link = ChildLink(self.engine.jar.parent, self._output_file, self._error_file)
            try:
                self._link.call("start", (self.engine, self._home, self.cores), _START_TIMEOUT)
            except EngineError:
                self._link.close()
                raise
        return self._link
