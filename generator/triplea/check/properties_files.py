"""Reads a map's properties files, and reports the lines that Java refuses or misreads."""

from collections.abc import Collection

from generator.triplea.check.findings import Findings
from generator.triplea.check.geometry_files import find_content
from generator.triplea.read.package import Package
from generator.triplea.read.properties import (
    Property,
    parse_properties,
    read_values,
)

MAP_PROPERTIES = "map.properties"


def read_checked(
    package: Package, name: str, report: Findings, vital: Collection[str] = ()
) -> tuple[str | None, dict[str, Property]]:
    """The file's path and entries. `vital` are the keys without which no game opens."""
    if (path := find_content(package, name, report)) is None:
        return None, {}
    file = parse_properties(package.read_to_parse(path))
    last_vital = max((file.entries[key].line for key in vital if key in file.entries), default=0)
    for line in file.bad_escapes:
        # The engine makes do with the lines of map.properties that come before such a one.
        code = "ignored-setting" if vital and line > last_vital else "bad-escape"
        message = "TripleA reads no further than this \\u, which lacks its four hex digits"
        report.add(code, package.place(path, line), message, name)
    if (key := file.marked_key) is not None:
        code = "encoding" if key in vital else "ignored-setting"
        message = f'TripleA takes the byte-order mark for a part of the key "{key}"'
        report.add(code, package.place(path, 1), message, name)
    for key, (_, line) in file.replaced:
        message = f'"{key}" gets another value in line {file.entries[key].line}'
        report.add("duplicate-name", package.place(path, line), message, key)
    return path, file.entries


def map_settings(package: Package) -> dict[str, str]:
    """The values in map.properties, for checks that leave the file's own faults to others."""
    path = package.content + MAP_PROPERTIES
    return read_values(package.read_to_parse(path)) if path in package.paths else {}
