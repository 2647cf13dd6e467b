"""The keys of a file as a tree of fields, read off its schema. Forms and renaming both walk it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from enum import Enum
from functools import cache
from inspect import isclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import replace
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from generator.base.names import Names, fold
from generator.scenario.flag_notation import SHAPES, FlagLayer
from generator.scenario.values import AS_COLOUR

Kind = Literal[
    "table",
    "entries",
    "list",
    "number",
    "text",
    "switch",
    "choice",
    "name",
    "colour",
    "flag",
    "toml",
]
KnownNames = Mapping[str, Names]
"""A scenario's names, by their kind."""

_DEFINED_BY_KEY = {"nations": "nations", "units": "units", "land": "entries", "seas": "seas"}
_CAPITALS = {"ai": "AI", "ipc": "IPC", "re": "RE"}
_LONG_TEXT = 500


class Field(Struct, frozen=True, omit_defaults=True, rename="camel"):
    """`toml` is the kind of whatever fits no other, and is typed as in the file."""

    kind: Kind
    key: str = ""
    label: str = ""
    help: str = ""
    default: Any = None
    is_required: bool = False
    can_be_off: bool = False
    fields: tuple["Field", ...] = ()
    item: "Field | None" = None
    """Of a list, or of entries."""
    keyed_by: "Field | None" = None
    defines: bool = False
    """Whether the keys of these entries are new names, rather than references."""
    names: str = ""
    choices: tuple[str, ...] = ()
    """For text, only suggestions."""
    least: float | None = None
    most: float | None = None
    is_whole: bool = False
    is_long: bool = False
    can_be_all: bool = False
    """Whether `true` can stand for the list."""

    def child(self, key: str) -> "Field":
        if self.item:
            return self.item
        return next((field for field in self.fields if fold(field.key) == fold(key)), _UNKNOWN)

    def at(self, keys: Iterable[str]) -> "Field":
        field = self
        for key in keys:
            field = field.child(key)
        return field

    def proper_key(self, key: str, known: KnownNames) -> str:
        if self.keyed_by:
            return str(self.keyed_by.proper(key, known))
        return self.child(key).key or key

    def proper(self, value: Any, known: KnownNames) -> Any:
        """With every key and name in its proper spelling. What is wrong stays as it is."""
        if isinstance(value, dict):
            spelled = {key: self.proper_key(key, known) for key in value}
            return {
                name: self.child(key).proper(value[key], known)
                for key, name in spelled.items()
                if key == name or name not in value
            }
        if self.kind == "list" and self.item and isinstance(value, list | str):
            items = value if isinstance(value, list) else re.split(r"\s*,\s*", value)
            return [self.item.proper(item, known) for item in items]
        names = Names("", self.choices) if self.kind == "choice" else known.get(self.names)
        return (names and isinstance(value, str) and names.get(value)) or value


_UNKNOWN = Field("toml")


@cache
def fields_of(model: type[BaseModel]) -> Field:
    whole = _table(model)
    return replace(whole, fields=tuple(map(_with_definitions, whole.fields)))


def _with_definitions(field: Field) -> Field:
    if field.kind == "entries" and field.key in _DEFINED_BY_KEY:
        return replace(
            field, defines=True, keyed_by=Field("text", names=_DEFINED_BY_KEY[field.key])
        )
    return field


def _table(model: type[BaseModel]) -> Field:
    fields = tuple(_keyed(info.alias or name, info) for name, info in model.model_fields.items())
    return Field("table", help=_plain(model.__doc__ or ""), fields=fields)


def _plain(text: str) -> str:
    return " ".join(text.replace("`", "").split())


def _keyed(key: str, info: FieldInfo) -> Field:
    field = _field(info.annotation, [info])
    words = " ".join(_CAPITALS.get(word, word) for word in key.split("_"))
    is_plain = isinstance(info.default, str | int | float | tuple)
    return replace(
        field,
        key=key,
        label=words[0].upper() + words[1:],
        help=_plain(info.description or field.help),
        default=info.default if is_plain else None,
        is_required=info.is_required(),
    )


def _field(annotation: Any, marks: Sequence[Any] = ()) -> Field:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _field(inner[0], [*inner[1:], *marks])
    marks = [part for mark in marks for part in (mark, *getattr(mark, "metadata", ()))]
    if origin in (Union, UnionType):
        return _union(inner, marks)
    if origin is dict:
        return Field("entries", keyed_by=_field(inner[0]), item=_field(inner[1]))
    if origin is tuple:
        return _list(inner)
    if isclass(annotation) and issubclass(annotation, BaseModel):
        return _table(annotation)
    if isclass(annotation) and issubclass(annotation, Enum):
        return Field("choice", choices=tuple(str(member.value) for member in annotation))
    if origin is Literal:
        return Field("choice", choices=tuple(map(str, inner)))
    if annotation in (int, float):
        least, most = _mark(marks, "ge"), _mark(marks, "le")
        return Field("number", least=least, most=most, is_whole=annotation is int)
    if annotation in (str, date):
        return _text(marks)
    return Field("flag" if annotation is FlagLayer else "switch" if annotation is bool else "toml")


def _union(members: tuple[Any, ...], marks: Sequence[Any]) -> Field:
    fields = [_field(member, marks) for member in members if member is not NoneType]
    if [field.kind for field in fields] == ["switch", "list"]:
        return replace(fields[1], can_be_all=True)
    return replace(_UNKNOWN if fields[1:] else fields[0], can_be_off=NoneType in members)


def _list(members: tuple[Any, ...]) -> Field:
    item = _field(members[0])
    if item.kind == "flag":
        return Field("flag", choices=SHAPES)
    is_plain = item.kind in ("name", "choice", "text") or members[-1] is Ellipsis
    return Field("list", item=item) if is_plain and item.kind != "toml" else _UNKNOWN


def _text(marks: Sequence[Any]) -> Field:
    if names := _mark(marks, "names"):
        return Field("name", names=names)
    if any(mark is AS_COLOUR for mark in marks):
        return Field("colour")
    is_long = (_mark(marks, "max_length") or 0) > _LONG_TEXT
    return Field("text", choices=tuple(_mark(marks, "examples") or ()), is_long=is_long)


def _mark(marks: Sequence[Any], name: str) -> Any:
    """The last, since it narrows those before it."""
    values = (getattr(mark, name, None) for mark in reversed(marks))
    return next((value for value in values if value is not None), None)
