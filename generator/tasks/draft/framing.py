"""Chooses the projection, scale and size of a board that shows the box."""

from math import ceil, sqrt, tau
from typing import Any

import numpy as np

from generator.base.diagnostics import Place, refusal
from generator.board.geodata import provinces_near
from generator.board.projection import EARTH_RADIUS, Points, Projection, within_180
from generator.scenario.boards.regions_tables import LONGEST_SIDE, Lens, View
from generator.tasks.draft.request import FEWEST_AREAS, Request

Table = dict[str, Any]
"""A table of a TOML file that is yet to be written."""

USUAL_AREAS, AREAS_OF_A_GLOBE = 60, 200
PIXELS_PER_AREA = 170_000
LARGEST_SCALE = 6  # pixels to a kilometre; beyond it the coasts show their corners
SMALLEST_SCALE = 0.08
SHORTEST_SIDE = 640  # pixels
WIDEST_AZIMUTHAL = 110  # degrees
ALL_WATER = "is all water: move it or widen it, to take in a coast"
_STEP = 16  # pixels; the engine's tiles and our coarser layers divide it
_SHORTEST_BORDER = 24


def areas_for(request: Request) -> int:
    """Raises InputError if the box cannot hold them."""
    if not provinces_near(request[:4]):
        raise request.refusal(ALL_WATER)
    width, height = np.ptp(_extent(request, _view(request), {}), axis=0)
    most = int(width * height * LARGEST_SCALE**2 / PIXELS_PER_AREA)
    if most < FEWEST_AREAS:
        side = round(sqrt(FEWEST_AREAS * PIXELS_PER_AREA) / LARGEST_SCALE + 5, -1)
        raise request.refusal(f"is too small for a board: make it at least {side:.0f} km each way")
    if max(width, height) > min(width, height) * LONGEST_SIDE / SHORTEST_SIDE or (
        min(width, height) * LARGEST_SCALE < SHORTEST_SIDE
    ):
        edges = "NORTH and SOUTH" if height < width else "WEST and EAST"
        raise request.refusal(f"is too narrow for a board: set {edges} farther apart")
    if request.areas is None:
        return min(AREAS_OF_A_GLOBE if request.wraps else USUAL_AREAS, most)
    if request.areas > most:
        message = f'the box "{request.written}" is too small for "{request.areas}" areas'
        raise refusal(
            "bad-argument", Place("--areas"), f"{message}: widen it, or write --areas {most}"
        )
    return request.areas


def frame(request: Request, areas: int, lenses: Table) -> Table:
    """The head of board.toml."""
    view = _view(request)
    corners = _extent(request, view, lenses)
    span = np.ptp(corners, axis=0)
    scale = max(sqrt(areas * PIXELS_PER_AREA / span.prod()), SHORTEST_SIDE / span.min())
    scale = min(max(scale, SMALLEST_SCALE), (LONGEST_SIDE - 4 * _STEP) / span.max())
    scale = float(f"{scale:.3g}")
    width, height = (min(ceil(side * scale / _STEP) * _STEP, LONGEST_SIDE) for side in span)
    if request.wraps:
        scale = width / (tau * EARTH_RADIUS)
    x, y = np.rint((width / 2, height / 2) - corners.mean(axis=0) * scale).astype(int).tolist()
    where = {"centre": view["centre"], "at": [max(x, 0), max(y, 0)]}
    return {
        "kind": "regions",
        "year": request.year,
        "width": width,
        "height": height,
        **({"wraps": True} if request.wraps else {}),
        "shortest_border": _SHORTEST_BORDER,
        "mend_borders": True,
        "view": where if request.wraps else view | where | {"scale": scale},
        "lenses": dict(lenses),
    }


def _view(request: Request) -> Table:
    east = request.west + 360 if request.wraps else request.east
    longitude = within_180(np.array([(request.west + east) / 2]))[0]
    centre = [round(float(longitude), 2), round((request.south + request.north) / 2, 2)]
    if max(east - request.west, request.north - request.south) <= WIDEST_AZIMUTHAL:
        corners = _extent(request, {"centre": centre}, {})
        poles = _projection({"centre": centre}, {}).to_pixels(np.array([[0, 90.0], [0, -90]]))
        # With a pole in view, a board would have no east and west.
        if not ((poles[:, 1] > corners[0, 1] - 500) & (poles[:, 1] < corners[1, 1] + 500)).any():
            return {"centre": centre}
    return {"centre": centre, "projection": "cylindrical"}


def _projection(view: Table, lenses: Table, girth: int = 0) -> Projection:
    glasses = [Lens(**lens) for lens in lenses.values()]
    return Projection(View(**view, at=(0, 0), scale=1), glasses, girth)


def _extent(request: Request, view: Table, lenses: Table) -> Points:
    """The top left and bottom right corners, in kilometres from the centre."""
    girth = round(tau * EARTH_RADIUS) * request.wraps
    across = np.linspace(request.west, request.east, 41)
    down = np.linspace(request.north, request.south, 41)
    positions = np.dstack(np.meshgrid(across, down)).reshape(-1, 2)
    plane = _projection(view, lenses, girth).to_pixels(positions).reshape(41, 41, 2)
    if girth:
        top, bottom = np.median(plane[[0, -1], :, 1], axis=1)
        return np.array([[-girth / 2, top], [girth / 2, bottom]])
    return np.array([plane.min(axis=(0, 1)), plane.max(axis=(0, 1))])
