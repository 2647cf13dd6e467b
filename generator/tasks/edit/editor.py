"""Applies edits to a scenario's folder, and undoes and redoes them byte for byte."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, InputError, Place, refusal
from generator.base.saving import replace_file, replace_files, writing_to
from generator.tasks.edit.drawn_edits import (
    AddCanal,
    AddStrait,
    MoveIsland,
    MoveLabel,
    MoveSeaPoint,
    SizeIsland,
    SplitTerritory,
)
from generator.tasks.edit.force_edits import MoveStack, PinCounter, SetForces, SetOwner, SetUnits
from generator.tasks.edit.setting_edits import Add, Put, RenameEntry, Reset, Rewrite
from generator.tasks.edit.snapshot import is_bundled, revision_of, snapshot_of
from generator.tasks.edit.territory_edits import MergeTerritories, MoveProvince, RenameTerritory
from generator.tasks.edit.working_copy import WorkingCopy
from generator.tasks.passes import compile_game, load

AnyEdit = (
    Put | Reset | Add | RenameEntry | Rewrite
    | SetUnits | MoveStack | SetForces | SetOwner | PinCounter
    | RenameTerritory | MergeTerritories | MoveProvince
    | SplitTerritory | MoveSeaPoint | MoveLabel | SizeIsland | MoveIsland | AddStrait | AddCanal
)  # fmt: skip
Contents = Mapping[Path, bytes | None]
"""None for a file that does not exist."""

MOST_STEPS = 1000


class NeedsVariant(Exception):
    """The scenario is a bundled one, which is never changed."""


class UndoStep(NamedTuple):
    label: str
    before: Contents
    after: Contents
    gesture: str = ""


class Editor:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []

    def apply(
        self, edit: AnyEdit, revision: str, gesture: str = "", may_leave_workbook: bool = False
    ) -> None:
        """`revision` is the one that the user saw. The edits of one `gesture` are undone as one.

        Raises InputError, NeedsVariant or NeedsCsv, and then has changed nothing.
        """
        if is_bundled(self.folder):
            raise NeedsVariant
        self._expect(revision)
        copy = WorkingCopy(self.folder, may_leave_workbook)
        label, after = edit.apply(copy), copy.changed_files()
        if not after:
            return
        step = UndoStep(label, _contents(after), after, gesture)
        known = _errors(self.folder) if edit.must_be_legal else []
        self._expect(revision)
        _exchange(step.before, step.after)
        if edit.must_be_legal:
            told = {error.message for error in known}
            if new := [error for error in _errors(self.folder) if error.message not in told]:
                _exchange(step.after, step.before)
                raise InputError(new)
        self._record(step)

    def undo(self) -> None:
        if self.done:
            _exchange(self.done[-1].after, self.done[-1].before)
            self.undone.append(self.done.pop()._replace(gesture=""))

    def redo(self) -> None:
        if self.undone:
            _exchange(self.undone[-1].before, self.undone[-1].after)
            self.done.append(self.undone.pop())

    def _expect(self, revision: str) -> None:
        if revision != revision_of(self.folder):
            message = "the scenario was changed elsewhere just now, so this change was not made"
            raise refusal("changed-meanwhile", Place(str(self.folder)), message)

    def _record(self, step: UndoStep) -> None:
        last = self.done[-1] if self.done else None
        if last and step.gesture and (last.gesture, last.after) == (step.gesture, step.before):
            step = step._replace(before=self.done.pop().before)
        self.done = [*self.done, step][-MOST_STEPS:]
        self.undone.clear()


def _errors(folder: Path) -> list[Diagnostic]:
    """Only the compile places counters; a force table is checked as it is read."""
    try:
        if (snapshot := snapshot_of(folder)).is_on_hexes:
            compile_game(load(folder))
        elif snapshot.faults:
            load(folder)
    except InputError as error:
        return list(error.diagnostics)
    return []


def _contents(files: Contents) -> Contents:
    return {path: path.read_bytes() if path.exists() else None for path in files}


def _exchange(old: Contents, new: Contents) -> None:
    """All of the files or none, and only if they are still as they were left."""
    for path, content in _contents(old).items():
        if content != old[path]:
            message = "another program has changed this file since, so that step cannot be taken"
            raise refusal("changed-meanwhile", Place(str(path)), message)
    with writing_to(next(iter(new)).parent):
        try:
            replace_files({path: content for path, content in new.items() if content is not None})
            for path in (path for path, content in new.items() if content is None):
                path.unlink()
        except OSError:
            # On Windows, one of the files may be open in a spreadsheet.
            for path, content in old.items():
                with suppress(OSError):
                    path.unlink() if content is None else replace_file(path, content)
            raise
