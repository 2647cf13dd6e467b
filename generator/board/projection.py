"""Longitude and latitude to pixels and back: a projection seen through lenses."""

from collections.abc import Iterable
from math import inf, tau
from typing import TypeVar, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from generator.board.glass import Glass, through
from generator.scenario.boards.regions_tables import Lens, ProjectionKind, Regions, View

Shape = TypeVar("Shape", bound=BaseGeometry)
Points = NDArray[np.float64]
"""One row for each point."""

EARTH_RADIUS = 6371.0
_FADING = 5000  # kilometres
_ROUNDS_AT_THE_SEAM = 30
_PRECISION = 0.3  # kilometres


class _Azimuthal:
    """Lambert's equal-area projection, in kilometres from its centre."""

    def __init__(self, view: View) -> None:
        lon, lat, turn = np.radians([*view.centre, view.turn])
        east = np.array([-np.sin(lon), np.cos(lon), 0])
        up = np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
        south = np.cross(east, up)
        right = east * np.cos(turn) - south * np.sin(turn)
        self._axes = np.array([right, np.cross(right, up), up])

    def apply(self, positions: Points) -> Points:
        lon, lat = np.radians(positions).T
        globe = np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
        local = np.einsum("bp,ab->pa", globe, self._axes)
        plane: Points = EARTH_RADIUS * local[:, :2] * np.sqrt(2 / (1 + 1e-9 + local[:, 2:]))
        return plane

    def undo(self, plane: Points) -> Points:
        plane = plane / EARTH_RADIUS
        squared = np.minimum((plane**2).sum(axis=1, keepdims=True), 4)
        local = np.hstack([plane * np.sqrt(1 - squared / 4), 1 - squared / 2])
        x, y, z = np.einsum("pa,ab->bp", local, self._axes)
        positions: Points = np.degrees([np.arctan2(y, x), np.arcsin(np.clip(z, -1, 1))]).T
        return positions


class _Cylindrical:
    """Miller's projection, in kilometres at the equator. It ends opposite the middle meridian."""

    def __init__(self, middle: float, turn: float) -> None:
        self._middle = middle
        cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
        self._turn = np.array([[cos, sin], [-sin, cos]])

    def apply(self, positions: Points) -> Points:
        east = positions[:, 0] - self._middle
        east = np.where(abs(east) > 180 + 1e-6, within_180(east), east)
        south = -1.25 * np.arcsinh(np.tan(0.8 * np.radians(positions[:, 1])))
        plane: Points = EARTH_RADIUS * np.column_stack([np.radians(east), south]) @ self._turn
        return plane

    def undo(self, plane: Points) -> Points:
        east, south = (plane @ self._turn.T / EARTH_RADIUS).T
        latitudes = np.clip(np.degrees(-1.25 * np.arctan(np.sinh(0.8 * south))), -90, 90)
        return np.column_stack([within_180(np.degrees(east) + self._middle), latitudes])


class Projection:
    """`girth` is the width of a board that wraps."""

    def __init__(self, view: View, lenses: Iterable[Lens] = (), girth: int = 0) -> None:
        self._view, self._wraps = view, bool(girth)
        self.scale = girth / (tau * EARTH_RADIUS) if girth else view.scale or 1
        self.middle = _middle_longitude(view, girth)
        self.is_cylindrical = self._wraps or view.projection is ProjectionKind.CYLINDRICAL
        self._plain = (
            _Cylindrical(self.middle, view.turn) if self.is_cylindrical else _Azimuthal(view)
        )
        self._glasses: list[Glass] = []
        # The smallest first, so that each radius is close to true kilometres.
        for lens in sorted(lenses, key=lambda lens: lens.radius):
            centre = self._magnified(self._plain.apply(np.array([lens.centre])))[0]
            self._glasses.append(Glass(centre, lens.radius, np.array(lens.zoom), lens.reach or inf))
        self._origin: Points = self._to_plane(np.array([view.centre]))[0]
        if girth:
            self._origin[0] = self._plain.apply(np.array([view.centre]))[0, 0]

    def to_pixels(self, positions: Points) -> Points:
        return (self._to_plane(positions) - self._origin) * self.scale + self._view.at

    def to_positions(self, pixels: Points) -> Points:
        seen = (pixels - self._view.at) / self.scale + self._origin
        plane = self._unmagnified(seen).copy()
        near = np.flatnonzero((self._strength(plane) < 1) & self._wraps & bool(self._glasses))
        for _ in range(_ROUNDS_AT_THE_SEAM):
            if not len(near):
                break
            moved = self._magnified(plane[near]) - plane[near]
            lost = moved * (1 - self._strength(plane[near]))[:, None]
            before, plane[near] = plane[near], self._unmagnified(seen[near] + lost)
            near = near[abs(plane[near] - before).max(axis=1) > _PRECISION]
        return self._plain.undo(plane)

    def kilometres(self, first: Points, second: Points) -> Points:
        """Between positions, as the radius of a lens counts them."""
        lengths: Points = np.hypot(*(self._plain.apply(first) - self._plain.apply(second)).T)
        return lengths

    def _to_plane(self, positions: Points) -> Points:
        plane = self._plain.apply(positions)
        seen = self._magnified(plane)
        return plane + (seen - plane) * self._strength(plane)[:, None] if self._wraps else seen

    def _magnified(self, plane: Points) -> Points:
        return through(self._glasses, plane, Glass.apply)

    def _unmagnified(self, plane: Points) -> Points:
        return through(reversed(self._glasses), plane, Glass.undo)

    @staticmethod
    def _strength(plane: Points) -> Points:
        """Lenses fade towards the seam, so that the two edges of the board still match."""
        inward = np.clip((np.pi * EARTH_RADIUS - abs(plane[:, 0])) / _FADING, 0, 1)
        strength: Points = inward * (2 - inward)
        return strength


def within_180(longitudes: Points) -> Points:
    return (longitudes + 180) % 360 - 180


def middle_longitude(tables: Regions) -> float:
    return _middle_longitude(tables.view, tables.width * tables.wraps)


def _middle_longitude(view: View, girth: int) -> float:
    return view.centre[0] + (180 - 360 * view.at[0] / girth if girth else 0)


def turned_to(middle: float, shape: Shape) -> Shape:
    """With longitudes within 180 degrees of `middle`. A part that reaches beyond is cut there."""
    west, _, east, _ = shape.bounds
    if shape.is_empty or middle - 180 <= west <= east <= middle + 180:
        return shape
    found = []
    for part in shapely.get_parts(shape):
        west, _, east, _ = part.bounds
        for turn in {360 * round((middle - edge) / 360) for edge in (west + 1e-9, east - 1e-9)}:
            moved = translate(part, turn)
            if not middle - 180 <= west + turn <= east + turn <= middle + 180:
                moved &= shapely.box(middle - 180, -90, middle + 180, 90)
            found += [piece for piece in shapely.get_parts(moved) if type(piece) is type(part)]
    gather = shapely.MultiPolygon if shape.area else shapely.MultiLineString
    return cast(Shape, gather(found))
