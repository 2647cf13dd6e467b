"""Pulls the stepped borders between sea zones straight, and moves their ends to the capes."""

from collections import Counter

import numpy as np
import shapely
from numpy.typing import NDArray

from generator.board.faces import as_points
from generator.board.panels import Panels
from generator.board.projection import Points

_SHORTEST = 32  # pixels, of a border and of the coast between two borders
_STEP = 6  # pixels between the places on a coast that are tried
_ASHORE = 5  # pixels by which a line runs on into the land
_TRIM = 1.5
_MOST_TRIED = 25


def straightened(
    borders: list[list[shapely.LineString]],
    water: shapely.MultiPolygon,
    junctions: shapely.MultiPoint,
    typed: list[shapely.LineString],
    panels: Panels,
    reach: float,
) -> list[shapely.LineString]:
    """Each border may be in pieces, between islands. No line comes to cross land or another."""
    chart = _Chart(
        [piece for border in borders for piece in border], water, junctions, typed, panels
    )
    is_alone = [len(border) == 1 for border in borders for _ in border]
    for _ in range(2):
        for number, alone in enumerate(is_alone):
            chart.pull(number)
            for _ in range(2):
                chart.slide(number, 1.5 * reach, alone)
                chart.lines[number] = chart.lines[number].reverse()
    return [chart.run_ashore(line) for line in chart.lines]


class _Chart:
    def __init__(
        self,
        lines: list[shapely.LineString],
        water: shapely.MultiPolygon,
        junctions: shapely.MultiPoint,
        typed: list[shapely.LineString],
        panels: Panels,
    ) -> None:
        self.lines = np.array([line.simplify(0.5) for line in lines], object)
        self._water, self._junctions, self._panels = water, junctions, panels
        self._typed = shapely.MultiLineString(typed)
        self._shores = list(shapely.get_rings(shapely.get_parts(water)))
        self._shore_tree = shapely.STRtree(self._shores)
        shapely.prepare([water, junctions, self._typed])
        self._meetings = Counter(line.coords[end] for line in lines for end in (0, -1))

    def pull(self, number: int) -> None:
        points = shapely.get_coordinates(self.lines[number])
        kept = [0]
        while (start := kept[-1]) < len(points) - 1:
            ends = np.arange(len(points) - 1, start + 1, -1)
            in_sight = ends[self._is_clear(points[start], points[ends])]
            cuts = (e for e in in_sight if self._sweeps_nothing(number, points[start : e + 1]))
            kept.append(int(next(cuts, start + 1)))
        self.lines[number] = shapely.LineString(points[kept])

    def slide(self, number: int, reach: float, is_alone: bool) -> None:
        """Moves the last point along its coast, to where the line is shortest."""
        points = shapely.get_coordinates(self.lines[number])
        end = shapely.Point(points[-1])
        if not self._ends_on_a_coast(points[-1]):
            return
        shore: shapely.LinearRing = self._shores[int(self._shore_tree.nearest(end))]
        reach = min(reach, shore.length / 2)
        along = shore.project(end) + np.arange(-reach, reach, _STEP)
        options = shapely.line_interpolate_point(shore, along % shore.length)
        places = shapely.get_coordinates(options)
        lengths = np.hypot(*(places - points[-2]).T)
        others = shapely.GeometryCollection([*np.delete(self.lines, number), self._typed])
        costs = lengths + 150 * shapely.dwithin(self._junctions, options, _SHORTEST)
        near = shapely.clip_by_rect(others, *end.buffer(reach + _SHORTEST, 1).bounds)
        costs += 400 * shapely.dwithin(near, options, _SHORTEST / 2)
        costs += 400 * (lengths < (_SHORTEST if is_alone and len(points) == 2 else _STEP))
        usable = self._is_clear(points[-2], places) & [self._ends_on_a_coast(xy) for xy in places]
        here = int(abs(along - shore.project(end)).argmin())
        for best in [index for index in np.argsort(costs, kind="stable") if usable[index]][
            :_MOST_TRIED
        ]:
            coast = places[here : best + 1] if best > here else places[best : here + 1][::-1]
            if self._sweeps_nothing(number, np.vstack([points[-2], coast])):
                self.lines[number] = shapely.LineString([*points[:-1], places[best]])
                return

    def run_ashore(self, line: shapely.LineString) -> shapely.LineString:
        """A line must cross the coast, since its ends will be rounded."""
        points, girth = shapely.get_coordinates(line), self._panels.girth
        angles = np.arange(16) * np.pi / 8
        ring = np.column_stack([np.cos(angles), np.sin(angles)])
        for end, before in ((0, 1), (-1, -2)):
            if self._meetings[tuple(points[end])] > 1:
                continue
            if girth and points[end, 0] in (0, girth):
                points[end, 0] += 2 if points[end, 0] else -2
                continue
            heading = (points[end] - points[before]) / np.hypot(*(points[end] - points[before]))
            options = as_points(points[end] + _ASHORE * ring)
            near = shapely.clip_by_rect(
                self._water, *shapely.Point(points[end]).buffer(20, 1).bounds
            )
            depth = np.minimum(shapely.distance(near, options), _ASHORE)
            is_on_a_line = self._typed.dwithin(shapely.Point(points[end]), 1)
            best = (0 if is_on_a_line else np.nan_to_num(depth)) + ring @ heading
            points[end] += _ASHORE * ring[best.argmax()]
        return shapely.LineString(points)

    def _ends_on_a_coast(self, point: Points) -> bool:
        """Or on the board's edge, but not at the seam or on another line."""
        girth = self._panels.girth
        is_at_seam = girth and not 1 < point[0] < girth - 1
        is_on_a_line = self._typed.dwithin(shapely.Point(point), 1)
        return not (self._meetings[tuple(point)] > 1 or is_at_seam or is_on_a_line)

    def _is_clear(self, start: Points, ends: Points) -> NDArray[np.bool_]:
        offsets = ends - start
        lengths = np.hypot(*offsets.T)[:, None]
        trim = offsets * _TRIM / np.maximum(lengths, 2 * _TRIM + 1)
        ways = np.asarray(shapely.linestrings(np.stack([start + trim, ends - trim], axis=1)))
        is_afloat = shapely.contains_properly(self._water, ways)
        return np.asarray(is_afloat & ~shapely.intersects(self._typed, ways) & (lengths[:, 0] > 0))

    def _sweeps_nothing(self, number: int, path: Points) -> bool:
        """Whether no other line lies between the path and the short cut past it."""
        if len(path) < 3:
            return True
        swept = shapely.make_valid(shapely.Polygon(path)).buffer(2, quad_segs=1)
        ends = shapely.MultiPoint(path[[0, -1]]).buffer(_STEP * 2, quad_segs=2)
        return not shapely.intersects(swept - ends, np.delete(self.lines, number)).any()
