"""The tasks that run as jobs. Each calls the public API, as the command line does."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import generator
from generator.base.diagnostics import Fault
from generator.studio.helper import Tell, progress_by
from generator.tasks.passes import compile_game, load

THUMBNAIL_SIZE = (640, 420)


def draft(
    tell: Tell,
    folder: Path,
    title: str,
    region: Sequence[float],
    year: int,
    areas: int | None,
    seed: int,
) -> None:
    generator.new_scenario(
        folder, region, year=year, areas=areas, seed=seed, progress=progress_by(tell)
    )
    give_title(folder, title)


def give_title(folder: Path, title: str) -> None:
    from generator.tasks.edit.editor import Editor
    from generator.tasks.edit.setting_edits import Put
    from generator.tasks.edit.snapshot import revision_of

    Editor(folder).apply(Put(keys=("name",), value=title), revision_of(folder))


def install(tell: Tell, folder: Path, force: bool) -> dict[str, object]:
    installed = generator.install(folder, force=force, progress=progress_by(tell))
    name = installed.games[0]
    return {"name": name, "folder": str(installed.folder), "warnings": _said(installed.warnings)}


def build(tell: Tell, folder: Path, scratch: Path) -> dict[str, object]:
    built = generator.build(folder, scratch, progress=progress_by(tell))
    files = {"zip": built.zip, "chart": built.chart, "picture": built.picture}
    return {
        "files": {kind: str(file) for kind, file in files.items()},
        "warnings": _said(built.warnings),
    }


def playtest(
    tell: Tell, folder: Path, output: Path, games: int, rounds: int, engine: str | None
) -> dict[str, object]:
    from generator.tasks.playtest import wording

    study = generator.playtest(
        folder, output, games=games, rounds=rounds, engine=engine, progress=progress_by(tell)
    )
    wins = [
        {"side": side, "share": share.share, "text": wording.share_text(share)}
        for side, (share,) in wording.outcomes(study).items()
    ]
    return {
        "wins": wins,
        "length": wording.length_text(study.balances[0].length),
        "notes": [wording.method(study), wording.CAUTION],
        "warnings": [trouble for trouble, _ in wording.troubles(study)],
        "files": {"report": str(study.page)},
    }


def thumbnail(tell: Tell, folder: Path) -> bytes:
    from generator.tasks.build.outputs import Outputs

    picture = Outputs(compile_game(load(folder)), progress_by(tell)).start_position
    picture.thumbnail(THUMBNAIL_SIZE, reducing_gap=3)
    picture.save(jpeg := BytesIO(), "JPEG", quality=82, optimize=True)
    return jpeg.getvalue()


def _said(warnings: Sequence[Fault]) -> list[str]:
    return [warning.message for warning in warnings]
