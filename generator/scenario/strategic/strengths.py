"""Reads a table of national strengths."""

from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from generator.base.bundled import MAPS
from generator.base.diagnostics import Diagnostic, Faults, Place
from generator.base.names import Names, fold
from generator.base.tables.reader import read_table
from generator.base.text import doubtful_letters, read_bytes
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, UnitClass
from generator.scenario.strategic.weight_tables import MAX_QUALITY

STRENGTHS_FOLDER = MAPS / "strengths"
_COLUMNS = Names(
    "column",
    [
        *("nation", *WEIGHED_CLASSES, "joins", "aliases", "lands", "source"),
        *(f"{unit_class} quality" for unit_class in WEIGHED_CLASSES),
    ],
)
_MAX_STRENGTH = 10**12


@dataclass(frozen=True)
class NationStrength:
    name: str
    strength: dict[UnitClass, Fraction]
    quality: dict[UnitClass, Fraction]
    joins: str
    """The nation whose player takes this one's strength, on a map where it has none of its own."""
    place: Place


@dataclass(frozen=True)
class Strengths:
    title: str
    nations: dict[str, NationStrength]
    aliases: dict[str, str]
    lands: dict[str, str]
    """Cities, provinces, dominions and puppets, each with its nation."""
    warnings: list[Diagnostic]

    def names(self, more_aliases: dict[str, str] | None = None) -> Names:
        return Names("nation", self.nations, (more_aliases or {}) | self.aliases)


def bundled_tables() -> dict[str, Path]:
    return {file.stem: file for file in sorted(STRENGTHS_FOLDER.glob("*.csv"))}


def read_strengths(source: str) -> Strengths:
    """From a CSV file or a workbook, or from the bundled table of that name."""
    bundled = bundled_tables()
    path = bundled.get(source, Path(source))
    faults = Faults()

    def is_nation(cell: str) -> bool:
        return any(read_strengths(name).names().get(cell) for name in bundled if name != source)

    rows = read_table(path, ("nation", "ground"), [_COLUMNS], faults, is_nation)
    nations: dict[str, NationStrength] = {}
    aliases: dict[str, str] = {}
    lands: dict[str, str] = {}
    taken: dict[str, Place] = {}
    for row in rows:
        if not fold(name := row.text("nation")):
            faults.add("missing-entry", row.at("nation"), "this row names no nation")
            continue
        others, places = (
            [part.strip() for part in row.text(column).split("/") if fold(part)]
            for column in ("aliases", "lands")
        )
        for written in (name, *others, *places):
            if (first := taken.setdefault(fold(written), row.place)) != row.place:
                faults.add(
                    "given-twice",
                    row.place,
                    f'the name "{written}" is already in line {first.line}',
                )
        aliases |= dict.fromkeys(others, name)
        lands |= dict.fromkeys(places, name)
        nations[name] = NationStrength(
            name,
            {unit_class: row.number(unit_class, _MAX_STRENGTH) for unit_class in WEIGHED_CLASSES},
            {
                unit_class: row.number(f"{unit_class} quality", MAX_QUALITY, default=1)
                for unit_class in WEIGHED_CLASSES
            },
            row.text("joins"),
            row.place,
        )
    if not rows and not faults:
        faults.add("missing-entry", Place(str(path), 1), "the table has no rows")
    names = Names("nation", nations, aliases)
    for name, nation in nations.items():
        if nation.joins:
            nations[name] = replace(
                nation, joins=names.resolve(nation.joins, nation.place, faults) or ""
            )
    faults.raise_if_any()
    warnings = doubtful_letters(read_bytes(path), str(path))
    return Strengths(path.stem, nations, aliases, lands, warnings)
