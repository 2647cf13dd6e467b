"""Reads the statements that list a capital, fortifications, airfields and national figures."""

import re
from collections.abc import Iterator

from generator.scenario.order_of_battle.model import Feature
from generator.scenario.order_of_battle.site_table import AIR_REPAIR, RAIL_CAPACITY, SiteRow
from generator.tasks.importing.log import ImportLog, quoted
from generator.tasks.importing.scan.placing import HEX, TOWN, without_sheets
from generator.tasks.importing.scan.statements import ScannedStatement

_FEATURES = {
    "capital": Feature.CAPITAL,
    "fortress": Feature.FORTRESS,
    "hexside": Feature.HEXSIDE,
    "airfield": Feature.AIRFIELD,
    "forts": Feature.FORT,
    "rail": RAIL_CAPACITY,
    "repair": AIR_REPAIR,
}
_SITE = re.compile(rf"(?:({TOWN}) (?:hex )?)?\(?({HEX})|({TOWN})(?=,| and |$)")


def read_sites(statement: ScannedStatement, report: ImportLog) -> list[SiteRow]:
    label, _, body = without_sheets(statement.text).partition(":")
    feature = next(
        (candidate for word, candidate in _FEATURES.items() if word in label.lower()), None
    )
    if feature in (RAIL_CAPACITY, AIR_REPAIR):
        rows = [
            SiteRow(str(feature), value=digits) for digits in re.findall("[0-9]{1,3}", body)[:1]
        ]
    elif feature:
        capacity = "".join(re.findall("[0-9]{1,3}", label)[:1])
        rows = [
            row._replace(value=capacity) for row in _listed(feature, body, statement.line, report)
        ]
    else:
        rows = []
    if not rows:
        report.note(statement.line, "left out", f"neither table holds {quoted(statement.text)}")
    return rows


def _listed(feature: str, body: str, line: int, report: ImportLog) -> Iterator[SiteRow]:
    for sentence in filter(None, map(str.strip, re.split("[.;]", body))):
        improved = "yes" if re.search(r"\bimproved", sentence) else ""
        sites = list(_hexsides(sentence) if feature == Feature.HEXSIDE else _towns(sentence))
        if not sites:
            report.note(line, "doubt", f"left out {quoted(sentence)}: it names no hex")
        for name, hexes in sites:
            is_whole = len(hexes) == (2 if feature == Feature.HEXSIDE else 1)
            if not is_whole:
                site = quoted(name or hexes[0])
                message = f"the {feature} at {site} lacks a hex; add it, and remove the row's #"
                report.note(line, "doubt", message)
            yield SiteRow(feature if is_whole else f"# {feature}", name, " ".join(hexes), improved)


def _towns(sentence: str) -> Iterator[tuple[str, list[str]]]:
    for town, hex, unnumbered in _SITE.findall(sentence):
        yield town or unnumbered, [hex] if hex else []


def _hexsides(sentence: str) -> Iterator[tuple[str, list[str]]]:
    for chain in re.findall(f"{HEX}(?:/{HEX})*", sentence):
        hexes = chain.split("/")
        if len(hexes) % 2:
            yield "", [hexes.pop(0)]
        for start in range(0, len(hexes), 2):
            yield "", hexes[start : start + 2]
