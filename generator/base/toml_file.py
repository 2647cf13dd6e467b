"""TOML files as data that remembers where each value was written."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from generator.base.cache import cached
from generator.base.diagnostics import Faults, Place, refusal
from generator.base.misplaced_keys import key_paths, misplacement
from generator.base.names import fold
from generator.base.suggestions import nearest_name, unknown_name
from generator.base.text import read_text
from generator.base.toml_faults import code_of, message_of, syntax_fault
from generator.base.toml_lines import KeyPath, key_lines


class TomlTable(BaseModel):
    """A table of a TOML file. Its keys may be written in any letter case."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
    )

    @model_validator(mode="wrap")
    @classmethod
    def _match_keys(cls, data: Any, validate: Any) -> Any:
        keys = {field.alias or name: field for name, field in cls.model_fields.items()}
        if isinstance(data, str | int | float):
            listed = ", ".join(keys)
            message = f"should be a table: set one of its keys ({listed}), or false to remove it"
            raise PydanticCustomError("table", "{message}", {"message": message})
        if not isinstance(data, dict):
            return validate(data)
        switches = {key for key, field in keys.items() if field.annotation in (bool, bool | None)}
        by_folded = {fold(key): key for key in keys}
        matched: dict[str, Any] = {}
        errors: list[InitErrorDetails] = []
        for written, value in data.items():
            key = by_folded.get(fold(written))
            if key is None:
                errors.append(_error((written,), unknown_name("key", written, keys), value))
            elif value is not False or key in switches:
                # For any other key, `false` asks that it be left out, as it may be already.
                matched[key] = value
        try:
            table = validate(matched)
        except ValidationError as invalid:
            errors += [_error(e["loc"], message_of(e), e["input"]) for e in invalid.errors()]
        if errors:
            raise ValidationError.from_exception_data(cls.__name__, errors)
        return table


AnyTable = TypeVar("AnyTable", bound=BaseModel)


class Origin(NamedTuple):
    place: Place
    folder: Path


@dataclass(frozen=True)
class Document:
    """Parsed TOML. `origins` is keyed by folded key paths, and holds the empty path."""

    data: dict[str, Any]
    origins: Mapping[KeyPath, Origin]

    def place(self, *keys: str | int) -> Place:
        """Where the value was written, or else the nearest table around it."""
        found = self._origin(keys).place
        return Place(found.file, found.line, keys=keys)

    def folder(self, *keys: str | int) -> Path:
        """The folder of the file that gave the value; file names in it are relative to that."""
        return self._origin(keys).folder

    def validate(
        self, model: type[AnyTable], faults: Faults, context: object = None
    ) -> AnyTable | None:
        try:
            return model.model_validate(self.data, context=context)
        except ValidationError as invalid:
            for error in invalid.errors():
                place, message = self.place(*error["loc"]), message_of(error)
                if message.startswith("unknown key"):
                    is_in_a_file, is_near = place.line is not None, "the nearest is" in message
                    message = misplacement(model, error["loc"], is_in_a_file, is_near) or message
                elif slip := self._misspelt_entry(model, error):
                    place, message = slip
                faults.add(code_of(message), place, message)
            return None

    def _misspelt_entry(
        self, model: type[BaseModel], error: ErrorDetails
    ) -> tuple[Place, str] | None:
        """A variant's change to an inherited table, under a name that is not quite its own."""
        is_removal = error["input"] is False
        if not (is_removal or message_of(error).endswith(" is missing")):
            return None
        *path, name = error["loc"] if is_removal else (error["loc"][:-1] or ("",))
        table: Any = self.data
        for key in path:
            table = value_of(table, str(key))
        if (*path, "NAME") not in {keys[: len(path) + 1] for keys in key_paths(model)}:
            return None
        place = self.place(*path, name)
        others = [key for key in table or () if self.place(*path, key).file != place.file]
        if not (is_removal or nearest_name(str(name), others)):
            return None
        return place, unknown_name(f"entry of [{'.'.join(map(str, path))}]", str(name), others)

    def _origin(self, keys: KeyPath) -> Origin:
        # Pydantic puts the names of union members into a path; those are stepped over.
        known: KeyPath = ()
        for key in fold_path(keys):
            if (*known, key) in self.origins:
                known = (*known, key)
        return self.origins[known]


def value_of(table: object, key: str) -> Any:
    """From a table that has not been validated, where the key may be in any spelling."""
    entries = table.items() if isinstance(table, dict) else ()
    return next((value for name, value in entries if fold(name) == fold(key)), None)


def fold_path(keys: KeyPath) -> KeyPath:
    return tuple(fold(key) if isinstance(key, str) else key for key in keys)


def read_toml(path: Path) -> Document:
    return parse_toml(path, read_text(path))


# A build reads a variant's ancestors again, to tell what differs from its parent.
@lru_cache(maxsize=16)
def parse_toml(path: Path, text: str) -> Document:
    data, lines = cached("toml", text, lambda: _parsed(path, text))
    file, folder = str(path), path.parent
    at_line = {line: Origin(Place(file, line), folder) for line in {None, *lines.values()}}
    return Document(
        data, {(): at_line[None]} | {keys: at_line[line] for keys, line in lines.items()}
    )


def _parsed(path: Path, text: str) -> tuple[dict[str, Any], dict[KeyPath, int]]:
    """The data, and the line of each folded key path."""
    try:
        data = tomllib.loads(text)
        written = key_lines(text)
    except RecursionError:
        raise refusal("over-limit", Place(str(path)), "brackets are nested too deeply") from None
    except ValueError as error:
        raise refusal("syntax", *syntax_fault(path, text, str(error))) from None
    faults = Faults()
    lines: dict[KeyPath, int] = {}
    for keys, line in written.items():
        if first := lines.get(fold_path(keys)):
            message = f'the key "{keys[-1]}" is already on line {first}'
            faults.add("given-twice", Place(str(path), line), message)
        lines.setdefault(fold_path(keys), line)
    faults.raise_if_any()
    return data, lines


def _error(location: KeyPath, message: str, value: Any) -> InitErrorDetails:
    described = PydanticCustomError("described", "{message}", {"message": message})
    return {"type": described, "loc": location, "input": value}
