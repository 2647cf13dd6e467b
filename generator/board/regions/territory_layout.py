"""Lays out every territory. Land goes first, since a small one may put its label on the sea."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from generator.board.geodata import Geometries
from generator.board.panels import Panels
from generator.board.projection import Points
from generator.board.regions.cures import for_cramped
from generator.board.regions.flaws import Cure, Flaws
from generator.board.regions.free_space import Extent, FreeSpace, Rectangle, box_about, slot_box
from generator.board.regions.label_and_slots import (
    CAPITAL,
    CAPITAL_REACH,
    COMFORTABLE,
    FLAG,
    FLAG_REACH,
    INCOME,
    MARGIN,
    PLENTY,
    Layout,
    furnish,
    label_inside,
    marker_place,
)
from generator.board.regions.label_sizes import Lettering, letterings
from generator.board.regions.projected_land import ProjectedLand
from generator.board.regions.rings import engine_rings, points_at_sea
from generator.model.board import UNIT_SIZE, Point, Territory
from generator.scenario.boards.regions_file import SEA_SUFFIX, RegionsFile
from generator.scenario.boards.regions_tables import LandTable, Sea

REACH = 420  # pixels from a territory's heart within which everything is placed
OFFSHORE_REACH = 260
ELBOW_ROOM = 24  # so that the name of a sea does not crowd a label afloat
BORDER_MARGIN = 8
EDGE_MARGIN = 14  # leaves room for a frame round the board
ROOMY_AREA = 90_000  # square pixels; above this a coarser grid of cells will do
OVERHANGS = (8, 16, 24, 32)  # pixels by which an area is widened for its label, in turn
NO_LETTERING = Lettering((), (0, 0))


class _Brief(NamedTuple):
    """What one territory needs, and the room that it has."""

    name: str
    water: bool
    impassable: bool
    wanted: Point | None
    """Where board.toml puts the label."""
    heart: Point
    room: FreeSpace
    least: int
    ways: list[Lettering]

    @property
    def has_income(self) -> bool:
        return not self.water and not self.impassable


class TerritoryLayout:
    def __init__(
        self,
        shapes: dict[str, shapely.MultiPolygon],
        land: ProjectedLand,
        obstacles: Geometries,
        board_file: RegionsFile,
        panels: Panels,
    ) -> None:
        """`obstacles` are polygons that nothing may stand on."""
        self._shapes, self._board_file, self._panels = shapes, board_file, panels
        self._land = land
        self._obstacles = shapely.STRtree(obstacles)
        self._afloat: list[Rectangle] = []
        self._sea_points = points_at_sea(shapes[name] for name in board_file.seas)

    def territories(self, flaws: Flaws) -> tuple[Territory, ...]:
        land = (*self._board_file.land, *self._board_file.impassable)
        laid = {name: self._territory(name, flaws) for name in (*land, *self._board_file.seas)}
        # Last, so that a label which overhangs a border takes no room that a neighbour needs.
        for name in land:
            if self._is_astray(laid[name], land):
                others = (other for other in laid.values() if other.name != name)
                taken = [box for other in others for box in _boxes(other)]
                laid[name] = self._overhanging(name, taken) or laid[name]
        return tuple(laid.values())

    def _brief(self, name: str) -> _Brief:
        tables, shape = self._board_file.tables, self._shapes[name]
        water, impassable = name in tables.seas, name in self._board_file.impassable
        table: LandTable | Sea = tables.seas[name] if water else tables.land[name]
        wanted = (
            None if table.label_at is None else _point(self._panels.locate([table.label_at])[0])
        )
        inside = wanted if wanted and shape.covers(shapely.Point(wanted)) else None
        heart = inside or _heart(shape)
        text = name.removesuffix(SEA_SUFFIX) if table.label is None else table.label
        return _Brief(
            name=name,
            water=water,
            impassable=impassable,
            wanted=wanted,
            heart=heart,
            room=self._room(shape, heart, REACH, 4 if shape.area > ROOMY_AREA else 2),
            least=0 if impassable else table.slots,
            ways=letterings(text, water) if text else [NO_LETTERING],
        )

    def _territory(self, name: str, flaws: Flaws) -> Territory:
        brief, shape = self._brief(name), self._shapes[name]
        _, water, impassable, wanted, heart, room, least, ways = brief
        inside, income = wanted == heart, brief.has_income

        layout = None
        if inside or not wanted or water:
            fixed = inside or impassable
            # Where there is room, units keep back from the border, so it is plain whose they are.
            for margin in (BORDER_MARGIN, 0) if shape.area > ROOMY_AREA or water else (0,):
                inner = room.shrunk(margin)
                layout = label_inside(inner, ways, heart, fixed=fixed, least=least, income=income)
                if layout and len(layout.slots) >= max(least, COMFORTABLE if water else PLENTY):
                    break
        if not water and (layout is None or len(layout.slots) < least):
            lettering = ways[len(ways) // 2 if impassable else 0]
            layout = self._label_afloat(name, room, lettering, wanted or heart, least) or layout
        if len(layout.slots) < least if layout else not impassable:
            self._report(brief, layout, flaws)
        return self._finished(brief, layout or Layout(NO_LETTERING, heart, None, []))

    def _report(self, brief: _Brief, layout: Layout | None, flaws: Flaws) -> None:
        name, cures = brief.name, []
        keys = ("seas" if brief.water else "land", name)
        if not brief.water:
            is_island = self._is_island(name)
            cures.append(for_cramped(name, self._land, is_island, self._board_file, self._panels))
        if layout is None:
            trouble = "no room for its label"
            cures += [Cure((*keys, "label"), "")] * (brief.water and brief.ways != [NO_LETTERING])
        else:
            trouble = f"room for {len(layout.slots)} of the {brief.least} unit slots that it needs"
            cures += [Cure((*keys, "slots"), len(layout.slots))] * bool(layout.slots)
        cures = cures or [Cure(keys, False)]
        flaws.add(keys, f'"{name}" has {trouble}', shapely.Point(brief.heart), *cures)

    def _is_astray(self, area: Territory, land: Iterable[str]) -> bool:
        """Whether its label lies nearer to other land than to its own."""
        label = shapely.box(*box_about(area.label, area.label_size))
        own = self._shapes[area.name]
        if not area.label_lines or own.intersects(label):
            return False
        return bool(min(label.distance(self._shapes[name]) for name in land) < label.distance(own))

    def _overhanging(self, name: str, taken: list[Rectangle]) -> Territory | None:
        """With the label on the area, and as little of it beyond the border as can be."""
        brief, shape = self._brief(name), self._shapes[name]
        for overhang in OVERHANGS:
            wider = shapely.MultiPolygon(shapely.get_parts(shape.buffer(overhang)))
            layout = label_inside(
                brief.room,
                brief.ways,
                brief.heart,
                fixed=brief.impassable,
                least=brief.least,
                income=brief.has_income,
                label_room=self._room(wider, brief.heart, REACH, 2).without(*taken),
            )
            is_enough = layout and len(layout.slots) >= brief.least
            if layout and is_enough and shape.covers(shapely.Point(layout.label)):
                return self._finished(brief, layout)
        return None

    def _finished(self, brief: _Brief, layout: Layout) -> Territory:
        def marker(size: Extent, reach: int) -> Point:
            spot = marker_place(brief.room, layout, size, reach) if brief.has_income else None
            return spot or heart

        heart, half = brief.heart, UNIT_SIZE // 2
        # The engine wants a slot even where no unit can go.
        slots = layout.slots[: 1 if brief.impassable else None]
        return Territory(
            name=brief.name,
            water=brief.water,
            impassable=brief.impassable,
            rings=engine_rings(self._shapes[brief.name], self._sea_points, brief.water),
            centre=(slots[0][0] + half, slots[0][1] + half) if slots else heart,
            slots=tuple(slots) or ((max(heart[0] - half, 0), max(heart[1] - half, 0)),),
            label=layout.label,
            income_marker=layout.income or heart,
            capital_marker=marker(CAPITAL, CAPITAL_REACH),
            label_lines=layout.lettering.lines,
            label_size=layout.lettering.size,
            flag_marker=marker(FLAG, FLAG_REACH),
        )

    def _is_island(self, name: str) -> bool:
        others = {*self._board_file.land, *self._board_file.impassable} - {name}
        return not any(self._shapes[name].intersects(self._shapes[other]) for other in others)

    def _label_afloat(
        self, name: str, room: FreeSpace, lettering: Lettering, target: Point, least: int
    ) -> Layout | None:
        """The layout with the label, and if need be the income marker, on the nearest water."""
        income = name in self._board_file.land
        target = _point(_way_ashore(self._shapes[name], target)[0])
        size = (lettering.size[0] + 4 * MARGIN, lettering.size[1] + 4 * MARGIN)
        waters = [
            self._room(self._shapes[sea], target, OFFSHORE_REACH, 4)
            for sea in self._board_file.seas
            if shapely.dwithin(self._shapes[sea], self._shapes[name], 1)
        ]
        spots = [(spot, water) for water in waters if (spot := water.nearest(size, target))]
        if not spots:
            return None
        label, water = min(spots, key=lambda found: np.hypot(*np.subtract(found[0], target)))
        bare = Layout(lettering, label, None, [])
        layout = furnish(room, bare, least, income)
        if income and (layout.income is None or len(layout.slots) < least):
            between = _point(_way_ashore(self._shapes[name], label).mean(axis=0))
            marker = water.without(bare.label_box).nearest(INCOME, between)
            if marker is None:
                return None
            layout = replace(furnish(room, bare, least, income=False), income=marker)
        self._afloat += [
            *layout.boxes,
            box_about(label, (size[0] + ELBOW_ROOM, size[1] + ELBOW_ROOM)),
        ]
        return layout

    def _room(self, shape: shapely.MultiPolygon, middle: Point, reach: int, cell: int) -> FreeSpace:
        near = box_about(middle, (2 * reach, 2 * reach))
        limits = np.array([near, shape.bounds, self._panels.frame.buffer(-EDGE_MARGIN).bounds], int)
        left, top = limits[:, :2].max(axis=0).tolist()
        right, bottom = limits[:, 2:].min(axis=0).tolist()
        window = (left, top, max(left, right), max(top, bottom))
        obstacles = self._obstacles.geometries[self._obstacles.query(shapely.box(*window))]
        return FreeSpace(shape, obstacles, window, cell).without(*self._afloat)


def _boxes(territory: Territory) -> Iterator[Rectangle]:
    """What is drawn in a territory, or may be."""
    yield box_about(territory.label, territory.label_size)
    if not territory.impassable:
        yield from map(slot_box, territory.slots)
    if not territory.impassable and not territory.water:
        yield box_about(territory.income_marker, INCOME)
        yield box_about(territory.flag_marker, FLAG)


def _heart(shape: shapely.MultiPolygon) -> Point:
    """The middle of the largest piece, or else the point in it farthest from its edge."""
    piece = max(shape.geoms, key=lambda part: part.area)
    radius = shapely.maximum_inscribed_circle(piece, 4)
    pole, middle = shapely.get_coordinates(radius)[0], shapely.get_coordinates(piece.centroid)[0]
    for share in (1, 0.5):
        point = shapely.Point(pole + (middle - pole) * share)
        if piece.contains(point) and piece.boundary.distance(point) > 0.75 * radius.length:
            return _point(shapely.get_coordinates(point)[0])
    return _point(pole)


def _way_ashore(shape: shapely.MultiPolygon, start: Point) -> Points:
    """The point of the shape that is nearest to `start`, and `start`."""
    return shapely.get_coordinates(shapely.shortest_line(shape, shapely.Point(start)))


def _point(pixel: Points) -> Point:
    return round(pixel[0]), round(pixel[1])
