"""Who held a spot in a year, by the bundled tables."""

import shapely

from generator.board import geodata
from generator.board.year_ground import parcels


def holding_at(year: int, position: tuple[float, float]) -> str | None:
    """That of the nearest land within a degree, since a port may lie just off the coast."""
    x, y = position
    near = parcels(year, geodata.provinces_near((x - 1, y - 1, x + 1, y + 1)))
    point = shapely.Point(position)
    nearest = min(near, key=lambda parcel: parcel.shape.distance(point), default=None)
    return nearest.holding if nearest else None
