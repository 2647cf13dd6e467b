"""`build --draft`: a quick picture of the board, which faults do not stop."""

from dataclasses import dataclass
from pathlib import Path

from generator.base.diagnostics import Fault, Faults, InputError, as_faults
from generator.base.signature import save_signed
from generator.render.art.png import encode_signed_png
from generator.scenario.source import read_source
from generator.tasks.passes import StrPath, on_own_lines
from generator.tasks.rulesets import ruleset_for


@dataclass(frozen=True, kw_only=True)
class BoardSketch:
    """The picture that was written, and the faults of the board that are marked on it."""

    id: str
    picture: Path
    faults: tuple[Fault, ...]


def sketch_board(
    scenario: StrPath, output: StrPath = "output", *, id: str | None = None, force: bool = False
) -> BoardSketch:
    """Draw the board alone into the folder `output`.

    Raises InputError only if board.toml cannot be read at all.
    """
    source = read_source(scenario, {}, id, faults := Faults())
    faults.raise_if_any()
    try:
        image, found = ruleset_for(source.board_kind).sketch(source)
    except InputError as error:
        raise InputError(on_own_lines(error.diagnostics, source)) from None
    picture = Path(output) / f"{source.id}.png"
    save_signed({picture: encode_signed_png(image)}, Path(output), force)
    return BoardSketch(id=source.id, picture=picture, faults=as_faults(on_own_lines(found, source)))
