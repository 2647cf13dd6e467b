"""The land in view as plots, each one state's part of a province, on a coarse grid of cells."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from generator.board import geodata
from generator.board.faces import NOBODY, Numbers
from generator.board.panels import Panels
from generator.board.projection import Points, turned_to
from generator.board.year_ground import parcels
from generator.scenario.boards.gazetteer import Province
from generator.scenario.boards.history import History, history
from generator.tasks.draft.economy import worth_by_province

CELL = 6  # pixels
_DOUBTFUL = 8  # cells of border
ROOMY = 22_000  # square pixels, in which a label and four units fit

Plots = list[int]
"""By their numbers in the survey."""


@dataclass
class Plot:
    state: str
    province: Province
    holdings: dict[str, float]
    """The square pixels that each has in view."""
    people: float = 0
    surplus: float = 0
    is_shared: bool = False
    """Whether another state held some of the province."""

    @property
    def area(self) -> float:
        return sum(self.holdings.values())

    @property
    def holding(self) -> str:
        return max(self.holdings, key=self.holdings.__getitem__)


@dataclass(frozen=True)
class Survey:
    history: History
    panels: Panels
    plots: list[Plot]
    grid: Numbers
    """The number of the plot in each cell, by row and column."""
    spots: Points
    """A pixel in each plot. One that is smaller than a cell may have no cell of its own."""

    @cached_property
    def cells(self) -> list[Points]:
        """The middles of each plot's cells, in pixels. Across a seam they run on off the board."""
        places = ndimage.value_indices(self.grid, ignore_value=NOBODY)
        found = {int(number): np.column_stack(place[::-1]) for number, place in places.items()}
        cells = []
        for number, spot in enumerate(self.spots):
            own = (found[number] + 0.5) * CELL if number in found else spot[None]
            cells.append(self.beside(spot, own))
        return cells

    @cached_property
    def borders(self) -> list[dict[int, float]]:
        """The pixels of border that each plot has with each other."""
        grid = np.hstack([self.grid, self.grid[:, :1]]) if self.panels.girth else self.grid
        pairs = Counter[tuple[int, int]]()
        for one, other in ((grid[:, 1:], grid[:, :-1]), (grid[1:], grid[:-1])):
            meet = (one != other) & (one != NOBODY) & (other != NOBODY)
            pairs.update(zip(one[meet].tolist(), other[meet].tolist(), strict=True))
        pairs.update(enumerate(self.grid[self.cell_of(self.spots)].tolist()))
        found: list[dict[int, float]] = [defaultdict(float) for _ in self.plots]
        for (first, second), count in pairs.items():
            if first != second and (count > _DOUBTFUL or self._touch(first, second)):
                found[first][second] += count * CELL
                found[second][first] += count * CELL
        return found

    def _touch(self, first: int, second: int) -> bool:
        """Cells also meet across narrow water."""
        one, other = (geodata.province(*self.plots[number].province) for number in (first, second))
        return one.intersects(other)

    def area_of(self, numbers: Plots) -> float:
        return sum(self.plots[number].area for number in numbers)

    def is_island(self, numbers: Plots) -> bool:
        own = set(numbers)
        return all(own.issuperset(self.borders[number]) for number in numbers)

    def is_mostly_in_view(self, numbers: Plots) -> bool:
        """Whether little of its outline is the board's edge."""
        cells = np.vstack([self.cells[number] for number in numbers])
        rows, columns = self.cell_of(cells)
        at_edge = np.isin(rows, (0, len(self.grid) - 1))
        if not self.panels.girth:
            at_edge |= np.isin(columns, (0, self.grid.shape[1] - 1))
        return bool(at_edge.sum() ** 2 < 0.3 * len(cells))

    def cell_of(self, pixels: Points) -> tuple[Numbers, Numbers]:
        """Rows and columns."""
        x = pixels[:, 0] % self.panels.girth if self.panels.girth else pixels[:, 0]
        rows = np.clip(pixels[:, 1] // CELL, 0, len(self.grid) - 1).astype(int)
        return rows, np.clip(x // CELL, 0, self.grid.shape[1] - 1).astype(int)

    def beside(self, spot: Points, pixels: Points) -> Points:
        """The same places, on the spot's side of the seam."""
        girth = self.panels.girth
        turns = np.rint((spot[0] - pixels[:, :1]) / girth) if girth else 0
        return np.asarray(pixels + turns * np.array([girth, 0]))


def survey_land(year: int, panels: Panels) -> Survey:
    table, worth, projection = history(year), worth_by_province(year), panels.main.projection
    found = list(parcels(year, geodata.provinces_near(panels.main.box)))
    holders: dict[Province, set[str]] = defaultdict(set)
    for parcel in found:
        holders[parcel.province].add(table.state_of[parcel.holding])
    turned = np.array([turned_to(projection.middle, parcel.shape) for parcel in found], object)
    whole = shapely.transform(turned, projection.to_pixels)
    shown = shapely.clip_by_rect(whole, *panels.frame.bounds)

    numbers: dict[tuple[str, Province], int] = {}
    plots: list[Plot] = []
    pieces: list[tuple[shapely.Polygon, int]] = []
    for parcel, all_of_it, seen in zip(found, whole, shown, strict=True):
        if not seen.area:
            continue
        state, province = table.state_of[parcel.holding], parcel.province
        if (number := numbers.setdefault((state, province), len(plots))) == len(plots):
            plots.append(Plot(state, province, {}, is_shared=len(holders[province]) > 1))
        share = seen.area / all_of_it.area * parcel.shape.area / geodata.province(*province).area
        plot = plots[number]
        plot.holdings[parcel.holding] = seen.area
        plot.people += share * worth[province].people
        plot.surplus += share * worth[province].surplus
        pieces += [(part, number) for part in shapely.get_parts(seen) if part.area]
    return Survey(table, panels, plots, *_drawn(pieces, len(plots), panels))


def _drawn(
    pieces: list[tuple[shapely.Polygon, int]], count: int, panels: Panels
) -> tuple[Numbers, Points]:
    """The largest first, so that what lies within another, or is tiny, is not drawn over."""
    width, height = (-int(-side // CELL) for side in panels.frame.bounds[2:])
    image, spots = Image.new("I", (width, height), NOBODY), np.full((count, 2), np.nan)
    draw = ImageDraw.Draw(image)
    for piece, number in sorted(pieces, key=lambda entry: -entry[0].envelope.area):
        is_first = np.isnan(spots[number, 0])
        if is_first:
            spots[number] = piece.point_on_surface().coords[0]
        if piece.area > CELL**2:
            draw.polygon((shapely.get_coordinates(piece.exterior) / CELL).ravel().tolist(), number)
    grid = np.array(image, np.int64)
    columns, rows = np.clip(spots // CELL, 0, (width - 1, height - 1)).astype(int).T
    is_missing = ~np.isin(np.arange(count), grid) | (grid[rows, columns] == NOBODY)
    grid[rows[is_missing], columns[is_missing]] = np.flatnonzero(is_missing)
    return grid, spots
