"""board.toml, checked as far as that can be done without any geometry."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.base.cache import cached
from generator.base.diagnostics import Faults
from generator.base.names import Names, fold
from generator.base.toml_file import Document, value_of
from generator.scenario.boards.gazetteer import (
    Extract,
    countries,
    geodata_stamp,
    provinces_and_regions,
    provinces_in,
)
from generator.scenario.boards.geodata_choice import beyond_first_release, chosen_extract
from generator.scenario.boards.history import history, no_such_year, years
from generator.scenario.boards.outline_file import Outline, read_outline
from generator.scenario.boards.regions_tables import (
    CanalTable,
    Cut,
    Inset,
    LandTable,
    ProjectionKind,
    Regions,
    Sea,
    Strait,
)

SEA_SUFFIX = " Sea Zone"
MOST_TYPED_POINTS = 5000


@dataclass(frozen=True)
class RegionsFile:
    tables: Regions
    """Every name in it is known, and in its proper spelling."""
    outlines: Mapping[str, Outline]
    document: Document
    fingerprint: str
    """Changes whenever anything that the board is made from does."""

    @cached_property
    def extract(self) -> Extract:
        return chosen_extract(self.tables)

    @cached_property
    def seas_at_towns(self) -> tuple[str, ...]:
        """Each of these zones is the water off its town."""
        return _seas_at_towns(self.document)

    @cached_property
    def land(self) -> tuple[str, ...]:
        """The land that units can enter."""
        return tuple(name for name in _drawn(self.tables) if name not in self.impassable)

    @cached_property
    def impassable(self) -> tuple[str, ...]:
        return tuple(name for name in _drawn(self.tables) if self.tables.land[name].impassable)

    @cached_property
    def straits(self) -> tuple[tuple[str, str], ...]:
        return tuple(strait.between for strait in self.tables.straits.values())

    @cached_property
    def renamed(self) -> dict[str, str]:
        """The territory that each joined one has become part of."""
        entries: dict[str, LandTable | Sea] = {**self.tables.land, **self.tables.seas}
        return {name: entry.joins for name, entry in entries.items() if entry.joins}

    @cached_property
    def seas(self) -> tuple[str, ...]:
        return tuple(name for name, sea in self.tables.seas.items() if not sea.joins)


def zone_name(sea: str) -> str:
    return sea.removesuffix(" Sea") + SEA_SUFFIX


def read_regions(document: Document, faults: Faults, in_part: bool = False) -> RegionsFile | None:
    """With `in_part`, a board with unknown names is still given, without what they name."""
    found = Faults()

    def check() -> tuple[Regions | None, str]:
        if (written := document.validate(Regions, found)) is None:
            return None, ""
        reader = _RegionsReader(written, document, found)
        reader.check_names()
        reader.check_size()
        reader.check_views()
        resolved = reader.resolved()
        if resolved.geodata is Extract.FIRST_RELEASE:
            for keys, lacking in beyond_first_release(resolved):
                message = f'the first release has no "{lacking}"; write geodata = "world"'
                found.add("unknown-name", document.place(*keys), message)
        return resolved, "" if found else resolved.model_dump_json()

    tables, text = cached("regions", (document.data, geodata_stamp()), check, lambda: not found)
    outlines = _outlines(tables, document, found) if tables else {}
    faults.extend(found)
    if tables is None or (found and not in_part):
        return None
    made_from = f"{text}{outlines}{_seas_at_towns(document)}{geodata_stamp()}"
    return RegionsFile(tables, outlines, document, hashlib.sha256(made_from.encode()).hexdigest())


def _seas_at_towns(document: Document) -> tuple[str, ...]:
    seas = value_of(document.data, "seas") or {}
    return tuple(name for name, sea in seas.items() if isinstance(value_of(sea, "at"), str))


def _outlines(tables: Regions, document: Document, faults: Faults) -> dict[str, Outline]:
    found = {}
    for name, land in tables.land.items():
        if land.geojson is not None:
            keys = ("land", name, "geojson")
            folder, place = document.folder(*keys), document.place(*keys)
            with faults.collecting():
                found[name] = read_outline(folder, land.geojson, name, place)
    return found


def _drawn(tables: Regions) -> list[str]:
    return [name for name, land in tables.land.items() if land.joins is None]


class _RegionsReader:
    def __init__(self, tables: Regions, document: Document, faults: Faults) -> None:
        self.tables, self.document, self.faults = tables, document, faults
        self.any_land = Names("land territory", tables.land)
        self.drawn = Names("land territory", _drawn(tables))
        self.seas = Names("sea zone", (name for name, sea in tables.seas.items() if not sea.joins))
        self.claims: dict[tuple[str, ...], str] = {}

    def check_names(self) -> None:
        seen: dict[str, str] = {}
        for table, names in (("land", self.tables.land), ("seas", self.tables.seas)):
            for name in names:
                if fold(name) in seen:
                    self._fault(
                        "given-twice", f'"{name}" is too like "{seen[fold(name)]}"', table, name
                    )
                seen[fold(name)] = name
                # The engine tells sea from land by these words when it looks for a click.
                if table == "seas" and not name.endswith(SEA_SUFFIX):
                    self._fault(
                        "invalid-name", f'the name "{name}" must end in "Sea Zone"', table, name
                    )
                if table == "land" and (name.startswith("Sea Zone") or name.endswith("Sea Zone")):
                    self._fault(
                        "invalid-name", f'TripleA would take the land "{name}" for sea', table, name
                    )

    def check_size(self) -> None:
        tables = self.tables
        for key, lines in (
            ("cuts", [cut.outline for cut in tables.cuts.values()]),
            ("channels", [channel.line for channel in tables.channels.values()]),
            ("sea_lines", [sea_line.line for sea_line in tables.sea_lines.values()]),
        ):
            if (count := sum(map(len, lines))) > MOST_TYPED_POINTS:
                limit = f"the limit is {MOST_TYPED_POINTS:,}"
                self._fault("over-limit", f"the {key} have {count:,} points in all; {limit}", key)

    def check_views(self) -> None:
        tables, view = self.tables, self.tables.view
        if tables.year is not None and tables.year not in years():
            self._fault("invalid-value", no_such_year(tables.year), "year")
        unscaled = [("insets", name) for name, inset in tables.insets.items() if not inset.scale]
        for keys in unscaled + [("view",)] * (not view.scale and not tables.wraps):
            self._fault("missing-entry", 'the key "scale" is missing', *keys)
        is_azimuthal = view.projection is ProjectionKind.AZIMUTHAL
        for key, is_set in ("scale", view.scale), ("turn", view.turn), ("projection", is_azimuthal):
            if tables.wraps and is_set:
                reason = "a board that wraps is cylindrical, upright and as large as its width"
                self._fault("contradiction", f"{reason}; write view.{key} = false", "view", key)

    def resolved(self) -> Regions:
        tables = self.tables
        straits = {name: self._strait(name, table) for name, table in tables.straits.items()}
        canals = {name: self._canal(name, table) for name, table in tables.canals.items()}
        return tables.model_copy(
            update={
                "insets": {name: self._inset(name, table) for name, table in tables.insets.items()},
                "land": {name: self._land(name, table) for name, table in tables.land.items()},
                "seas": {name: self._sea(name, table) for name, table in tables.seas.items()},
                "cuts": {name: self._cut(name, table) for name, table in tables.cuts.items()},
                "straits": {name: table for name, table in straits.items() if table.between[1:]},
                "canals": {name: table for name, table in canals.items() if table.seas[1:]},
            }
        )

    def _inset(self, name: str, inset: Inset) -> Inset:
        left, top, right, bottom = inset.frame
        if not (left < right <= self.tables.width and top < bottom <= self.tables.height):
            message = (
                f'frame = "{list(inset.frame)}": give left, top, right and bottom, on the board'
            )
            self._fault("invalid-value", message, "insets", name, "frame")
        shows = self._all(self.drawn, inset.shows, "insets", name, "shows")
        return inset.model_copy(update={"shows": shows})

    def _land(self, name: str, land: LandTable) -> LandTable:
        if land.size and land.enlarge != (1, 1):
            message = f'"{name}" has both size and enlarge; write enlarge = false'
            self._fault("contradiction", message, "land", name, "size")
        states = self._states(name, land)
        whole = self._all(countries(), land.countries, "land", name, "countries")
        for country in whole:
            self._claim((country,), states, name, "countries")
        provinces = self._provinces(land.provinces, "land", name)
        for country, members in provinces.items():
            for province in members:
                self._claim((country, province), states, name, "provinces")
        for state in () if land.countries or land.provinces else states:
            self._claim(("", "", state), (), name, "states")
        joins = self._one(self.drawn, land.joins, "land", name, "joins")
        update = {"countries": whole, "provinces": provinces, "states": states, "joins": joins}
        return land.model_copy(update=update)

    def _provinces(
        self, table: Mapping[str, Iterable[str]], *owner: str
    ) -> dict[str, tuple[str, ...]]:
        provinces: dict[str, tuple[str, ...]] = {}
        for written, members in table.items():
            keys = (*owner, "provinces", written)
            for country in self._all(countries(), [written], *keys):
                groups = self._all(provinces_and_regions(country), members, *keys)
                listed = (member for group in groups for member in provinces_in(country, group))
                provinces[country] = tuple(dict.fromkeys((*provinces.get(country, ()), *listed)))
        return provinces

    def _sea(self, name: str, sea: Sea) -> Sea:
        joins = self._one(self.seas, sea.joins, "seas", name, "joins")
        return sea.model_copy(update={"joins": joins})

    def _states(self, name: str, land: LandTable) -> tuple[str, ...]:
        year, keys = self.tables.year, ("land", name, "states")
        if land.states and year is None:
            cure = f"begin the file with a line such as year = {years()[-1]}"
            self._fault("missing-entry", f'"{land.states[0]}" needs a year: {cure}', *keys)
        if not land.states or year is None or year not in years():
            return ()
        return self._all(history(year).names, land.states, *keys)

    def _claim(self, ground: tuple[str, ...], states: tuple[str, ...], name: str, key: str) -> None:
        for state in states or ("",):
            if (holder := self.claims.setdefault((*ground, state), name)) != name:
                message = f'"{ground[-1]}" is already part of "{holder}"'
                self._fault("given-twice", message, "land", name, key)

    def _cut(self, name: str, cut: Cut) -> Cut:
        donors = self._all(self.any_land, cut.donors, "cuts", name, "from")
        to = self._one(self.any_land, cut.to, "cuts", name, "to")
        if cut.outline and cut.provinces:
            message = f'the cut "{name}" has both an outline and provinces; keep one'
            self._fault("contradiction", message, "cuts", name)
        elif not (cut.outline or cut.provinces):
            self._fault("missing-entry", 'the key "outline" is missing', "cuts", name)
        provinces = self._provinces(cut.provinces, "cuts", name)
        return cut.model_copy(update={"donors": donors, "to": to, "provinces": provinces})

    def _strait(self, name: str, strait: Strait) -> Strait:
        between = self._pair(self.drawn, strait.between, "straits", name, "between")
        return strait.model_copy(update={"between": between})

    def _canal(self, name: str, canal: CanalTable) -> CanalTable:
        seas = self._pair(self.seas, canal.seas, "canals", name, "seas")
        held_by = self._all(self.drawn, canal.held_by, "canals", name, "held_by")
        return canal.model_copy(update={"seas": seas, "held_by": held_by})

    def _pair(self, names: Names, written: tuple[str, str], *keys: str) -> tuple[str, ...]:
        if fold(written[0]) == fold(written[1]):
            self._fault("contradiction", f'"{written[0]}" cannot be connected to itself', *keys)
        return self._all(names, written, *keys)

    def _one(self, names: Names, written: str | None, *keys: str) -> str | None:
        if written is None:
            return None
        return names.resolve(written, self.document.place(*keys), self.faults)

    def _all(self, names: Names, written: Iterable[str], *keys: str) -> tuple[str, ...]:
        found = (
            names.resolve(name, self.document.place(*keys, index), self.faults)
            for index, name in enumerate(written)
        )
        return tuple(dict.fromkeys(name for name in found if name is not None))

    def _fault(self, code: str, message: str, *keys: str) -> None:
        self.faults.add(code, self.document.place(*keys), message)
