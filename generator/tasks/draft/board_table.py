"""The board.toml of a draft while it is being made, and the edits that keep it consistent."""

from pathlib import Path

from generator.base.diagnostics import Faults, Place
from generator.base.toml_file import Document, Origin
from generator.board.regions.flaws import Cure
from generator.scenario.boards.regions_file import RegionsFile, read_regions
from generator.scenario.inheritance import BOARD_FILE
from generator.tasks.draft.framing import Table


def as_file(table: Table) -> RegionsFile:
    document = Document(table, {(): Origin(Place(BOARD_FILE), Path())})
    if (file := read_regions(document, faults := Faults())) is None:
        raise faults.error()
    return file


def is_passable(table: Table, name: str) -> bool:
    return name in table["land"] and {"impassable", "joins"}.isdisjoint(table["land"][name])


def entries_of(land: Table, area: str) -> list[str]:
    """Its own, and those that join it."""
    return [name for name, entry in land.items() if area in (name, entry.get("joins"))]


def write(table: Table, cure: Cure) -> None:
    *path, last = cure.keys
    inner = table
    for key in path:
        inner = inner.setdefault(key, {})
    inner[last] = cure.value
    if cure.value is False:
        del inner[last]
        _drop_crossings(table, last)


def close(table: Table, area: str) -> None:
    table["land"][area]["impassable"] = True
    _drop_crossings(table, area)


def remove(table: Table, area: str) -> None:
    gone = entries_of(table["land"], area)
    for name in gone:
        del table["land"][name]
    for name, cut in list(table["cuts"].items()):
        cut["from"] = [donor for donor in cut["from"] if donor not in gone]
        if cut["to"] == area or not cut["from"]:
            del table["cuts"][name]
    _drop_crossings(table, area)


def _drop_crossings(table: Table, territory: str) -> None:
    for kind in ("straits", "canals"):
        table[kind] = {
            name: crossing
            for name, crossing in table.get(kind, {}).items()
            if not any(territory in names for names in crossing.values())
        }
