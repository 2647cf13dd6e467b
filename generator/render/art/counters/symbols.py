"""Military symbols, and the pictures that stand in their place. Each is drawn about its middle."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from generator.render.art.counters.aircraft import PLANFORMS
from generator.render.art.counters.faces import Mark, Symbol
from generator.render.art.supersampling import Dot, Sketch, arc, mirrored

_X, _Y = 12, 7
"""Half the inside of the frame."""
_PEN = 1.25

_LINES: dict[Mark, list[list[Dot]]] = {
    "infantry": [[(-_X, -_Y), (_X, _Y)], [(-_X, _Y), (_X, -_Y)]],
    "cavalry": [[(-_X, _Y), (_X, -_Y)]],
    "armour": [[*arc((4, 0), (4, 4), -0.25, 0.25), *arc((-4, 0), (4, 4), 0.25, 0.75), (4, -4)]],
    "anti-tank": [[(-_X, _Y), (0, -_Y), (_X, _Y)]],
    "anti-aircraft": [arc((0, _Y), (_X, 8.5), 0.5, 1)],
    "engineer": [[(-6.5, 3.5), (-6.5, -2.5), (6.5, -2.5), (6.5, 3.5)], [(0, -2.5), (0, 3.5)]],
    "construction": [
        [(-6, 4), (3, -3)],
        [(6, 4), (-3, -3)],
        [(1, -5), (6, 0)],
        [(-1, -5), (-6, 0)],
    ],
    "machine gun": [[(0, 5), (0, -4.5)], [(-3.5, -1), (0, -5), (3.5, -1)], [(-3.5, 3), (3.5, 3)]],
    "fortress": [
        [(-10, 3.5), (-6.5, 3.5), (-6.5, -2.5), (-2.5, -2.5), (-2.5, 3.5), (2.5, 3.5)],
        [(2.5, 3.5), (2.5, -2.5), (6.5, -2.5), (6.5, 3.5), (10, 3.5)],
    ],
    "naval": [[(0, -5.5), (0, 5)], [(-3, -3), (3, -3)], arc((0, 0), (6, 5), 0.02, 0.48)],
    "headquarters": [[(-_X, -3.5), (_X, -3.5)]],
    "motorised": [[(0, -_Y), (0, _Y)]],
}
_SOLIDS: dict[Mark, list[list[Dot]]] = {
    "artillery": [arc((0, 0), (3.2, 3.2))],
    "mountain": [[(-5, _Y), (0, 1.5), (5, _Y)]],
    "militia": [[(-_X, -_Y), (0, 0), (-_X, _Y)], [(_X, -_Y), (0, 0), (_X, _Y)]],
    "border": [[(-_X, -_Y), (0, 0), (_X, -_Y)]],
    "heavy": [[(-_X, -_Y), (3 - _X, -_Y), (3 - _X, _Y), (-_X, _Y)]],
    "railway": [arc((x, _Y - 1.8), (1.7, 1.7)) for x in (-8.5, -5, 5, 8.5)],
}


@cache
def symbol_picture(symbol: Symbol, ink: str, field: str, zoom: float = 1) -> Image.Image:
    """`field` is the colour inside a frame."""
    sketch = Sketch(40, 28, zoom=zoom)
    if isinstance(symbol, tuple):
        _framed(sketch, symbol, field)
    elif symbol in PLANFORMS:
        sketch.shape(PLANFORMS[symbol], ink)
    else:
        _PICTURES[symbol](sketch, ink)
    return sketch.finished()


def _framed(sketch: Sketch, marks: tuple[Mark, ...], field: str) -> None:
    black = "#16130f"
    sketch.box(-_X, -_Y, _X, _Y, field)
    for mark in marks:
        for line in _LINES.get(mark, ()):
            sketch.line(line, black, _PEN)
        for solid in _SOLIDS.get(mark, ()):
            sketch.shape(solid, black)
    for x in (-_X - 1, _X):
        sketch.box(x, -_Y - 1, x + 1, _Y + 1, black)
    for y in (-_Y - 1, _Y):
        sketch.box(-_X - 1, y, _X + 1, y + 1, black)


def _government(sketch: Sketch, ink: str) -> None:
    sketch.shape(mirrored([(0, -13), (14, -6), (14, -5)]), ink)
    for x in (-11, -5, 2, 8):
        sketch.box(x, -4, x + 3, 7, ink)
    sketch.box(-13, 8, 13, 10, ink)
    sketch.box(-15, 11, 15, 13, ink)


def _train(sketch: Sketch, ink: str) -> None:
    for box in ((-14, -4, 6, 4), (-12, -10, -8, -4), (-3, -7, 0, -4), (4, -10, 16, -8)):
        sketch.box(*box, ink)
    for box in ((5, -8, 7, 4), (12, -8, 15, 4), (5, -3, 15, 4), (-17, 11, 17, 12)):
        sketch.box(*box, ink)
    sketch.shape([(-14, 2), (-18, 8), (-14, 8)], ink)
    for x, radius in ((-10, 2.8), (-3, 2.8), (4, 3.4), (11.5, 3.4)):
        sketch.disc(x, 11 - radius, radius, ink)


def _gun(sketch: Sketch, ink: str) -> None:
    sketch.line([(-3, 3), (4, -4)], ink, 4.5)
    sketch.line([(0, 0), (11, -11)], ink, 2)
    sketch.shape([(-3, 0), (2, 0), (4, 8), (-5, 8)], ink)
    sketch.box(-13, 8, 12, 10, ink)


def _star(sketch: Sketch, ink: str) -> None:
    points, notches = (arc((0, 1), (radius, radius), -0.25, 0.75, 10) for radius in (14.5, 5.8))
    sketch.shape([(notches if step % 2 else points)[step] for step in range(10)], ink)


_PICTURES: dict[str, Callable[[Sketch, str], None]] = {
    "government": _government,
    "train": _train,
    "gun": _gun,
    "victory": _star,
}
