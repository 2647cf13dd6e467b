"""What every edit is: plain data that can be applied to a working copy."""

from typing import ClassVar

from msgspec import Struct

from generator.model.board import Board
from generator.scenario.boards.regions_file import RegionsFile
from generator.tasks.edit.working_copy import WorkingCopy


class Edit(Struct, tag=True, tag_field="do", rename="camel", forbid_unknown_fields=True):
    must_be_legal: ClassVar[bool] = False
    """Whether it is refused if it brings a fault, rather than saved so that the fault is shown."""

    def apply(self, copy: WorkingCopy) -> str:
        """Returns what it did, in a few words. Raises InputError if it cannot be done."""
        raise NotImplementedError

    def sketch(self, board: Board, file: RegionsFile) -> Board | None:
        """Roughly what it makes of the board, to be shown until that has been laid out anew."""
        return None
