"""The names of the countries, provinces and seas in the bundled geodata."""

import csv
import json
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.base.bundled import MAPS
from generator.base.cache import stamp
from generator.base.names import Names

GEODATA = MAPS / "geodata"
HISTORY = MAPS / "history"
NAMES_COMMAND = '"triplea-gen names WORD"'

Province = tuple[str, str]
"""A country of today, and a province in it."""


class Extract(StrEnum):
    """Which geodata a board is drawn from."""

    WORLD = "world"
    FIRST_RELEASE = "first release"
    """Countries end at its bounds, and stored boards may lean on that."""

    @property
    def folder(self) -> Path:
        return GEODATA if self is Extract.WORLD else GEODATA / "first_release"


FIRST_RELEASE_BOUNDS = (-130, 10, 90, 80)


class NamedSea(NamedTuple):
    name: str
    at: tuple[float, float]
    spellings: tuple[str, ...]


@cache
def provinces_by_country(extract: Extract = Extract.WORLD) -> dict[str, list[str]]:
    """In the order in which the geodata stores their shapes."""
    names: dict[str, list[str]] = _json(extract.folder / "names.json")
    return names


@cache
def regions_by_country() -> dict[str, dict[str, list[str]]]:
    """Groups of provinces, in the countries that have very many."""
    regions: dict[str, dict[str, list[str]]] = _json(GEODATA / "regions.json")
    return regions


@cache
def spellings_by_country() -> dict[str, dict[str, list[str]]]:
    """Other names of each province, and under "" of the country."""
    spellings: dict[str, dict[str, list[str]]] = _json(GEODATA / "spellings.json")
    return spellings


@cache
def named_seas() -> list[NamedSea]:
    return [
        NamedSea(row["sea"], position_in(row), spellings_in(row))
        for row in bundled_rows(GEODATA / "seas.csv")
    ]


@cache
def named_waters() -> list[tuple[str, tuple[float, float]]]:
    """Stretches of open ocean, which have a position and no outline."""
    return [(row["water"], position_in(row)) for row in bundled_rows(HISTORY / "waters.csv")]


@cache
def named_regions() -> list[tuple[str, tuple[float, float], float]]:
    """Lands that are no provinces, each with its middle, and its radius in kilometres."""
    rows = bundled_rows(HISTORY / "regions.csv")
    return [(row["region"], position_in(row), float(row["kilometres"])) for row in rows]


def bundled_rows(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8", newline="") as text:
        return list(csv.DictReader(text))


def position_in(row: dict[str, str]) -> tuple[float, float]:
    return float(row["longitude"]), float(row["latitude"])


def spellings_in(row: dict[str, str]) -> tuple[str, ...]:
    return tuple(filter(None, row["also"].split("/")))


@cache
def geodata_stamp() -> str:
    files = (GEODATA / "shapes.npz", GEODATA / "towns.csv", *sorted(HISTORY.rglob("*.*")))
    return str([stamp(file) for file in files])


@cache
def countries() -> Names:
    names = Names("country", provinces_by_country())
    names.listed_in = NAMES_COMMAND
    return names


@cache
def provinces_and_regions(country: str) -> Names:
    known = [*provinces_by_country()[country], *regions_by_country().get(country, ())]
    names = Names(f"province of {country}", known)
    names.listed_in = f'"triplea-gen names {country}"'
    return names


def provinces_in(country: str, name: str) -> list[str]:
    """Of a province or a region."""
    return regions_by_country().get(country, {}).get(name, [name])


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes())
