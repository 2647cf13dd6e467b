"""The list of pictures that the engine draws on the board, under the units."""

from collections.abc import Iterable

from generator.model.game import Emblem


def decoration_lines(emblems: Iterable[Emblem]) -> bytes:
    corners: dict[str, list[str]] = {}
    for picture, (x, y), _ in emblems:
        if picture.startswith("misc/"):
            corners.setdefault(picture.removeprefix("misc/"), []).append(f"({x},{y})")
    return "".join(f"{name} {' '.join(points)}\n" for name, points in corners.items()).encode()
