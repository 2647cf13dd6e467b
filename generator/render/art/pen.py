"""Anti-aliased lines, which Pillow lacks.

A line is a close row of round dots. A pixel's cover depends only on its distance from them, so
strips that are painted apart join without a seam.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import ImageColor
from shapely import Geometry

Bytes = NDArray[np.uint8]

_DOT_SPACING = 0.7


@dataclass(frozen=True)
class Trace:
    """Dots along some lines, sorted from the top of the board down."""

    x: NDArray[np.float32]
    y: NDArray[np.float32]

    def cover(self, width: float, top: int, shape: tuple[int, int]) -> Bytes:
        """How much of each pixel, 0 to 255, a line of this width covers in the strip from `top`."""
        reach = width / 2 + 0.5
        first, last = self.y.searchsorted(np.array([top - reach, top + shape[0] + reach], "f"))
        x, y = self.x[first:last], self.y[first:last]
        steps = np.arange(ceil(2 * reach), dtype=np.float32)[:, None]
        columns, rows = np.ceil(x - reach) + steps, np.ceil(y - reach) + steps
        across = np.where((columns >= 0) & (columns < shape[1]), (columns - x) ** 2, np.inf)
        down = np.where((rows >= top) & (rows < top + shape[0]), (rows - y) ** 2, np.inf)
        share = np.clip(reach - np.sqrt(down[:, None] + across), 0, 1)
        pixel = ((rows - top).astype(np.intp) * shape[1])[:, None] + columns.astype(np.intp)
        touched = share > 0
        cover = np.zeros(shape, np.uint8)
        np.maximum.at(cover.ravel(), pixel[touched], (share[touched] * 255).astype(np.uint8))
        return cover


def trace(lines: Sequence[Geometry], dashes: tuple[float, float] | None = None) -> Trace:
    """The path along `lines`; `dashes` gives the lengths of a dash and of a gap."""
    parts = shapely.get_parts(np.array(lines, dtype=object))
    corners, line = shapely.get_coordinates(parts, return_index=True)
    steps = np.diff(corners, axis=0, append=corners[-1:])
    steps[np.diff(line, append=-1) != 0] = 0
    lengths = np.hypot(*steps.T)
    counts = np.maximum(np.ceil(lengths / _DOT_SPACING), 1).astype(np.intp)
    corner = np.repeat(np.arange(len(corners)), counts)
    share = (np.arange(len(corner)) - (np.cumsum(counts) - counts)[corner]) / counts[corner]
    dots = corners[corner] + steps[corner] * share[:, None]
    if dashes:
        along = (np.cumsum(lengths) - lengths)[corner] + share * lengths[corner]
        dots = dots[along % sum(dashes) < dashes[0]]
    x, y = np.ascontiguousarray(dots[np.argsort(dots[:, 1])].T, dtype=np.float32)
    return Trace(x, y)


@dataclass(frozen=True)
class Stroke:
    path: Trace
    width: float
    colour: str
    """#rrggbb, or #rrggbbaa for ink that lets the map show through."""

    def draw(self, strip: Bytes, top: int) -> None:
        """Lay the line over an RGBA strip whose first row is row `top` of the board."""
        cover = self.path.cover(self.width, top, strip.shape[:2]).ravel()
        touched = np.flatnonzero(cover > 0)
        ink = np.array(ImageColor.getcolor(self.colour, "RGBA"), np.float32)
        pixels = strip.reshape(-1, 4)
        under = pixels[touched].astype(np.float32)
        over = (cover[touched] * (ink[3] / 255**2))[:, None]
        alpha = over + under[:, 3:] / 255 * (1 - over)
        under += (ink - under) * (over / alpha)
        under[:, 3:] = alpha * 255
        pixels[touched] = under + 0.5
