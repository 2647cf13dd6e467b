"""The pictures that the engine asks for once a unit's owner has an advance."""

from collections.abc import Collection
from itertools import product

from generator.scenario.strategic.advances import improved_by
from generator.scenario.strategic.economy_tables import Advance
from generator.scenario.strategic.unit_types import UnitType

# In the order in which the engine adds them to a picture's name.
_MARKS = {
    Advance.ROCKETS: "rockets",
    Advance.RADAR: "r",
    Advance.LONG_RANGE_AIRCRAFT: "lr",
    Advance.JET_POWER: "jp",
    Advance.HEAVY_BOMBERS: "hb",
    Advance.SUPER_SUBMARINES: "ss",
    Advance.INCREASED_PRODUCTION: "it",
}

MarksByPicture = dict[str, tuple[str, ...]]
"""The marks on each picture, by its name."""


def unit_variants(
    units: dict[str, UnitType], advances: Collection[Advance]
) -> dict[str, MarksByPicture]:
    """By unit. A unit whose own name is that of another's variant keeps its picture."""
    marks: dict[str, list[str]] = {unit: [] for unit in units}
    for advance, mark in _MARKS.items():
        for unit in improved_by(advance, units) if advance in advances else ():
            marks[unit].append(mark)
    found: dict[str, MarksByPicture] = {}
    for unit, own in marks.items():
        choices = (tuple(filter(None, each)) for each in product(*(("", mark) for mark in own)))
        named = {_name(unit, chosen): chosen for chosen in choices}
        found[unit] = {name: chosen for name, chosen in named.items() if name not in units}
    return found


def _name(unit: str, marks: tuple[str, ...]) -> str:
    is_renamed = unit == "aaGun" and "rockets" in marks
    return "_".join(marks if is_renamed else (unit, *marks))
