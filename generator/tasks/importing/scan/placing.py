"""Reads a sentence that says where counters are placed."""

import re
from collections.abc import Callable, Iterable

from generator.scenario.order_of_battle.placement import Placement, parse_placement
from generator.tasks.importing.log import ImportLog, quoted
from generator.tasks.importing.scan.statements import ScannedStatement

_SHEET = re.compile(r"\b([0-9]{1,2}[A-Z]?)([:;.-])(?=[0-9]{4}\b)")
HEX = r"[0-9]{4}\b"
_NAME = r"(?!Place\b)[^\W\d_a-z][^\W\d]*(?:[-'][^\W\d]+){0,4}"
TOWN = rf"\b{_NAME}(?: {_NAME}){{0,2}}"
_NUMBERED_TOWN = re.compile(rf"({TOWN}) (?:hex )?\(?({HEX}(?: or {HEX}){{0,9}})\)?")
_SPOT = rf"(?:(?:{TOWN} )?(?:hex )?\(?{HEX}(?: or {HEX}){{0,9}}\)?|{TOWN})"
_SPOTS = rf"{_SPOT}(?:(?:,? and|,? or|,) {_SPOT}){{0,20}}"
_ROW = f"{HEX}-{HEX}"
_SIDE = "(north|south|east|west)"
_PER_HEX = "([0-9]{1,2}) (?:units? |counters? )?per hex"
_CONNECTIVES = re.compile(r"(?i)\b(?:place|in|at|and|the following hex(?:es)?|anywhere)\b|[,.:;]")


def without_sheets(text: str) -> str:
    """Takes the map sheet's number off each hex: "12:0405" becomes "0405"."""
    return _SHEET.sub("", text)


class PlacementReader:
    """Knows the hex of every town that the text numbers anywhere."""

    def __init__(self, statements: Iterable[ScannedStatement], report: ImportLog) -> None:
        self._report = report
        self._towns: dict[str, str] = {}
        sheets: set[str] = set()
        for statement in statements:
            for sheet in _SHEET.finditer(statement.text):
                if sheets and sheet[1] not in sheets:
                    message = f'"{sheet[1]}" is a second map sheet, but the table has one grid'
                    report.note(statement.line, "doubt", message)
                sheets.add(sheet[1])
            for town, hexes in _NUMBERED_TOWN.findall(without_sheets(statement.text)):
                if self._towns.setdefault(town, hexes[:4]) not in hexes:
                    message = f'"{town}" is in {hexes} here, but in {self._towns[town]} above'
                    report.note(statement.line, "doubt", message)

    def read(self, statement: ScannedStatement) -> Placement:
        """What is not understood is reported, and the rest is kept."""
        for sheet in _SHEET.finditer(statement.text):
            self._report.reread(statement.line, sheet[0], f"{sheet[1]}:")
        text = re.sub("^PLACE|^place", "Place", without_sheets(statement.text))
        clauses: dict[int, str] = {}
        for pattern, clause in self._phrases(statement.line):
            for found in re.finditer(pattern, text):
                if written := clause(found):
                    clauses[found.start()] = written
                    text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
        if rest := _CONNECTIVES.sub("", text).strip():
            self._report.fault(
                statement.line, f"did not understand {quoted(rest)} in this placement"
            )
        # Where first, and then how many to a hex.
        ordered = sorted(clauses, key=lambda start: (clauses[start].endswith("per hex"), start))
        try:
            return parse_placement("; ".join(map(clauses.__getitem__, ordered)) or "anywhere")
        except ValueError as error:
            self._report.fault(statement.line, str(error))
            return ()

    def _phrases(self, line: int) -> list[tuple[str, Callable[[re.Match[str]], str]]]:
        def at(start: str, spots: str) -> str:
            numbered = self._spots(spots, line)
            return numbered and f"{start} {numbered}"

        home = rf"(?: in {TOWN}(?! \(?[0-9]))?"
        within = "within ([0-9]{1,2}) hex(?:es)? of"
        return [
            (
                rf"{within} the ({TOWN}(?:(?: or |/|, ){TOWN}){{0,9}}) borders?",
                lambda match: f"within {match[1]} of {re.sub('/|, ', ' or ', match[2])} border",
            ),
            (
                rf"(?:on or )?between (?:hex )?rows ({_ROW}) and ({_ROW})",
                lambda match: f"between {match[1]} and {match[2]}",
            ),
            (
                r"on or (east|west) of the ([0-9]{2})00 hex (?:row|column)",
                lambda match: f"column {match[2]} or {match[1]}",
            ),
            (rf"{_SIDE} of the ({TOWN}) [Rr]iver", lambda match: f"{match[1]} of {match[2]} river"),
            (f"at least {_PER_HEX}", lambda match: f"at least {match[1]} per hex"),
            (f"(?:no more than|at most) {_PER_HEX}", lambda match: f"at most {match[1]} per hex"),
            (rf"any airbases?{home}", lambda _: "at any airbase"),
            (rf"any (?:(?:major|dot|or) ){{0,3}}cit(?:y|ies){home}", lambda _: "at any city"),
            (rf"anywhere{home}", lambda _: "anywhere"),
            (rf"{within} ({_SPOTS})", lambda match: at(f"within {match[1]} of", match[2])),
            (rf"(?:(?<=\bat )|(?<=\bin )|(?<=: )){_SPOTS}", lambda match: at("at", match[0])),
        ]

    def _spots(self, text: str, line: int) -> str:
        """Empty if a town's hex is not known."""
        spots = []
        for spot in re.findall(_SPOT, text):
            town = re.match(TOWN, spot)
            hexes = re.findall(HEX, spot)
            if not hexes and spot not in self._towns:
                return ""
            if not hexes:
                hexes = [self._towns[spot]]
                self._report.reread(line, spot, f"{spot} {hexes[0]}")
            spots += [f"{town[0]} {hex}" if town else hex for hex in hexes]
        return " or ".join(spots)
