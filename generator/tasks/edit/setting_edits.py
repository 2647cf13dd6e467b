"""Edits of single settings, of the entries of a table, and of a file's whole text."""

from hashlib import sha256
from typing import Any, Literal

from generator.base.diagnostics import Place
from generator.base.folders import find_file
from generator.base.names import fold, identifier, territory_name
from generator.base.text import read_text
from generator.base.toml_editing import Keys
from generator.base.toml_overlay import read_value
from generator.model.silhouettes import SILHOUETTES
from generator.tasks.edit.edit import Edit
from generator.tasks.edit.layer import dig
from generator.tasks.edit.ownership import change_name, hand_over, home_of, land_of
from generator.tasks.edit.snapshot import TEXT_SUFFIXES
from generator.tasks.edit.starters import starter
from generator.tasks.edit.working_copy import WorkingCopy

TomlFile = Literal["scenario.toml", "board.toml"]
_DEFINED = ("nations", "units")
_NAME_RULES = {"nations": territory_name, "units": identifier, "terrain": identifier}


class _OfKey(Edit, kw_only=True):
    keys: Keys
    file: TomlFile = "scenario.toml"

    def __post_init__(self) -> None:
        if not all(map(fold, self.keys or ("",))):
            raise ValueError("a name needs a letter or a digit")

    @property
    def subject(self) -> str:
        return " \u203a ".join(key.replace("_", " ") for key in self.keys)

    @property
    def defined_kind(self) -> str | None:
        """If the key is a nation or a unit of the scenario."""
        return self.keys[0] if len(self.keys) == 2 and self.keys[0] in _DEFINED else None


class Put(_OfKey):
    """No value removes the key, even an inherited one."""

    value: Any = None
    is_toml: bool = False
    """Whether the value is text that is to be read as in a file."""

    def apply(self, copy: WorkingCopy) -> str:
        layer = copy.layer(self.file)
        value = read_value(str(self.value), Place(self.subject)) if self.is_toml else self.value
        if self.file == "scenario.toml" and not copy.before.is_on_hexes:
            self._make_way(copy, value)
        layer.put(self.keys, value)
        if value is None and self.defined_kind:
            change_name(copy, self.defined_kind, self.keys[1], None)
        return f"{'Remove' if value is None else 'Change'} {self.subject}"

    def _make_way(self, copy: WorkingCopy, value: Any) -> None:
        match self.keys:
            case ("nations", nation, "territories") if isinstance(value, list):
                for area in value:
                    if home_of(copy, area) not in (None, nation):
                        hand_over(copy, area, nation)
            case ("nations", nation) if value is None and (land := land_of(copy, nation)):
                copy.refuse(f'{nation} still holds "{land[0]}"; give its land to others first')
            case ("nations" | "units" | "aliases", *_):
                # The force table may call things by their codes, players, cities or aliases.
                copy.changes_names = True


class Reset(_OfKey):
    """Back to the inherited value, or the default."""

    def apply(self, copy: WorkingCopy) -> str:
        copy.layer(self.file).reset(self.keys)
        copy.changes_names = self.keys[0] in _DEFINED
        return f"Reset {self.subject}"


class Add(_OfKey):
    """A new entry of a table, or a rule that was off."""

    area: str | None = None

    def apply(self, copy: WorkingCopy) -> str:
        layer = copy.layer(self.file)
        if layer.get(*self.keys) is not None:
            copy.refuse(f'there is a "{self.keys[-1]}" already; choose another name', "given-twice")
        _check_name(copy, self.keys)
        if self.defined_kind == "nations":
            if self.area is None:
                copy.refuse("a nation needs a capital: choose an area on the map first")
            hand_over(copy, copy.name("land", self.area), self.keys[1])
        elif (inherited := dig(layer.inherited, self.keys)) is not None:
            layer.put(self.keys, inherited)
        else:
            layer.put(self.keys, starter(copy, self.keys, layer.shape.at(self.keys), self.area))
        return f"Add {self.subject}"


class RenameEntry(_OfKey):
    name: str

    def apply(self, copy: WorkingCopy) -> str:
        layer, (*table, old) = copy.layer(self.file), self.keys
        new, value = (*table, self.name.strip()), layer.get(*self.keys)
        if value is None or not fold(self.name):
            copy.refuse(f'"{old}" cannot be given the name "{self.name}"', "invalid-name")
        if layer.get(*new) is not None:
            copy.refuse(f'there is a "{new[-1]}" already; choose another name', "given-twice")
        _check_name(copy, new)
        if dig(layer.inherited, self.keys) is None:
            layer.rename(self.keys, new[-1])
        else:
            layer.put(new, value)
            layer.put(self.keys, None)
        if self.defined_kind == "units" and "picture" not in value and new[-1] not in SILHOUETTES:
            layer.put((*new, "picture"), old)
        if self.defined_kind:
            change_name(copy, self.defined_kind, old, new[-1])
        return f"Rename {old} to {new[-1]}"


class Rewrite(Edit):
    """A whole file, as typed."""

    file: str
    text: str
    digest: str
    """Of the text that the typing began from."""

    def apply(self, copy: WorkingCopy) -> str:
        file = find_file(copy.folder, self.file)
        if file is None or file.suffix.casefold() not in TEXT_SUFFIXES:
            copy.refuse(f'the scenario has no text file "{self.file}"', "file-not-found")
        if digest_of(read_text(file)) != self.digest:
            message = f"{file.name} has been changed meanwhile; copy your text, and open it anew"
            copy.refuse(message, "changed-meanwhile")
        copy.texts[file.name] = self.text
        return f"Edit {file.name}"


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]


def _check_name(copy: WorkingCopy, keys: Keys) -> None:
    try:
        _NAME_RULES.get(".".join(keys[:-1]), str)(keys[-1])
    except ValueError as error:
        copy.refuse(str(error), "invalid-name")
