"""What connects to what: shared borders, and the straits and canals that a board declares."""

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.ops import nearest_points

from generator.board.panels import Panels
from generator.board.regions.cures import past
from generator.board.regions.flaws import Cure, Flaws
from generator.board.regions.scenery import Border, Crossing
from generator.board.regions.shares import Partition
from generator.scenario.boards.regions_file import RegionsFile

STRAIT_OVERLAP = 10  # pixels by which the line of a strait runs on into the land


def find_borders(parts: Partition) -> list[Border]:
    names, sides = list(parts.shapes), parts.edges.sides
    codes = sides[:, 0] * len(names) + sides[:, 1]
    borders = []
    order = np.argsort(codes, kind="stable")
    distinct, starts = np.unique(codes[order], return_index=True)
    for code, chosen in zip(distinct.tolist(), np.split(order, starts[1:]), strict=False):
        first, second = sorted(names[number] for number in divmod(code, len(names)))
        borders.append(Border((first, second), parts.edges.line(chosen)))
    return sorted(borders, key=lambda border: border.between)


def too_short(borders: list[Border], board_file: RegionsFile) -> list[Border]:
    """A connection that a player cannot see is a trap."""
    canals = [set(canal.seas) for canal in board_file.tables.canals.values()]
    return [
        border
        for border in borders
        if border.line.length < board_file.tables.shortest_border
        and set(border.between).isdisjoint(board_file.impassable)
        and set(border.between) not in canals
    ]


def middle_of(border: Border) -> shapely.Point:
    longest = max(border.line.geoms, key=lambda piece: piece.length)
    return longest.interpolate(0.5, normalized=True)


def check_borders(
    borders: list[Border], board_file: RegionsFile, panels: Panels, flaws: Flaws
) -> None:
    tables = board_file.tables
    for border in too_short(borders, board_file):
        name = max(border.between, key=lambda name: name in tables.seas)
        flaws.add(
            ("seas" if name in tables.seas else "land", name),
            f'"{border.between[0]}" and "{border.between[1]}" touch for only '
            f"{border.line.length:.0f} pixels, at {panels.describe(border.line.centroid)}; "
            "a cut or a sea line can lengthen that border, or part the two",
            middle_of(border),
            *[Cure(("mend_borders",), True)] * (not tables.mend_borders),
            Cure(("shortest_border",), int(border.line.length)),
        )
    touching = {border.between: border for border in borders}
    for name, strait in tables.straits.items():
        if shared := touching.get((min(strait.between), max(strait.between))):
            message = f'the strait "{name}" joins territories that already touch'
            flaws.add(("straits", name), message, middle_of(shared), Cure(("straits", name), False))


def find_straits(parts: Partition, board_file: RegionsFile, panels: Panels) -> list[Crossing]:
    straits, girth = [], panels.girth
    for name, strait in board_file.tables.straits.items():
        one, other = (parts.shapes[side] for side in strait.between)
        shifts = (0, -girth, girth) if girth else (0,)
        nearest = min((translate(other, shift) for shift in shifts), key=one.distance)
        start, end = shapely.get_coordinates(nearest_points(one, nearest))
        overlap = (end - start) * STRAIT_OVERLAP / max(np.hypot(*(end - start)), 1)
        line = shapely.LineString([start - overlap, end + overlap])
        straits += [Crossing(name, strait.between, copy) for copy in panels.repeated(line)]
    return straits


def find_canals(
    parts: Partition, board_file: RegionsFile, panels: Panels, flaws: Flaws
) -> list[Crossing]:
    canals = []
    for name, canal in board_file.tables.canals.items():
        copies = panels.repeated(line := shapely.LineString(panels.trace(canal.line)))
        for sea in canal.seas:
            if not parts.shapes[sea].intersects(shapely.GeometryCollection(copies)):
                first, last = line.boundary.geoms if not line.is_closed else [line.centroid] * 2
                end = min(first, last, key=parts.shapes[sea].distance)
                more = panels.position(past(end, parts.shapes[sea]), exact=True)
                longer = [more, *canal.line] if end is first else [*canal.line, more]
                message = f'the line of the canal "{name}" does not reach "{sea}"'
                keys = ("canals", name, "line")
                flaws.add(keys, message, end, Cure(keys, longer))
        canals += [Crossing(name, canal.seas, copy) for copy in copies]
    return canals
