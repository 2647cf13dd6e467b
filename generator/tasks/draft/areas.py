"""An area of the drafted board."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from generator.board.projection import Points
from generator.scenario.boards.towns import Town
from generator.tasks.draft.plots import CELL, Plot


@dataclass(eq=False)
class Area:
    plots: list[Plot]
    """The ground that it is made of; or, with `outline`, cut from."""
    cells: Points
    surplus: float
    is_outpost: bool = False
    is_impassable: bool = False
    donors: list["Area"] = field(default_factory=list)
    outline: Points | None = None
    """In pixels, of the cut by which it takes ground from `donors`."""
    has_own_plots: bool = True
    name: str = ""
    towns: list[Town] = field(default_factory=list)
    """Those of the time, the largest first."""

    @cached_property
    def state(self) -> str:
        """The one with the most to lose there."""
        shares: dict[str, float] = defaultdict(float)
        for plot in self.plots:
            shares[plot.state] += (plot.area * plot.surplus) ** 0.5
        return max(shares, key=shares.__getitem__)

    @property
    def size(self) -> float:
        """In square pixels."""
        return len(self.cells) * CELL**2

    @property
    def middle(self) -> Points:
        middle: Points = np.mean(self.cells, axis=0)
        return middle
