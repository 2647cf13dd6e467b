"""Writes a Chart as HTML."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

from generator.base.bundled import TEMPLATES
from generator.base.cache import cached
from generator.base.signature import SIGNATURE
from generator.base.templates import Templates
from generator.render.chart.comparison import compare
from generator.render.chart.drawing import bars, data_address, ink_on, number_pictures, outline
from generator.render.chart.model import Chart, ChartArea, ChartBoard
from generator.render.chart.rosters import Roster, camps_of, holders_of, rosters_of
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES

_MOST_NATION_BARS = 12
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def render_chart(chart: Chart, templates: Templates) -> bytes:
    rosters = rosters_of(chart)
    camps = camps_of(rosters)
    areas = {area.name: area for area in sorted(chart.areas, key=lambda area: area.name)}
    comparison = compare(chart, rosters, areas)
    former = comparison.rosters.values() if comparison else ()
    ids = number_pictures(_pictures(chart, [*rosters.values(), *former]))
    by_class = {
        name.title(): {camp: _values(members)[name] for camp, members in camps.items()}
        for name in WEIGHED_CLASSES
    }
    colours = {camp: members[0].nation.colour for camp, members in camps.items()}
    jpeg = chart.board.jpeg if chart.board else None
    script = (TEMPLATES / "chart.js").read_text(encoding="utf-8")
    body = templates.render(
        "chart.html",
        chart=chart,
        rosters=rosters,
        camps=camps,
        areas=areas,
        holders=holders_of(areas, rosters),
        outlines=_outlines(areas, chart.board),
        backdrop=data_address(jpeg, "jpeg") if jpeg else None,
        ids=ids,
        pictures={id: data_address(png, "png") for png, id in ids.items()},
        totals=sum((roster.units for roster in rosters.values()), Counter[str]()),
        camp_bars=bars({camp: _values(members) for camp, members in camps.items()}),
        nation_bars=bars(_by_nation(rosters)),
        class_bars=bars(by_class),
        camp_paints={camp: (colour, ink_on(colour)) for camp, colour in colours.items()},
        comparison=comparison,
        script=script,
    )
    return (_head(script) + body).encode()


def _outlines(areas: dict[str, ChartArea], board: ChartBoard | None) -> dict[str, str]:
    def make() -> dict[str, str]:
        return {name: outline(area.rings) for name, area in areas.items() if area.rings}

    return cached("outlines", (board.key, list(areas)), make) if board and board.key else make()


def _head(script: str) -> str:
    """Not in the template, which a stranger may replace: the page loads and runs nothing else."""
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"{_POLICY}; script-src 'sha256-{digest}'"
    return (
        f'<!doctype html>\n<!-- {SIGNATURE.decode()} -->\n<html lang="en">\n<head>\n'
        f'<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
    )


def _pictures(chart: Chart, rosters: list[Roster]) -> Iterable[bytes | None]:
    for roster in rosters:
        yield roster.nation.flag
        yield from map(roster.nation.pictures.get, roster.units)
    for nation in chart.nations[:1]:
        yield from (nation.pictures.get(unit.name) for unit in chart.units)
    if chart.board:
        yield from (marker.png for marker in chart.board.markers)


def _values(rosters: Iterable[Roster]) -> dict[str, int]:
    values = [roster.values for roster in rosters]
    return {name: sum(value[name] for value in values) for name in WEIGHED_CLASSES}


def _by_nation(rosters: dict[str, Roster]) -> dict[str, dict[str, int]]:
    """The strongest first. The weakest minors share one bar."""
    ranked = sorted(rosters.values(), key=lambda roster: -roster.value)
    others = [roster for roster in ranked[_MOST_NATION_BARS:] if not roster.nation.is_power]
    if len(others) < 2:
        others = []
    values = {roster.nation.name: roster.values for roster in ranked if roster not in others}
    return values | ({f"{len(others)} other minors": _values(others)} if others else {})
