"""Matches a map's players to nations, and its units to the kinds that the method deploys."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from textwrap import wrap
from typing import Annotated

from pydantic import BeforeValidator

from generator.base.diagnostics import Faults, Place
from generator.base.names import Names, fold
from generator.base.toml_file import Document, TomlTable, read_toml
from generator.scenario.strategic.strengths import Strengths
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES
from generator.scenario.strategic.weight_tables import Spread
from generator.tasks.apply.defaults import defaults
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.nation_clues import Nations, by_all_clues, by_names
from generator.tasks.apply.unit_roles import kind_by_role

_OneOrMore = Annotated[
    list[str],
    BeforeValidator(lambda names: ([names] if names else []) if isinstance(names, str) else names),
]


class MappingFile(TomlTable):
    players: dict[str, _OneOrMore] = {}  # noqa: RUF012 (pydantic copies it)
    units: dict[str, str] = {}  # noqa: RUF012


@dataclass(frozen=True)
class Matching:
    nations: Nations
    """For each player who has land and units with a price. With none, it keeps its forces."""
    kinds: dict[str, str]
    """For each unit that such a player can have. With an empty one, it is not deployed."""
    unmatched: list[str]
    """The players who keep their forces, though no mapping file says so."""

    @property
    def redeployed(self) -> Nations:
        return {player: nations for player, nations in self.nations.items() if nations}


def match(
    view: GameView, strengths: Strengths, spread: Spread, file: Path | None, faults: Faults
) -> Matching:
    in_capitals = spread is Spread.CAPITAL
    arsenals = {
        player: arsenal
        for player in view.game.players
        if view.land(player)
        and (arsenal := view.arsenal(player) if in_capitals else view.prices[player])
    }
    players = list(arsenals)
    units = [unit for unit in view.costs if any(unit in own for own in arsenals.values())]
    kind_names = Names("kind of unit", defaults().units, defaults().unit_aliases)
    given_nations: Nations = {}
    given_kinds: dict[str, str] = {}
    if file and (table := (document := read_toml(file)).validate(MappingFile, faults)):
        given_nations = _given_nations(table, document, view, players, strengths.names(), faults)
        given_kinds = _given_kinds(table, document, view, kind_names, faults)
    nations = by_names(players, given_nations, strengths)
    kinds = {unit: given_kinds.get(unit, kind_names.get(unit) or "") for unit in units}
    unnamed = {unit for unit in units if not kinds[unit] and unit not in given_kinds}
    # That spread must give what it always gave, on every map that names alone could match.
    if not (in_capitals and _names_suffice(view, arsenals, nations, given_nations, unnamed)):
        nations = by_all_clues(players, given_nations, strengths, view)
        kinds |= {unit: kind_by_role(view, unit) for unit in unnamed}
    unmatched = [
        player
        for player in view.game.players
        if not nations.get(player)
        and player not in given_nations
        and (view.forces[player] or (player in players and player in view.buyers))
    ]
    return Matching(nations, kinds, unmatched)


def _names_suffice(
    view: GameView,
    arsenals: dict[str, dict[str, int]],
    nations: Nations,
    given: Nations,
    unnamed: set[str],
) -> bool:
    for player, arsenal in arsenals.items():
        if not nations[player] and player in view.buyers and player not in given:
            return False
        for unit_class in WEIGHED_CLASSES if nations[player] else ():
            own = {unit for unit in arsenal if view.classes[unit] is unit_class}
            if own and own <= unnamed:
                return False
    return any(nations.values())


def _given_nations(
    table: MappingFile,
    document: Document,
    view: GameView,
    players: list[str],
    names: Names,
    faults: Faults,
) -> Nations:
    found = {}
    for written, nations in table.players.items():
        place = document.place("players", written)
        resolved = [names.resolve(nation, place, faults) for nation in nations]
        if player := _own_name("player", written, view.game.players, place, faults):
            found[player] = tuple(dict.fromkeys(filter(None, resolved)))
            if nations and player not in players:
                faults.add(
                    "contradiction",
                    place,
                    f'"{player}" has no land, or no unit with a price, to deploy',
                )
    return found


def _given_kinds(
    table: MappingFile, document: Document, view: GameView, names: Names, faults: Faults
) -> dict[str, str]:
    found = {}
    for written, kind in table.units.items():
        place = document.place("units", written)
        resolved = names.resolve(kind, place, faults) if kind else ""
        if unit := _own_name("unit", written, view.game.units, place, faults):
            found[unit] = resolved or ""
    return found


def _own_name(
    kind: str, written: str, names: Iterable[str], place: Place, faults: Faults
) -> str | None:
    return written if written in names else Names(kind, names).resolve(written, place, faults)


def draft(matching: Matching, view: GameView, strengths: Strengths) -> str:
    """The matching as a mapping file, for the user to correct."""

    def comment(text: str) -> list[str]:
        return wrap(text, 98, initial_indent="# ", subsequent_indent="# ")

    def entries(values: Iterable[tuple[str, object, str]]) -> list[str]:
        # Keys that differ only in case or punctuation would be refused as one key given twice.
        distinct = {fold(name): (name, value, note) for name, value, note in values}
        return [f"{_toml(name)} = {_toml(value)}{note}" for name, value, note in distinct.values()]

    lines = [
        *comment("The nations that each player stands for. With [], it keeps the map's forces."),
        *comment(f"The nations are: {', '.join(strengths.nations)}."),
        "[players]",
        *entries((player, nations, "") for player, nations in matching.nations.items()),
        "",
        *comment(
            'The kind of each unit, whose weights.mix it follows. With "", it is not deployed.'
        ),
        *comment(f"The kinds are: {', '.join(defaults().units)}."),
        "[units]",
        *entries(
            (unit, kind, f"  # {view.classes[unit]}, costs {view.costs[unit]}")
            for unit, kind in matching.kinds.items()
        ),
    ]
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
