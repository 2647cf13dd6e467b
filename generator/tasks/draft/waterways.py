"""Puts the world's narrows, canals and ferry crossings on a board that shows them."""

import tomllib
from collections.abc import Mapping
from functools import cache

import shapely

from generator.base.names import MAX_NAME_LENGTH
from generator.board.panels import Panels
from generator.board.regions.cures import past
from generator.scenario.boards.gazetteer import HISTORY
from generator.tasks.draft.framing import Table

_FARTHEST_SEA = 45  # pixels from the end of a canal
_LONGEST_FERRY = 70  # pixels
_NEARLY_TOUCHING = 5

ShapesByName = Mapping[str, shapely.MultiPolygon]


@cache
def _waterways() -> Table:
    return tomllib.loads((HISTORY / "waterways.toml").read_text("utf-8"))


def channels_in_view(panels: Panels) -> Table:
    """Those that the board would draw too thin."""
    found = {}
    for name, channel in _waterways()["channels"].items():
        if line := _in_view(channel["line"], panels):
            first, last = channel["line"][0], channel["line"][-1]
            kilometres = 111 * abs(complex(last[0] - first[0], last[1] - first[1]))
            if channel["kilometres"] * line.length / kilometres < channel["pixels"]:
                found[name] = {"line": channel["line"], "width": channel["pixels"]}
    return found


def gates_in_view(panels: Panels) -> Table:
    """As sea lines."""
    gates = {
        name: canal["gate"] for name, canal in _waterways()["canals"].items() if "gate" in canal
    }
    return {name: {"line": gate} for name, gate in gates.items() if _in_view(gate, panels)}


def canals_between(seas: ShapesByName, land: ShapesByName, panels: Panels, year: int) -> Table:
    """TripleA's canal also bars any border that its two zones share, so those must have none."""
    found = {}
    for name, canal in _waterways()["canals"].items():
        line = _in_view(canal["line"], panels)
        if line is None or not seas or canal.get("opened", year) > year:
            continue
        tips = list(line.boundary.geoms)
        ends = [_nearest(seas, tip) for tip in tips]
        mouths = [(tip, seas[sea]) for tip, sea in zip(tips, ends, strict=True)]
        holder = _nearest(land, line.interpolate(0.5, normalized=True))
        do_touch = "gate" not in canal and seas[ends[0]].dwithin(seas[ends[1]], 1)
        is_reached = all(water.dwithin(tip, _FARTHEST_SEA) for tip, water in mouths)
        if is_reached and land[holder].dwithin(line, 10) and ends[0] != ends[1] and not do_touch:
            first, last = (_way_out(tip, water, panels) for tip, water in mouths)
            found[name] = {"seas": ends, "held_by": [holder], "line": first + canal["line"] + last}
    return found


def _way_out(tip: shapely.Point, water: shapely.MultiPolygon, panels: Panels) -> list[list[float]]:
    """The position that a canal's line needs to reach the water, if it needs one."""
    deep = water.buffer(-2)
    return [] if deep.contains(tip) else [panels.position(past(tip, deep), exact=True)]


def straits_between(land: ShapesByName, panels: Panels) -> Table:
    found: Table = {}
    for name, shores in _waterways()["straits"].items():
        if line := _in_view(shores, panels):
            one, other = pair = [_nearest(land, shore) for shore in line.boundary.geoms]
            gap = shapely.shortest_line(land[one], land[other])
            is_new = all({*pair} != {*strait["between"]} for strait in found.values())
            if is_new and 1 < gap.length < _LONGEST_FERRY and gap.dwithin(line, _LONGEST_FERRY):
                found[name] = {"between": pair}
    return found | _narrows(land, [{*strait["between"]} for strait in found.values()])


def _narrows(land: ShapesByName, linked: list[set[str]]) -> Table:
    """Shores so close that a player would take them to touch."""
    names, shapes = list(land), list(land.values())
    near = shapely.STRtree(shapes).query(shapes, "dwithin", _NEARLY_TOUCHING).T.tolist()
    pairs = [[names[one], names[other]] for one, other in near if one < other]
    return {
        f"{pair[0]} to {pair[1]}"[:MAX_NAME_LENGTH].strip(): {"between": pair}
        for pair in pairs
        if {*pair} not in linked and not land[pair[0]].intersects(land[pair[1]])
    }


def _in_view(positions: list[tuple[float, float]], panels: Panels) -> shapely.LineString | None:
    line = shapely.LineString(panels.trace(positions))
    return line if panels.frame.contains(line) else None


def _nearest(shapes: ShapesByName, point: shapely.Point) -> str:
    return min(shapes, key=lambda name: shapes[name].distance(point))
