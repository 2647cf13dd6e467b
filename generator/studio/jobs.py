"""Long work that a user has asked for, with its progress and a way to stop it."""

import secrets
from collections.abc import Callable
from threading import Thread
from typing import Any, Literal

from generator.base.diagnostics import InputError
from generator.studio.helper import Crashed, Helper, Stopped, Work
from generator.studio.views.faults import FaultView, fault_view
from generator.studio.views.interface import BaseView

BACKGROUND = 10
"""How far long work yields to the page."""


class JobView(BaseView):
    id: str
    state: Literal["running", "stopping", "done", "failed", "stopped"] = "running"
    activity: str = "Starting"
    share: float = 0
    result: Any = None
    faults: tuple[FaultView, ...] = ()
    crash: str = ""


class Job:
    """Its work tells pairs of an activity and a share."""

    def __init__(
        self, work: Work, *arguments: object, on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.view = JobView(secrets.token_hex(8))
        self._helper, self._on_change = Helper(BACKGROUND), on_change
        self._thread = Thread(target=self._run, args=(work, arguments), daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self.view.state in ("running", "stopping")

    def stop(self) -> None:
        if self.view.state == "running":
            self.view.state = "stopping"
            self._on_change()
            Thread(target=self._helper.stop, daemon=True).start()

    def wait(self) -> None:
        self._thread.join()

    def _run(self, work: Work, arguments: tuple[object, ...]) -> None:
        view = self.view
        try:
            view.result = self._helper.run(work, arguments, self._hear)
            view.state = "done"
        except Stopped:
            view.state = "stopped"
        except InputError as error:
            view.faults, view.state = tuple(map(fault_view, error.diagnostics)), "failed"
        except Crashed as crash:
            view.crash, view.state = str(crash), "failed"
        self._on_change()
        self._helper.stop()

    def _hear(self, progress: tuple[str, float]) -> None:
        self.view.activity, self.view.share = progress
        self._on_change()
