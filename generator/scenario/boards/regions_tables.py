"""The tables of board.toml. docs/reference/board.md describes every key."""

from enum import StrEnum
from math import ceil
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.base.names import MAX_NAME_LENGTH
from generator.base.toml_file import TomlTable
from generator.scenario.boards.gazetteer import Extract
from generator.scenario.boards.towns import find_town
from generator.scenario.values import Refers, TerritoryName, any_case

MOST_SLOTS = 20
LEAST_SLOTS = 4
LONGEST_SIDE = 12288  # pixels
MOST_AREAS = 500
MOST_SEAS = 300
MOST_LENSES = 100
LEAST_REACH = 2.2  # times a lens's radius and zoom
_SLOTS = "The stacks of units that it must have room for"
_LABEL = "Printed on the board in place of its name"

Longitude = Annotated[float, Field(ge=-180, le=180)]
Latitude = Annotated[float, Field(ge=-90, le=90)]
Coordinates = tuple[Longitude, Latitude]


def _town_or_numbers(value: object) -> object:
    return find_town(value).at if isinstance(value, str) else value


Position = Annotated[
    Coordinates, BeforeValidator(_town_or_numbers, json_schema_input_type=Coordinates | str)
]
Polyline = Annotated[tuple[Position, ...], Field(min_length=2, max_length=500)]
BoardLength = Annotated[int, Field(ge=256, le=LONGEST_SIDE)]
Pixel = Annotated[int, Field(ge=0, le=LONGEST_SIDE)]
Offset = Annotated[int, Field(ge=-1000, le=1000)]
Slots = Annotated[int, Field(ge=1, le=MOST_SLOTS)]
LabelTable = Annotated[str, Field(max_length=MAX_NAME_LENGTH, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]
NameList = Annotated[tuple[str, ...], Field(max_length=300)]
Drawn = Annotated[str, Refers("drawn")]
DrawnList = Annotated[tuple[Drawn, ...], Field(min_length=1, max_length=300)]
Entry = Annotated[str, Refers("entries")]
"""An area that is drawn, or one that joins another."""
Zone = Annotated[str, Refers("seas")]


def _both_ways(value: object) -> object:
    return value if isinstance(value, list | tuple) else (value, value)


Factor = Annotated[float, Field(ge=0.3, le=20)]
Zoom = Annotated[
    tuple[Factor, Factor],
    BeforeValidator(_both_ways, json_schema_input_type=Factor | tuple[Factor, Factor]),
]
"""A factor for each of two directions; one number stands for both."""


class ProjectionKind(StrEnum):
    AZIMUTHAL = "azimuthal"
    CYLINDRICAL = "cylindrical"


Geodata = Annotated[Extract, any_case("geodata", Extract)]


class View(TomlTable):
    centre: Position
    at: tuple[Pixel, Pixel]
    scale: float | None = Field(default=None, ge=0.05, le=50)
    projection: Annotated[ProjectionKind, any_case("projection", ProjectionKind)] | None = None
    turn: float = Field(default=0, ge=-180, le=180)


class Inset(View):
    frame: tuple[Pixel, Pixel, Pixel, Pixel]
    framed: bool = True
    shows: DrawnList


class Lens(TomlTable):
    centre: Position
    radius: float = Field(ge=5, le=5000)
    zoom: Zoom
    reach: float | None = Field(default=None, ge=5, le=40000)

    @model_validator(mode="after")
    def _does_not_fold(self) -> Self:
        least = ceil(self.radius * max(*self.zoom, 1) * LEAST_REACH)
        if self.reach and self.reach < least:
            raise ValueError(f'reach = "{self.reach:g}" would fold the map: write {least} or more')
        return self


class LandTable(TomlTable):
    countries: NameList = ()
    provinces: dict[str, NameList] = Field(default={}, max_length=100)
    states: NameList = ()
    geojson: str | None = None
    joins: Drawn | None = None
    impassable: bool = False
    slots: Slots = Field(LEAST_SLOTS, description=_SLOTS)
    size: int | None = Field(default=None, ge=20, le=1000)
    enlarge: Zoom = (1, 1)
    pad: int = Field(default=0, ge=0, le=100)
    shift: tuple[Offset, Offset] = (0, 0)
    label: LabelTable | None = Field(None, description=_LABEL)
    label_at: Position | None = None


class Cut(TomlTable):
    donors: tuple[Entry, ...] = Field(alias="from", min_length=1, max_length=300)
    to: Entry | None = None
    outline: Polyline = Field((), min_length=3)
    provinces: dict[str, NameList] = Field(default={}, max_length=100)
    roughness: float = Field(default=1, ge=0, le=2)


class Channel(TomlTable):
    line: Polyline
    width: int = Field(ge=4, le=200)


class Sea(TomlTable):
    at: Position
    joins: Zone | None = None
    slots: Slots = Field(LEAST_SLOTS, description=_SLOTS)
    label: LabelTable | None = Field(None, description=_LABEL)
    label_at: Position | None = None


class SeaLine(TomlTable):
    line: Polyline
    curved: bool = False


class Strait(TomlTable):
    between: tuple[Drawn, Drawn]


class CanalTable(TomlTable):
    seas: tuple[Zone, Zone]
    held_by: DrawnList = Field(description="The land that a side must hold to pass")
    line: Polyline


class Regions(TomlTable):
    kind: Literal["regions"]
    width: BoardLength
    height: BoardLength
    wraps: bool = False
    year: int | None = None
    geodata: Geodata | None = None
    shortest_border: int = Field(
        20, ge=1, le=200, description="In pixels. Players would miss a shorter one"
    )
    mend_borders: bool = Field(False, description="Lengthens any border that is too short")
    view: View
    insets: dict[str, Inset] = Field(default={}, max_length=8)
    lenses: dict[str, Lens] = Field(default={}, max_length=MOST_LENSES)
    land: dict[TerritoryName, LandTable] = Field(min_length=1, max_length=MOST_AREAS)
    cuts: dict[str, Cut] = Field(default={}, max_length=500)
    channels: dict[str, Channel] = Field(default={}, max_length=100)
    seas: dict[TerritoryName, Sea] = Field(default={}, max_length=MOST_SEAS)
    sea_lines: dict[str, SeaLine] = Field(default={}, max_length=1000)
    straits: dict[TerritoryName, Strait] = Field(default={}, max_length=100)
    canals: dict[TerritoryName, CanalTable] = Field(default={}, max_length=100)
