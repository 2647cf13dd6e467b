"""Finds an installed TripleA, and the Java to run it with."""

import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from generator.triplea.engine.errors import EngineNotFound
from generator.triplea.engine.java import Java, choose_java

Family = Literal["1.9", "2.x"]

_HOW_TO_GET = (
    "Install TripleA from https://triplea-game.org/download/ (on Debian or Ubuntu: "
    "apt-get install triplea), or name its folder with --engine or TRIPLEA_ENGINE."
)
PIP = "py -m pip" if sys.platform == "win32" else "pip"
_GAME_CLASS = "games/strategy/engine/framework/ServerGame.class"
# Version numbers have changed their form more than once, so a family is told by a class.
_FAMILY_CLASSES: dict[Family, str] = {
    "1.9": "games/strategy/engine/framework/ui/NewGameChooserModel.class",
    "2.x": "games/strategy/engine/framework/map/file/system/loader/InstalledMapsListing.class",
}
_VERSION_FILES = ("META-INF/triplea/product.properties", "META-INF/MANIFEST.MF")
_JAR_PATTERNS = ("bin/*.jar", "*.jar", "Contents/*/app/bin/*.jar")
_OLDEST_JAVA_FOR_JPYPE = 11


@dataclass(frozen=True)
class Engine:
    """An installed TripleA, with the Java that runs it."""

    jar: Path
    family: Family
    version: str
    java: Java

    def __str__(self) -> str:
        return f"TripleA {self.version} ({self.jar}) on Java {self.java.version}"


def find_engine(path: Path | None = None) -> Engine:
    """The engine at `path`, else at TRIPLEA_ENGINE, else the newest in the usual places.

    A path is TripleA's folder, its macOS application or its jar.
    """
    if path is None and (named := os.environ.get("TRIPLEA_ENGINE")):
        path = Path(named)
    jars = [
        jar
        for place in ([path.expanduser()] if path else usual_places())
        for jar in _engine_jars(place)
    ]
    if not jars:
        where = f'at "{path}"' if path else "in the usual places"
        raise EngineNotFound(f"There is no TripleA {where}. {_HOW_TO_GET}")
    if find_spec("jpype") is None:
        raise EngineNotFound(f"Driving TripleA needs JPype: {PIP} install jpype1")
    engines, reasons = [], []
    for jar in jars:
        try:
            engines.append(_read_engine(jar))
        except EngineNotFound as reason:
            reasons.append(str(reason))
    if not engines:
        raise EngineNotFound("\n".join(reasons))
    return max(engines, key=lambda engine: [int(n) for n in re.findall(r"\d+", engine.version)])


def usual_places() -> Iterator[Path]:
    home = Path.home()
    parents = [home, home / "Applications", Path("/Applications")]
    parents += map(Path, ("/opt", "/usr/local", "/usr/share/games"))
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if folder := os.environ.get(variable):
            parents += [Path(folder), Path(folder, "Programs")]
    for parent in parents:
        for place in sorted(parent.glob("[Tt]riple[Aa]*")):
            yield place
            yield from sorted(place.glob("[Tt]riple[Aa]*"))


def _engine_jars(place: Path) -> list[Path]:
    files = [place, *(jar for pattern in _JAR_PATTERNS for jar in sorted(place.glob(pattern)))]
    return list(dict.fromkeys(file.resolve() for file in files if _holds_engine(file)))


def _holds_engine(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as jar:
            return bool(jar.read(_GAME_CLASS))
    except (OSError, KeyError, zipfile.BadZipFile, zlib.error):
        return False


def _read_engine(file: Path) -> Engine:
    with zipfile.ZipFile(file) as jar:
        names = set(jar.namelist())
        texts = b"\n".join(jar.read(name) for name in _VERSION_FILES if name in names)
        # Bytes 6 and 7 of a class hold the number of its format: the Java version plus 44.
        compiled_for = int.from_bytes(jar.read(_GAME_CLASS)[6:8]) - 44
    family = next((name for name, marker in _FAMILY_CLASSES.items() if marker in names), None)
    if family is None:
        raise EngineNotFound(
            f'The TripleA at "{file}" cannot be driven: it takes 1.9.0.0.7062, 2.6 or later. '
            + _HOW_TO_GET
        )
    stated = re.search(rb"^(?:version *=|TripleA-Version:) *([1-9][\d.+-]*\d)", texts, re.MULTILINE)
    version = stated[1].decode() if stated else family
    minimum = max(compiled_for, _OLDEST_JAVA_FOR_JPYPE)
    java = choose_java(_preferred_javas(file), minimum)
    if java is None:
        raise EngineNotFound(
            f'TripleA {version} at "{file}" needs Java {minimum} or later. Install it from '
            "https://adoptium.net/, or name its folder with JAVA_HOME."
        )
    return Engine(file, family, version, java)


def _preferred_javas(jar: Path) -> Iterator[Path]:
    root = jar.parent.parent
    yield root / "jre"
    yield root / ".install4j/jre.bundle"
    for contents in (folder for folder in jar.parents if folder.name == "Contents"):
        yield from sorted(contents.glob("*/jre.bundle"))
    if home := os.environ.get("JAVA_HOME"):
        yield Path(home)
