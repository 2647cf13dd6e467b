"""The three things that a map is made of: areas, lines and stamps. Each paints one strip at a time.

A layer keeps its parts sorted down the board, so the cost of a strip does not grow with the height.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import shapely
from PIL import Image, ImageColor, ImageDraw
from shapely import GeometryType
from shapely.geometry.base import BaseGeometry

from generator.board.faces import parts_of_kind
from generator.render.art.pen import Trace, trace

Stamp = tuple[Image.Image, float, float]
"""An RGBA picture, and where its middle goes."""


class Layer(Protocol):
    def draw(self, strip: Image.Image, top: int) -> None:
        """Paint on an RGBA strip whose first row is row `top` of the board."""


@dataclass(frozen=True)
class Fill:
    shape: BaseGeometry
    colour: str

    def draw(self, strip: Image.Image, top: int) -> None:
        window = shapely.clip_by_rect(
            self.shape, -2, top - 2, strip.width + 2, top + strip.height + 2
        )
        for part in parts_of_kind(window, GeometryType.POLYGON):
            left, upper, right, lower = (round(edge) for edge in part.bounds)
            mask = Image.new("L", (right - left + 1, lower - upper + 1))
            for index, ring in enumerate((part.exterior, *part.interiors)):
                corners = shapely.get_coordinates(ring).round() - (left, upper)
                ImageDraw.Draw(mask).polygon(corners.ravel().tolist(), 0 if index else 255)
            _ink(strip, mask, self.colour, (left, upper - top))


@dataclass(frozen=True)
class PaintedLine:
    path: Trace
    width: float
    colour: str

    def draw(self, strip: Image.Image, top: int) -> None:
        cover = self.path.cover(self.width, top, (strip.height, strip.width))
        touched = np.flatnonzero(cover.any(axis=0))
        for run in np.split(touched, np.flatnonzero(np.diff(touched) > _WORTH_SKIPPING) + 1):
            if len(run):
                mask = Image.fromarray(cover[:, run[0] : run[-1] + 1])
                _ink(strip, mask, self.colour, (int(run[0]), 0))


_WORTH_SKIPPING = 32  # columns


def lines(
    shapes: Sequence[BaseGeometry],
    *pens: tuple[float, str],
    dashes: tuple[float, float] | None = None,
) -> list[Layer]:
    """The same lines in each pen's width and colour, one over the other."""
    drawn = [shape for shape in shapes if not shape.is_empty]
    if not drawn:
        return []
    path = trace(drawn, dashes)
    return [PaintedLine(path, width, colour) for width, colour in pens]


class Stamps:
    """Lower stamps cover higher ones, as nearer trees and peaks hide those behind."""

    def __init__(self, stamps: Iterable[Stamp]) -> None:
        self._stamps = sorted(stamps, key=lambda stamp: stamp[2])
        self._rows = [y for _, _, y in self._stamps]
        self._reach = max((picture.height for picture, _, _ in self._stamps), default=0) / 2 + 1

    def draw(self, strip: Image.Image, top: int) -> None:
        first = bisect_left(self._rows, top - self._reach)
        last = bisect_left(self._rows, top + strip.height + self._reach)
        for picture, x, y in self._stamps[first:last]:
            corner = round(x - picture.width / 2), round(y - picture.height / 2) - top
            if -picture.height < corner[1] < strip.height:
                strip.alpha_composite(picture, corner)


def _ink(strip: Image.Image, mask: Image.Image, colour: str, corner: tuple[int, int]) -> None:
    *rgb, opacity = np.array(ImageColor.getcolor(colour, "RGBA")).tolist()
    film = Image.new("RGBA", mask.size, (*rgb, 0))
    film.putalpha(mask if opacity == 255 else mask.point(lambda level: level * opacity // 255))
    strip.alpha_composite(film, corner)
