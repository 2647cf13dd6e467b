"""Which of the legal hexes a commander would choose. Scores are in no unit; more is better."""

from collections import defaultdict
from enum import IntEnum
from random import Random

from generator.game.campaign.placement.model import StackingClass
from generator.game.campaign.placement.occupancy import Piece, PieceGroup
from generator.model import hex_grid
from generator.model.hex_map import Hex, HexMap
from generator.scenario.order_of_battle.model import Size

_SUPPORT_TYPES = frozenset({"art", "artillery", "aa", "at", "eng", "engineer", "cons", "mg"})
_TOWN_WORTH = {"major": 4.5, "dot": 3.0, "town": 1.0, None: 0.0}
_COVER = {"clear": 0.0, "forest": 0.6, "hills": 0.7, "marsh": 0.4, "mountain": 0.8}
_FORT_WORTH = 5.0
_OFF_THE_RAILS = 100
_WHIM = 1.6
"""The most by which chance raises a score."""


class Posture(IntEnum):
    """In the order in which they choose."""

    DIVISION = 0
    SCREEN = 1
    CADRE = 2
    SUPPORT = 3
    AIRCRAFT = 4
    GUNS = 5


_DEPTH = {Posture.DIVISION: 1.6, Posture.SCREEN: 1.2, Posture.CADRE: 3, Posture.SUPPORT: 2}
"""The hexes from the frontier at which a defender likes to stand."""


def posture_of(piece: Piece) -> Posture:
    counter = piece.counter
    if piece.counted_as is not StackingClass.SMALLER:
        return Posture[piece.counted_as.name]
    if counter.size is Size.CADRE:
        return Posture.CADRE
    small = counter.size in (Size.COMPANY, Size.BATTALION)
    supports = small or not _SUPPORT_TYPES.isdisjoint(counter.type.lower().split())
    return Posture.SUPPORT if supports else Posture.SCREEN


class Commander:
    def __init__(self, hex_map: HexMap, attacking: bool, seed: str) -> None:
        self._map, self._attacking, self._seed = hex_map, attacking, seed
        self._postures: dict[str, list[tuple[Posture, str]]] = defaultdict(list)
        self._watched: set[hex_grid.Cell] = set()
        self._main_efforts: dict[PieceGroup, str] = {}

    def ranked(self, piece: Piece, group: PieceGroup, hexes: list[str]) -> list[str]:
        """The best first."""
        posture = posture_of(piece)

        def score(number: str) -> float:
            hex = self._map.hexes[number]
            stranded = piece.counter.rail_only and not hex.railways
            merit = self._merit(piece, posture, group, hex)
            return merit + self._whim(piece.counter.label, number) - _OFF_THE_RAILS * stranded

        return sorted(hexes, key=score, reverse=True)

    def note(self, piece: Piece, number: str) -> None:
        posture = posture_of(piece)
        self._postures[number].append((posture, piece.counter.formation))
        if posture <= Posture.CADRE:
            self._watched.update(
                (hex_grid.cell_of(number), *hex_grid.around(hex_grid.cell_of(number)))
            )

    def _merit(self, piece: Piece, posture: Posture, group: PieceGroup, hex: Hex) -> float:
        depth, here = group.front[hex.number], self._postures[hex.number]
        alike = sum(other is posture for other, _ in here)
        if posture is Posture.AIRCRAFT:
            safe_but_near = 2 + piece.counter.movement / 5
            base = hex.airfield + 0.8 * _TOWN_WORTH[hex.rank]
            return base - 0.5 * abs(depth - safe_but_near) - 1.2 * alike
        if posture is Posture.GUNS:
            guarded = any(other is Posture.AIRCRAFT for other, _ in here)
            return _TOWN_WORTH[hex.rank] + 3 * guarded - 4 * alike - 0.2 * depth
        ground = (
            self._attack(posture, group, hex)
            if self._attacking
            else self._hold(posture, group, hex)
        )
        if posture is not Posture.SUPPORT:
            return ground
        escorts = [
            other for other, its in here if its == piece.counter.formation and other < posture
        ]
        escort = 12 - 2 * min(escorts) if escorts else 0
        return escort + 0.5 * ground - 2.5 * alike

    def _hold(self, posture: Posture, group: PieceGroup, hex: Hex) -> float:
        depth = group.front[hex.number]
        # A reserve leans towards the enemy, but is not drawn out of its towns for that.
        merit = -1.5 * abs(depth - _DEPTH[posture]) if group.guards_border else -0.25 * depth
        merit -= 0.7 * min(
            (self._map.distance(hex.number, rally) for rally in group.rallies), default=0
        )
        forward = [number for number in hex.neighbours if group.front[number] < depth]
        merit += _COVER[hex.terrain] + 0.8 * any(number in hex.rivers for number in forward)
        worth = _TOWN_WORTH[hex.rank] + _FORT_WORTH * bool(hex.fortification)
        if posture is Posture.SUPPORT:
            return merit + worth + 3 * bool(self._troops(hex.number))
        if any(other <= posture for other, _ in self._postures[hex.number]):
            return merit - 4 * self._troops(hex.number)
        merit += worth / (1 + self._troops(hex.number))
        merit -= 0.7 * sum(map(self._troops, hex.neighbours))
        gaps = (
            number
            for number in (hex.number, *hex.neighbours)
            if 1 <= group.front[number] <= 2 and hex_grid.cell_of(number) not in self._watched
        )
        return merit + 0.4 * sum(1 for _ in gaps)

    def _attack(self, posture: Posture, group: PieceGroup, hex: Hex) -> float:
        if group not in self._main_efforts:
            self._main_efforts[group] = self._main_effort(group)
        astray = self._map.distance(hex.number, self._main_efforts[group])
        crowd = sum(other is posture for other, _ in self._postures[hex.number])
        return -4 * group.front[hex.number] - 1.1 * astray - 0.7 * crowd - _COVER[hex.terrain]

    def _main_effort(self, group: PieceGroup) -> str:
        """A frontier hex near the middle of the group's sector, clear of other groups' efforts."""
        nearest = min(group.front[number] for number in group.hexes)
        frontier = [number for number in group.hexes if group.front[number] == nearest]
        distance, taken = self._map.distance, self._main_efforts.values()

        def score(number: str) -> float:
            sector = group.rallies or frontier
            off_centre = sum(distance(number, other) for other in sector) / len(sector)
            crowded = sum(max(0, 4 - distance(number, other)) for other in taken)
            return self._whim(group.members[0].counter.formation, number) - off_centre - crowded

        return max(frontier, key=score)

    def _whim(self, whose: str, number: str) -> float:
        """Not drawn from one stream, or a single pin would reshuffle every army."""
        return _WHIM * Random(f"{self._seed} {whose} {number}").random()

    def _troops(self, number: str) -> int:
        return sum(posture <= Posture.CADRE for posture, _ in self._postures[number])
