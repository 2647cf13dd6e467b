"""What a user asks to have drafted, checked before any work is done."""

import re
from collections.abc import Sequence
from math import isfinite
from typing import NamedTuple

from generator.base.diagnostics import Faults, InputError, Place, refusal
from generator.base.toml_writing import typed
from generator.scenario.boards.history import no_such_year, years

FEWEST_AREAS, MOST_AREAS = 6, 400
SOUTHMOST, NORTHMOST = -60, 84  # the geodata's bounds
WRAPPING_SPAN = 350  # degrees; a wider box goes all the way round
_FORM = "write WEST,SOUTH,EAST,NORTH in degrees, with west and south negative, as in -10,30,40,47"


class Request(NamedTuple):
    west: float
    south: float
    east: float
    """Greater than `west`, and so past 180 if the box crosses the date line."""
    north: float
    year: int
    areas: int | None
    seed: int
    written: str
    """The box as --region takes it."""

    @property
    def wraps(self) -> bool:
        return self.east - self.west >= WRAPPING_SPAN

    def refusal(self, trouble: str) -> InputError:
        return refusal("bad-argument", Place("--region"), f'the box "{self.written}" {trouble}')


def read_request(
    region: str | Sequence[float], year: int | None, areas: int | None, seed: int
) -> Request:
    faults = Faults()
    if year is not None and year not in years():
        faults.add("bad-argument", Place("--year"), no_such_year(year))
    if areas is not None and not FEWEST_AREAS <= areas <= MOST_AREAS:
        code = "over-limit" if areas > MOST_AREAS else "bad-argument"
        limits = f"ask for {FEWEST_AREAS} to {MOST_AREAS}"
        faults.add(code, Place("--areas"), f'"{areas}" areas cannot be drafted; {limits}')
    box = _numbers(region)
    if trouble := _trouble(box):
        shown = region[:80] if isinstance(region, str) else ",".join(map(str, region))
        faults.add("bad-argument", Place("--region"), f'the box "{shown}" {trouble}')
    faults.raise_if_any()
    west, south, east, north = box
    return Request(
        west,
        max(south, SOUTHMOST),
        east + 360 * (east < west),
        min(north, NORTHMOST),
        years()[-1] if year is None else year,
        areas,
        seed,
        _joined(*box),
    )


def _numbers(region: str | Sequence[float]) -> list[float]:
    """A box copied from a web page may have brackets, spaces, degree signs and long minuses."""
    if isinstance(region, str):
        plain = re.sub("[\u2212\u2013]", "-", region).replace("\u00b0", "").strip(" \"'[]()")
        words: Sequence[str | float] = re.split(r"\s*[,;]\s*|\s+", plain)
    else:
        words = region
    try:
        return [float(word) for word in words]
    except (ValueError, TypeError):
        return []


def _trouble(box: list[float]) -> str:
    if len(box) != 4 or not all(map(isfinite, box)):
        return f"is not four numbers: {_FORM}, and decimals with a point"
    west, south, east, north = box
    if max(abs(south), abs(north)) > 90:
        return f"has a latitude beyond 90: {_FORM}"
    if max(abs(west), abs(east)) > 180:
        turned = [(x + 180) % 360 - 180 if abs(x) > 180 else x for x in (west, east)]
        cure = _joined(turned[0], south, turned[1], north)
        return f"has a longitude beyond 180: write {cure}. WEST above EAST crosses the date line"
    if south > north:
        return f"is upside down: give SOUTH before NORTH, as in {_joined(west, north, east, south)}"
    if south == north or west == east or (west, east) == (180, -180):
        return "is empty: set EAST apart from WEST, and NORTH above SOUTH. The globe is -180 to 180"
    if north <= SOUTHMOST or south >= NORTHMOST:
        return f"has no land to play on: move it between {-SOUTHMOST} S and {NORTHMOST} N"
    return ""


def _joined(*numbers: float) -> str:
    return ",".join(map(typed, numbers))
