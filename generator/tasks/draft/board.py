"""Drafts board.toml, pass by pass, and lays it out to be sure that it has no fault."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from generator.base.diagnostics import Faults, Place
from generator.base.progress import Progress
from generator.base.toml_file import Document, Origin
from generator.board.faces import NOBODY, as_multipolygon
from generator.board.land_outlines import unbroken_ground
from generator.board.projection import Panels
from generator.board.regions.cures import open_water
from generator.board.regions.flaws import Cure, Flaw, Flaws
from generator.board.regions.plan import plan_about
from generator.board.regions.projected_land import SMALLEST_PIECE, ProjectedLand, project_land
from generator.model.board import Board
from generator.scenario.boards.regions_file import SEA_SUFFIX, RegionsFile, read_regions, zone_name
from generator.scenario.boards.regions_tables import Regions
from generator.scenario.boards.towns import find_town
from generator.scenario.inheritance import BOARD_FILE
from generator.tasks.draft import fitting, waterways
from generator.tasks.draft.areas import Area
from generator.tasks.draft.framing import Table, frame
from generator.tasks.draft.grouping import group_land
from generator.tasks.draft.land_entries import land_and_cuts
from generator.tasks.draft.land_names import name_areas, place_towns
from generator.tasks.draft.nations import SLOTS_OF_A_CAPITAL
from generator.tasks.draft.plots import CELL, Survey, survey_land
from generator.tasks.draft.realms import find_realms
from generator.tasks.draft.request import Request
from generator.tasks.draft.sea_names import name_zones
from generator.tasks.draft.sea_zones import sea_borders, zones_between

_COASTAL_WATER, _OPEN_OCEAN = 0.75, 0.2  # against land, in sharing out the areas
_COASTAL = 130  # pixels from land
_MOST_AT_SEA = 0.45
_ROUNDS = 6
_FARTHEST_HEIR = 300  # pixels

Ground = dict[str, shapely.MultiPolygon]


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
    ground = _ground(table)
    land = _with_room(table, ground, areas)
    playable = [area for area in areas if _is_passable(table, area.name)]
    progress("Dividing the seas", 0.5)
    add_seas(table, land, count - len(playable))
    progress("Checking the board", 0.8)
    board = _without_faults(table, ground, land)
    playable = [area for area in playable if _is_passable(table, area.name)]
    if len(playable) < 2:
        raise request.refusal("has too little land for two powers: widen it")
    return DraftedBoard(table, board, playable, survey)


def _framed(request: Request, count: int) -> tuple[Table, Survey]:
    def surveyed(lenses: Table) -> tuple[Table, Survey]:
        table = frame(request, count, lenses)
        panels = Panels(Regions.model_validate(table | {"land": {"Land": {}}}))
        return table, survey_land(request.year, panels)

    table, survey = surveyed({})
    if not survey.plots:
        raise request.refusal("is all water: move it or widen it, to take in a coast")
    return surveyed(lenses) if (lenses := fitting.broad_lens(survey)) else (table, survey)


def _land_areas(request: Request, survey: Survey, count: int) -> list[Area]:
    is_water = survey.grid == NOBODY
    is_coastal = (
        np.asarray(ndimage.distance_transform_edt(is_water[::4, ::4])) * 4 * CELL < _COASTAL
    )
    water, ocean = float(is_water.mean()), 1 - float(is_coastal.mean())
    weight = _COASTAL_WATER * (water - ocean) + _OPEN_OCEAN * ocean
    at_sea = min(weight / (weight + 1 - water), _MOST_AT_SEA)
    on_land = max(round(count * (1 - at_sea)), 2)
    realms = find_realms(survey, on_land, max(round(on_land * (0.1 + 0.5 * water**2)), 2))
    areas = group_land(survey, realms, on_land, Random(request.seed))
    if sum(not area.is_impassable for area in areas) < 2:
        raise request.refusal("has too little land for two powers: widen it")
    place_towns(survey, areas)
    name_areas(survey, areas)
    return areas


def as_file(table: Table) -> RegionsFile:
    document = Document(table, {(): Origin(Place(BOARD_FILE), Path())})
    if (file := read_regions(document, faults := Faults())) is None:
        raise faults.error()
    return file


def _ground(table: Table) -> Ground:
    """An area that turns out to have none is left out."""
    ground = unbroken_ground(as_file(table), Faults())
    for name, entry in list(table["land"].items()):
        if name not in ground and "joins" not in entry:
            _remove(table, name)
    return ground


def _projected(table: Table, ground: Ground) -> tuple[ProjectedLand, Panels]:
    file = as_file(table)
    panels = Panels(file.tables)
    return project_land({n: ground[n] for n in ground if n in table["land"]}, file, panels), panels


def _with_room(table: Table, ground: Ground, areas: list[Area]) -> ProjectedLand:
    land, panels = _projected(table, ground)
    for _ in range(2):
        if fitting.add_lenses(table, land, panels):
            land, panels = _projected(table, ground)
    fitting.enlarge_islands(table, land, panels)
    table["channels"] = waterways.channels_in_view(panels)
    table["sea_lines"] = waterways.gates_in_view(panels)
    land = _projected(table, ground)[0]
    hopeless = [small.name for small in fitting.cramped_areas(table, land, panels) if small.has < 2]
    for name in hopeless:
        _give_up(table, ground, next(area for area in areas if area.name == name), areas, hopeless)
    for name, shape in land.shapes.items():
        if name in ground and shape.area < SMALLEST_PIECE:
            _remove(table, name)
    return _projected(table, ground)[0] if hopeless or land.shapes.keys() - table["land"] else land


def _give_up(table: Table, ground: Ground, area: Area, areas: list[Area], lost: list[str]) -> None:
    """An area with no room joins the nearest of its state's, or else is closed."""
    gaps = {
        other: np.hypot(*(other.cells - area.middle).T).min()
        for other in areas
        if other.state == area.state and other.name not in lost and _is_passable(table, other.name)
    }
    heir = min(gaps, key=gaps.__getitem__, default=None)
    for key in ("slots", "size", "shift"):
        table["land"][area.name].pop(key, None)
    table["lenses"].pop(area.name, None)
    if heir is None or gaps[heir] > _FARTHEST_HEIR or "size" in table["land"][heir.name]:
        table["land"][area.name]["impassable"] = True
        return
    for entry in table["land"].values():
        if entry is table["land"][area.name] or entry.get("joins") == area.name:
            entry["joins"] = heir.name
    ground[heir.name] = as_multipolygon(ground[heir.name] | ground.pop(area.name))
    heir.surplus += area.surplus
    heir.towns += area.towns


def add_seas(table: Table, land: ProjectedLand, count: int) -> None:
    """Gives zones to the water that has none, and adds the crossings."""
    tables = as_file(table).tables
    panels, lines = Panels(tables), table["sea_lines"]
    for number, line in enumerate(sea_borders(land, tables, count), 1):
        lines[str(number)] = {
            "line": [panels.position(shapely.Point(xy), True) for xy in line.coords]
        }
    zones, idle = zones_between(land, as_file(table).tables)
    while idle:
        for name in idle:
            lines.pop(name, None)
        zones, idle = zones_between(land, as_file(table).tables)

    passable = {name: shape for name, shape in land.shapes.items() if _is_passable(table, name)}
    islands = {name: shape for name, shape in passable.items() if "size" in table["land"][name]}
    year, seas = table["year"], table.setdefault("seas", {})
    labels = name_zones(zones, islands, panels, year, seas)
    waters = {zone_name(label): zone for label, zone in zip(labels, zones, strict=True)}
    for label, zone in sorted(zip(labels, zones, strict=True), key=lambda named: named[0]):
        seas[zone_name(label)] = {"at": panels.position(open_water(zone.geoms), exact=True)}
        seas[zone_name(label)] |= {"label": label} if label.endswith(" Sea") else {}
    table["sea_lines"] = _named_lines(lines, waters, panels)
    table["straits"] = waterways.straits_between(passable, panels)
    table["canals"] = waterways.canals_between(waters, passable, panels, year)


def _named_lines(lines: Table, waters: Ground, panels: Panels) -> Table:
    """For the zones that each parts. One that parts none is left out."""
    names, tree = list(waters), shapely.STRtree(list(waters.values()))
    named: Table = {}
    for key, entry in lines.items():
        if not key.isdigit():
            named[key] = entry
            continue
        line = shapely.LineString(panels.trace(entry["line"]))
        middle = line.interpolate(0.5, normalized=True)
        sides = sorted(names[n].removesuffix(SEA_SUFFIX) for n in tree.query(middle, "dwithin", 3))
        title = " / ".join(sides[:2]) or "Inlet"
        pieces = sum(other.startswith(title) for other in named)
        named[f"{title} {pieces + 1}" if pieces else title] = entry
    return dict(sorted(named.items()))


def _without_faults(table: Table, ground: Ground, land: ProjectedLand) -> Board:
    for _ in range(_ROUNDS):
        file = as_file(table)
        plan = plan_about(land, file, Flaws(file.document), despite_faults=True)
        for flaw in plan.flaws:
            _cure(table, flaw)
        if all(flaw.cures[-1].keys[-1] == "slots" for flaw in plan.flaws):
            return plan.board
        if land.shapes.keys() - table["land"].keys():
            land = _projected(table, ground)[0]
    plan.flaws.raise_if_any()
    return plan.board


def _cure(table: Table, flaw: Flaw) -> None:
    """By the last of its cures, which moves no land. Land with no room at all is closed."""
    cure, area = flaw.cures[-1], flaw.keys[1] if flaw.keys[0] == "land" else None
    if cure.keys == ("shortest_border",):
        cure = Cure(cure.keys, max(min(table["shortest_border"], int(str(cure.value))), 1))
    elif area and cure.keys[-1] != "slots":
        if not _is_passable(table, area):
            _remove(table, area)
            return
        cure = Cure(("land", area, "impassable"), True)
        _drop_crossings(table, area)
    *path, last = cure.keys
    inner = table
    for key in path:
        inner = inner.setdefault(key, {})
    inner[last] = cure.value
    if cure.value is False:
        del inner[last]
        _drop_crossings(table, last)


def _remove(table: Table, area: str) -> None:
    land, cuts = table["land"], table["cuts"]
    gone = [name for name, entry in land.items() if area in (name, entry.get("joins"))]
    for name in gone:
        land.pop(name)
    for name, cut in list(cuts.items()):
        cut["from"] = [donor for donor in cut["from"] if donor not in gone]
        if cut["to"] == area or not cut["from"]:
            del cuts[name]
    _drop_crossings(table, area)


def _drop_crossings(table: Table, territory: str) -> None:
    for kind in ("straits", "canals"):
        table[kind] = {
            name: crossing
            for name, crossing in table.get(kind, {}).items()
            if not any(territory in names for names in crossing.values())
        }


def _is_passable(table: Table, name: str) -> bool:
    return name in table["land"] and {"impassable", "joins"}.isdisjoint(table["land"][name])
