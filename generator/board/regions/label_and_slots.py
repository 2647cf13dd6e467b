"""Where one territory's label, markers and units go."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import dist

from generator.board.regions.free_space import (
    Extent,
    FreeSpace,
    Rectangle,
    box_about,
    nearest,
    slot_box,
)
from generator.board.regions.label_sizes import Lettering
from generator.model.board import (
    CAPITAL_MARKER_SIZE,
    FLAG_MARKER_HEIGHT,
    FLAG_MARKER_SIZE,
    INCOME_MARKER_SIZE,
    UNIT_SIZE,
    Point,
)
from generator.scenario.boards.regions_tables import MOST_SLOTS

PITCH = 52  # of slots where there is room: the engine writes a stack's count at its lower edge
MARGIN = 3
LABEL_CLEARANCE = 8  # kept on each side between a label and the border
LABEL_RISE = 40  # a label stands above the middle, so that it is centred with its units
INCOME = (INCOME_MARKER_SIZE + 2, INCOME_MARKER_SIZE + 2)
CAPITAL = (CAPITAL_MARKER_SIZE, CAPITAL_MARKER_SIZE)
CAPITAL_REACH = 170
FLAG = (FLAG_MARKER_SIZE + 2, FLAG_MARKER_HEIGHT + 2)
FLAG_REACH = 100
PLENTY = 12
COMFORTABLE = 8  # slots; below this a label gives way to units


@dataclass(frozen=True)
class Layout:
    lettering: Lettering
    label: Point
    income: Point | None
    slots: list[Point]

    @property
    def label_box(self) -> Rectangle:
        width, height = self.lettering.size
        return box_about(self.label, (width + 2 * MARGIN, height + 2 * MARGIN))

    @property
    def boxes(self) -> list[Rectangle]:
        """What units must keep clear of."""
        return [self.label_box, *([box_about(self.income, INCOME)] if self.income else [])]


def label_inside(
    room: FreeSpace,
    letterings: list[Lettering],
    heart: Point,
    *,
    fixed: bool,
    least: int,
    income: bool,
    label_room: FreeSpace | None = None,
) -> Layout | None:
    """The best layout with the label in the territory; a `fixed` label stays by `heart`.

    `label_room` lets the label alone reach farther than `room`.
    """
    best, best_score = None, 0.0
    for rank, lettering in enumerate(letterings):
        small = rank >= len(letterings) // 2
        for label, stray in _label_places(label_room or room, lettering, heart, fixed):
            penalty = 2.5 * small + rank / 10 + stray
            if best and _worth(MOST_SLOTS, least) - penalty <= best_score:
                continue
            layout = furnish(room, Layout(lettering, label, None, []), least, income)
            count = len(layout.slots)
            if income and layout.income is None:
                continue
            if count >= max(least, PLENTY) and not small and stray < 1:
                return layout
            score = _worth(count, least) - penalty
            if best is None or score > best_score:
                best, best_score = layout, score
    return best


def _worth(slots: int, least: int) -> float:
    """Enough slots outweigh all else; beyond that, each counts for less than the one before."""
    return 100 * (slots >= least) + min(slots, COMFORTABLE) + min(slots, PLENTY) / 2


def _label_places(
    room: FreeSpace, lettering: Lettering, heart: Point, fixed: bool
) -> Iterator[tuple[Point, float]]:
    """Each with a measure of how far it strays from the heart."""
    width, height = lettering.size
    middles = room.middles((width + 2 * LABEL_CLEARANCE, height + 2 * MARGIN))
    x, y = heart[0], heart[1] - (0 if fixed else LABEL_RISE)
    rises = (0,) if fixed else (0, 16, -16, 36, -36, 72, -72)
    for label in dict.fromkeys(nearest(middles, (x, y - rise)) for rise in rises):
        if label is not None:
            yield label, dist(label, (x, y)) / 60


def furnish(room: FreeSpace, layout: Layout, least: int, income: bool) -> Layout:
    """Adds the income marker and the slots to a label."""
    left, top, right, bottom = layout.label_box
    x, y = layout.label
    room = room.without(layout.label_box)
    if income:
        layout = replace(layout, income=room.nearest(INCOME, (x, top - INCOME[1] // 2)))
    rest = room.without(*layout.boxes)
    slots = rest.slots_on_lattice((x - UNIT_SIZE // 2 - PITCH // 2, bottom + room.cell), PITCH)
    if len(slots) < max(least, MOST_SLOTS - 2):
        slots = max(slots, rest.slots_in_rows(PITCH), key=len)
    if len(slots) < max(least, PLENTY):
        slots = max(slots, rest.slots_in_rows(UNIT_SIZE), key=len)
    if len(slots) < max(least, COMFORTABLE):
        slots = max(slots, rest.slots_squeezed(), key=len)
    if income and len(slots) < max(least, COMFORTABLE):
        # The marker can often stand in a corner that no unit could use.
        more = room.slots_squeezed()
        spare = room.without(*map(slot_box, more)).nearest(INCOME, (x, y))
        if spare and len(more) > len(slots):
            close = left - 60 < spare[0] < right + 60 and top - 70 < spare[1] < bottom + 70
            if close or len(slots) < least:
                layout, slots = replace(layout, income=spare), more
    return replace(layout, slots=_in_order(slots, (x, bottom + PITCH * 3 // 4)))


def _in_order(slots: list[Point], focus: Point) -> list[Point]:
    """Nearest to the focus first; but a slot beside the first is nearer than one across a gap."""
    if not slots:
        return []
    first = min(slots, key=lambda slot: _remoteness(slot, focus))
    half = UNIT_SIZE // 2
    focus = (2 * focus[0] + first[0] + half) // 3, (2 * focus[1] + first[1] + half) // 3
    return sorted(slots, key=lambda slot: _remoteness(slot, focus))[:MOST_SLOTS]


def _remoteness(slot: Point, focus: Point) -> float:
    """Groups come out a little wider than tall, and fill below the label before above it."""
    across, down = slot[0] + UNIT_SIZE / 2 - focus[0], slot[1] + UNIT_SIZE / 2 - focus[1]
    return across**2 + (down * (1.2 if down > -PITCH else 1.4)) ** 2


def marker_place(room: FreeSpace, layout: Layout, size: Extent, reach: int) -> Point | None:
    """For a capital's marker: by the label, and under as few of the first units as can be."""
    room = room.without(*layout.boxes)
    x, y = layout.label
    for clear in (MOST_SLOTS, PLENTY, COMFORTABLE, 4, 2, 1, 0):
        spot = room.without(*map(slot_box, layout.slots[:clear])).nearest(size, (x, y - 60))
        if spot and (clear <= 2 or dist(spot, layout.label) < reach):
            return spot
    return None
