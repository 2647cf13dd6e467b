"""Builds a board of hexes from real ground."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import numpy as np
import shapely

from generator.base.diagnostics import Faults, Place
from generator.base.names import unaccented
from generator.board import geodata
from generator.board.faces import as_multipolygon
from generator.board.hexes.boxes import box_territory
from generator.board.hexes.georeference import Georeference
from generator.board.hexes.part import cut_down
from generator.board.hexes.pixel_grid import PixelGrid
from generator.board.hexes.railways import RailSide, lay_railways
from generator.board.hexes.rivers import river_banks
from generator.board.hexes.scenery import HexScenery
from generator.board.hexes.survey import HexSurvey, survey
from generator.board.projection import Points
from generator.model import hex_grid
from generator.model.board import UNIT_SIZE, Board, Point, Territory
from generator.model.hex_grid import COLUMN_STEP, Cell
from generator.model.hex_map import Hex, HexMap
from generator.scenario.boards.hexes_file import HexesFile
from generator.scenario.boards.regions_tables import Position

Value = TypeVar("Value")

QUARTERS_AND_HALVES = np.array([3 / COLUMN_STEP, 2])
"""From the plane of the grid to the units of a Corner."""


def build_hexes(file: HexesFile) -> tuple[Board, HexMap, HexScenery]:
    """Raises InputError for the faults that only geometry shows."""
    faults, tables, fit = Faults(), file.tables, Georeference(file.tables)
    found = survey(file, fit, faults)
    faults.raise_if_any()
    # A variant that makes the hexes smaller need not know of its parent's larger counters.
    counters = max(UNIT_SIZE, min(tables.grid.counters, tables.grid.pixels // 3))
    pixel_grid = PixelGrid(found.columns, found.rows, tables.grid.pixels, counters)
    rivers = river_banks(tables, fit, found)
    river_at = {frozenset(banks): name for name in reversed(rivers) for banks in rivers[name]}
    sea = _sea_sides(found)
    railways = lay_railways(file, fit, found, river_at, sea, faults)
    digits = max(2, len(str(max(map(max, found.in_play)))))
    numbers = {cell: hex_grid.number_of(cell, digits) for cell in sorted(found.in_play)}
    hexes = _hexes(file, found, numbers, river_at, sea, railways, faults)
    banks = {
        name: tuple((numbers[a], numbers[b]) for a, b in course if a in numbers and b in numbers)
        for name, course in rivers.items()
    }
    for name in (name for name in banks if not banks[name]):
        message = f'the river "{name}" passes between no two hexes in play'
        faults.add("board-geometry", file.document.place("rivers", name), message)

    def to_pixels(points: Points) -> Points:
        pixels: Points = (points * QUARTERS_AND_HALVES - pixel_grid.origin) * pixel_grid.step
        return pixels

    def locate(position: Position, *keys: str) -> Point:
        x, y = np.rint(to_pixels(fit([position]))[0]).astype(int).tolist()
        if not (0 <= x <= pixel_grid.size[0] and 0 <= y <= pixel_grid.size[1]):
            message = f'at = "{list(position)}" is off the board; give [longitude, latitude]'
            faults.add("invalid-value", file.document.place(*keys, "at"), message)
        return x, y

    scenery = HexScenery(
        tables=tables,
        pixel_grid=pixel_grid,
        hexes=hexes,
        land=shapely.transform(found.land, to_pixels),
        lakes=shapely.transform(_lakes(file, fit, found.land), to_pixels),
        countries={
            cell: tables.land[region].joins or region for cell, region in found.regions.items()
        },
        terrain=found.terrain,
        towns=found.towns,
        rivers=rivers,
        railways=railways,
        labels={text: locate(label.at, "labels", text) for text, label in tables.labels.items()},
        legend=locate(tables.legend.at, "legend") if tables.legend else None,
        legend_room=(round(0.45 * pixel_grid.size[0]), round(0.45 * pixel_grid.size[1])),
    )
    adjectives = {land.adjective: name for name, land in tables.land.items() if land.adjective}
    hex_map = HexMap({hex.number: hex for hex in hexes.values()}, banks, adjectives)
    if tables.part:
        faults.raise_if_any()
        hex_map, scenery, boxes = cut_down(file, tables.part, hex_map, scenery)
    else:
        boxes = {name: locate(box.at, "boxes", name) for name, box in tables.boxes.items()}
    return _board(file, hex_map, scenery, boxes, faults), hex_map, scenery


def _board(
    file: HexesFile, hex_map: HexMap, scenery: HexScenery, boxes: dict[str, Point], faults: Faults
) -> Board:
    pixel_grid = scenery.pixel_grid
    territories = _territories(pixel_grid, scenery.hexes)
    for name, middle in boxes.items():
        box = file.tables.boxes[name]
        territories.append(box_territory(name, middle, pixel_grid.unit_size))
        if not _has_room(territories, pixel_grid):
            message = f'the box "{name}" at {list(box.at)} covers a hex, a box or the edge'
            faults.add("board-geometry", file.document.place("boxes", name, "at"), message)
    faults.raise_if_any()
    connections = _connections(hex_map)
    return Board(*pixel_grid.size, tuple(territories), connections, (), pixel_grid.unit_size)


def _sea_sides(found: HexSurvey) -> set[RailSide]:
    """Hexsides that lie wholly in the sea, which no unit can cross."""
    dry = found.regions
    pairs = [(cell, other) for cell in dry for other in hex_grid.around(cell)[1:4] if other in dry]
    ends = np.array([hex_grid.side_between(*pair) for pair in pairs]).reshape(-1, 2, 2)
    shapely.prepare(found.land)
    ashore = shapely.intersects(found.land, shapely.linestrings(ends / QUARTERS_AND_HALVES))
    return {frozenset(pairs[index]) for index in np.flatnonzero(~ashore)}


def _lakes(file: HexesFile, fit: Georeference, land: shapely.MultiPolygon) -> shapely.MultiPolygon:
    lakes = geodata.lakes(geodata.EXTENT, file.ground.extract)
    near = shapely.intersects_xy(land.envelope, fit(shapely.bounds(lakes)[:, :2]))
    return as_multipolygon(shapely.transform(lakes[near], fit))


def _hexes(
    file: HexesFile,
    found: HexSurvey,
    numbers: dict[Cell, str],
    river_at: Mapping[RailSide, str],
    sea: set[RailSide],
    railways: set[RailSide],
    faults: Faults,
) -> dict[Cell, Hex]:
    tables = file.tables

    def listed(
        entries: Iterable[tuple[tuple[str, ...], Value, Place]],
    ) -> dict[tuple[Cell, ...], Value]:
        kept: dict[tuple[Cell, ...], Value] = {}
        for written, value, place in entries:
            cells = tuple(map(hex_grid.cell_of, written))
            if not all(cell in numbers for cell in cells):
                faults.add(
                    "board-geometry", place, f'"{"/".join(written)}" is not among the hexes in play'
                )
            elif cells in kept:
                faults.add("given-twice", place, f'"{"/".join(written)}" is listed twice')
            kept[cells] = value
        return kept

    at = file.document.place
    forts = listed(
        ((number,), kind, at("fortifications", kind, index))
        for kind, members in tables.fortifications.items()
        for index, number in enumerate(members)
    )
    works = listed(
        (side, kind, at("fortified_hexsides", kind, index))
        for kind, sides in tables.fortified_hexsides.items()
        for index, side in enumerate(sides)
    )
    airfields = listed(
        ((number,), size, at("airfields", number)) for number, size in tables.airfields.items()
    )

    hexes = {}
    for cell, number in numbers.items():
        town, region = found.towns.get(cell), found.regions[cell]
        sides = {
            neighbour: frozenset((cell, neighbour))
            for neighbour in sorted(hex_grid.around(cell))
            if neighbour in numbers
        }
        sides = {other: side for other, side in sides.items() if side not in sea}
        hexes[cell] = Hex(
            number=number,
            name=f"{unaccented(town or 'Hex')} {number}",
            country=tables.land[region].joins or region,
            region=region,
            terrain=found.terrain[cell],
            town=town,
            rank=tables.towns[town].rank if town else None,
            fortification=forts.get((cell,)),
            airfield=airfields.get((cell,), 0),
            neighbours=tuple(numbers[other] for other in sides),
            railways=tuple(
                numbers[neighbour] for neighbour, side in sides.items() if side in railways
            ),
            rivers={
                numbers[other]: river_at[side] for other, side in sides.items() if side in river_at
            },
            fortified={
                numbers[other]: works[cell, other] for other in sides if (cell, other) in works
            },
        )
    return hexes


def _territories(pixel_grid: PixelGrid, hexes: Mapping[Cell, Hex]) -> list[Territory]:
    territories = []
    for cell, hex in hexes.items():
        x, y = middle = pixel_grid.middle(cell)
        territories.append(
            Territory(
                name=hex.name,
                water=False,
                impassable=False,
                rings=(pixel_grid.ring(cell),),
                centre=middle,
                slots=pixel_grid.slots(cell, bool(hex.town or hex.fortification or hex.airfield)),
                label=middle,
                income_marker=(x + pixel_grid.step[0] * 3 // 2, y),
                capital_marker=(x - pixel_grid.step[0], y),
            )
        )
    return territories


def _has_room(territories: list[Territory], pixel_grid: PixelGrid) -> bool:
    """Whether the last lies on the board, clear of all the others."""
    *others, last = (shapely.Polygon(territory.rings[0]) for territory in territories)
    return shapely.box(0, 0, *pixel_grid.size).contains(last) and not any(last.intersects(others))


def _connections(hex_map: HexMap) -> tuple[tuple[str, str], ...]:
    hexes = hex_map.hexes
    pairs = ((hex.name, hexes[other].name) for hex in hexes.values() for other in hex.neighbours)
    return tuple(sorted((first, second) for first, second in pairs if first < second))
