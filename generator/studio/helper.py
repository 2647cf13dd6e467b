"""A process for slow work, so that the server stays quick, and the work can be stopped."""

import _thread
import gc
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any

from generator.base.diagnostics import InputError
from generator.base.progress import Progress

Tell = Callable[[Any], None]
Work = Callable[..., Any]
"""A function of a module. Its first argument is a Tell, for news before its result."""

_PATIENCE = 15  # seconds to clear up after a stop


def progress_by(tell: Tell) -> Progress:
    """For the work of a Job."""
    return lambda activity, share: tell((activity, share))


class Stopped(Exception):
    pass


class Crashed(Exception):
    """A fault of the tool's own. Its text is the traceback."""


class Helper:
    """It does one piece of work at a time, and ends with the server, however that ends."""

    def __init__(self, niceness: int = 0) -> None:
        context, self._lock = multiprocessing.get_context("spawn"), Lock()
        self._line, far_end = context.Pipe()
        watched, self._lifeline = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_serve, args=(far_end, watched, niceness), daemon=True
        )
        self._process.start()
        far_end.close()
        watched.close()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive() and not self._lifeline.closed

    def run(self, work: Work, arguments: tuple[Any, ...], hear: Tell) -> Any:
        """Raises InputError, Stopped or Crashed."""
        with self._lock:
            try:
                self._line.send((work, arguments))
                while (message := self._line.recv())[0] == "news":
                    hear(message[1])
            except (EOFError, OSError):
                raise (
                    Stopped() if self._lifeline.closed else Crashed("its process ended")
                ) from None
        kind, content = message
        if kind == "refusal":
            raise InputError(content)
        if kind == "crash":
            raise Crashed(content)
        return content

    def stop(self) -> None:
        """As Ctrl+C would, which every task is made to bear."""
        self._lifeline.close()
        self._process.join(_PATIENCE)
        self._process.kill()


def _serve(line: Any, lifeline: Any, niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Collecting at the usual rate took a quarter of each compile.
    gc.set_threshold(100_000)
    # A process that was started in the background is born deaf to it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    Thread(target=_interrupt_when_cut, args=[lifeline], daemon=True).start()
    sending = Lock()

    def send(kind: str, content: object) -> None:
        with sending:
            line.send((kind, content))

    with suppress(KeyboardInterrupt, EOFError, OSError):
        while True:
            if line.poll(0.1):
                work, arguments = line.recv()
                send(*_outcome(work, arguments, lambda news: send("news", news)))


def _outcome(work: Work, arguments: tuple[Any, ...], tell: Tell) -> tuple[str, object]:
    try:
        return "result", work(tell, *arguments)
    except InputError as error:
        return "refusal", error.faults
    except Exception:
        return "crash", traceback.format_exc()


def _interrupt_when_cut(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    _thread.interrupt_main()
