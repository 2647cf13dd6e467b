"""Which territory each face of the board belongs to."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass

import numpy as np
import shapely

from generator.board.faces import NOBODY, Edges, Faces, as_points, shared_edges
from generator.board.geodata import Geometries
from generator.board.regions.projected_land import SMALLEST_PIECE

SNAPPING = 0.75  # the farthest that rounding to whole pixels moves a point


@dataclass(frozen=True)
class Partition:
    shapes: dict[str, shapely.MultiPolygon]
    edges: Edges
    """The sides of an edge are places in `shapes`, the lower first."""
    lakes: Geometries
    """Water that no sea zone reaches. It is part of the land about it."""
    islets: Geometries


class FaceShares:
    """Land has the lower numbers. `girth` is the width of a board that wraps."""

    def __init__(self, faces: Faces, names: list[str], first_sea: int, girth: int) -> None:
        self.faces, self.names, self.first_sea = faces, names, first_sea
        self.owners = np.full(len(faces.polygons), NOBODY)
        self.edges = shared_edges(faces.polygons, girth)
        self.contacts: dict[int, dict[int, float]] = defaultdict(dict)
        self.dams: set[frozenset[int]] = set()
        count = len(self.owners)
        codes, pair_of_edge = np.unique(self.edges.sides @ (count, 1), return_inverse=True)
        lengths = np.bincount(pair_of_edge, self.edges.lengths)
        for code, length in zip(codes.tolist(), lengths.tolist(), strict=True):
            first, second = divmod(code, count)
            self.contacts[first][second] = self.contacts[second][first] = length

    def partition(self, lakes: Geometries, islets: Geometries) -> Partition:
        """Without the territories that have no face."""
        present = np.unique(self.owners[self.owners != NOBODY])
        sides = np.sort(self.owners[self.edges.sides], axis=1)
        border = (sides[:, 0] != sides[:, 1]) & (sides[:, 0] != NOBODY)
        return Partition(
            {self.names[number]: self.faces.merged(self.owners == number) for number in present},
            Edges(present.searchsorted(sides[border]), self.edges.ends[border]),
            lakes,
            islets,
        )

    def drop_scraps(self) -> Geometries:
        """Tiny pieces of land go to the land beside them. Returns those with none: islets."""
        areas, islets = shapely.area(self.faces.polygons), []
        waiting = set(np.flatnonzero(self.owners != NOBODY).tolist())
        for start in sorted(waiting):
            if start in waiting:
                piece = self.piece(start)
                waiting.difference_update(piece)
                if areas[piece].sum() < SMALLEST_PIECE:
                    self.owners[piece] = NOBODY
                    self.owners[piece] = self.best_neighbour(piece, by_sea=False)
                    islets += piece if self.owners[start] == NOBODY else []
        chosen = np.isin(np.arange(len(areas)), islets)
        return shapely.get_parts(self.faces.merged(chosen))

    def dam(self, sea_lines: shapely.MultiLineString) -> None:
        """Notes the faces of water that a sea line parts, as against the outline of a channel."""
        wet = (self.owners[self.edges.sides] == NOBODY).all(axis=1)
        ends = self.edges.ends[wet]
        # The seam runs from one line to the next, so the middle of an edge counts too.
        points = np.concatenate([ends, ends.mean(axis=1, keepdims=True)], axis=1)
        shapely.prepare(sea_lines)
        on_line = shapely.dwithin(sea_lines, as_points(points), SNAPPING).all(axis=1)
        self.dams = set(map(frozenset, self.edges.sides[wet][on_line].tolist()))

    def spread(self, by_sea: bool) -> Geometries:
        """Gives faces without an owner to the sea or land beside them, and returns them."""
        unowned = self.owners == NOBODY
        while choices := {
            face: owner
            for face in np.flatnonzero(self.owners == NOBODY).tolist()
            if (owner := self.best_neighbour([face], by_sea)) != NOBODY
        }:
            self.owners[list(choices)] = list(choices.values())
        taken: Geometries = self.faces.polygons[unowned & (self.owners != NOBODY)]
        return taken

    def piece(self, start: int) -> list[int]:
        """The faces with the same owner that can be reached from this one."""
        piece, seen = [start], {start}
        for face in piece:
            for other in self.contacts[face]:
                alike = self.owners[other] == self.owners[start]
                if alike and other not in seen and {face, other} not in self.dams:
                    seen.add(other)
                    piece.append(other)
        return piece

    def reach(self, start: int, allowed: Container[int]) -> list[int]:
        """The allowed faces that can be reached from this one."""
        found = [start]
        for face in found:
            found += [
                other for other in self.contacts[face] if other in allowed and other not in found
            ]
        return found

    def best_neighbour(self, piece: list[int], by_sea: bool) -> int:
        lengths: Counter[int] = Counter()
        for face in piece:
            for other, length in self.contacts[face].items():
                owner = int(self.owners[other])
                if owner != NOBODY and (owner >= self.first_sea) == by_sea:
                    lengths[owner] += round(length)
        return lengths.most_common(1)[0][0] if lengths else NOBODY
