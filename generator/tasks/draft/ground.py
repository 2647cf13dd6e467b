"""The true ground of a draft's areas, and the land that it makes on the board as that changes."""

import numpy as np

from generator.base.diagnostics import Faults
from generator.board.faces import as_multipolygon
from generator.board.land_outlines import unbroken_ground
from generator.board.panels import Panels
from generator.board.regions.projected_land import SMALLEST_PIECE, ProjectedLand, project_land
from generator.tasks.draft import fitting
from generator.tasks.draft.areas import Area
from generator.tasks.draft.board_table import as_file, close, entries_of, is_passable, remove
from generator.tasks.draft.framing import Table

_ROUNDS_OF_LENSES = 2  # one lens may squeeze a neighbour
_FEWEST_SLOTS = 2
_FARTHEST_HEIR = 300  # pixels


class DraftGround:
    """It is surveyed once, since lenses and sizes change only how it is drawn."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._shapes = unbroken_ground(as_file(table), Faults())
        for name, entry in list(table["land"].items()):
            if name not in self._shapes and "joins" not in entry:
                remove(table, name)

    def projected(self) -> tuple[ProjectedLand, Panels]:
        file = as_file(self._table)
        shapes = {name: shape for name, shape in self._shapes.items() if name in file.tables.land}
        panels = Panels(file.tables)
        return project_land(shapes, file, panels), panels

    def with_room(self, areas: list[Area]) -> ProjectedLand:
        """Changes the table until every area that units can enter has room for some."""
        table, (land, panels) = self._table, self.projected()
        for _ in range(_ROUNDS_OF_LENSES):
            if fitting.add_lenses(table, land, panels):
                land, panels = self.projected()
        fitting.enlarge_islands(table, land, panels)
        land, panels = self.projected()
        cramped = fitting.cramped_areas(table, land, panels)
        hopeless = [small.name for small in cramped if small.has < _FEWEST_SLOTS]
        by_name = {area.name: area for area in areas}
        for name in hopeless:
            self._give_up(by_name[name], [area for area in areas if area.name not in hopeless])
        unseen = [
            name
            for name, shape in land.shapes.items()
            if name in self._shapes and shape.area < SMALLEST_PIECE
        ]
        for name in unseen:
            remove(table, name)
        return self.projected()[0] if hopeless or unseen else land

    def _give_up(self, area: Area, others: list[Area]) -> None:
        """It joins the nearest area of its state, or else is closed."""
        land = self._table["land"]
        gaps = {
            other: np.hypot(*(other.cells - area.middle).T).min()
            for other in others
            if other.state == area.state and is_passable(self._table, other.name)
        }
        heir = min(gaps, key=gaps.__getitem__, default=None)
        for key in ("slots", "size", "shift"):
            land[area.name].pop(key, None)
        self._table["lenses"].pop(area.name, None)
        if heir is None or gaps[heir] > _FARTHEST_HEIR or "size" in land[heir.name]:
            close(self._table, area.name)
            return
        for name in entries_of(land, area.name):
            land[name]["joins"] = heir.name
        both = self._shapes[heir.name] | self._shapes.pop(area.name)
        self._shapes[heir.name] = as_multipolygon(both)
        heir.surplus += area.surplus
        heir.towns += area.towns
