"""The files of a folder or a zip, listed within the limits and read only when asked for."""

import os
import re
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from generator.base.diagnostics import Place, refusal
from generator.triplea.read.limits import MAX_FILE_BYTES, MAX_FILES, MAX_MAP_BYTES

_LITTER = re.compile(r"(^|/)(\.git|__MACOSX|\.DS_Store|\._[^/]*)(/|$)")
_LEAVES_THE_FOLDER = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
DAMAGED_ZIP = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


@dataclass(frozen=True)
class Storage:
    """`sizes` has every file, by its path with forward slashes."""

    sizes: dict[str, int]
    read: Callable[[str], bytes]


@contextmanager
def _reading(path: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal(
            "unreadable-file", Place(str(path)), f"this cannot be read: {error.strerror}"
        ) from None


def file_storage(file: Path) -> Storage:
    with _reading(file):
        sizes = {file.name: file.stat().st_size}
    return _within_limits(file, Storage(sizes, lambda _: _read(file)))


def folder_storage(folder: Path) -> Storage:
    sizes: dict[str, int] = {}
    waiting, seen = [""], 0
    while waiting:
        prefix = waiting.pop()
        with _reading(folder / prefix), os.scandir(folder / prefix) as entries:
            for entry in entries:
                if (seen := seen + 1) > MAX_FILES:
                    raise _too_many_files(folder)
                if _LITTER.search(entry.name):
                    continue
                if entry.is_symlink() and not _is_within(entry.path, folder):
                    raise refusal(
                        "unsafe-file", Place(entry.path), "this link leads out of the map's folder"
                    )
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(f"{prefix}{entry.name}/")
                elif entry.is_file():
                    sizes[prefix + entry.name] = entry.stat().st_size
    return _within_limits(folder, Storage(sizes, lambda path: _read(folder / path)))


@contextmanager
def zip_storage(file: Path) -> Iterator[Storage]:
    place = Place(str(file))
    with _reading(file):
        stream = file.open("rb")
    with stream:
        try:
            archive = ZipFile(stream)
        except DAMAGED_ZIP:
            raise refusal("unreadable-file", place, "this zip is damaged or incomplete") from None
        if len(archive.filelist) > MAX_FILES:
            raise _too_many_files(file)
        entries = {_entry_path(info, place): info for info in archive.filelist}

        def read(path: str) -> bytes:
            try:
                with archive.open(entries[path]) as entry:
                    # Asking for the declared size keeps a false one from filling the memory.
                    return entry.read(entries[path].file_size + 1)
            except DAMAGED_ZIP:
                raise refusal(
                    "unreadable-file", place, f'the entry "{path}" of this zip is damaged'
                ) from None

        sizes = {
            path: info.file_size
            for path, info in entries.items()
            if path and not path.endswith("/") and not _LITTER.search(path)
        }
        yield _within_limits(file, Storage(sizes, read))


def _entry_path(info: ZipInfo, place: Place) -> str:
    path = info.filename.replace("\\", "/").removeprefix("./")
    if not info.flag_bits & _UTF8_NAME:
        # Many programs write UTF-8 without saying so, and TripleA reads it as such.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    if _LEAVES_THE_FOLDER.search(path):
        raise refusal("unsafe-file", place, f'the entry "{path}" leads out of the map\'s folder')
    if stat.S_ISLNK(info.external_attr >> 16):
        raise refusal(
            "unsafe-file", place, f'the entry "{path}" is a link, which a map may not hold'
        )
    if info.flag_bits & _ENCRYPTED or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        message = f'the entry "{path}" has a password, or a compression that TripleA cannot read'
        raise refusal("unreadable-file", place, message)
    return path


def _is_within(path: str, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _read(file: Path) -> bytes:
    with _reading(file):
        return file.read_bytes()


def _too_many_files(source: Path) -> Exception:
    return refusal(
        "over-limit", Place(str(source)), f"there are more files than the limit of {MAX_FILES:,}"
    )


def _within_limits(source: Path, storage: Storage) -> Storage:
    place = Place(str(source))
    for path, size in storage.sizes.items():
        if size > MAX_FILE_BYTES:
            raise refusal(
                "over-limit",
                place,
                f'"{path}" is larger than the limit of {MAX_FILE_BYTES:,} bytes',
            )
    if sum(storage.sizes.values()) > MAX_MAP_BYTES:
        raise refusal(
            "over-limit", place, f"the map is larger than the limit of {MAX_MAP_BYTES:,} bytes"
        )
    return storage
