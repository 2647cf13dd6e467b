"""The hexes that a placement allows."""

import re
from collections.abc import Iterable
from math import hypot

from generator.base.names import Names, unaccented
from generator.base.suggestions import unknown_name
from generator.game.campaign.placement.model import Stacking, StackingClass, Stance
from generator.model import hex_grid
from generator.model.hex_map import HEADINGS, HexMap
from generator.scenario.order_of_battle import placement as clause
from generator.scenario.order_of_battle.placement import Constraint, Placement

Rule = tuple[str, frozenset[str]]
"""A rule in words, and the hexes that obey it."""

_ON_THE_ROW = hex_grid.COLUMN_STEP / 2


class UnknownError(Exception):
    """A placement names something that the map lacks."""


class Zones:
    def __init__(self, hex_map: HexMap, stance: Stance, stacking: Stacking) -> None:
        self._map, self._stacking = hex_map, stacking
        self._numbers = {hex_grid.cell_of(number): number for number in hex_map.hexes}
        lands = dict.fromkeys(
            n for hex in hex_map.hexes.values() for n in (hex.country, hex.region)
        )
        self._lands = Names("country", lands, hex_map.adjectives)
        self._borders = Names("border", [*hex_map.adjectives, *lands])
        plain = {unaccented(river): river for river in hex_map.banks}
        self._rivers = Names("river", hex_map.banks, plain)
        self._home = frozenset(self._land(stance.home))
        self._general = [(f"in {' or '.join(stance.home)}", self._home)]
        if stance.within is not None:
            self._general.append(("in the part of the board that is played", stance.within))
        self._fronts: dict[tuple[str, ...], dict[str, int]] = {}

    def rules(self, placement: Placement) -> list[Rule]:
        """Raises UnknownError."""
        allowed = {term: found for term in placement if (found := self._allowed(term)) is not None}
        strip = self._home.intersection(
            *(allowed[term] for term in allowed if isinstance(term, clause.NearBorder))
        )
        for rows in allowed:
            if isinstance(rows, clause.Between):
                allowed[rows] = self._sector(rows, allowed[rows], strip)
        return [*self._general, *((str(term), hexes) for term, hexes in allowed.items())]

    def front(self, borders: tuple[str, ...]) -> dict[str, int]:
        """How far each hex is from these lands, as the crow flies: 1 for a hex on the frontier."""
        if borders not in self._fronts:
            abroad = [hex_grid.cell_of(number) for number in self._land(borders)]
            columns, rows = (
                range(min(axis), max(axis) + 1) for axis in zip(*self._numbers, strict=True)
            )
            steps = dict.fromkeys(abroad, 0)
            for cell in abroad:
                for other in hex_grid.around(cell):
                    if other not in steps and other[0] in columns and other[1] in rows:
                        steps[other] = steps[cell] + 1
                        abroad.append(other)
            self._fronts[borders] = {n: steps.get(cell, 0) for cell, n in self._numbers.items()}
        return self._fronts[borders]

    def typed(self, written: str) -> str | None:
        """The hex that a user means by its number, with or without a name before it."""
        found = re.fullmatch(f"(?:[^0-9]* )?({clause.HEX_NUMBER})", written.strip())
        return self._numbers.get(hex_grid.cell_of(found[1])) if found else None

    def _allowed(self, constraint: Constraint) -> frozenset[str] | None:
        hexes = self._map.hexes
        found: Iterable[str]
        match constraint:
            case clause.At(spots):
                found = [self._known(spot.hex) for spot in spots]
            case clause.AtAny("airbase"):
                found = (n for n in hexes if self._stacking.limit(StackingClass.AIRCRAFT, hexes[n]))
            case clause.AtAny():
                found = (n for n in hexes if hexes[n].rank in ("major", "dot"))
            case clause.Near(reach, spots):
                found = (
                    n for spot in spots for n in self._map.within(self._known(spot.hex), reach)
                )
            case clause.NearBorder(reach, borders):
                found = (n for n, steps in self.front(borders).items() if steps <= reach)
            case clause.Between(first, second):
                found = self._beside(first, second) & self._beside(second, first)
            case clause.RiverSide(side, written):
                heading = next(heading for heading in HEADINGS if heading == side)
                found = self._map.side_of(_spelled(self._rivers, written), heading)
            case clause.ColumnSide(side, column):
                sign = 1 if side == "east" else -1
                found = (n for cell, n in self._numbers.items() if sign * (cell[0] - column) >= 0)
            case _:
                return None
        return frozenset(found)

    def _beside(
        self, row: tuple[clause.HexAddress, ...], other: tuple[clause.HexAddress, ...]
    ) -> set[str]:
        """The hexes on one row, drawn out both ways, or on the same side of it as the other."""
        (x0, y0), (x1, y1) = map(hex_grid.centre, row)

        def offset(cell: hex_grid.Cell) -> float:
            x, y = hex_grid.centre(cell)
            return ((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) / hypot(x1 - x0, y1 - y0)

        start, end = map(offset, other)
        sign = 1 if (start if abs(start) > _ON_THE_ROW else end) > 0 else -1
        return {n for cell, n in self._numbers.items() if sign * offset(cell) > -_ON_THE_ROW}

    def _sector(
        self, rows: clause.Between, between: frozenset[str], strip: frozenset[str]
    ) -> frozenset[str]:
        """Rows that run on meet the same neighbour's frontier again; that part does not count."""
        zone = between & strip
        ends = (rows.first, rows.second)
        on_rows = {self._numbers.get(cell) for row in ends for cell in hex_grid.straight_line(*row)}
        joined = self._map.steps_from(zone & on_rows, lambda _, there: there.number in zone)
        return between - zone.difference(joined)

    def _known(self, cell: clause.HexAddress) -> str:
        if (number := self._numbers.get(cell)) is None:
            raise UnknownError(f'the hex "{cell}" is not on the board')
        return number

    def _land(self, names: Iterable[str]) -> list[str]:
        lands = (self._lands.get(_spelled(self._borders, name)) for name in names)
        return [number for land in lands for number in self._map.land_of(land or "")]


def _spelled(names: Names, written: str) -> str:
    if (name := names.get(written)) is None:
        raise UnknownError(unknown_name(names.kind, written, names.names))
    return name
