"""Edits of who stands where: typed units, owners, and the pins of counters."""

from collections import Counter
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from generator.base.tables.rules import MAX_COUNT
from generator.tasks.edit.edit import Edit
from generator.tasks.edit.ownership import change_name, disown, hand_over
from generator.tasks.edit.working_copy import WorkingCopy

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]


class TypedRow(Struct):
    nation: str
    territory: str
    units: dict[str, Count]


class SetUnits(Edit):
    must_be_legal: ClassVar[bool] = True
    nation: str
    territory: str
    unit: str
    count: Count

    def apply(self, copy: WorkingCopy) -> str:
        _units(copy, self.nation, self.territory)[copy.name("units", self.unit)] = self.count
        return f"Set {self.unit} in {self.territory} to {self.count}"


class MoveStack(Edit):
    """Typed units; by default all of their kind."""

    must_be_legal: ClassVar[bool] = True
    nation: str
    unit: str
    source: str
    target: str
    count: Count | None = None

    def apply(self, copy: WorkingCopy) -> str:
        source, unit = _units(copy, self.nation, self.source), copy.name("units", self.unit)
        if not source[unit]:
            cause = "the weights or an amendment put them there"
            copy.refuse(f'no {unit} is typed in "{self.source}": {cause}')
        count = min(self.count or source[unit], source[unit])
        source[unit] -= count
        _units(copy, self.nation, self.target)[unit] += count
        return f"Move {count} {unit} to {self.target}"


class SetForces(Edit):
    """A set-up from elsewhere."""

    rows: list[TypedRow]
    clears_others: bool = False
    """Whether the nations that it names lose what they have in other places."""

    def apply(self, copy: WorkingCopy) -> str:
        named = {copy.name("nations", row.nation) for row in self.rows}
        for (nation, _), units in copy.rows.items():
            if self.clears_others and nation in named:
                units.clear()
        for row in self.rows:
            units = _units(copy, row.nation, row.territory)
            units.clear()
            units.update({copy.name("units", unit): count for unit, count in row.units.items()})
        return f"Take over a set-up of {len(self.rows)} places"


class SetOwner(Edit):
    """Land without an owner is impassable."""

    area: str
    nation: str | None

    def apply(self, copy: WorkingCopy) -> str:
        area = copy.name("drawn", self.area)
        if self.nation is None:
            disown(copy, area)
            change_name(copy, "territories", area, None)
            copy.board.put(("land", area, "impassable"), True)
            return f"Make {area} impassable"
        if area in copy.regions.impassable:
            copy.board.put(("land", area, "impassable"), None)
        hand_over(copy, area, copy.name("nations", self.nation))
        return f"Give {area} to {self.nation}"


class PinCounter(Edit):
    """Without a hex, the set-up places the counter again."""

    must_be_legal: ClassVar[bool] = True
    army: str
    counter: str
    hex: str | None

    def apply(self, copy: WorkingCopy) -> str:
        copy.settings.put(
            ("armies", copy.name("armies", self.army), "pins", self.counter), self.hex
        )
        return f"Pin {self.counter} to {self.hex}" if self.hex else f"Unpin {self.counter}"


def _units(copy: WorkingCopy, nation: str, territory: str) -> Counter[str]:
    if closed := copy.scenario.vocabulary.impassable.get(territory):
        copy.refuse(f'no unit can stand in "{closed}": it is impassable', "illegal-set-up")
    key = copy.name("nations", nation), copy.name("territories", territory)
    return copy.rows.setdefault(key, Counter())
