"""A plain picture of a board of regions for its maker: areas, slots, degrees, and faults."""

import textwrap
from collections.abc import Sequence

import numpy as np
import shapely
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from generator.base.diagnostics import Diagnostic, Faults
from generator.base.toml_file import Document
from generator.board.panels import Panel
from generator.board.projection import Points
from generator.board.regions.flaws import Flaw
from generator.board.regions.partition import sea_lines_of
from generator.board.regions.plan import BoardPlan, plan_board
from generator.model.board import UNIT_SIZE, Board
from generator.render.art.fonts import font
from generator.scenario.boards.regions_file import RegionsFile, read_regions

_LAND = ("#ecd9a0", "#c8dca8", "#e8c0b0", "#d4c4e0", "#f2e8c8", "#b8d4c0", "#e4c890")
_SEA = ("#bcd8e6", "#a8cbde", "#cde2ec", "#b2d0e8", "#c2dae0", "#9fc4d8", "#b8cfe0")
_IMPASSABLE, _LAKE, _NOTHING = "#b4afa4", "#d8ecf4", "#ffffff"
_INK, _SEA_INK, _FAINT, _RED = "#2a211c", "#1c4668", "#00000030", "#d0141e"
_LONGEST_SIDE = 3000
_RING = 26
_TEXT_SIZE, _LINE = 19, 25
_MOST_LISTED = 30


def sketch_regions(document: Document) -> tuple[Image.Image, tuple[Diagnostic, ...]]:
    if (board_file := read_regions(document, faults := Faults(), in_part=True)) is None:
        raise faults.error()
    plan = plan_board(board_file, despite_faults=True)
    flaws = [*map(Flaw, faults), *plan.flaws]
    scale = min(_LONGEST_SIDE / max(plan.board.width, plan.board.height), 1)
    sheet = _Sheet(plan.board, max(scale, 0.4))
    sheet.territories(plan)
    sheet.graticule(plan.panels.main)
    sheet.lines(plan, board_file)
    sheet.labels(plan.board)
    sheet.rings(flaws)
    return _with_legend(sheet.image, flaws), tuple(flaw.told for flaw in flaws)


class _Sheet:
    def __init__(self, board: Board, scale: float) -> None:
        self._scale = scale
        size = (round(board.width * scale), round(board.height * scale))
        self.image = Image.new("RGB", size, _NOTHING)
        self._draw = ImageDraw.Draw(self.image, "RGBA")

    def territories(self, plan: BoardPlan) -> None:
        colours = _colours(plan.board)
        parts = [
            (part, colours[n]) for n, shape in plan.parts.shapes.items() for part in shape.geoms
        ]
        # Holes are left open by drawing what lies in them later.
        parts.sort(key=lambda entry: -shapely.Polygon(entry[0].exterior).area)
        for part, colour in [*parts, *((lake, _LAKE) for lake in plan.lakes.geoms)]:
            self._draw.polygon(self._flat(part.exterior), colour)
        for territory in plan.board.territories:
            for x, y in () if territory.impassable else territory.slots:
                box = np.array([x + 3, y + 3, x + UNIT_SIZE - 3, y + UNIT_SIZE - 3]) * self._scale
                self._draw.rectangle(box.tolist(), "#ffffff50")

    def graticule(self, panel: Panel) -> None:
        """Each crossing is lettered with its position, as board.toml would give it."""
        west, south, east, north = panel.box
        step = next(
            s
            for s in (1, 2, 5, 10, 20)
            if s * 111 * panel.projection.scale * self._scale > 190 or s == 20
        )
        lons = np.arange(west // step * step, east, step)
        lats = np.arange(max(south // step * step, -80), min(north, 85), step)
        nodes = np.dstack(np.meshgrid(lons, lats)).reshape(-1, 2)
        for (lon, lat), (x, y) in zip(nodes, panel.projection.to_pixels(nodes), strict=True):
            if panel.window.contains(shapely.Point(x, y)):
                x, y = x * self._scale, y * self._scale
                self._draw.line([x - 7, y, x + 7, y, x, y, x, y - 7, x, y + 7], "#00000090")
                text = f"{(lon + 180) % 360 - 180:g}, {lat + 0:g}"
                self._draw.text((x + 4, y + 2), text, "#00000090", font("SemiboldIt", 13))

    def lines(self, plan: BoardPlan, board_file: RegionsFile) -> None:
        for line in sea_lines_of(board_file.tables, plan.panels).values():
            for copy in plan.panels.repeated(line):
                self._draw.line(self._flat(copy), _SEA_INK, 2)
        for border in plan.borders:
            for piece in () if {*border.between} <= {*board_file.seas} else border.line.geoms:
                self._draw.line(
                    self._flat(piece), _INK, 1 + ({*border.between}.isdisjoint(board_file.seas))
                )
        for crossing in (*plan.straits, *plan.canals):
            self._draw.line(self._flat(crossing.line), "#7a2a90", 5)

    def labels(self, board: Board) -> None:
        for territory in board.territories:
            face = font(
                "SemiboldIt" if territory.water else "Bold", max(round(24 * self._scale), 13)
            )
            self._draw.multiline_text(
                (np.array(territory.label) * self._scale).tolist(),
                "\n".join(territory.label_lines),
                _SEA_INK if territory.water else _INK,
                face,
                "mm",
                spacing=1,
                align="center",
            )

    def rings(self, flaws: Sequence[Flaw]) -> None:
        """A fault off the board is ringed at the nearest edge."""
        for number, flaw in enumerate(flaws, 1):
            if flaw.spot:
                spot: Points = shapely.get_coordinates(flaw.spot)[0] * self._scale
                x, y = np.clip(spot, _RING, np.subtract(self.image.size, _RING)).tolist()
                self._draw.circle((x, y), _RING, outline=_RED, width=5)
                corner = (
                    x + _RING * (1 if x < self.image.width / 2 else -1),
                    max(y - _RING, _RING),
                )
                self._draw.circle(corner, 15, _RED)
                self._draw.text(corner, str(number), "white", font("Black", 18), "mm")

    def _flat(self, line: BaseGeometry) -> list[float]:
        return list((shapely.get_coordinates(line) * self._scale).ravel().tolist())


def _colours(board: Board) -> dict[str, str]:
    """No two neighbours alike."""
    colours: dict[str, str] = {}
    for number, territory in enumerate(board.territories):
        tones = _SEA if territory.water else _LAND
        taken = {colours.get(other) for other in board.neighbours[territory.name]}
        free = [tone for tone in tones if tone not in taken] or list(tones)
        colours[territory.name] = _IMPASSABLE if territory.impassable else free[number % len(free)]
    return colours


def _with_legend(image: Image.Image, flaws: Sequence[Flaw]) -> Image.Image:
    if not flaws:
        return image
    letters = max(int(image.width / (_TEXT_SIZE * 0.55)), 20)
    lines = [
        line
        for number, flaw in enumerate(flaws[:_MOST_LISTED], 1)
        for line in textwrap.wrap(
            f"{number}. {flaw.told.message}", letters, subsequent_indent="     "
        )
    ]
    lines += [f"... and {len(flaws) - _MOST_LISTED} more"] * (len(flaws) > _MOST_LISTED)
    page = Image.new("RGB", (image.width, image.height + _LINE * (len(lines) + 1)), "white")
    page.paste(image)
    for row, line in enumerate(lines):
        place = (_LINE // 2, image.height + _LINE // 2 + row * _LINE)
        ImageDraw.Draw(page).text(place, line, _RED, font("Bold", _TEXT_SIZE))
    return page
