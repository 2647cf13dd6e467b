"""A user's text file, changed so that its encoding and its other lines stay as they were saved."""

import codecs
import re
from collections import Counter
from difflib import SequenceMatcher

from generator.base.diagnostics import Place, refusal
from generator.base.text import encoding_of

_LINE = re.compile(r"([^\r\n]*)(\r+\n|\r|\n|\Z)")
_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


def saved_like(raw: bytes, text: str, place: Place) -> bytes:
    """`text`, whose lines end in `\\n`, saved in the way that `raw` was."""
    mark, encoding = _saved_as(raw)
    body = raw[len(mark) :].rstrip(b"\x1a")
    old = _lines(body.decode(encoding, "surrogateescape"))
    new = _lines(text)
    usual = Counter(end for _, end in old if end).most_common(1) or [("\n", 0)]
    # A damaged letter was read as U+FFFD, and goes back as it came.
    as_read = [re.sub("[\udc80-\udcff]", "\ufffd", line) for line, _ in old]
    kept = SequenceMatcher(None, as_read, [line for line, _ in new], autojunk=False)
    lines = [(line, end and usual[0][0]) for line, end in new]
    for start, target, count in kept.get_matching_blocks():
        for (line, end), at in zip(
            old[start : start + count], range(target, len(new)), strict=False
        ):
            lines[at] = line, lines[at][1] and (end or lines[at][1])
    try:
        return mark + "".join(map("".join, lines)).encode(encoding, "surrogateescape")
    except UnicodeEncodeError as error:
        letter = error.object[error.start]
        message = f'this file cannot hold the letter "{letter}"; save it as UTF-8 first'
        raise refusal("unreadable-file", place, message) from None


def _saved_as(raw: bytes) -> tuple[bytes, str]:
    """The byte order mark, if any, and the encoding of what follows it."""
    if mark := next(filter(raw.startswith, _MARKED), b""):
        return mark, _MARKED[mark]
    is_plain = raw.isascii() and b"\0" not in raw
    return b"", "utf-8" if is_plain else encoding_of(raw) or "utf-8"


def _lines(text: str) -> list[tuple[str, str]]:
    return [(line, end) for line, end in _LINE.findall(text) if line or end]
