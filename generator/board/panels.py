"""The parts of a board that each have a projection: the main view, and the insets over it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from generator.board.projection import Points, Projection, Shape, within_180
from generator.scenario.boards.regions_tables import Position, Regions

_MARGIN = 3  # degrees


@dataclass(frozen=True)
class Panel:
    """A part of the board with one projection."""

    projection: Projection
    window: BaseGeometry

    @property
    def box(self) -> tuple[float, float, float, float]:
        """West, south, east and north of all that it shows, and a little more."""
        left, top, right, bottom = self.window.bounds
        pixels = np.meshgrid(np.linspace(left, right, 41), np.linspace(top, bottom, 41))
        longitudes, latitudes = self.projection.to_positions(np.dstack(pixels).reshape(-1, 2)).T
        longitudes = within_180(longitudes - self.projection.middle) + self.projection.middle
        west, south = longitudes.min() - _MARGIN, latitudes.min() - _MARGIN
        east, north = longitudes.max() + _MARGIN, latitudes.max() + _MARGIN
        return (west, south, east, north) if east - west < 300 else (-180, south, 180, north)


class Panels:
    """The main view and the insets that are laid over it."""

    def __init__(self, tables: Regions) -> None:
        self.frame = shapely.box(0, 0, tables.width, tables.height)
        self.insets = [
            Panel(Projection(inset), shapely.box(*inset.frame)) for inset in tables.insets.values()
        ]
        uncovered = self.frame - shapely.union_all([inset.window for inset in self.insets])
        self.girth = tables.width * tables.wraps
        self.main = Panel(Projection(tables.view, tables.lenses.values(), self.girth), uncovered)
        self.all = [self.main, *self.insets]
        self._showing = {
            name: panel
            for panel, inset in zip(self.insets, tables.insets.values(), strict=True)
            for name in inset.shows
        }

    def showing(self, territory: str) -> Panel:
        return self._showing.get(territory, self.main)

    def locate(self, positions: Sequence[Position]) -> Points:
        """Where typed positions lie: in an inset if they fall within its frame."""
        pixels = self.main.projection.to_pixels(np.array(positions))
        for inset in self.insets:
            there = inset.projection.to_pixels(np.array(positions))
            within = shapely.intersects_xy(inset.window, there[:, 0], there[:, 1])
            pixels[within] = there[within]
        return pixels

    def trace(self, positions: Sequence[Position]) -> Points:
        """As `locate`, for a line. It takes the short way over the seam, and so off the board."""
        pixels = self.locate(positions)
        if self.girth:
            pixels[:, 0] = np.unwrap(pixels[:, 0], period=self.girth)
        return pixels

    def repeated(self, shape: Shape) -> list[Shape]:
        """With a copy at the other edge, if it reaches over the seam."""
        left, _, right, _ = shape.bounds
        shifts = [self.girth] * (left < 0) + [-self.girth] * (right > self.girth)
        return [shape, *(translate(shape, shift) for shift in shifts if self.girth)]

    def position(self, point: shapely.Point, exact: bool = False) -> list[float]:
        """A place on the board as board.toml would give it; if `exact`, to about a pixel."""
        panel = next((inset for inset in self.insets if inset.window.covers(point)), self.main)
        digits = 2 + (panel.projection.scale > 1.5) if exact else 1
        degrees = panel.projection.to_positions(shapely.get_coordinates(point))[0]
        return [round(float(value), digits) for value in degrees]

    def describe(self, point: shapely.Point) -> str:
        return str(self.position(point))
