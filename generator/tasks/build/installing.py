"""Puts a map where TripleA finds it.

It goes in as a folder: every version reads that, while 2.7 erases a folder to unpack a zip.
"""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir, mkdtemp

from filelock import FileLock

from generator.base.diagnostics import Diagnostic
from generator.base.saving import writing_to
from generator.tasks.build.earlier_maps import (
    MapSource,
    earlier_maps,
    first_source,
    refuse_to_replace,
)
from generator.tasks.build.saved_games import broken_saves, way_back
from generator.triplea.write.archive import MANIFEST, with_manifest

_WORKSHOP, _NEW, _OLD, _OWNER = ".installing-", "new", "old-", "maps-folder.txt"
_REPLACED, _OUTDATED = "-replaced", "outdated"


def install_files(
    map_id: str, files: Mapping[str, bytes], maps_dir: Path, origin: MapSource, force: bool
) -> tuple[Path, list[Diagnostic]]:
    """The map's folder, and the warnings about games saved with the map that was there."""
    target, contents = maps_dir / map_id, with_manifest(files)
    contents[MANIFEST] += origin.manifest_line.encode()
    with writing_to(maps_dir):
        maps_dir.mkdir(parents=True, exist_ok=True)
        with _workshop(maps_dir) as workshop:
            earlier = earlier_maps(map_id, maps_dir)
            refuse_to_replace(earlier, map_id, files["map.yml"], origin, force)
            needed, warnings = _needed_by_saves(earlier, files, target)
            _write_tree(workshop / _NEW, contents)
            for path in earlier:
                path.rename(workshop / f"{_OLD}{path.name}")
            (workshop / _NEW).rename(target)
            if needed:
                kept = _set_aside(workshop, needed.name, maps_dir)
                warnings.append(way_back(target, kept))
    return target, warnings


def _needed_by_saves(
    earlier: list[Path], files: Mapping[str, bytes], target: Path
) -> tuple[Path | None, list[Diagnostic]]:
    for path in earlier:
        if warnings := broken_saves(path, files, target):
            return path, warnings
    return None, []


def _set_aside(workshop: Path, name: str, maps_dir: Path) -> Path | None:
    """The user may have no way to make that map again. Only the last of each name is kept."""
    kept = Path(f"{maps_dir.resolve()}{_REPLACED}", name)
    if first_source(kept):
        return None
    try:
        kept.parent.mkdir(exist_ok=True)
        if kept.exists():
            kept.rename(workshop / _OUTDATED)
        return (workshop / f"{_OLD}{name}").rename(kept)
    except OSError:
        return None


def _write_tree(top: Path, files: Mapping[str, bytes]) -> None:
    for folder in {name.rpartition("/")[0] for name in files}:
        (top / folder).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        with open(f"{top}/{name}", "wb") as file:
            file.write(content)


@contextmanager
def _workshop(maps_dir: Path) -> Iterator[Path]:
    """A scratch folder on the same disk, if possible where TripleA will not take it for a map.

    One install works at a time, so any other such folder was left by one that was killed.
    """
    maps_dir = maps_dir.resolve()
    beside = maps_dir.parent
    lock = f"triplea-generator-{sha256(os.fsencode(beside)).hexdigest()[:16]}.lock"
    with FileLock(Path(gettempdir(), lock), mode=0o666):
        for left in {*beside.glob(f"{_WORKSHOP}*"), *maps_dir.glob(f"{_WORKSHOP}*")}:
            owner = left / _OWNER
            if not owner.is_file() or owner.read_bytes() == os.fsencode(maps_dir):
                _clear_away(left, maps_dir)
        try:
            home = beside if beside.stat().st_dev == maps_dir.stat().st_dev else maps_dir
            folder = Path(mkdtemp(prefix=_WORKSHOP, dir=home))
        except OSError:
            folder = Path(mkdtemp(prefix=_WORKSHOP, dir=maps_dir))
        try:
            (folder / _OWNER).write_bytes(os.fsencode(maps_dir))
            yield folder
        finally:
            _clear_away(folder, maps_dir)


def _clear_away(workshop: Path, maps_dir: Path) -> None:
    """If the new map never took its place, the earlier ones go back first."""
    for moved in list(workshop.glob(f"{_OLD}*")) if (workshop / _NEW).exists() else ():
        if not (place := maps_dir / moved.name.removeprefix(_OLD)).exists():
            moved.rename(place)
    if not first_source(workshop):
        shutil.rmtree(workshop, ignore_errors=True)
