"""An attachment: the element in which game XML says everything about one thing."""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

_SINGLE = (str, int)


class Option(NamedTuple):
    name: str
    value: str | int
    times: str | int | None = None
    """The `count` attribute, which the engine reads as the first part of the value."""


class Attachment(NamedTuple):
    name: str
    attach_to: str
    java_class: str
    kind: str
    options: tuple[Option, ...]


def joined(*parts: str | int | Iterable[str]) -> str:
    """A list as the engine writes it."""
    return ":".join([str(part) if isinstance(part, _SINGLE) else ":".join(part) for part in parts])


@lru_cache(maxsize=4096)
def words(text: str) -> str:
    """Text as part of an attachment's name; the history shows underscores as spaces."""
    return re.sub(r"[^A-Za-z0-9-]+", "_", text).strip("_")


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def distinct_words(text: str) -> str:
    """As `words`, but never the same for two texts that differ in their letters."""
    return words(text) if text.isascii() else f"{words(text)}_{digest(text)}"
