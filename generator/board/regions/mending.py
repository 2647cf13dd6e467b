"""Lengthens the borders that are too short to see, by a round bite out of what lies beside them."""

import numpy as np
import shapely

from generator.board.faces import NOBODY, cut_into_faces
from generator.board.panels import Panels
from generator.board.regions.connections import find_borders, middle_of, too_short
from generator.board.regions.scenery import Border
from generator.board.regions.shares import FaceShares, Partition
from generator.scenario.boards.regions_file import RegionsFile

# Radii, as shares of shortest_border. A bite may shorten another border, or end in narrows.
BITES = (0.7, 0.9, 1.3, 1.8, 2.5, 3.2)
_LARGEST_CRUMB = 330  # square pixels


def mended(parts: Partition, board_file: RegionsFile, panels: Panels) -> Partition:
    for bite in BITES:
        if not (short := too_short(find_borders(parts), board_file)):
            break
        radius = bite * board_file.tables.shortest_border
        parts = _widened(parts, short, radius, board_file, panels)
    return parts


def _widened(
    parts: Partition, short: list[Border], radius: float, board_file: RegionsFile, panels: Panels
) -> Partition:
    """Land takes only land, and sea only sea, so the coasts stay as they are."""
    discs = [
        shapely.union_all(panels.repeated(middle_of(border).buffer(radius, quad_segs=4)))
        & panels.frame
        for border in short
    ]
    borders = parts.edges.line(np.ones(len(parts.edges.sides), bool))
    faces = cut_into_faces([panels.frame.boundary, borders, *shapely.boundary(discs)], grid=1)
    names, seas = list(parts.shapes), board_file.tables.seas
    first_sea = sum(name not in seas for name in names)
    shares = FaceShares(faces, names, first_sea, panels.girth)
    for number, shape in enumerate(parts.shapes.values()):
        shares.owners[faces.within(shape)] = number
    for border, disc in zip(short, discs, strict=True):
        pair = sorted(border.between, key=lambda name: (name in seas, parts.shapes[name].area))
        inside = faces.within(disc)
        # On the cape of an island there is no land to take, so the sea takes sea.
        for taker in map(names.index, pair):
            bitten = np.flatnonzero(inside & ((shares.owners >= first_sea) == (taker >= first_sea)))
            own, allowed = bitten[shares.owners[bitten] == taker].tolist(), set(bitten.tolist())
            taken = sorted({face for start in own for face in shares.reach(start, allowed)})
            shares.owners[taken] = taker
            if len(taken) > len(own):
                break
    _drop_crumbs(shares)
    return shares.partition(parts.lakes, parts.islets)


def _drop_crumbs(shares: FaceShares) -> None:
    """Gives away the tips that a bite has cut off, and the specks that rounding has made."""
    areas = shapely.area(shares.faces.polygons)
    is_wet = shares.owners >= shares.first_sea
    for face in np.flatnonzero(areas < _LARGEST_CRUMB).tolist():
        piece = shares.piece(face)
        if areas[piece].sum() < _LARGEST_CRUMB:
            owner, shares.owners[piece] = shares.owners[face], NOBODY
            heir = shares.best_neighbour(piece, by_sea=bool(is_wet[face]))
            shares.owners[piece] = owner if heir == NOBODY else heir
    shares.spread(by_sea=False)
    shares.spread(by_sea=True)
