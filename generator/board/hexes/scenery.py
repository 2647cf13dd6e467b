"""What the painter of a hex board draws. Never cached."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from shapely import MultiPolygon

from generator.board.hexes.pixel_grid import PixelGrid
from generator.model.board import Point
from generator.model.hex_grid import Cell
from generator.model.hex_map import Hex, Terrain
from generator.scenario.boards.hexes_tables import Hexes


@dataclass(frozen=True)
class HexScenery:
    """It covers the whole sheet, and so goes beyond the hexes in play."""

    tables: Hexes
    pixel_grid: PixelGrid
    hexes: Mapping[Cell, Hex]
    """Those in play."""
    land: MultiPolygon
    lakes: MultiPolygon
    countries: Mapping[Cell, str]
    terrain: Mapping[Cell, Terrain]
    towns: Mapping[Cell, str]
    rivers: Mapping[str, list[tuple[Cell, Cell]]]
    """The left and right banks of each hexside, going downstream."""
    railways: Collection[frozenset[Cell]]
    labels: Mapping[str, Point]
    legend: Point | None
    """Its middle."""
    legend_room: Point
    """The most that it may take, across and down."""
