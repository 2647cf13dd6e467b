"""Small pictures with smooth edges: drawn several times too large, then reduced."""

from collections.abc import Iterable
from math import cos, sin, tau

from PIL import Image, ImageDraw

Dot = tuple[float, float]

_SCALE = 4


class Sketch:
    """Its coordinates are pixels of the finished picture at `zoom` 1, counted from `origin`."""

    def __init__(self, width: int, height: int, origin: Dot | None = None, zoom: float = 1) -> None:
        self._scale = _SCALE * zoom
        self._origin = (width / 2, height / 2) if origin is None else origin
        self._image = Image.new(
            "RGBA", (round(width * zoom) * _SCALE, round(height * zoom) * _SCALE)
        )
        self._draw = ImageDraw.Draw(self._image)

    def shape(
        self, corners: Iterable[Dot], fill: str | None, edge: str | None = None, width: float = 1
    ) -> None:
        corners = list(corners)
        if fill:
            self._draw.polygon(self._scaled(corners), fill)
        if edge:
            self.line([*corners, *corners[:2]], edge, width)

    def line(self, spots: Iterable[Dot], colour: str, width: float = 1) -> None:
        self._draw.line(self._scaled(spots), colour, round(width * self._scale), "curve")

    def box(self, left: float, top: float, right: float, bottom: float, fill: str) -> None:
        """Its edges are sharp where they are whole numbers."""
        (x0, y0), (x1, y1) = self._scaled([(left, top), (right, bottom)])
        self._draw.rectangle((x0 + 0.5, y0 + 0.5, x1 - 0.5, y1 - 0.5), fill)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        (x0, y0), (x1, y1) = self._scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self._draw.ellipse((x0 + 0.5, y0 + 0.5, x1 - 0.5, y1 - 0.5), fill)

    def finished(self) -> Image.Image:
        return self._image.reduce(_SCALE)

    def _scaled(self, spots: Iterable[Dot]) -> list[Dot]:
        left, top = self._origin
        return [((left + x) * self._scale - 0.5, (top + y) * self._scale - 0.5) for x, y in spots]


def arc(middle: Dot, radii: Dot, start: float = 0, end: float = 1, steps: int = 24) -> list[Dot]:
    """Points along an ellipse; `start` and `end` are shares of a clockwise turn from the right."""
    turns = (tau * (start + (end - start) * step / steps) for step in range(steps + 1))
    return [
        (middle[0] + radii[0] * cos(angle), middle[1] + radii[1] * sin(angle)) for angle in turns
    ]


def mirrored(right_half: Iterable[Dot]) -> list[Dot]:
    half = list(right_half)
    return [*half, *((-x, y) for x, y in reversed(half))]
