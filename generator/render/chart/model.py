"""All that the set-up chart shows, as plain data, so that any map can have one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from generator.model.board import UNIT_SIZE, Point, Ring
from generator.model.reports import Difference
from generator.model.rulebook import Note


class ChartUnit(Struct, frozen=True, kw_only=True):
    name: str
    unit_class: str
    """Only ground, sea and air units have a value."""
    cost: int
    attack: int
    defence: int
    move: int
    traits: str = ""


class ChartNation(Struct, frozen=True, kw_only=True):
    name: str
    camp: str
    """Its alliance, or the group of minors that it belongs to."""
    colour: str
    is_power: bool
    treasury: int
    flag: bytes | None = None
    pictures: Mapping[str, bytes] = {}
    """A PNG by unit name."""


class ChartArea(Struct, frozen=True, kw_only=True):
    name: str
    owner: str | None = None
    income: int = 0
    water: bool = False
    impassable: bool = False
    is_capital: bool = False
    neighbours: Sequence[str] = ()
    rings: Sequence[Ring] = ()
    centre: Point | None = None


class ChartStack(Struct, frozen=True, kw_only=True):
    nation: str
    area: str
    unit: str
    count: int
    corner: Point | None = None
    """Where it stands on the board: the top left of its picture."""


class ChartMarker(Struct, frozen=True):
    png: bytes
    corner: Point
    size: int


class ChartBoard(Struct, frozen=True, kw_only=True):
    width: int
    height: int
    jpeg: bytes | None = None
    """The board without pieces, at any scale. Without it, areas are drawn in plain colours."""
    markers: Sequence[ChartMarker] = ()
    unit_size: int = UNIT_SIZE
    count_across: float = 0.75
    """How far across a unit's picture the size of its stack is written."""
    key: str = ""
    """If given, it changes whenever the outlines do."""


class ChartCounter(Struct, frozen=True, kw_only=True):
    """One line of an order of battle."""

    label: str
    unit: str
    where: str


@dataclass(frozen=True, kw_only=True)
class Chart:
    name: str
    description: str = ""
    nations: Sequence[ChartNation]
    """The powers in order of play, and any minors."""
    units: Sequence[ChartUnit]
    areas: Sequence[ChartArea]
    stacks: Sequence[ChartStack]
    original: Sequence[ChartStack] | None = None
    """For a redeployed map: the stacks that it had, to compare with."""
    board: ChartBoard | None = None
    formations: Mapping[str, Mapping[str, Sequence[ChartCounter]]] = field(default_factory=dict)
    """By nation. A game that has them is set up by formation, and has no income or costs."""
    parent: str | None = None
    """The name of what `differences` are measured from."""
    differences: Sequence[Difference] = ()
    rules: Sequence[Note] = ()
    credits: Sequence[str] = ()
