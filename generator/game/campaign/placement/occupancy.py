"""Who stands where so far, and where there is still room."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.game.campaign.placement.model import Stacking, StackingClass, stacking_class
from generator.game.campaign.placement.zones import Rule
from generator.model.hex_map import HexMap
from generator.scenario.order_of_battle.model import Counter


@dataclass(eq=False)
class PieceGroup:
    """The counters that share a formation, a turn and a placement."""

    rules: list[Rule]
    hexes: list[str]
    """Those that obey every rule."""
    front: dict[str, int]
    guards_border: bool
    rallies: list[str]
    """The hexes that it is told to stay near."""
    least: int
    most: int | None
    members: list["Piece"] = field(default_factory=list)


@dataclass(eq=False)
class Piece:
    counter: Counter
    group: PieceGroup | None
    """None for a counter that was placed earlier."""
    hex: str | None = None
    fixed: bool = False

    def __post_init__(self) -> None:
        self.counted_as: StackingClass = stacking_class(self.counter)


class Occupancy:
    def __init__(self, hex_map: HexMap, stacking: Stacking) -> None:
        self._hexes, self._stacking = hex_map.hexes, stacking
        self.stacks: dict[str, list[Piece]] = defaultdict(list)

    def lift(self, piece: Piece) -> None:
        if piece.hex is not None:
            self.stacks[piece.hex].remove(piece)
        piece.hex = None

    def put(self, piece: Piece, number: str) -> None:
        self.lift(piece)
        piece.hex = number
        self.stacks[number].append(piece)

    def full(self, piece: Piece, number: str) -> Iterator[tuple[str, list[Piece]]]:
        """Each limit that keeps the piece out of a hex, in words, and the pieces that fill it."""
        stack = self.stacks[number]
        alike = [other for other in stack if other.counted_as is piece.counted_as]
        if len(alike) >= (limit := self._stacking.limit(piece.counted_as, self._hexes[number])):
            yield (
                f"this hex holds {f'at most {limit}' if limit else 'no'} {piece.counted_as}",
                alike,
            )
        if piece.group and piece.group.most is not None:
            fellows = self.fellows(piece.group, number)
            if len(fellows) >= piece.group.most:
                yield f"at most {piece.group.most} per hex", fellows

    def fellows(self, group: PieceGroup, number: str) -> list[Piece]:
        return [other for other in self.stacks[number] if other.group is group]

    def open_to(self, piece: Piece, group: PieceGroup) -> list[str]:
        """The hexes with room; only those that are short of their least, while any are."""
        free = [number for number in group.hexes if not any(self.full(piece, number))]
        short = set(self.short(group))
        return [number for number in free if number in short] or free

    def short(self, group: PieceGroup) -> list[str]:
        wanting = group.hexes if group.least else ()
        return [number for number in wanting if len(self.fellows(group, number)) < group.least]

    def make_room(self, piece: Piece, group: PieceGroup) -> bool:
        """Places the piece by the shortest chain of others that each move over to a new hex."""
        pushed_by: dict[Piece, Piece | None] = {piece: None}
        waiting, tried = [(piece, group)], set[tuple[StackingClass, str]]()
        for mover, its_group in waiting:
            for number in its_group.hexes:
                if number == mover.hex or (mover.counted_as, number) in tried:
                    continue
                limits = [members for _, members in self.full(mover, number)]
                if not limits:
                    self._shift(mover, number, pushed_by)
                    return True
                for other in limits[0]:
                    frees_all = other.counted_as is mover.counted_as and other in limits[-1]
                    if other.group and frees_all and other not in pushed_by and self._may_go(other):
                        tried.add((mover.counted_as, number))
                        pushed_by[other] = mover
                        waiting.append((other, other.group))
        return False

    def _may_go(self, piece: Piece) -> bool:
        if piece.fixed or piece.group is None or piece.hex is None:
            return False
        return len(self.fellows(piece.group, piece.hex)) > piece.group.least

    def _shift(self, last: Piece, number: str, pushed_by: dict[Piece, Piece | None]) -> None:
        mover: Piece | None = last
        while mover is not None:
            vacated = mover.hex
            self.put(mover, number)
            mover, number = pushed_by[mover], vacated or number
