"""Shares out every pixel of the board among the land territories and sea zones."""

import numpy as np
import shapely

from generator.board.faces import NOBODY, as_multipolygon, cut_into_faces
from generator.board.geodata import Geometries
from generator.board.lines import curve_through
from generator.board.panels import Panels
from generator.board.regions import cures
from generator.board.regions.flaws import Cure, Flaws
from generator.board.regions.projected_land import ProjectedLand
from generator.board.regions.shares import FaceShares, Partition
from generator.board.regions.territory_layout import EDGE_MARGIN
from generator.scenario.boards.regions_file import RegionsFile
from generator.scenario.boards.regions_tables import LEAST_SLOTS, Regions

LARGEST_STRAY_BAY = 6000  # square pixels; more water than this without a zone is an oversight


def partition(
    land: ProjectedLand, board_file: RegionsFile, panels: Panels, flaws: Flaws
) -> Partition:
    """A territory with a fault is left out."""
    sea_lines = sea_lines_of(board_file.tables, panels)
    shares, islets = land_and_water(land, board_file.tables, panels, list(sea_lines.values()))
    before = len(flaws)
    for number, name in enumerate(land.shapes):
        if number not in shares.owners:
            message = f'"{name}" is off the board, or too small to see'
            flaws.add(("land", name), message, *cures.for_unseen(name, land, board_file, panels))
    _seed_seas(shares, sea_lines, board_file, panels, flaws)
    is_sound = len(flaws) == before
    for bay in shares.spread(by_sea=True):
        if is_sound and bay.area > LARGEST_STRAY_BAY and _could_be_a_zone(bay, panels):
            spot = cures.open_water([bay])
            message = f"the water at {panels.describe(spot)} is in no sea zone"
            zone = ("seas", cures.unused_sea_name(board_file, len(flaws)), "at")
            flaws.add(("seas",), message, spot, Cure(zone, panels.position(spot, exact=True)))
    return shares.partition(shares.spread(by_sea=False), islets)


def _could_be_a_zone(bay: shapely.Polygon, panels: Panels) -> bool:
    """A strip with no room for a name and a fleet is left to be a lake."""
    usable = as_multipolygon(bay & panels.frame.buffer(-EDGE_MARGIN))
    return cures.slots_in(usable, "Sea") >= LEAST_SLOTS


def sea_lines_of(tables: Regions, panels: Panels) -> dict[str, shapely.LineString]:
    return {
        name: shapely.LineString(curve_through(points) if sea_line.curved else points)
        for name, sea_line in tables.sea_lines.items()
        for points in [np.rint(panels.trace(sea_line.line))]
    }


def land_and_water(
    land: ProjectedLand, tables: Regions, panels: Panels, lines: list[shapely.LineString]
) -> tuple[FaceShares, Geometries]:
    """The land shared out and the water parted by the lines, but nobody's yet; and the islets."""
    channels = [
        copy.buffer(channel.width / 2, quad_segs=3)
        for channel in tables.channels.values()
        for copy in panels.repeated(shapely.LineString(panels.trace(channel.line)))
    ]
    sea_lines = [copy for line in lines for copy in panels.repeated(line)]
    typed = shapely.intersection([*shapely.boundary(channels), *sea_lines], panels.frame)
    coasts = shapely.boundary(list(land.shapes.values()))
    faces = cut_into_faces([panels.frame.boundary, *coasts, *typed], grid=1)

    shares = FaceShares(faces, [*land.shapes, *tables.seas], len(land.shapes), panels.girth)
    for number, shape in enumerate(land.shapes.values()):
        shares.owners[faces.within(shape)] = number
    for channel in channels:
        shares.owners[faces.within(channel)] = NOBODY
    islets = shares.drop_scraps()
    shares.dam(shapely.MultiLineString(sea_lines))
    return shares, np.concatenate([land.islets, islets])


def _seed_seas(
    shares: FaceShares,
    sea_lines: dict[str, shapely.LineString],
    board_file: RegionsFile,
    panels: Panels,
    flaws: Flaws,
) -> None:
    polygons, seas = shares.faces.polygons, board_file.tables.seas
    tree = shapely.STRtree(polygons)
    points = {name: shapely.Point(panels.locate([sea.at])[0]) for name, sea in seas.items()}
    astray = {}
    for name, point in points.items():
        number = shares.names.index(seas[name].joins or name)
        hits = tree.query(point, "intersects")
        if len(hits) and name in board_file.seas_at_towns:
            hits = _water_off(point, shares)
        if not len(hits):
            astray[name] = "is off the board"
        elif (owner := shares.owners[hits.min()]) == NOBODY:
            shares.owners[shares.piece(int(hits.min()))] = number
        elif owner < shares.first_sea:
            astray[name] = f'is on land, in "{shares.names[owner]}"'
        elif owner != number:
            other, water = shares.names[owner], shares.faces.merged(shares.owners == owner)
            message = f'the point "{list(seas[name].at)}" of "{name}" is in "{other}"'
            pair = {other: points[other], name: point}
            spot, cure = cures.for_unparted(pair, water, sea_lines, board_file, panels)
            flaws.add(
                ("seas", name, "at"), f"{message}: no unbroken sea line parts the two", spot, cure
            )
    free = polygons[(shares.owners == NOBODY) & (shapely.area(polygons) > LARGEST_STRAY_BAY)]
    for name, trouble in astray.items():
        cure = Cure(("seas", name), False)
        if len(free):
            spot = cures.open_water([min(free, key=points[name].distance)])
            cure = Cure(("seas", name, "at"), panels.position(spot, exact=True))
        message = f'the point "{list(seas[name].at)}" of "{name}" {trouble}'
        flaws.add(("seas", name, "at"), message, points[name], cure)


def _water_off(town: shapely.Point, shares: FaceShares) -> Geometries:
    """The number of the nearest face of open water, if there is one."""
    is_water = (shares.owners == NOBODY) | (shares.owners >= shares.first_sea)
    water = np.flatnonzero(is_water & (shapely.area(shares.faces.polygons) > LARGEST_STRAY_BAY))
    nearest: Geometries = water[
        np.argsort(shapely.distance(town, shares.faces.polygons[water]))[:1]
    ]
    return nearest
