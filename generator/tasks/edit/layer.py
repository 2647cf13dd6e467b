"""A scenario's own TOML file, as it lies over what the scenario inherits."""

import tomllib
from collections.abc import Iterable
from functools import reduce
from typing import Any

from generator.base.diagnostics import Place, refusal
from generator.base.names import fold
from generator.base.toml_editing import Keys, with_key_renamed, with_value, without
from generator.base.toml_file import Document, value_of
from generator.base.toml_overlay import overlay
from generator.base.toml_writing import dotted
from generator.tasks.edit.fields import Field, KnownNames


class TomlLayer:
    """Keys and names are given in their proper spelling, however the file has them."""

    def __init__(
        self,
        place: Place,
        text: str,
        ancestors: Iterable[Document],
        shape: Field,
        known: KnownNames,
    ) -> None:
        self.place, self.shape, self._known = place, shape, known
        self.inherited = _merged(shape.proper(document.data, known) for document in ancestors)
        self._take(text)

    def get(self, *keys: str) -> Any:
        return dig(self.merged, keys)

    def put(self, keys: Keys, value: Any, even_if_inherited: bool = False) -> None:
        """Gives the key this value, or with None no value, in as few words as will do."""
        now, inherited = self.get(*keys), dig(self.inherited, keys)
        if _is_same(now, value) and not even_if_inherited:
            return
        if keys[1:] and not isinstance(self.get(*keys[:-1]), dict):
            self.put(keys[:-1], {keys[-1]: value})
        elif isinstance(value, dict) and isinstance(now, dict):
            for key in {**now, **value}:
                self.put((*keys, key), value.get(key))
        elif _is_same(inherited, value) and not even_if_inherited:
            self.reset(keys)
        elif isinstance(value, dict) and isinstance(inherited, dict):
            self.reset(keys)
            self.put(keys, value)
        else:
            self._change(
                with_value(self.text, self._written(keys), False if value is None else value)
            )

    def reset(self, keys: Keys) -> None:
        """Takes back what the file says of the key."""
        if dig(self.own, keys) is None:
            return
        self._change(without(self.text, self._written(keys)))
        table = keys[:-1]
        if table[1:] and self.get(*table) is None:
            # An empty table still turns a rule on, or names an area.
            self.put(table, {})
        elif table and dig(self.own, table) == {} and dig(self.inherited, table) is not None:
            self.reset(table)

    def rename(self, keys: Keys, name: str) -> None:
        """Of a key that the file has."""
        self._change(with_key_renamed(self.text, self._written(keys), name))

    def _change(self, text: str) -> None:
        try:
            self._take(text)
        except tomllib.TOMLDecodeError:
            message = "this file is laid out in a way that cannot take the change; type it there"
            raise refusal("syntax", self.place, message) from None

    def _take(self, text: str) -> None:
        self._raw, self.text = tomllib.loads(text), text
        self.own: dict[str, Any] = self.shape.proper(self._raw, self._known)
        self.merged = _without_blanks(_merged([self.inherited, self.own]), self.shape)

    def _written(self, keys: Keys) -> Keys:
        written, table, field = [], self._raw, self.shape
        for key in keys:
            if not isinstance(table, dict):
                message = f"{dotted(written)} should be a table"
                raise refusal("invalid-value", self.place, message)
            alike = (k for k in table if fold(field.proper_key(k, self._known)) == fold(key))
            written.append(key if key in table else next(alike, key))
            table, field = table.get(written[-1], {}), field.child(key)
        return tuple(written)


def dig(table: Any, keys: Iterable[str]) -> Any:
    for key in keys:
        table = table[key] if isinstance(table, dict) and key in table else value_of(table, key)
    return table


def _is_same(one: object, other: object) -> bool:
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _merged(layers: Iterable[dict[str, Any]]) -> dict[str, Any]:
    return reduce(overlay, (Document(data, {}) for data in layers), Document({}, {})).data


def _without_blanks(table: dict[str, Any], field: Field) -> dict[str, Any]:
    """`false` is a value of its own only for a switch."""
    return {
        key: _without_blanks(value, field.child(key)) if isinstance(value, dict) else value
        for key, value in table.items()
        if value is not False
        or field.child(key).kind in ("switch", "toml")
        or field.child(key).can_be_all
    }
