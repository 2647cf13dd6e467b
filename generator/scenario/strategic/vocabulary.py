"""Gathers the names that a scenario defines, before its files have been validated.

Working from the raw tables lets one run report wrong names together with every other fault.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from generator.base.diagnostics import Faults
from generator.base.names import Names, fold
from generator.base.suggestions import nearest_name
from generator.base.toml_file import Document, value_of
from generator.scenario.boards.regions_file import RegionsFile
from generator.scenario.values import NEUTRAL, Vocabulary

_SIDE_NAME = re.compile(r"[^\x00-\x08\x0b-\x1f]+")


def gather(document: Document, board: RegionsFile, faults: Faults) -> Vocabulary:
    aliases = {
        alias: name
        for alias, name in _table(document.data, "aliases").items()
        if isinstance(name, str)
    }

    def names(kind: str, proper: Iterable[str], others: dict[str, str]) -> Names:
        plain = Names(kind, proper)
        spellings = {alias: plain.get(name) for alias, name in (others | aliases).items()}
        return Names(kind, plain.names, {k: name for k, name in spellings.items() if name})

    nations = _defined(document, "nations", "nation", "territories", faults)
    units = _defined(document, "units", "unit", "class", faults)
    players = _other_names(nations, "player")
    nation_names = names("nation", nations, players)

    order = value_of(document.data, "order")
    listed = [nation_names.get(str(name)) for name in order] if isinstance(order, list) else []
    powers = [name for name in listed if name] or list(nations)
    of_powers = [value_of(nations[name], "side") for name in dict.fromkeys(powers)]
    of_minors = [value_of(table, "side") for name, table in nations.items() if name not in powers]
    # An alias renames a side, for the minors that a variant inherits.
    led = names("side", (side for side in of_powers if isinstance(side, str)), {})
    sides = _sides(
        of_powers,
        [side if side in of_powers else led.get(str(side)) or side for side in of_minors],
        [value_of(table, "side") for table in _table(document.data, "victory").values()],
    )

    short_seas = {
        sea.removesuffix(ending): sea for sea in board.seas for ending in (" Sea Zone", " Zone")
    }
    capitals = {
        city: str(areas[0])
        for table in nations.values()
        if isinstance(city := value_of(table, "city"), str)
        and isinstance(areas := value_of(table, "territories"), list)
        and areas
    }
    places = capitals | short_seas | board.renamed
    vocabulary = Vocabulary(
        land=names("passable land area", board.land, capitals | board.renamed),
        impassable=Names("impassable area", board.impassable),
        territories=names("territory", [*board.land, *board.seas], places),
        nations=nation_names,
        powers=names("power", powers, players),
        sides=names("side", sides, {}),
        leanings=names("side", [*sides, NEUTRAL], {}),
        units=names("unit", units, _other_names(units, "code")),
        armies=Names("army", _table(document.data, "armies")),
    )
    vocabulary.nations.mistaken_for = vocabulary.powers.mistaken_for = [vocabulary.sides]
    vocabulary.land.mistaken_for = [names("sea zone", board.seas, short_seas)]
    vocabulary.land.listed_in = vocabulary.territories.listed_in = "the set-up chart"
    return vocabulary


def _sides(of_powers: list[object], of_minors: list[object], elsewhere: list[object]) -> list[str]:
    """The powers' sides but for slips, so that a slip is reported where it was made."""

    def proper(stated: list[object]) -> list[str]:
        written = (side.strip() for side in stated if isinstance(side, str))
        return [side for side in written if _SIDE_NAME.fullmatch(side) and fold(side) != NEUTRAL]

    named = proper([*of_powers, *of_minors])
    spelling = {fold(side): side for side in reversed(named)}
    main = [side for side, _ in Counter(map(fold, named)).most_common(2)]
    led = list(dict.fromkeys(map(fold, proper(of_powers))))
    mentions = Counter(map(fold, [*named, *proper(elsewhere)]))
    further = [side for side in led if side not in main]
    believed = [*main, *(side for side in further if mentions[side] > 1)]
    for side in further:
        if side not in believed and not nearest_name(side, believed):
            believed.append(side)
    return [spelling[side] for side in believed]


def _table(table: object, key: str) -> dict[str, Any]:
    value = value_of(table, key)
    return value if isinstance(value, dict) else {}


def _defined(
    document: Document, section: str, kind: str, needs: str, faults: Faults
) -> dict[str, Any]:
    """A table that lacks what defines its kind is most likely a misspelt change to another."""
    tables = _table(document.data, section)
    complete = [name for name, table in tables.items() if value_of(table, needs) is not None]
    for name in tables:
        if name not in complete:
            faults.unknown(document.place(section, name), kind, name, complete)
    return {name.strip(): tables[name] for name in complete}


def _other_names(tables: dict[str, Any], key: str) -> dict[str, str]:
    stated = {name: value_of(table, key) for name, table in tables.items()}
    return {other: name for name, other in stated.items() if isinstance(other, str)}
