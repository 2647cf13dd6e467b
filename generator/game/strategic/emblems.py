"""What is drawn on the board besides units: flags, incomes, victory cities and convoys."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.base.cache import cached
from generator.model.board import (
    CAPITAL_MARKER_SIZE,
    CONVOY_MARKER_SIZE,
    FLAG_MARKER_SIZE,
    INCOME_MARKER_SIZE,
    VICTORY_MARKER_SIZE,
    Board,
    Point,
    corner,
)
from generator.model.game import Emblem
from generator.scenario.strategic.model import StrategicScenario

VICTORY_CITY = "misc/vc.png"
_GAP = 2
_CITY = (VICTORY_MARKER_SIZE + _GAP, VICTORY_MARKER_SIZE + _GAP)
# The flag, with the coin to its right.
_CONVOY = (CONVOY_MARKER_SIZE + INCOME_MARKER_SIZE + 3 * _GAP, CONVOY_MARKER_SIZE + 2 * _GAP)


class Emblems(NamedTuple):
    every: list[Emblem]
    victory_cities: dict[str, Point]
    convoys: dict[str, Point]


def convoy_coin(ipc: int) -> str:
    """The engine draws a sea zone's own coin only together with lettering of its own."""
    return f"misc/convoy_income_{ipc}.png"


def lay_out_emblems(scenario: StrategicScenario, board: Board) -> Emblems:
    rules, every = scenario.settings.rules, list(_of_the_land(scenario, board))
    sizes = dict.fromkeys(rules.victory_cities, _CITY) | dict.fromkeys(rules.convoys, _CONVOY)
    taken = [(emblem.corner, emblem.size) for emblem in every]

    def find_room() -> dict[str, Point]:
        from generator.board.regions.marker_places import place_markers

        return place_markers(board, sizes, taken)

    key = (scenario.board.fingerprint, sizes, taken)
    middles = cached("markers", key, find_room) if sizes else {}
    cities = {area: corner(middles[area], VICTORY_MARKER_SIZE) for area in rules.victory_cities}
    every += [Emblem(VICTORY_CITY, at, VICTORY_MARKER_SIZE) for at in cities.values()]
    convoys = {}
    for zone, convoy in rules.convoys.items():
        (x, y), player = middles[zone], scenario.nations[convoy.power].player
        convoys[zone] = corner((x - (INCOME_MARKER_SIZE + _GAP) // 2, y), CONVOY_MARKER_SIZE)
        coin = corner((x + (CONVOY_MARKER_SIZE + _GAP) // 2, y), INCOME_MARKER_SIZE)
        every.append(Emblem(f"flags/{player}_convoy.png", convoys[zone], CONVOY_MARKER_SIZE))
        every.append(Emblem(convoy_coin(convoy.ipc), coin, INCOME_MARKER_SIZE))
    return Emblems(every, cities, convoys)


def _of_the_land(scenario: StrategicScenario, board: Board) -> Iterator[Emblem]:
    for power in scenario.powers:
        at = corner(board.by_name[power.capital].capital_marker, CAPITAL_MARKER_SIZE)
        yield Emblem(f"flags/{power.player}_large.png", at, CAPITAL_MARKER_SIZE)
    for minor in scenario.minors:
        at = corner(board.by_name[minor.capital].flag_marker, FLAG_MARKER_SIZE)
        yield Emblem(f"misc/flag_{minor.player}.png", at, FLAG_MARKER_SIZE)
    for area, income in scenario.income.items():
        if income:
            at = corner(board.by_name[area].income_marker, INCOME_MARKER_SIZE)
            yield Emblem(f"PUs/{income}.png", at, INCOME_MARKER_SIZE)
