"""What takes too long to follow an edit at once: the board, the warnings, and then the art."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple

from generator.base.diagnostics import Diagnostic, Faults, InputError
from generator.model.board import Board
from generator.model.reports import Difference
from generator.scenario.source import read_source
from generator.studio.helper import Tell, progress_by
from generator.studio.views import viewer_for
from generator.studio.views.art import Art, art_of
from generator.studio.views.faults import FaultView, flaw_view
from generator.studio.views.interface import TooSlow, impatient
from generator.tasks.edit.snapshot import Snapshot, revision_of
from generator.tasks.passes import Compiled, compile_game, load
from generator.tasks.show.comparison import differences


class BoardNews(NamedTuple):
    key: str
    board: Board
    stage: Literal["sketched", "outlined", "laid-out"] = "laid-out"

    @property
    def is_laid_out(self) -> bool:
        return self.stage == "laid-out"

    @property
    def version(self) -> str:
        return f"{self.key}-{self.stage}"

    def after(self, earlier: "BoardNews") -> "BoardNews":
        """Until it is laid out, a territory that has kept its shape keeps its label and slots."""
        if self.is_laid_out:
            return self
        known = {(t.name, t.rings, t.impassable): t for t in earlier.board.territories}
        territories = (
            known.get((t.name, t.rings, t.impassable), t) for t in self.board.territories
        )
        return self._replace(board=replace(self.board, territories=(*territories,)))


class CompileNews(NamedTuple):
    """The errors that only a compile finds, or else the warnings."""

    revision: str
    found: tuple[Diagnostic, ...] = ()
    flaws: tuple[FaultView, ...] = ()


class ParentNews(NamedTuple):
    """With the scenario that this one extends."""

    parent: str
    differences: tuple[Difference, ...]


class NeedsPaint(NamedTuple):
    revision: str
    look: object
    """A painting that is under way is worth finishing as long as this stays the same."""


def survey(tell: Tell, folder: Path, revision: str, has_board: str, has_art: str) -> None:
    """It gives up between two stages if the scenario has changed again."""
    snapshot = Snapshot(read_source(folder, {}, None, Faults()))
    viewer = viewer_for(snapshot)
    if (key := viewer.board_key(snapshot)) is None:
        return
    layout = viewer.lay_out(snapshot, lambda outlined: tell(BoardNews(key, outlined, "outlined")))
    if key != has_board:
        tell(BoardNews(key, layout.board))
    if layout.flaws:
        tell(CompileNews(revision, flaws=tuple(flaw_view(flaw, snapshot) for flaw in layout.flaws)))
    elif revision_of(folder) == revision:
        compiled = compile_game(load(folder))
        tell(CompileNews(revision, compiled.game.warnings))
        _look_for_art(tell, compiled, revision, has_art)
        # A parent may be sound only together with what its variant adds.
        with suppress(InputError):
            for ancestor in compiled.game.folders[1:2]:
                parent = _compiled(ancestor.absolute(), revision_of(ancestor))
                tell(ParentNews(parent.game.name, differences(parent, compiled)))


def paint(tell: Tell, folder: Path) -> Art:
    progress = progress_by(tell)
    return art_of(compile_game(load(folder), progress), progress)


def warm_up(_tell: Tell, folder: Path) -> None:
    """So that the first border to be moved waits for no library and no geodata."""
    import_module("generator.board.regions.plan")
    if regions := Snapshot(read_source(folder, {}, None, Faults())).regions:
        import_module("generator.board.claims").claims(regions)


def _look_for_art(tell: Tell, compiled: Compiled, revision: str, has_art: str) -> None:
    try:
        if (art := art_of(compiled, impatient)).key != has_art:
            tell(art)
    except TooSlow:
        game = compiled.game
        tell(
            NeedsPaint(revision, (game.board_key, [player.territories for player in game.players]))
        )


@lru_cache(maxsize=2)
def _compiled(folder: Path, _revision: str) -> Compiled:
    return compile_game(load(folder))
