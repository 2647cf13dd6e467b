"""Makes room for units: lenses over small states, and islands enlarged and moved clear of land."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate

from generator.board.faces import as_multipolygon
from generator.board.geodata import Geometries
from generator.board.panels import Panels
from generator.board.regions import cures
from generator.board.regions.enlargement import grown
from generator.board.regions.projected_land import SMALLEST_PIECE, ProjectedLand
from generator.scenario.boards.regions_tables import LEAST_SLOTS, MOST_LENSES
from generator.tasks.draft.framing import Table
from generator.tasks.draft.plots import ROOMY, Survey

SURELY_ROOMY = 8 * ROOMY
STRAIT = 28  # pixels of water that are left about an enlarged island
_GREATEST_ZOOM = 2
_LENS_MARGIN = 40  # pixels from the edge of the board
_MOST_INLAND = 0.6  # of the outline of an area whose label can lie on the water
_LARGE_ISLAND = ROOMY / 3.5
_FARTHEST_SHIFT, _SHIFT_STEP = 130, 10
_EDGE = 16
_CROWD = 5  # small states


def broad_lens(survey: Survey) -> Table:
    """Over the part of a large board that is crowded with small states, if there is one."""
    members = defaultdict(list)
    for number, plot in enumerate(survey.plots):
        if plot.holding == survey.history.states[plot.state].homeland:
            members[plot.state].append(number)
    sizes = np.array([sum(survey.plots[n].area for n in own) for own in members.values()])
    spots = np.array([np.median(survey.spots[own], axis=0) for own in members.values()])
    is_small = (sizes > ROOMY / 12) & (sizes < ROOMY)
    if is_small.sum() < _CROWD:
        return {}
    sizes, spots = sizes[is_small], spots[is_small]
    is_near = np.linalg.norm(spots[:, None] - spots, axis=2) < 4 * ROOMY**0.5
    crowd = is_near[is_near.sum(axis=1).argmax()]
    if crowd.sum() < _CROWD:
        return {}
    middle = spots[crowd].mean(axis=0)
    radius = 1.5 * float(np.hypot(*(spots[crowd] - middle).T).mean())
    zoom = round(float(np.clip(np.sqrt(1.2 * ROOMY / np.median(sizes[crowd])), 1.2, 1.9)), 1)
    return {"Small states": cures.lens_at(middle, radius, zoom, survey.panels)}


class Cramped(NamedTuple):
    name: str
    piece: shapely.MultiPolygon
    """Its largest."""
    label: str | None
    """None if that can lie on the water."""
    slots: int
    has: int
    is_island: bool


def add_lenses(board: Table, land: ProjectedLand, panels: Panels) -> bool:
    """Whether any was added. Small islands are left for `enlarge_islands`."""
    lenses, before = board["lenses"], len(board["lenses"])
    for name, piece, label, slots, _, is_island in cramped_areas(board, land, panels):
        is_large = not is_island or name in board["cuts"] or piece.area > _LARGE_ISLAND
        if not is_large or piece.is_empty or name in lenses or len(lenses) == MOST_LENSES:
            continue
        if not cures.open_water(piece.geoms).dwithin(panels.frame.boundary, _LENS_MARGIN):
            lenses[name] = cures.lens_for(piece, label, slots, panels, _GREATEST_ZOOM)
    return len(lenses) > before


def enlarge_islands(board: Table, land: ProjectedLand, panels: Panels) -> None:
    """One that has no open water about it stays as it is."""
    shapes = dict(land.shapes)
    for name, _, _, slots, has, is_island in list(cramped_areas(board, land, panels)):
        if not is_island or name in board["cuts"] or has >= LEAST_SLOTS:
            continue
        size = cures.size_for(land.true_shapes[name], slots, panels)
        shape, stretch = grown(land.true_shapes[name], size, (0, 0), panels.frame)
        middle = shapely.Point(stretch.middle)
        moving = [
            part
            for part in shape.geoms
            if part.area >= SMALLEST_PIECE and part.distance(middle) < 1.5 * size
        ]
        others = np.array([other for key, other in shapes.items() if key != name], object)
        if moving and (shift := _clear_shift(shapely.MultiPolygon(moving), others, panels)):
            board["land"][name] |= {"size": size} | ({"shift": shift} if any(shift) else {})
            shapes[name] = translate(shapely.MultiPolygon(moving), *shift)


def cramped_areas(board: Table, land: ProjectedLand, panels: Panels) -> Iterator[Cramped]:
    tree = shapely.STRtree([*land.shapes.values(), panels.frame.boundary])
    for name, shape in land.shapes.items():
        entry = board["land"][name]
        if entry.get("impassable") or (not shape.is_empty and _is_roomy(shape)):
            continue
        piece = as_multipolygon(max(shape.geoms, key=lambda part: part.area, default=shape))
        touched = tree.geometries[tree.query(piece, "intersects")]
        inland = sum((piece.boundary & other).length for other in touched if other is not shape)
        label = None if inland <= _MOST_INLAND * piece.length else name
        slots, has = entry.get("slots", LEAST_SLOTS), cures.slots_in(piece, label)
        if has < slots + (label is None):
            yield Cramped(name, piece, label, slots, has, len(touched) <= 1)


def _is_roomy(shape: shapely.MultiPolygon) -> bool:
    """Without the time that a layout takes."""
    return bool(
        shape.area > SURELY_ROOMY or shapely.maximum_inscribed_circle(shape, 8).length > 125
    )


def _clear_shift(
    island: shapely.MultiPolygon, others: Geometries, panels: Panels
) -> list[int] | None:
    """The least that leaves it on the board, with water all round."""
    left, top, right, bottom = island.bounds
    reach = _FARTHEST_SHIFT + STRAIT
    near = shapely.GeometryCollection(
        list(shapely.clip_by_rect(others, left - reach, top - reach, right + reach, bottom + reach))
    )
    shore = as_multipolygon(near)
    shapely.prepare(shore)
    body = as_multipolygon(island.buffer(STRAIT, quad_segs=2).simplify(3))
    steps = np.arange(-_FARTHEST_SHIFT, _FARTHEST_SHIFT + 1, _SHIFT_STEP)
    shifts = np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2)
    gaps = (np.tile(shifts, 2) + island.bounds - panels.frame.bounds) * (1, 1, -1, -1)
    middles = shifts + shapely.get_coordinates(island.point_on_surface())
    shifts = shifts[(gaps >= _EDGE).all(axis=1) & ~shapely.contains_xy(shore, middles)]
    for shift in shifts[np.argsort(np.hypot(*shifts.T), kind="stable")].tolist():
        if np.hypot(*shift) <= _FARTHEST_SHIFT and not shore.intersects(translate(body, *shift)):
            return list(shift)
    return None
