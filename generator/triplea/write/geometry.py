"""The text files that tell the engine where everything on the board is."""

from collections.abc import Callable, Iterable

from generator.model.board import (
    CAPITAL_MARKER_SIZE,
    INCOME_MARKER_SIZE,
    Board,
    Point,
    Territory,
    corner,
)
from generator.model.game import Game


def geometry_files(board: Board) -> dict[str, bytes]:
    everywhere = board.territories
    land = [territory for territory in everywhere if not territory.water]
    return {
        "polygons.txt": _file(
            everywhere, lambda t: " ".join(f"< {_points(*r)} >" for r in t.rings)
        ),
        "centers.txt": _file(everywhere, lambda t: _points(t.centre)),
        # The engine wants a slot even where no unit can go.
        "place.txt": _file(everywhere, lambda t: _points(*t.slots or [t.centre])),
        # Names are pictures of our own, but without this file the engine searches for room.
        "name_place.txt": _file(everywhere, lambda t: _points(t.label)),
        "pu_place.txt": _file(land, lambda t: _points(corner(t.income_marker, INCOME_MARKER_SIZE))),
        "capitols.txt": _file(
            land, lambda t: _points(corner(t.capital_marker, CAPITAL_MARKER_SIZE))
        ),
    }


def marker_files(game: Game) -> dict[str, str]:
    """Those that depend on the rules, and not on the board alone."""
    return {
        file: "".join(f"{name} {_points(point)}\n" for name, point in corners.items())
        for file, corners in (("vc.txt", game.victory_cities), ("convoy.txt", game.convoys))
        if corners
    }


def _points(*points: Point) -> str:
    return " ".join(f"({x},{y})" for x, y in points)


def _file(territories: Iterable[Territory], data: Callable[[Territory], str]) -> bytes:
    return "".join(f"{territory.name} {data(territory)}\n" for territory in territories).encode(
        "ascii"
    )
