"""The tables of scenario.toml whose keys are names, across a chain of variants."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from generator.base.names import Names, fold
from generator.base.toml_file import Document
from generator.base.toml_lines import KeyPath
from generator.scenario.strategic.army_tables import WEIGHT_KEYS
from generator.scenario.strategic.economy_tables import with_buyers_as_list
from generator.scenario.values import Vocabulary

_KIND_OF_KEY: dict[KeyPath, str] = {
    ("nations",): "nations",
    ("units",): "units",
    ("units", "*", "prices"): "nations",
    ("income",): "land",
    ("occupied",): "land",
    ("rules", "wars"): "sides",
    ("rules", "convoys"): "territories",
    ("rules", "technology", "known"): "nations",
    ("events", "*", "when", "taken"): "land",
    ("events", "*", "then", "areas"): "land",
    **{("events", "*", "then", key): "nations" for key in ("joins", "units", "ipc")},
    ("events", "*", "then", "units", "*"): "territories",
    ("events", "*", "then", "units", "*", "*"): "units",
    ("terrain", "*", "attack"): "units",
    ("terrain", "*", "defence"): "units",
    ("weights", "mix"): "units",
    ("weights", "quality"): "nations",
    ("rules", "secondgame", "schedule"): "nations",
    **{
        ("rules", rule): "nations"
        for rule in ("schedule", "entry", "limitedwar", "government", "exile", "garrison", "bids")
    },
}
_DEFINING = {("nations",), ("units",)}
# Without one of its causes, an event would happen when it should not.
_CAUSES = ("events", "*", "when", "taken")
_ALIASED = ("territories", "nations", "units", "leanings")

Formerly = Callable[[], Vocabulary | None]
"""The names as they were at an earlier link of the chain. Slow, and seldom needed."""


def respelled(layer: Document, vocabulary: Vocabulary, formerly: Formerly) -> Document:
    """With proper names as keys, so that one file's "mix.Inf" lands on another's "mix.infantry".

    What the layer says of something that a later one removes is left out.
    """
    moved: dict[KeyPath, str] = {}

    def is_removed(name: str, *kinds: str) -> bool:
        if any(getattr(vocabulary, kind).get(name) for kind in kinds):
            return False
        former = formerly()
        return former is not None and any(getattr(former, kind).get(name) for kind in kinds)

    def respell(table: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        if path == ("aliases",):
            return {
                key: child for key, child in table.items() if not is_removed(str(child), *_ALIASED)
            }
        kind = _KIND_OF_KEY[_pattern(path)]
        names: Names = getattr(vocabulary, kind)
        keeps_all = path in _DEFINING or _pattern(path) == _CAUSES
        kept = [key for key in table if keeps_all or not is_removed(key, kind)]
        if kind in ("land", "territories") and len({*map(names.get, kept)}) < len(kept):
            kept = _without_joined(kept, names, formerly())
        proper = {key: names.get(key) or key for key in kept}
        # One file that names a thing twice is left as it is, to be refused.
        if len(set(proper.values())) < len(proper):
            return table
        moved.update({(*path, fold(key)): fold(name) for key, name in proper.items()})
        return {name: table[key] for key, name in proper.items()}

    def without_scales_of_removed_armies(table: dict[str, Any], _: KeyPath) -> dict[str, Any]:
        scales = (key for key in table if fold(key) not in WEIGHT_KEYS)
        gone = {key for key in scales if is_removed(key, "armies")}
        return {key: child for key, child in table.items() if key not in gone}

    data = _rewritten(layer.data, (), {("weights",)}, without_scales_of_removed_armies)
    data = _rewritten(data, (), {("units", "*")}, lambda unit, _: with_buyers_as_list(unit))
    data = _rewritten(data, (), {*_KIND_OF_KEY, ("aliases",)}, respell)
    origins = {
        tuple(moved.get(path[: index + 1], key) for index, key in enumerate(path)): origin
        for path, origin in layer.origins.items()
    }
    return Document(data, origins)


def _without_joined(keys: list[str], names: Names, former: Vocabulary | None) -> list[str]:
    """Of areas that a later layer makes one, the one whose name stays speaks for all."""
    if former is None:
        return keys
    then = {key: former.territories.get(key) for key in keys}
    chosen: dict[str | None, str | None] = {}
    for key in sorted(keys, key=lambda key: then[key] != names.get(key)):
        chosen.setdefault(names.get(key), then[key])
    return [key for key in keys if not names.get(key) or then[key] == chosen[names.get(key)]]


def without_idle_removals(
    document: Document, vocabulary: Vocabulary, formerly: Sequence[Formerly]
) -> Document:
    """`false` for a name that has no entry, or has been removed, asks for what is so already."""

    def drop(table: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        def is_known(name: str) -> bool:
            ever = chain([vocabulary], filter(None, (then() for then in formerly)))
            return any(getattr(names, _KIND_OF_KEY[_pattern(path)]).get(name) for names in ever)

        return {
            key: child for key, child in table.items() if child is not False or not is_known(key)
        }

    return Document(_rewritten(document.data, (), set(_KIND_OF_KEY), drop), document.origins)


def _rewritten(
    table: dict[str, Any],
    path: KeyPath,
    wanted: set[KeyPath],
    rewrite: Callable[[dict[str, Any], KeyPath], dict[str, Any]],
) -> dict[str, Any]:
    inner = {
        key: _rewritten(child, (*path, fold(key)), wanted, rewrite)
        if isinstance(child, dict)
        else child
        for key, child in table.items()
    }
    return rewrite(inner, path) if _pattern(path) in wanted else inner


def _pattern(path: KeyPath) -> KeyPath:
    """With a star for each name on the way."""
    if path[:1] not in (("units",), ("events",), ("terrain",)) or not path[1:]:
        return path
    return (path[0], "*", *path[2:4], *("*" for _ in path[4:]))
