"""Drafts board.toml, pass by pass, and lays it out to be sure that it has no fault."""

from random import Random
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from generator.base.progress import Progress
from generator.board.faces import NOBODY
from generator.board.panels import Panels
from generator.board.regions.flaws import Flaw, Flaws
from generator.board.regions.plan import plan_about
from generator.board.regions.projected_land import ProjectedLand
from generator.model.board import Board
from generator.scenario.boards.regions_tables import Regions
from generator.scenario.boards.towns import find_town
from generator.tasks.draft import fitting
from generator.tasks.draft.areas import Area
from generator.tasks.draft.board_table import as_file, close, is_passable, remove, write
from generator.tasks.draft.framing import ALL_WATER, Table, frame
from generator.tasks.draft.ground import DraftGround
from generator.tasks.draft.grouping import group_land
from generator.tasks.draft.land_entries import land_and_cuts
from generator.tasks.draft.land_names import name_areas, place_towns
from generator.tasks.draft.nations import SLOTS_OF_A_CAPITAL
from generator.tasks.draft.plots import CELL, Survey, survey_land
from generator.tasks.draft.realms import find_realms
from generator.tasks.draft.request import Request
from generator.tasks.draft.seas import add_seas

_COASTAL_WATER, _OPEN_OCEAN = 0.75, 0.2  # against land, in sharing out the areas
_COASTAL = 130  # pixels from land
_MOST_AT_SEA = 0.45
_ROUNDS = 6
_TOO_LITTLE_LAND = "has too little land for two powers: widen it"


class DraftedBoard(NamedTuple):
    table: Table
    board: Board
    areas: list[Area]
    """Those that units can enter."""
    survey: Survey


def draft_board(request: Request, count: int, progress: Progress) -> DraftedBoard:
    progress("Grouping the provinces", 0)
    table, survey = _framed(request, count)
    areas = _land_areas(request, survey, count)
    table["land"], table["cuts"] = land_and_cuts(survey, areas)
    for area in areas:
        state = survey.history.states[area.state]
        if state.is_great and find_town(state.capital) in area.towns and not area.is_impassable:
            table["land"][area.name]["slots"] = SLOTS_OF_A_CAPITAL

    progress("Making room for units", 0.3)
    ground = DraftGround(table)
    land = ground.with_room(areas)
    playable = [area for area in areas if is_passable(table, area.name)]
    progress("Dividing the seas", 0.5)
    add_seas(table, land, count - len(playable))
    progress("Checking the board", 0.8)
    board = _without_faults(table, ground, land)
    playable = [area for area in playable if is_passable(table, area.name)]
    if len(playable) < 2:
        raise request.refusal(_TOO_LITTLE_LAND)
    return DraftedBoard(table, board, playable, survey)


def _framed(request: Request, count: int) -> tuple[Table, Survey]:
    def surveyed(lenses: Table) -> tuple[Table, Survey]:
        table = frame(request, count, lenses)
        panels = Panels(Regions.model_validate(table | {"land": {"Land": {}}}))
        return table, survey_land(request.year, panels)

    table, survey = surveyed({})
    if not survey.plots:
        raise request.refusal(ALL_WATER)
    return surveyed(lenses) if (lenses := fitting.broad_lens(survey)) else (table, survey)


def _land_areas(request: Request, survey: Survey, count: int) -> list[Area]:
    water = float((survey.grid == NOBODY).mean())
    on_land = max(round(count * (1 - _share_at_sea(survey))), 2)
    realms = find_realms(survey, on_land, max(round(on_land * (0.1 + 0.5 * water**2)), 2))
    areas = group_land(survey, realms, on_land, Random(request.seed))
    if sum(not area.is_impassable for area in areas) < 2:
        raise request.refusal(_TOO_LITTLE_LAND)
    place_towns(survey, areas)
    name_areas(survey, areas)
    return areas


def _share_at_sea(survey: Survey) -> float:
    is_water = survey.grid == NOBODY
    offshore = np.asarray(ndimage.distance_transform_edt(is_water[::4, ::4])) * 4 * CELL
    water, ocean = float(is_water.mean()), float((offshore >= _COASTAL).mean())
    weight = _COASTAL_WATER * (water - ocean) + _OPEN_OCEAN * ocean
    return min(weight / (weight + 1 - water), _MOST_AT_SEA)


def _without_faults(table: Table, ground: DraftGround, land: ProjectedLand) -> Board:
    for _ in range(_ROUNDS):
        file = as_file(table)
        plan = plan_about(land, file, Flaws(file.document), despite_faults=True)
        for flaw in plan.flaws:
            _cure(table, flaw)
        if all(flaw.cures[-1].keys[-1] == "slots" for flaw in plan.flaws):
            return plan.board
        if land.shapes.keys() - table["land"].keys():
            land = ground.projected()[0]
    plan.flaws.raise_if_any()
    return plan.board


def _cure(table: Table, flaw: Flaw) -> None:
    """By the last of its cures, which moves no land. Land with no room at all is closed."""
    cure, (kind, *subject) = flaw.cures[-1], flaw.keys
    if cure.keys == ("shortest_border",):
        table["shortest_border"] = max(min(table["shortest_border"], int(str(cure.value))), 1)
    elif kind != "land" or cure.keys[-1] == "slots":
        write(table, cure)
    elif is_passable(table, subject[0]):
        close(table, subject[0])
    else:
        remove(table, subject[0])
