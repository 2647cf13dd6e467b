"""The hexes as GeoJSON."""

from typing import Any

import numpy as np

from generator.board.hexes.build import QUARTERS_AND_HALVES, build_hexes
from generator.board.hexes.georeference import Georeference
from generator.board.projection import Points
from generator.model import hex_grid
from generator.scenario.boards.hexes_file import HexesFile

_DECIMALS = 4  # of a degree: about ten metres
_NUDGE = 1e-4
_REFINEMENTS = 12


def hexes_geojson(board_file: HexesFile) -> dict[str, Any]:
    """Each hex in play, on the ground that it stands for."""
    _, hex_map, _ = build_hexes(board_file)
    # The grid's rows run southwards, so its corners are reversed to go anticlockwise on the globe.
    rings = np.array([hex_grid.corners(hex_grid.cell_of(number))[::-1] for number in hex_map.hexes])
    corners, index = np.unique(rings.reshape(-1, 2), axis=0, return_inverse=True)
    start = np.tile(np.array(board_file.tables.grid.centre, float), (len(corners), 1))
    ground = _solved(Georeference(board_file.tables), corners / QUARTERS_AND_HALVES, start)
    outlines: Any = ground.round(_DECIMALS)[index.ravel()].reshape(rings.shape).tolist()
    features = [
        {
            "type": "Feature",
            "properties": {"name": hex.name, "country": hex.country, "terrain": hex.terrain},
            "geometry": {"type": "Polygon", "coordinates": [[*ring, ring[0]]]},
        }
        for hex, ring in zip(hex_map.hexes.values(), outlines, strict=True)
    ]
    return {"type": "FeatureCollection", "features": features}


def _solved(fit: Georeference, wanted: Points, positions: Points) -> Points:
    """The rubber sheet has no inverse, so Newton's method finds what it sends to `wanted`."""
    for _ in range(_REFINEMENTS):
        reached = fit(positions)
        slopes = [(fit(positions + nudge) - reached) / _NUDGE for nudge in _NUDGE * np.eye(2)]
        step = np.linalg.solve(np.stack(slopes, axis=-1), (wanted - reached)[..., None])
        positions = positions + step[..., 0]
    return positions
