"""Edits of which territories there are: renaming, merging, and moving a province."""

from typing import Any

from generator.base.names import fold, territory_name, unused_name
from generator.model.board import Board
from generator.scenario.boards.regions_file import SEA_SUFFIX, RegionsFile, zone_name
from generator.tasks.edit.edit import Edit
from generator.tasks.edit.layer import dig
from generator.tasks.edit.ownership import change_name, disown, hand_over, home_of
from generator.tasks.edit.references import NameChange, follow
from generator.tasks.edit.working_copy import WorkingCopy

_GROUND_KEYS = ("countries", "provinces", "states", "geojson", "label", "joins")


class RenameTerritory(Edit):
    territory: str
    name: str

    def apply(self, copy: WorkingCopy) -> str:
        board, (table, old) = copy.board, entry_of(copy, self.territory)
        new = new_name(copy, self.name, table, but_for=old)
        is_inherited = dig(board.inherited, (table, old)) is not None
        is_join = is_inherited or new in copy.regions.renamed
        if is_join:
            # What is inherited cannot be renamed, so it joins an entry that looks the same.
            look = {
                key: value
                for key, value in board.get(table, old).items()
                if key not in _GROUND_KEYS
            }
            earlier = {
                key: value for key, value in (board.get(table, new) or {}).items() if key != "joins"
            }
            board.put((table, new), earlier | look)
            follow(board, NameChange(("drawn", "seas"), old, new))
            board.put((table, old, "joins"), new)
        else:
            board.put((table, old, "label"), None)
            board.rename((table, old), new)
            follow(board, NameChange(("drawn", "entries", "seas"), old, new))
        change_name(copy, "territories", old, new, is_join)
        return f"Rename {old} to {new}"


class MergeTerritories(Edit):
    """The one that stays gains the other's income and forces."""

    territory: str
    into: str

    def apply(self, copy: WorkingCopy) -> str:
        (table, old), (other_table, new) = entry_of(copy, self.territory), entry_of(copy, self.into)
        if table != other_table or old == new:
            kind = "sea zone" if table == "seas" else "land area"
            copy.refuse(f'"{old}" can be merged only with another {kind}')
        board, income = copy.board, copy.scenario.income
        for crossings, key in (("straits", "between"), ("canals", "seas")):
            for name, crossing in (board.get(crossings) or {}).items():
                if set(crossing.get(key, ())) == {old, new}:
                    board.put((crossings, name), None)
        follow(board, NameChange(("drawn", "seas"), old, new))
        board.put((table, old, "joins"), new)
        if new in copy.regions.impassable:
            disown(copy, old)
            change_name(copy, "territories", old, None)
        elif old not in copy.regions.impassable:
            if table == "land" and (owner := home_of(copy, new)):
                hand_over(copy, old, owner)
            change_name(copy, "territories", old, new, is_join=True)
            if old in income and new in income:
                copy.settings.put(
                    ("income", new), income[old] + income[new], even_if_inherited=True
                )
        return f"Merge {old} into {new}"


class MoveProvince(Edit):
    """As much of it as lies in `source`."""

    country: str
    province: str
    source: str
    target: str

    def apply(self, copy: WorkingCopy) -> str:
        source, target = copy.name("drawn", self.source), copy.name("drawn", self.target)
        if source == target:
            copy.refuse(f'{self.province} is part of "{target}" already')
        # A cut, since only that holds whatever states and earlier cuts have made of the province.
        cuts: dict[str, Any] = copy.board.get("cuts") or {}
        last = next(reversed(cuts), "")
        moved = dig(cuts, (last, "provinces")) or {}
        listed, keys = moved.get(self.country, []), ("cuts", last, "provinces", self.country)
        way = bool(moved) and (cuts[last].get("from"), cuts[last].get("to"))
        if way == (with_joined(copy, source), target):
            copy.board.put(keys, [*listed, self.province])
        else:
            cut = {
                "from": with_joined(copy, source),
                "to": target,
                "provinces": {self.country: [self.province]},
            }
            copy.board.put(("cuts", unused_name(f"{source} to {target}", cuts)), cut)
        return f"Move {self.province} to {target}"

    def sketch(self, board: Board, file: RegionsFile) -> Board | None:
        from generator.tasks.edit.board_geometry import with_province_moved

        if not board.by_name.keys() >= {self.source, self.target}:
            return None
        province = self.country, self.province
        return with_province_moved(board, file, province, self.source, self.target)


def entry_of(copy: WorkingCopy, territory: str) -> tuple[str, str]:
    """Its keys in board.toml."""
    if territory in copy.regions.seas:
        return "seas", territory
    return "land", copy.name("drawn", territory)


def with_joined(copy: WorkingCopy, area: str) -> list[str]:
    """Cuts are made before areas join, so they must name each part."""
    return [area, *(part for part, whole in copy.regions.renamed.items() if whole == area)]


def new_name(copy: WorkingCopy, written: str, table: str, but_for: str = "") -> str:
    """A name that `but_for` has had before is free for it to take again."""
    name = " ".join(written.split())
    name = zone_name(name) if table == "seas" and not name.endswith(SEA_SUFFIX) else name
    try:
        territory_name(name)
    except ValueError as error:
        copy.refuse(str(error), "invalid-name")
    tables = copy.regions.tables
    for other in (*tables.land, *tables.seas):
        if fold(other) == fold(name) and (
            other != name or copy.regions.renamed.get(other) != but_for
        ):
            copy.refuse(f'the board has a "{other}" already; choose another name', "given-twice")
    return name
