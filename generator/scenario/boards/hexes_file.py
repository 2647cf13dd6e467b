"""A board.toml of hexes, checked as far as that can be done without any geometry."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.base.diagnostics import Faults
from generator.base.names import Names, fold, territory_name, unaccented
from generator.base.toml_file import Document
from generator.model.hex_grid import cell_of, steps_between
from generator.scenario.boards.hexes_tables import Hexes, HexLand
from generator.scenario.boards.outline_file import Outline
from generator.scenario.boards.regions_file import RegionsFile, read_regions

MOST_TYPED_POINTS = 10_000
MOST_FIXED_TOWNS = 300


@dataclass(frozen=True)
class HexesFile:
    tables: Hexes
    """Every name in it is known, and in its proper spelling."""
    ground: RegionsFile
    """The lands and cuts as a board of regions, which knows how to survey them."""
    document: Document

    @property
    def outlines(self) -> Mapping[str, Outline]:
        return self.ground.outlines

    @cached_property
    def countries(self) -> tuple[str, ...]:
        return tuple(name for name, land in self.tables.land.items() if land.joins is None)

    @cached_property
    def rivers(self) -> tuple[str, ...]:
        return tuple(self.tables.rivers)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything that the board is made from does."""
        made_from = self.tables.model_dump_json() + self.ground.fingerprint
        return hashlib.sha256(made_from.encode()).hexdigest()


def read_hexes(document: Document, faults: Faults) -> HexesFile | None:
    before = len(faults)
    tables = document.validate(Hexes, faults)
    if tables is None:
        return None
    ground = read_regions(_as_regions(tables, document), faults)
    _check_towns(tables, document, faults)
    _check_boxes(tables, document, faults)
    _check_hexsides(tables, document, faults)
    _check_size(tables, document, faults)
    resolved = {
        "land": _lands(tables, document, faults),
        "railways": _railways(tables, document, faults),
    }
    if ground is None or len(faults) > before:
        return None
    return HexesFile(tables.model_copy(update=resolved), ground, document)


def _as_regions(tables: Hexes, document: Document) -> Document:
    """The keys keep their paths, so a fault is still reported on its own line."""
    shared = {"countries", "provinces", "states", "geojson"}
    data = {
        "kind": "regions",
        "width": 256,
        "height": 256,
        "year": tables.year,
        "geodata": tables.geodata,
        "view": {"centre": tables.grid.centre, "at": (0, 0), "scale": 1},
        "land": {name: land.model_dump(include=shared) for name, land in tables.land.items()},
        "cuts": {name: cut.model_dump(by_alias=True) for name, cut in tables.cuts.items()},
    }
    return Document(data, document.origins)


def _lands(tables: Hexes, document: Document, faults: Faults) -> dict[str, HexLand]:
    if all(land.depth is not None for land in tables.land.values()):
        message = 'every land has a "depth"; leave it out for the land that is played in full'
        faults.add("invalid-value", document.place("land"), message)
    countries = Names(
        "country", [name for name, region in tables.land.items() if region.joins is None]
    )
    lands, named = dict(tables.land), {fold(name): name for name in tables.land}
    for name, land in tables.land.items():
        if land.adjective and (other := named.setdefault(fold(land.adjective), name)) != name:
            message = f'"{land.adjective}" already names the land "{other}"'
            faults.add("given-twice", document.place("land", name, "adjective"), message)
        if land.joins is not None:
            joins = countries.resolve(land.joins, document.place("land", name, "joins"), faults)
            lands[name] = land.model_copy(update={"joins": joins})
    return lands


def _railways(tables: Hexes, document: Document, faults: Faults) -> dict[str, object]:
    towns = Names("town", tables.towns, {unaccented(name): name for name in tables.towns})
    return {
        name: tuple(
            towns.resolve(stop, document.place("railways", name, index), faults)
            if isinstance(stop, str)
            else stop
            for index, stop in enumerate(route)
        )
        for name, route in tables.railways.items()
    }


def _check_towns(tables: Hexes, document: Document, faults: Faults) -> None:
    seen: dict[str, str] = {}
    for name in tables.towns:
        place, plain = document.place("towns", name), unaccented(name)
        try:
            territory_name(f"{plain} 000000")
        except ValueError:
            rule = "use at most 53 Latin letters, spaces, apostrophes, dots and inner hyphens"
            faults.add("invalid-name", place, f'TripleA cannot carry the name "{name}": {rule}')
        if plain.startswith("Sea Zone"):
            faults.add("invalid-name", place, f'TripleA would take the town "{name}" for sea')
        if (first := seen.setdefault(fold(plain), name)) != name:
            faults.add("given-twice", place, f'"{name}" is too like "{first}"')


def _check_boxes(tables: Hexes, document: Document, faults: Faults) -> None:
    for name in tables.boxes:
        if re.search("[0-9]{4}$|^Sea Zone|Sea Zone$", name):
            message = f'the box "{name}" is named like a hex or a sea zone'
            faults.add("invalid-name", document.place("boxes", name), message)


def _check_hexsides(tables: Hexes, document: Document, faults: Faults) -> None:
    for works, sides in tables.fortified_hexsides.items():
        for index, (inside, outside) in enumerate(sides):
            if steps_between(cell_of(inside), cell_of(outside)) != 1:
                place = document.place("fortified_hexsides", works, index)
                faults.add(
                    "invalid-value",
                    place,
                    f'"{inside}/{outside}" is no hexside: the hexes do not touch',
                )


def _check_size(tables: Hexes, document: Document, faults: Faults) -> None:
    for key, what, count, limit in (
        ("rivers", "points", sum(len(river.course) for river in tables.rivers.values()), None),
        ("terrain", "points", sum(len(patch.points) for patch in tables.terrain.values()), None),
        ("railways", "stops", sum(map(len, tables.railways.values())), None),
        (
            "towns",
            "hex numbers",
            sum(bool(town.hex) for town in tables.towns.values()),
            MOST_FIXED_TOWNS,
        ),
    ):
        if count > (limit := limit or MOST_TYPED_POINTS):
            message = f'"{key}" has {count:,} {what} in all; the limit is {limit:,}'
            faults.add("over-limit", document.place(key), message)
