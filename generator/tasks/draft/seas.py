"""Gives a drafted board its sea lines, sea zones, straits and canals."""

from collections.abc import Mapping

import shapely

from generator.base.names import unused_name
from generator.board.panels import Panels
from generator.board.regions.cures import open_water
from generator.board.regions.projected_land import ProjectedLand
from generator.scenario.boards.regions_file import SEA_SUFFIX, zone_name
from generator.tasks.draft import waterways
from generator.tasks.draft.board_table import as_file, is_passable
from generator.tasks.draft.framing import Table
from generator.tasks.draft.sea_names import name_zones
from generator.tasks.draft.sea_zones import sea_borders, zones_between


def add_seas(table: Table, land: ProjectedLand, count: int) -> None:
    panels = Panels(as_file(table).tables)
    table["channels"] = waterways.channels_in_view(panels)
    lines = table["sea_lines"] = waterways.gates_in_view(panels)
    for number, line in enumerate(sea_borders(land, as_file(table).tables, count), 1):
        points = [panels.position(shapely.Point(xy), exact=True) for xy in line.coords]
        lines[str(number)] = {"line": points}
    zones, idle = zones_between(land, as_file(table).tables)
    while idle:
        for name in idle:
            lines.pop(name, None)
        zones, idle = zones_between(land, as_file(table).tables)

    passable = {name: shape for name, shape in land.shapes.items() if is_passable(table, name)}
    islands = {name: shape for name, shape in passable.items() if "size" in table["land"][name]}
    labelled = dict(zip(name_zones(zones, islands, panels, table["year"]), zones, strict=True))
    waters = {zone_name(label): zone for label, zone in labelled.items()}
    table["seas"] = {
        zone_name(text): _entry(text, labelled[text], panels) for text in sorted(labelled)
    }
    table["sea_lines"] = _named_lines(lines, waters, panels)
    table["straits"] = waterways.straits_between(passable, panels)
    table["canals"] = waterways.canals_between(waters, passable, panels, table["year"])


def _entry(label: str, zone: shapely.MultiPolygon, panels: Panels) -> Table:
    at = {"at": panels.position(open_water(zone.geoms), exact=True)}
    return at | {"label": label} if label.endswith(" Sea") else at


def _named_lines(lines: Table, waters: Mapping[str, shapely.MultiPolygon], panels: Panels) -> Table:
    """Each numbered line is named for the zones that it parts."""
    names, tree = list(waters), shapely.STRtree(list(waters.values()))
    named: Table = {}
    for key, entry in lines.items():
        if not key.isdigit():
            named[key] = entry
            continue
        middle = shapely.LineString(panels.trace(entry["line"])).interpolate(0.5, normalized=True)
        sides = sorted(names[n].removesuffix(SEA_SUFFIX) for n in tree.query(middle, "dwithin", 3))
        title = " / ".join(sides[:2]) or "Inlet"
        named[unused_name(title, named)] = entry
    return dict(sorted(named.items()))
