"""The text files beside polygons.txt: their syntax, and whether they cover the XML."""

from generator.triplea.check.findings import Findings
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import POLYGONS, Package
from generator.triplea.read.points import PointFile, PointsEntry, read_points

CENTRES, SLOTS, DECORATIONS = "centers.txt", "place.txt", "decorations.txt"
REQUIRED = (POLYGONS, CENTRES, SLOTS)
_SINGLE_POINT = (
    CENTRES,
    *("name_place.txt", "pu_place.txt", "capitols.txt", "vc.txt", "blockade.txt"),
    *("convoy.txt", "comments.txt", "kamikaze_place.txt"),
)
_ALL = (POLYGONS, SLOTS, DECORATIONS, "territory_effects.txt", *_SINGLE_POINT)
_EXAMPLES = {POLYGONS: "Name < (1,2) (3,4) (5,6) >", SLOTS: "Name (1,2) | overflowToLeft=false"}


def find_content(package: Package, name: str, report: Findings) -> str | None:
    """The path of a content file, which Windows finds in any letter case."""
    if package.has(name):
        return package.content + name
    if path := package.in_other_case(name):
        message = f'TripleA looks for this file as "{name}"'
        report.add("letter-case", package.place(path), message, name)
    return path


def report_missing_file(package: Package, name: str, report: Findings) -> None:
    report.add("missing-file", package.place(package.content + name), "there is no such file", name)


def read_map_files(
    package: Package, games: list[GameXml], report: Findings
) -> dict[str, dict[str, PointsEntry]]:
    """The entries of each file that is there."""
    found = {}
    for name in _ALL:
        if path := find_content(package, name, report):
            raw = package.read_to_parse(path)
            file = read_points(
                raw, rings=name == POLYGONS, single=name in _SINGLE_POINT, slots=name == SLOTS
            )
            _check_syntax(package, name, path, file, report)
            _check_entries(package, name, path, file, games, report)
            found[name] = file.entries
        elif name in REQUIRED:
            report_missing_file(package, name, report)
    return found


def _check_syntax(
    package: Package, name: str, path: str, file: PointFile, report: Findings
) -> None:
    if file.misencoded_line:
        place = package.place(path, file.misencoded_line)
        report.add("encoding", place, "this line is not in UTF-8", name)
    elif file.has_mark and name in REQUIRED:
        message = "TripleA takes the byte-order mark for a part of the first name"
        report.add("encoding", package.place(path, 1), message, name)
    example = _EXAMPLES.get(name, "Name (1,2)")
    for line, text in file.bad_lines:
        message = f'"{text[:60]}" should be like "{example}"'
        report.add("bad-line", package.place(path, line), message, name)
    for line, repeated in file.repeats:
        message = f'"{repeated}" is already in line {file.entries[repeated].line}'
        report.add("duplicate-entry", package.place(path, line), message, repeated)


def _check_entries(
    package: Package, name: str, path: str, file: PointFile, games: list[GameXml], report: Findings
) -> None:
    # In its search for islands, the engine compares even unused polygons with every sea's.
    seeks_islands = name == POLYGONS and any(map(reads_as_sea, file.entries))
    for key, entry in file.entries.items():
        lack = _lack(name, entry)
        if lack and (seeks_islands or any(key in game.territories for game in games)):
            code, message = "bad-line", f'"{key}" has no {lack}'
        elif entry.skipped:
            code = "bad-point"
            message = f'TripleA passes over {entry.skipped} of the points of "{key}"'
        elif entry.is_cut_short:
            code, message = "bad-polygon", f'a piece of "{key}" has no closing >'
        else:
            continue
        names = (name, key) if code == "bad-line" else (key,)
        report.add(code, package.place(path, entry.line), message, *names)


def _lack(name: str, entry: PointsEntry) -> str | None:
    """What the engine reads without complaint, and then cannot draw without."""
    if name == POLYGONS and not entry.coordinates:
        return "piece that ends in >"
    return "point like (1,2)" if name == SLOTS and not any(entry.coordinates) else None


def reads_as_sea(name: str) -> bool:
    return name.startswith("Sea Zone") or name.endswith("Sea Zone")


def check_coverage(
    package: Package,
    files: dict[str, dict[str, PointsEntry]],
    games: list[GameXml],
    report: Findings,
) -> None:
    for game in games:
        for territory, element in game.territories.items():
            lacking = [file for file in REQUIRED if file in files and territory not in files[file]]
            if lacking:
                message = f'"{territory}" is not in {" or ".join(lacking)}'
                place = game.place(element.sourceline)
                report.add("missing-geometry", place, message, territory, *lacking, once=True)
    # A game that was not read may be the one that uses a name.
    if not games or len(games) < len(package.game_files):
        return
    territories = {name for game in games for name in game.territories}
    for name, entries in files.items():
        for key, entry in entries.items() if name != DECORATIONS else ():
            if key not in territories:
                place = package.place(package.content + name, entry.line)
                message = report.unknown("territory", key, territories)
                report.add("unused-geometry", place, message, key, once=True)
