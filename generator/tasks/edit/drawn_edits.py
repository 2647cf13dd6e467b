"""Edits that are drawn on the board: splits, sea borders, labels, islands, straits and canals."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from generator.base.names import MAX_NAME_LENGTH, unused_name
from generator.base.progress import silent
from generator.scenario.boards.regions_file import SEA_SUFFIX
from generator.scenario.boards.regions_tables import LEAST_SLOTS, LONGEST_SIDE
from generator.scenario.strategic.model import DEFAULT_INCOME
from generator.tasks.edit.edit import Edit
from generator.tasks.edit.ownership import hand_over, home_of
from generator.tasks.edit.territory_edits import entry_of, new_name, with_joined
from generator.tasks.edit.working_copy import WorkingCopy

if TYPE_CHECKING:
    from generator.board.panels import Panels
    from generator.model.board import Board
    from generator.tasks.edit.board_geometry import Division

Coordinate = Annotated[float, Meta(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]
Pixel = tuple[Coordinate, Coordinate]
DrawnLine = Annotated[list[Pixel], Meta(min_length=2, max_length=100)]


class SplitTerritory(Edit):
    """Of land, the smaller side gets the name, and its share of the income."""

    territory: str
    line: DrawnLine
    name: str

    def apply(self, copy: WorkingCopy) -> str:
        import shapely

        from generator.tasks.edit.board_geometry import divide

        table, old = entry_of(copy, self.territory)
        new, board, panels = new_name(copy, self.name, table), _laid_out(copy), _panels(copy)
        sea = copy.regions.tables.seas.get(old)
        anchor = shapely.Point(panels.locate([sea.at])[0]) if sea else None
        division = (
            divide(board.by_name[old], board, self.line, anchor) if old in board.by_name else None
        )
        if division is None:
            copy.refuse(f'that line does not part "{old}"; draw it right across, without a loop')
        if sea:
            _split_sea(copy, new, division, panels)
        else:
            _split_land(copy, old, new, division, panels)
        if (copy.board.get(table, old, "slots") or 0) > LEAST_SLOTS:
            copy.board.put((table, old, "slots"), None)
        copy.board.put((table, old, "label_at"), None)
        return f"Split {new} from {old}"


def _split_sea(copy: WorkingCopy, new: str, division: "Division", panels: "Panels") -> None:
    from generator.tasks.edit.board_geometry import in_degrees

    line = [in_degrees((x, y), panels) for x, y in division.line.coords]
    name = _unused(copy.board.get("sea_lines"), new.removesuffix(SEA_SUFFIX))
    copy.board.put(("sea_lines", name), {"line": line})
    copy.board.put(("seas", new), {"at": in_degrees((division.heart.x, division.heart.y), panels)})


def _split_land(
    copy: WorkingCopy, old: str, new: str, division: "Division", panels: "Panels"
) -> None:
    from generator.tasks.edit.board_geometry import ring_in_degrees

    board, land = copy.board, copy.regions.tables.land[old]
    if land.size or land.enlarge != (1, 1):
        copy.refuse(f'"{old}" is enlarged; give it its true size first, and enlarge the parts')
    outline = ring_in_degrees(division.part, panels.showing(old))
    board.put(("land", new), {"impassable": True} if land.impassable else {})
    cut = {"from": with_joined(copy, old), "to": new, "outline": outline}
    board.put(("cuts", _unused(board.get("cuts"), new)), cut)
    for name, inset in copy.regions.tables.insets.items():
        if old in inset.shows:
            board.put(("insets", name, "shows"), [*inset.shows, new])
    if owner := home_of(copy, old):
        hand_over(copy, new, owner)
        whole = copy.scenario.income[old]
        for area, income in (new, part := round(whole * division.share)), (old, whole - part):
            if income != copy.scenario.income.get(area, DEFAULT_INCOME):
                copy.settings.put(("income", area), income)


class MoveSeaPoint(Edit):
    """Other lines that meet at the point go with it."""

    line: str
    index: Annotated[int, Meta(ge=0)]
    to: Pixel
    is_new: bool = False
    """Whether the point is added, before the one at `index`."""

    def apply(self, copy: WorkingCopy) -> str:
        from generator.tasks.edit.board_geometry import in_degrees

        lines, position = copy.regions.tables.sea_lines, in_degrees(self.to, _panels(copy))
        if self.line not in lines or self.index >= len(lines[self.line].line):
            copy.refuse(f'the sea line "{self.line}" has no such point')
        moved = None if self.is_new else lines[self.line].line[self.index]
        for name, sea_line in lines.items():
            written = zip(sea_line.line, copy.board.get("sea_lines", name, "line"), strict=True)
            points = [position if point == moved else typed for point, typed in written]
            if self.is_new and name == self.line:
                points.insert(self.index, position)
            copy.board.put(("sea_lines", name, "line"), points)
        return f"Move the sea border {self.line}"


class MoveLabel(Edit):
    territory: str
    to: Pixel

    def apply(self, copy: WorkingCopy) -> str:
        from generator.tasks.edit.board_geometry import in_degrees

        keys = (*entry_of(copy, self.territory), "label_at")
        copy.board.put(keys, in_degrees(self.to, _panels(copy)))
        return f"Move the label of {self.territory}"


class SizeIsland(Edit):
    """Without a size, it is drawn as it is."""

    area: str
    size: int | None

    def apply(self, copy: WorkingCopy) -> str:
        keys = ("land", copy.name("drawn", self.area))
        copy.board.put((*keys, "size"), self.size)
        for key in ("enlarge", "pad", *(() if self.size else ("shift",))):
            copy.board.put((*keys, key), None)
        return f"Resize {self.area}"


class MoveIsland(Edit):
    area: str
    to: Pixel

    def apply(self, copy: WorkingCopy) -> str:
        from generator.tasks.edit.board_geometry import shape_of

        area, board = copy.name("drawn", self.area), _laid_out(copy)
        if area not in board.by_name:
            copy.refuse(f'"{area}" is not on the board')
        middle = max(
            shape_of(board.by_name[area], board).geoms, key=lambda part: part.area
        ).centroid
        moves = zip(
            copy.regions.tables.land[area].shift, self.to, (middle.x, middle.y), strict=True
        )
        copy.board.put(("land", area, "shift"), [round(was + to - at) for was, to, at in moves])
        return f"Move {area}"


class AddStrait(Edit):
    between: tuple[str, str]

    def apply(self, copy: WorkingCopy) -> str:
        one, other = (copy.name("land", area) for area in self.between)
        if one == other or other in _laid_out(copy).neighbours.get(one, ()):
            copy.refuse(f'"{one}" and "{other}" are connected already')
        name = _unused(
            copy.board.get("straits"), f"{one} to {other}"[: MAX_NAME_LENGTH - 4].strip()
        )
        copy.board.put(("straits", name), {"between": [one, other]})
        return f"Add a strait from {one} to {other}"


class AddCanal(Edit):
    """It is held by the land that it runs through."""

    name: str
    line: DrawnLine

    def apply(self, copy: WorkingCopy) -> str:
        from generator.tasks.edit.board_geometry import in_degrees, land_along, territory_at

        board, panels = _laid_out(copy), _panels(copy)
        ends = (territory_at(board, self.line[end]) for end in (0, -1))
        seas, banks = [end.name for end in ends if end and end.water], land_along(board, self.line)
        if len(set(seas)) < 2 or not banks:
            copy.refuse(
                "draw a canal from one sea zone, across land that has an owner, into another"
            )
        name = _unused(copy.board.get("canals"), new_name(copy, self.name, "canals"))
        line = [in_degrees(pixel, panels) for pixel in self.line]
        copy.board.put(("canals", name), {"seas": seas, "held_by": banks, "line": line})
        return f"Add the canal {name}"


def _unused(table: dict[str, object] | None, name: str) -> str:
    return unused_name(name, table or ())


def _panels(copy: WorkingCopy) -> "Panels":
    from generator.board.panels import Panels

    return Panels(copy.regions.tables)


def _laid_out(copy: WorkingCopy) -> "Board":
    from generator.board.layouts import lay_out_despite_faults

    return lay_out_despite_faults(copy.regions, silent).board
