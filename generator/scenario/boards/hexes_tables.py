"""The tables of a board.toml of hexes. docs/reference/hex-board.md describes every key."""

import re
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    WithJsonSchema,
    WrapValidator,
)

from generator.base.toml_file import TomlTable
from generator.model.hex_map import Fortification, Rank, Terrain, Works
from generator.scenario.boards.regions_tables import Cut, Geodata, NameList, Polyline, Position
from generator.scenario.order_of_battle.placement import HEX_NUMBER
from generator.scenario.values import Numeric, TerritoryName, Title


def _hex_number(written: str) -> str:
    if not re.fullmatch(HEX_NUMBER, written):
        raise ValueError(f'"{written[:80]}" is not a hex number: give column and row, like "0712"')
    return written


def _hexside(written: object) -> object:
    if not isinstance(written, str) or written.count("/") != 1:
        raise ValueError(
            f'"{str(written)[:80]}" is not a hexside: give two hexes, like "0712/0713"'
        )
    return written.split("/")


def _stop(written: object, validate: Callable[[object], object]) -> object:
    try:
        return validate(written)
    except ValidationError:
        remedy = "give a town in quotes, or [longitude, latitude]"
        raise ValueError(f'"{str(written)[:80]}" is not a stop: {remedy}') from None


def _two_or_more(stops: tuple[object, ...]) -> tuple[object, ...]:
    if len(stops) < 2:
        raise ValueError("a railway needs at least two stops")
    return stops


def _lower_case(written: object) -> object:
    return " ".join(written.lower().split()) if isinstance(written, str) else written


_AnyCase = BeforeValidator(_lower_case)
BoardHexNumber = Annotated[str, AfterValidator(_hex_number)]
HexNumbers = Annotated[tuple[BoardHexNumber, ...], Field(max_length=1000)]
Hexside = Annotated[
    tuple[BoardHexNumber, BoardHexNumber],
    BeforeValidator(_hexside),
    WithJsonSchema({"type": "string"}),
]
Stop = Annotated[Title | Position, WrapValidator(_stop)]
Route = Annotated[tuple[Stop, ...], Field(max_length=100), AfterValidator(_two_or_more)]
GridPosition = Annotated[float, Field(ge=0, le=999), Numeric]


class Grid(TomlTable):
    centre: Position
    at: tuple[GridPosition, GridPosition]
    kilometres: Annotated[float, Field(ge=1, le=500), Numeric]
    turn: Annotated[float, Field(ge=-180, le=180), Numeric] = 0
    pixels: Annotated[int, Field(ge=120, le=300), Numeric] = 200
    counters: Annotated[int, Field(ge=48, le=72), Numeric] = 48


class Part(TomlTable):
    corners: tuple[BoardHexNumber, BoardHexNumber]
    without: HexNumbers = ()


class Legend(TomlTable):
    title: Title
    subtitle: Title | None = None
    at: Position


class BoxTable(TomlTable):
    title: Title
    at: Position


class HexLand(TomlTable):
    countries: NameList = ()
    states: NameList = ()
    provinces: dict[str, NameList] = Field(default={}, max_length=100)
    geojson: str | None = None
    adjective: Title | None = None
    joins: str | None = None
    depth: Annotated[int, Field(ge=0, le=99), Numeric] | None = None
    hexes: HexNumbers = ()


class Town(TomlTable):
    at: Position
    rank: Annotated[Rank, _AnyCase] = "town"
    hex: BoardHexNumber | None = None
    suburbs: HexNumbers = Field(default=(), max_length=6)


class RiverTable(TomlTable):
    course: Polyline
    major: bool = False


class TerrainPatch(TomlTable):
    kind: Annotated[Terrain, _AnyCase]
    points: tuple[Position, ...] = Field(min_length=1, max_length=500)
    margin: Annotated[float, Field(ge=0, le=500), Numeric] = 0


class HexLabel(TomlTable):
    at: Position
    kind: Annotated[Literal["country", "water", "terrain"], _AnyCase]


class Hexes(TomlTable):
    kind: Annotated[Literal["hexes"], _AnyCase]
    year: int | None = None
    geodata: Geodata | None = None
    grid: Grid
    part: Part | None = None
    legend: Legend | None = None
    boxes: dict[TerritoryName, BoxTable] = Field(default={}, max_length=10)
    land: dict[TerritoryName, HexLand] = Field(min_length=1, max_length=100)
    cuts: dict[str, Cut] = Field(default={}, max_length=500)
    towns: dict[Title, Town] = Field(default={}, max_length=2000)
    rivers: dict[Title, RiverTable] = Field(default={}, max_length=200)
    terrain: dict[str, TerrainPatch] = Field(default={}, max_length=500)
    railways: dict[str, Route] = Field(default={}, max_length=500)
    fortifications: dict[Annotated[Fortification, _AnyCase], HexNumbers] = Field({})
    fortified_hexsides: dict[
        Annotated[Works, _AnyCase], Annotated[tuple[Hexside, ...], Field(max_length=1000)]
    ] = Field({})
    airfields: dict[BoardHexNumber, Annotated[int, Field(ge=1, le=99), Numeric]] = Field(
        default={}, max_length=1000
    )
    labels: dict[Title, HexLabel] = Field(default={}, max_length=200)
