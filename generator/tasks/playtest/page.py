"""A study as one HTML page, which loads nothing and runs nothing."""

import os
from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from itertools import cycle
from pathlib import Path
from urllib.parse import quote

from generator.base.signature import SIGNATURE
from generator.base.templates import Templates
from generator.render.chart.drawing import outline
from generator.tasks.playtest import plots, wording
from generator.tasks.playtest.holdings import holdings
from generator.tasks.playtest.results import Playtest
from generator.tasks.playtest.subject import Subject
from generator.tasks.playtest.trial import Trial
from generator.triplea.read.package import POLYGONS
from generator.triplea.read.points import read_points
from generator.triplea.read.properties import colour_of, read_values

_SPARE_COLOURS = ("#2c5f8a", "#b83f31", "#6f7f3f", "#dc952f", "#7a4f9a", "#3a9a9a")
_LIGHTEST = 0.58


def playtest_page(playtest: Playtest, trials: Sequence[Trial]) -> bytes:
    subject, balances = trials[0].subject, playtest.balances
    colours = _colours(
        subject, [player for trial in trials for player in trial.subject.lineup.players]
    )
    polygons = read_points(subject.texts.get(POLYGONS, b""), rings=True).entries
    land = {
        name: entry
        for name, entry in polygons.items()
        if name in subject.game.territories and name not in subject.game.seas
    }
    points = [point for entry in land.values() for point in entry.points] or [(0, 0)]
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    last = max(len(balance.playing) for balance in balances) - 1

    def link(file: Path) -> str:
        return quote(Path(os.path.relpath(file, playtest.page.parent)).as_posix())

    charts = {f"Value of forces, in {playtest.value_in}": [balance.value for balance in balances]}
    if wording.has_income(playtest):
        charts["Income of the land held"] = [balance.income for balance in balances]
    text = Templates().render(
        "playtest.html",
        signature=SIGNATURE.decode(),
        playtest=playtest,
        wording=wording,
        colours=colours,
        side_colours={side: colours[players[0]] for side, players in playtest.sides.items()},
        charts={title: plots.plots(series) for title, series in charts.items()},
        plot_size=(plots.WIDTH, plots.HEIGHT),
        frame=f"{left} {top} {right - left} {bottom - top}",
        # Large land first, so that it does not cover an enclave.
        outlines={
            name: outline([tuple(ring) for ring in entry.groups])
            for name, entry in sorted(land.items(), key=lambda entry: -_breadth(entry[1].points))
        },
        maps=[holdings([*trial.records.values()], trial.subject.lineup, last) for trial in trials],
        link=link,
    )
    return text.encode(errors="replace")


def _breadth(points: Sequence[tuple[int, int]]) -> int:
    return sum(max(axis) - min(axis) for axis in zip(*points, strict=True))


def _colours(subject: Subject, players: Sequence[str]) -> dict[str, str]:
    values = read_values(subject.texts.get("map.properties", b""))
    colours, spares = {}, cycle(_SPARE_COLOURS)
    for player in dict.fromkeys(players):
        stated = colour_of(player, values)
        colours[player] = _deepened(stated) if stated else next(spares)
    return colours


def _deepened(colour: str) -> str:
    """A tint that suits a board may be too pale for a thin line."""
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    parts = hls_to_rgb(hue, min(lightness, _LIGHTEST), saturation)
    return f"#{bytes(round(part * 255) for part in parts).hex()}"
