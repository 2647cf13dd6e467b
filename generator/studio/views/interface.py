"""All that the studio asks of a scenario without knowing which kind of board it has."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from msgspec import Struct

from generator.board.layouts import FaultyLayout
from generator.model.board import Board
from generator.model.game import Emblem
from generator.tasks.edit.snapshot import Snapshot


class TooSlow(Exception):
    """The cache lacks something, and making it would keep the user waiting."""


def impatient(_activity: str, _share: float) -> None:
    """The Progress of a caller that takes only what is ready."""
    raise TooSlow


class BaseView(Struct, rename="camel"):
    pass


class Total(BaseView):
    """Of a nation, or of all on one side."""

    name: str
    value: int
    income: int = 0
    typed_value: int = 0


class NationView(Total, kw_only=True):
    player: str
    camp: str
    colour: str
    is_power: bool = True
    by_class: Mapping[str, int] = {}


class AreaView(BaseView):
    owner: str
    colour: str
    camp_colour: str
    income: int = 0


class RowView(BaseView):
    """What a nation has in one place: as it is typed, and as the weights make it."""

    nation: str
    territory: str
    typed: Mapping[str, int]
    placed: Mapping[str, int]
    value: int


class StackView(BaseView):
    nation: str
    territory: str
    unit: str
    count: int
    picture: str
    at: tuple[int, int]


class UnitView(BaseView):
    name: str
    code: str
    kind: str
    cost: int


class Slider(BaseView):
    group: str
    label: str
    keys: tuple[str, ...]
    value: float
    baseline: float
    most: float
    step: float


class CounterView(BaseView):
    army: str
    formation: str
    label: str
    figures: str
    picture: str
    territory: str
    turn: int
    is_pinned: bool


class PositionView(BaseView, kw_only=True):
    """Who holds what, and what stands where."""

    areas: Mapping[str, AreaView]
    nations: list[NationView]
    camps: list[Total]
    rows: list[RowView]
    stacks: list[StackView]
    emblems: list[Emblem]
    units: list[UnitView] = []
    sliders: list[Slider] = []
    counters: list[CounterView] = []


class Section(NamedTuple):
    """A tab of forms. Whatever key no section names is in the last."""

    title: str
    keys: tuple[str, ...]


class Viewer(Protocol):
    sections: tuple[Section, ...]

    def board_key(self, snapshot: Snapshot) -> str | None:
        """None if the board's file cannot be read."""

    def lay_out(self, snapshot: Snapshot, on_outlines: Callable[[Board], None]) -> FaultyLayout: ...

    def position(self, snapshot: Snapshot, board: Board) -> PositionView | None:
        """None if faults leave nothing to show. Raises TooSlow, or InputError."""
