"""Answers the parent's calls until its pipe closes."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

import jpype

from generator.triplea.engine.child.dispatcher import Dispatcher
from generator.triplea.engine.child.jvm import callback_failures
from generator.triplea.engine.errors import EngineError

MethodCall = tuple[str, tuple[object, ...]]


def main() -> None:
    # Ctrl-C reaches the whole process group; what follows from it is the parent's decision.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = _take_pipes(Path(sys.argv[1]))
    calls: SimpleQueue[MethodCall] = SimpleQueue()
    Thread(target=_read_calls, args=[requests, calls], daemon=True).start()
    dispatcher = Dispatcher()
    while True:
        replies.write(pickle.dumps(_answer(dispatcher, *calls.get())))
        replies.flush()


def _take_pipes(output_file: Path) -> tuple[IO[bytes], IO[bytes]]:
    """Move the pipes away from standard input and output, where the engine would disturb them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("rb") as nothing, output_file.open("ab") as output:
        os.dup2(nothing.fileno(), 0)
        os.dup2(output.fileno(), 1)
    return pipes


def _read_calls(requests: IO[bytes], calls: SimpleQueue[MethodCall]) -> None:
    try:
        with suppress(EOFError):
            while True:
                calls.put(pickle.load(requests))
    finally:
        # The parent has gone. An orderly exit would wait for the engine's threads.
        os._exit(0)


def _answer(
    dispatcher: Dispatcher, method: str, arguments: tuple[object, ...]
) -> tuple[Any, EngineError | None]:
    callback_failures.clear()
    try:
        return dispatcher.method(method)(*arguments), None
    except EngineError as error:
        return None, error
    except jpype.JException as error:
        if callback_failures:
            return None, callback_failures.pop()
        cause = error
        while cause.getCause() is not None:
            cause = cause.getCause()
        return None, EngineError(f"TripleA failed in {method}: {cause.stacktrace()}")
    except Exception:
        return None, EngineError(f"The driver failed in {method}: {traceback.format_exc()}")


main()
