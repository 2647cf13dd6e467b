"""One open scenario. It keeps up with the files, whoever changes them."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from threading import RLock, Thread
from time import sleep
from typing import Any

import msgspec

from generator.base.diagnostics import InputError
from generator.scenario.source import Source
from generator.studio.glance import Glance
from generator.studio.helper import Crashed, Helper, Stopped
from generator.studio.jobs import Job
from generator.studio.survey import (
    BoardNews,
    CompileNews,
    NeedsPaint,
    ParentNews,
    paint,
    survey,
    warm_up,
)
from generator.studio.views import viewer_for
from generator.studio.views.art import Art
from generator.studio.views.faults import FaultView, fault_view
from generator.studio.views.interface import PositionView, TooSlow, Total
from generator.tasks.edit.edit import Edit
from generator.tasks.edit.editor import Editor
from generator.tasks.edit.snapshot import Snapshot, is_bundled, revision_of

_VERSIONS = count(1)
_LULL = 0.15  # seconds without an edit before slow work begins, unless the board has changed


class Session:
    def __init__(self, editor: Editor, surveyor: Callable[[], Helper]) -> None:
        self.editor, self.folder, self._surveyor = editor, editor.folder, surveyor
        self.lock = RLock()
        self.version = next(_VERSIONS)
        self.glance = Glance(self.folder)
        self.board: BoardNews | None = None
        self.art: Art | None = None
        self.jobs: dict[str, Job] = {}
        self._position: PositionView | None = None
        self._parent_totals: list[Total] = []
        self._verdict = CompileNews("")
        self._comparison: ParentNews | None = None
        self._painting: tuple[NeedsPaint, Job] | None = None
        self._crash, self._is_surveying, self._wants_survey = "", False, False
        self._start_survey()

    def refresh(self) -> None:
        with self.lock:
            if revision_of(self.folder) != self.glance.revision:
                self.glance, self._crash = Glance(self.folder), ""
                self._place()
                self._start_survey()
                self.changed()

    def sketch(self, edit: Edit) -> None:
        """Of an edit that has just been made."""
        self.refresh()
        board, snapshot, key = self.board, self.glance.snapshot, self.glance.board_key
        if not (board and key and board.key != key and snapshot and snapshot.regions):
            return
        if sketched := edit.sketch(board.board, snapshot.regions):
            self._hear(BoardNews(key, sketched, "sketched"))

    def changed(self) -> None:
        self.version = next(_VERSIONS)

    def state(self) -> bytes:
        with self.lock:
            self._collect_painting()
            glance, editor, version = self.glance, self.editor, self.version
            return msgspec.json.encode(
                {
                    "version": version,
                    "revision": glance.revision,
                    "name": glance.name,
                    "folder": str(self.folder),
                    "files": glance.files,
                    "isBundled": is_bundled(self.folder),
                    "isOnHexes": bool(glance.snapshot and glance.snapshot.is_on_hexes),
                    "names": glance.names,
                    "values": glance.values,
                    "board": self.board and self.board.version,
                    "art": self.art and self.art.key,
                    "position": self._position,
                    "faults": self._faults(),
                    "parent": self._comparison and self._comparison.parent,
                    "differences": self._comparison.differences if self._comparison else (),
                    "parentTotals": self._parent_totals,
                    "undo": editor.done[-1].label if editor.done else None,
                    "redo": editor.undone[-1].label if editor.undone else None,
                    "busy": self._activity(),
                    "crash": self._crash,
                    "jobs": {kind: job.view for kind, job in self.jobs.items()},
                }
            )

    def close(self) -> None:
        for job in (*self.jobs.values(), *(self._painting or ())[1:]):
            job.stop()

    def _faults(self) -> list[FaultView]:
        """Until the compile has caught up, its last warnings stand, and its last errors do not."""
        glance, verdict = self.glance, self._verdict
        is_current = verdict.revision == glance.revision
        later = (told for told in verdict.found if is_current or told.severity != "error")
        found = dict.fromkeys((*glance.errors, *(() if glance.errors else later)))
        is_same_board = self.board and self.board.key == glance.board_key and self.board.is_laid_out
        views = [fault_view(told, glance.snapshot, self.folder) for told in found]
        return [*views, *(verdict.flaws if is_same_board else ())]

    def _activity(self) -> str | None:
        board = self.board
        if self._is_surveying:
            is_new = not board or board.key != self.glance.board_key
            is_bare = board and not board.is_laid_out
            return (
                "Drawing the borders"
                if is_new
                else "Placing labels and units"
                if is_bare
                else "Checking"
            )
        if self._painting and (job := self._painting[1]).is_running:
            return (
                f"{job.view.activity}, {job.view.share:.0%}"
                if job.view.share
                else "Painting the board"
            )
        return None

    def _place(self) -> None:
        """Where there can be no new position yet, the last one stays."""
        snapshot, board = self.glance.snapshot, self.board
        if snapshot and board and board.key == self.glance.board_key:
            with suppress(TooSlow, InputError):
                self._position = (
                    viewer_for(snapshot).position(snapshot, board.board) or self._position
                )

    def _start_survey(self) -> None:
        with self.lock:
            self._wants_survey = True
            if not self._is_surveying:
                self._is_surveying = True
                Thread(target=self._survey_while_wanted, daemon=True).start()

    def _survey_while_wanted(self) -> None:
        is_first = self.board is None
        while True:
            with self.lock:
                if not self._wants_survey:
                    self._is_surveying = False
                    self.changed()
                    break
                self._wants_survey, glance, board = False, self.glance, self.board
            has_board = board.key if board and board.is_laid_out else ""
            if has_board == glance.board_key:
                sleep(_LULL)
            if glance is self.glance:
                self._survey(glance, has_board, is_here=board is None)
        if is_first:
            with suppress(InputError, Stopped, Crashed):
                self._surveyor().run(warm_up, (self.folder,), print)

    def _survey(self, glance: Glance, has_board: str, is_here: bool) -> None:
        """With no board to edit yet, there is nothing to gain by waiting for a helper to start."""
        arguments = self.folder, glance.revision, has_board, self.art.key if self.art else ""
        try:
            if is_here:
                survey(self._hear, *arguments)
            else:
                self._surveyor().run(survey, arguments, self._hear)
        except InputError as error:
            self._hear(CompileNews(glance.revision, error.diagnostics))
        except Stopped:
            pass
        except Exception as crash:
            self._crash = str(crash) if isinstance(crash, Crashed) else traceback.format_exc()

    def _hear(self, news: Any) -> None:
        if isinstance(news, ParentNews):
            self._compare_totals()
        with self.lock:
            match news:
                case BoardNews() if (
                    self.board and self.board.key == self.glance.board_key != news.key
                ):
                    pass  # A later edit has been sketched already.
                case BoardNews():
                    self.board = news.after(self.board) if self.board else news
                    self._verdict = self._verdict._replace(flaws=())
                    self._place()
                case CompileNews():
                    self._verdict = news
                case ParentNews():
                    self._comparison = news
                case Art():
                    self.art = news
                case NeedsPaint():
                    self._paint(news)
            self.changed()

    def _compare_totals(self) -> None:
        snapshot, board = self.glance.snapshot, self.board
        if snapshot and board and snapshot.source.chain[1:]:
            parent: Source = snapshot.source.ancestor(1)
            with suppress(TooSlow, InputError):
                if position := viewer_for(snapshot).position(Snapshot(parent), board.board):
                    self._parent_totals = [*position.camps, *position.nations]

    def _paint(self, need: NeedsPaint) -> None:
        if self._painting:
            earlier, job = self._painting
            # A cache that cannot be written lacks the art however often it is painted.
            if earlier.revision == need.revision or (job.is_running and earlier.look == need.look):
                return
            job.stop()
        self._painting = need, Job(paint, self.folder, on_change=self.changed)

    def _collect_painting(self) -> None:
        if self._painting and not (job := self._painting[1]).is_running:
            art, job.view.result = job.view.result, None
            self._crash, job.view.crash = job.view.crash or self._crash, ""
            if art:
                self.art = art
                if self._painting[0].revision != self.glance.revision:
                    self._start_survey()
