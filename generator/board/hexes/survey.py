"""Which hexes there are, whose they are, and what stands and grows in each."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, floor

import numpy as np
import shapely

from generator.base.diagnostics import Faults, refusal
from generator.board.faces import as_multipolygon
from generator.board.hexes.georeference import Georeference
from generator.board.land_outlines import land_ground
from generator.model import hex_grid
from generator.model.hex_grid import COLUMN_STEP, Cell
from generator.model.hex_map import Terrain
from generator.scenario.boards.hexes_file import HexesFile

MOST_CELLS = 20_000
LAST_NUMBER = 999
LEAST_LAND = 5
"""Of the points at which a hex is sampled."""
_HEX_RADIUS = 0.58
_RING = np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(12) * np.pi / 6])
_SAMPLES = np.vstack([(0, 0), 0.22 * _RING[::2], 0.43 * _RING])


@dataclass(frozen=True)
class HexSurvey:
    columns: range
    rows: range
    """The sheet: what is in play, and a margin."""
    land: shapely.MultiPolygon
    regions: dict[Cell, str]
    """Every land hex on the sheet."""
    in_play: frozenset[Cell]
    towns: dict[Cell, str]
    """A town's own hex comes before its suburbs."""
    terrain: dict[Cell, Terrain]

    @property
    def seats(self) -> dict[str, Cell]:
        """Each town's own hex, as against its suburbs."""
        return {name: cell for cell, name in reversed(self.towns.items())}

    def cells(self) -> Iterator[Cell]:
        return ((column, row) for column in self.columns for row in self.rows)


def survey(file: HexesFile, fit: Georeference, faults: Faults) -> HexSurvey:
    shapes = {
        name: shapely.transform(shape, fit) for name, shape in land_ground(file.ground).items()
    }
    cells = _candidates(file, shapes)
    regions = _regions(cells, shapes)
    towns = _towns(file, fit, shapes, regions, set(cells), faults)
    for name, land in file.tables.land.items():
        for index, number in enumerate(land.hexes):
            if any(cell in regions for cell in hex_grid.around(hex_grid.cell_of(number))):
                regions[hex_grid.cell_of(number)] = name
            else:
                place = file.document.place("land", name, "hexes", index)
                faults.add(
                    "board-geometry",
                    place,
                    f'the hex "{number}" is not on or beside any land of the board',
                )
    in_play = _in_play(file, regions)
    columns, rows = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*in_play, strict=True))
    regions = {
        cell: region for cell, region in regions.items() if cell[0] in columns and cell[1] in rows
    }
    sheet = shapely.box(
        (columns[0] - 2) * COLUMN_STEP, rows[0] - 2, (columns[-1] + 2) * COLUMN_STEP, rows[-1] + 2
    )
    shown = shapely.intersection(shapely.make_valid(list(shapes.values())), sheet)
    # The buffer closes cracks that the projection opens between neighbours.
    dry = as_multipolygon(shapely.union_all(shapely.buffer(shown, 0.01, quad_segs=1)))
    towns = {cell: name for cell, name in towns.items() if cell in regions}
    return HexSurvey(
        columns, rows, dry, regions, in_play, towns, _terrain(file, fit, list(regions), faults)
    )


def _candidates(file: HexesFile, shapes: dict[str, shapely.MultiPolygon]) -> list[Cell]:
    lands = file.tables.land
    core = [shapes[name] for name, land in lands.items() if land.depth is None]
    left, top, right, bottom = shapely.total_bounds(core) / (COLUMN_STEP, 1, COLUMN_STEP, 1)
    reach = max(land.depth or 0 for land in lands.values()) + 2
    columns = range(max(floor(left), 0) - reach, ceil(right) + reach + 1)
    rows = range(max(floor(top), 0) - reach, ceil(bottom) + reach + 1)
    if (count := ceil(right - left) * ceil(bottom - top)) > MOST_CELLS:
        message = f"the land spans {count:,} hexes; the limit is {MOST_CELLS:,}"
        raise refusal(
            "over-limit", file.document.place("grid", "kilometres"), f"{message}: make them larger"
        )
    if min(left, top) < -0.5 or max(columns.stop, rows.stop) > LAST_NUMBER:
        span = f"columns {left:.0f} to {right:.0f} and rows {top:.0f} to {bottom:.0f}"
        message = f'the land lies in {span}; change "at" to bring both between 0 and 900'
        raise refusal("board-geometry", file.document.place("grid", "at"), message)
    return [(column, row) for column in columns for row in rows]


def _regions(cells: list[Cell], shapes: dict[str, shapely.MultiPolygon]) -> dict[Cell, str]:
    x, y = (np.array([hex_grid.centre(cell) for cell in cells])[:, None] + _SAMPLES).T
    shapely.prepare(list(shapes.values()))
    counts = np.array([shapely.intersects_xy(shape, x, y).sum(axis=0) for shape in shapes.values()])
    names = list(shapes)
    return {
        cell: names[most]
        for cell, most, total in zip(cells, counts.argmax(axis=0), counts.sum(axis=0), strict=True)
        if total >= LEAST_LAND
    }


def _towns(
    file: HexesFile,
    fit: Georeference,
    shapes: dict[str, shapely.MultiPolygon],
    regions: dict[Cell, str],
    cells: set[Cell],
    faults: Faults,
) -> dict[Cell, str]:
    """A hex with a town goes to the land in which the town stands, however little is there."""
    towns: dict[Cell, str] = {}
    for name, town in file.tables.towns.items():
        place = file.document.place("towns", name)
        x, y = fit([town.at])[0].tolist()
        cell = hex_grid.cell_at(x, y)
        region = next(
            (region for region in shapes if shapely.intersects_xy(shapes[region], x, y)), None
        )
        region = region or min(
            shapes, key=lambda region: shapes[region].distance(shapely.Point(x, y))
        )
        if cell not in cells or not shapes[region].dwithin(shapely.Point(x, y), 0.5):
            where = f'"{name}" at {list(town.at)} is not on the land of the board'
            faults.add("invalid-value", place, f"{where}; a position is [longitude, latitude]")
            continue
        if town.hex and hex_grid.cell_of(town.hex) != cell:
            nearest = hex_grid.number_of(cell, len(town.hex) // 2)
            message = f'the map cannot be stretched to put "{name}" in the hex "{town.hex}"'
            faults.add("board-geometry", place, f"{message}; it comes no nearer than {nearest}")
        suburbs = [hex_grid.cell_of(number) for number in town.suburbs]
        for number, suburb in zip(town.suburbs, suburbs, strict=True):
            if suburb not in hex_grid.around(cell):
                faults.add(
                    "board-geometry",
                    place,
                    f'the suburb "{number}" does not touch the hex of "{name}"',
                )
        for held in (cell, *suburbs):
            if towns.setdefault(held, name) != name:
                faults.add(
                    "board-geometry", place, f'"{name}" falls in the same hex as "{towns[held]}"'
                )
            regions[held] = region
    return towns


def _in_play(file: HexesFile, regions: dict[Cell, str]) -> frozenset[Cell]:
    depths = {name: land.depth for name, land in file.tables.land.items()}
    numbered = {cell: depths[name] for cell, name in regions.items() if min(cell) >= 0}
    steps = {cell: 0 for cell, depth in numbered.items() if depth is None}
    if not steps:
        place = file.document.place("grid", "kilometres")
        raise refusal("board-geometry", place, "the land fills no hex: make the hexes smaller")
    waiting = list(steps)
    for cell in waiting:
        for other in hex_grid.around(cell):
            if other not in steps and steps[cell] < (numbered.get(other) or 0):
                steps[other] = steps[cell] + 1
                waiting.append(other)
    return frozenset(steps)


def _terrain(
    file: HexesFile, fit: Georeference, cells: list[Cell], faults: Faults
) -> dict[Cell, Terrain]:
    """A later area covers an earlier one."""
    centres = shapely.STRtree(shapely.points([hex_grid.centre(cell) for cell in cells]))
    terrain: dict[Cell, Terrain] = dict.fromkeys(cells, "clear")
    for name, area in file.tables.terrain.items():
        points = fit(area.points)
        shape = shapely.MultiPoint(points).convex_hull
        if len(points) > 2:
            shape = shapely.make_valid(shapely.Polygon(points))
        # However thin, a point or a line takes the hexes that it touches.
        reach = max(area.margin / file.tables.grid.kilometres, 0 if shape.area else _HEX_RADIUS)
        covered = centres.query(shape, "dwithin", reach)
        if not len(covered):
            covered = centres.query(shape, "dwithin", _HEX_RADIUS)
        if not len(covered):
            message = f'the area "{name}" covers no land; points are [longitude, latitude]'
            faults.add("board-geometry", file.document.place("terrain", name), message)
        for index in covered:
            terrain[cells[index]] = area.kind
    return terrain
