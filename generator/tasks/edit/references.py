"""Follows a name that is changed or removed into every setting that mentions it."""

from collections.abc import Collection
from typing import Any, NamedTuple

from generator.base.toml_editing import Keys
from generator.tasks.edit.fields import Field
from generator.tasks.edit.layer import TomlLayer, dig


class NameChange(NamedTuple):
    kinds: Collection[str]
    old: str
    new: str | None
    is_join: bool = False
    """Whether the old name lives on as another spelling, so that inherited settings may keep it."""


def follow(layer: TomlLayer, change: NameChange) -> None:
    _in_table(layer, (), layer.shape, change)


def _in_table(layer: TomlLayer, keys: Keys, field: Field, change: NameChange) -> bool:
    """False if the table has lost something that it cannot do without."""
    is_whole = True
    for key in list(layer.get(*keys)):
        path, inner = (*keys, key), field.child(key)
        if not _in_value(layer, path, inner, change):
            if inner.is_required and keys:
                is_whole = False
            else:
                layer.put(path, None)
    if field.keyed_by and field.keyed_by.names in change.kinds and not field.defines:
        _in_keys(layer, keys, change)
    return is_whole


def _in_value(layer: TomlLayer, keys: Keys, field: Field, change: NameChange) -> bool:
    value = layer.get(*keys)
    if isinstance(value, dict):
        return _in_table(layer, keys, field, change)
    if (field.item or field).names not in change.kinds:
        return True
    if change.old not in (names := value if isinstance(value, list) else [value]):
        return True
    renamed = (change.new if name == change.old else name for name in names)
    wanted: Any = [name for name in dict.fromkeys(renamed) if name]
    if not wanted and (field.is_required or not field.item):
        return False
    if not change.is_join or len(wanted) < len(names) or dig(layer.own, keys) is not None:
        layer.put(keys, wanted if isinstance(value, list) else wanted[0])
    return True


def _in_keys(layer: TomlLayer, table: Keys, change: NameChange) -> None:
    """An inherited entry follows a join, and lapses with a name that is gone, by itself."""
    old = (*table, change.old)
    value, is_own = layer.get(*old), dig(layer.own, old) is not None
    if change.new and value is not None and layer.get(*table, change.new) is None:
        if is_own:
            layer.rename(old, change.new)
        if not change.is_join:
            layer.put((*table, change.new), value)
    elif is_own:
        layer.reset(old)
