"""Reads Java properties files, such as map.properties."""

import codecs
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

_KEY_AND_VALUE = re.compile(r"((?:\\.|[^\\=: \t\f])*+)[ \t\f]*+[=:]?[ \t\f]*+(.*)", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "f": "\f"}


class Property(NamedTuple):
    value: str
    line: int


@dataclass
class PropertiesFile:
    """The entries by key, and what the engine would stumble over."""

    entries: dict[str, Property] = field(default_factory=dict)
    replaced: list[tuple[str, Property]] = field(default_factory=list)
    """Those to which a later line gives another value."""
    bad_escapes: list[int] = field(default_factory=list)
    """The lines with a backslash and u, but no four hex digits."""
    marked_key: str | None = None
    """The key that follows a byte-order mark, which Java takes for a part of it."""


def read_properties(raw: bytes) -> dict[str, Property]:
    return parse_properties(raw).entries


def read_values(raw: bytes) -> dict[str, str]:
    return {key: entry.value for key, entry in read_properties(raw).items()}


def colour_of(player: str, values: Mapping[str, str]) -> str | None:
    """As #rrggbb, if the `values` of map.properties give the player a sound one."""
    digits = values.get(f"color.{player}", "").strip()
    return f"#{digits}" if re.fullmatch("[0-9a-fA-F]{6}", digits) else None


def parse_properties(raw: bytes) -> PropertiesFile:
    file = PropertiesFile()
    lines = enumerate(raw.removeprefix(codecs.BOM_UTF8).splitlines(), 1)
    for number, first in lines:
        parts = [first.lstrip()]
        if not parts[0] or parts[0].startswith((b"#", b"!")):
            continue
        while (len(parts[-1]) - len(parts[-1].rstrip(b"\\"))) % 2:
            parts[-1:] = [parts[-1][:-1], next(lines, (0, b""))[1].lstrip()]
        text = b"".join(parts).decode("latin-1")
        if "\\u" in text and any(escape[2] == "u" for escape in _ESCAPE.finditer(text)):
            file.bad_escapes.append(number)
        if match := _KEY_AND_VALUE.match(text):
            key, value = _unescaped(match[1]), _unescaped(match[2])
            if key in file.entries and file.entries[key].value != value:
                file.replaced.append((key, file.entries[key]))
            if number == 1 and raw.startswith(codecs.BOM_UTF8):
                file.marked_key = key
            file.entries[key] = Property(value, number)
    return file


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else _CONTROLS.get(m[2], m[2]), text)
