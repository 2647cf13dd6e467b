"""Reads a text file however an editor or a spreadsheet saved it."""

import re
from pathlib import Path

from generator.base.cache import cached
from generator.base.diagnostics import Diagnostic, Place, diagnostic, refusal

MAX_FILE_BYTES = 5_000_000

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "cp1252"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_OFFICE_FILE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOS_END_OF_FILE = b"\x1a"


def read_text(path: Path) -> str:
    """The file's text, with `\\n` for every kind of line end."""
    return decode_text(read_bytes(path), Place(str(path)))


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():
            raise refusal("file-not-found", place, "this is not a file")
        with path.open("rb") as file:
            return _within_limit(file.read(MAX_FILE_BYTES + 1), place)
    except FileNotFoundError:
        raise refusal("file-not-found", place, "there is no such file") from None
    except OSError as error:
        raise refusal(
            "unreadable-file", place, f"the file cannot be read: {error.strerror}"
        ) from None


def is_office_file(raw: bytes) -> bool:
    return raw.startswith(_OFFICE_FILE)


def decode_text(raw: bytes, place: Place) -> str:
    raw = _within_limit(raw, place).rstrip(_DOS_END_OF_FILE)
    if is_office_file(raw):
        message = "this is a workbook or a document; save it as plain text"
        raise refusal("unreadable-file", place, message)
    if (encoding := encoding_of(raw)) is None:
        raise refusal("unreadable-file", place, "this is not plain text; save the file as UTF-8")
    text = re.sub(r"\r+\n|\r", "\n", raw.decode(encoding, errors="replace").lstrip("\ufeff"))
    if stray := _CONTROL_CHARACTER.search(text):
        line = Place(place.file, text.count("\n", 0, stray.start()) + 1)
        raise refusal("unreadable-file", line, "this is not plain text; save the file as UTF-8")
    return text


def doubtful_letters(raw: bytes, file: str) -> list[Diagnostic]:
    """Only UTF says which letters it holds. For any other text, this shows how they were read."""
    raw = raw.rstrip(_DOS_END_OF_FILE)
    if raw.isascii() or is_office_file(raw) or not (encoding := encoding_of(raw)):
        return []
    text, is_utf = decode_text(raw, Place(file)), encoding.lower().startswith("utf")
    if is_utf and "\ufffd" not in text:
        return []
    lines = text.split("\n")
    doubtful = re.compile(r'[^\s,;"]*' + ("\ufffd" if is_utf else r"[^\x00-\x7f]") + r'[^\s,;"]*')
    found = [(n, word) for n, line in enumerate(lines, 1) for word in doubtful.findall(line[:2000])]
    if not found:
        return []
    words = ", ".join(f'"{word[:40]}"' for word in [*dict.fromkeys(word for _, word in found)][:5])
    message = (
        f"this file is not in UTF-8, and was read as {words}; if that is wrong, save it as UTF-8"
    )
    return [diagnostic("not-utf-8", Place(file, found[0][0]), message)]


def encoding_of(raw: bytes) -> str | None:
    def detect() -> str | None:
        import chardet

        found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES)
        return found["encoding"]

    # Loading chardet takes a tenth of a second, which a file that has not changed need not pay.
    return cached("encoding", raw, detect)


def _within_limit(raw: bytes, place: Place) -> bytes:
    if len(raw) > MAX_FILE_BYTES:
        message = f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes"
        raise refusal("over-limit", place, message)
    return raw
