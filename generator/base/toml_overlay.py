"""Lays a variant's TOML, or a `--set`, over that of its parent."""

import re
import tomllib
from pathlib import Path
from typing import Any

from generator.base.diagnostics import Place, refusal
from generator.base.names import fold
from generator.base.toml_file import Document, Origin
from generator.base.toml_lines import KeyPath, split_key

MAX_KEY_DEPTH = 20


def overlay(parent: Document, child: Document) -> Document:
    """Tables merge, `false` removes a table or a setting, and other values replace."""
    replaced: set[KeyPath] = set()

    def merge(under: dict[str, Any], over: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        merged = dict(under)
        spelling = {fold(key): key for key in under}
        for written, value in over.items():
            key = spelling.get(fold(written), written)
            inherited = under.get(key)
            if isinstance(inherited, dict) and isinstance(value, dict):
                merged[key] = merge(inherited, value, (*path, fold(key)))
                continue
            replaced.add((*path, fold(key)))
            if value is False and not isinstance(inherited, bool | None):
                del merged[key]
            else:
                merged[key] = value
        return merged

    data = merge(parent.data, child.data, ())
    kept = {
        path: origin
        for path, origin in parent.origins.items()
        if not any(path[:length] in replaced for length in range(1, len(path) + 1))
    }
    return Document(data, kept | dict(child.origins))


def setting(key: str, value: object, folder: Path) -> Document:
    """One dotted key as a document. Text is read as TOML would read it, with quotes optional."""
    place = Place(f"--set {key}")
    try:
        keys = split_key(key)
    except ValueError:
        keys = ()
    if not keys or not all(map(fold, keys)) or len(keys) > MAX_KEY_DEPTH:
        raise refusal("bad-argument", place, f'"{key}" is not a key like weights.multiplier')
    if fold(keys[0]) in ("format", "extends"):
        raise refusal("bad-argument", place, f'"{key}" can be given only in scenario.toml')
    # TOML would read the colour 11e233 as a number.
    is_colour = "colour" in fold(key) and re.fullmatch("[0-9a-fA-F]{6}", str(value))
    data: Any = read_value(value, place) if isinstance(value, str) and not is_colour else value
    for part in reversed(keys):
        data = {part: data}
    folded = tuple(map(fold, keys))
    origin = Origin(place, folder)
    return Document(data, {folded[:length]: origin for length in range(1, len(keys) + 1)})


def read_value(text: str, place: Place) -> object:
    text = text.strip()
    if text.casefold() in ("true", "false"):
        return text.casefold() == "true"
    if re.fullmatch(r"\d+,\d{3}", text):
        raise refusal(
            "invalid-value",
            place,
            f'"{text}" could be thousands or decimals; write decimals with a point',
        )
    if re.fullmatch(r"\d+,\d+", text):
        text = text.replace(",", ".")
    try:
        (value,) = tomllib.loads(f"value = {text}").values()
    except (ValueError, RecursionError):
        # A shell strips the quotes from the items of a list.
        if text.startswith("[") and text.endswith("]"):
            return [item.strip() for item in text[1:-1].split(",")]
        return text
    return value
