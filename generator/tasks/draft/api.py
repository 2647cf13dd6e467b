"""`new --region`, as a list of its passes."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

from generator.base.progress import Progress, silent
from generator.scenario.boards.gazetteer import HISTORY
from generator.tasks.draft.request import read_request
from generator.tasks.new.folder import check_new_folder, title_of, write_new_folder
from generator.tasks.passes import StrPath


def new_scenario(
    folder: StrPath,
    region: str | Sequence[float],
    *,
    year: int | None = None,
    areas: int | None = None,
    seed: int = 1,
    progress: Progress | None = None,
) -> Path:
    """Draft a whole scenario in a new folder, whose name is the scenario's id.

    `region` is west, south, east and north, in degrees. `year` is by default the latest that has
    a table. Raises InputError, and then leaves no folder.
    """
    folder = Path(folder)
    request = read_request(region, year, areas, seed)
    check_new_folder(folder)
    # Bad input is refused before the geometry libraries are loaded.
    from generator.tasks.draft.board import draft_board
    from generator.tasks.draft.files import scenario_files
    from generator.tasks.draft.forces import draft_forces
    from generator.tasks.draft.framing import areas_for
    from generator.tasks.draft.nations import draft_war

    count = areas_for(request)
    drafted = draft_board(request, count, progress or silent)
    war = draft_war(drafted.survey.history, drafted.areas, drafted.board)
    rules = tomllib.loads((HISTORY / str(request.year) / "rules.toml").read_text("utf-8"))
    forces = draft_forces(war, drafted.board, request.year, rules)
    texts = scenario_files(title_of(folder), request, count, drafted, war, forces, rules)
    write_new_folder(folder, texts)
    return folder
