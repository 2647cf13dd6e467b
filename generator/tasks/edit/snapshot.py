"""A scenario as its files stand, read as far as their faults allow."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

from generator.base.bundled import MAPS
from generator.base.cache import stamp
from generator.base.diagnostics import Faults, InputError, Place
from generator.base.folders import find_file
from generator.base.names import Names
from generator.base.tables.files import TABLE_SUFFIXES
from generator.base.text import read_text
from generator.base.toml_file import Document
from generator.scenario.boards.hexes_file import read_hexes
from generator.scenario.boards.hexes_tables import Hexes
from generator.scenario.boards.regions_file import RegionsFile, read_regions
from generator.scenario.boards.regions_tables import Regions
from generator.scenario.campaign.tables import CampaignFile
from generator.scenario.inheritance import (
    BOARD_FILE,
    SCENARIO_FILE,
    read_chain,
    top_level,
)
from generator.scenario.source import Source, read_source
from generator.scenario.strategic.load import Reading, read_despite_faults
from generator.scenario.strategic.tables import ScenarioFile
from generator.tasks.edit.fields import Field, KnownNames, fields_of
from generator.tasks.edit.layer import TomlLayer

TEXT_SUFFIXES = (".toml", ".csv")
_SOURCE_SUFFIXES = (*TABLE_SUFFIXES, ".toml", ".geojson", ".json", ".j2", ".png", ".txt")


class Snapshot:
    """Each part is read when it is first asked for."""

    def __init__(self, source: Source) -> None:
        self.source, self.folder = source, source.folders[0]
        self.is_on_hexes = source.board_kind == "hexes"
        self.faults = Faults()
        """Those that the parts read so far have shown."""

    @cached_property
    def regions(self) -> RegionsFile | None:
        return None if self.is_on_hexes else read_regions(self.source.board, self.faults, True)

    @cached_property
    def reading(self) -> Reading | None:
        with self.faults.collecting():
            if self.regions:
                return read_despite_faults(self.source, self.regions, self.faults)
        return None

    @cached_property
    def known(self) -> KnownNames:
        if self.is_on_hexes:
            return self._known_on_hexes()
        if not (self.reading and self.regions):
            return {}
        vocabulary, board = self.reading.vocabulary, self.regions
        known = {kind.name: getattr(vocabulary, kind.name) for kind in fields(vocabulary)}
        drawn = (*board.land, *board.impassable)
        of_the_board = {"drawn": drawn, "entries": board.tables.land, "seas": board.seas}
        return known | {kind: Names(kind, names) for kind, names in of_the_board.items()}

    def layer(self, name: str) -> TomlLayer:
        file = find_file(self.folder, name)
        documents: Sequence[Document | None] = self.source.boards
        if name == SCENARIO_FILE:
            documents = [link.document for link in self.source.chain]
        return TomlLayer(
            Place(str(file or self.folder / name)),
            read_text(file) if file else "",
            filter(None, reversed(documents[1:])),
            self.shape(name),
            self.known,
        )

    def shape(self, name: str) -> Field:
        if name == BOARD_FILE:
            return fields_of(Hexes if self.is_on_hexes else Regions)
        return fields_of(CampaignFile if self.is_on_hexes else ScenarioFile)

    def _known_on_hexes(self) -> KnownNames:
        board, armies = (
            read_hexes(self.source.board, Faults()),
            top_level(self.source.document, "armies"),
        )
        return {
            "countries": Names("country", board.countries if board else ()),
            "rivers": Names("river", board.rivers if board else ()),
            "armies": Names("army", armies if isinstance(armies, dict) else ()),
        }


def snapshot_of(folder: Path) -> Snapshot:
    """An edit's check, its display and the next edit all share one reading of the files."""
    snapshot = _read(folder, revision := revision_of(folder))
    if revision != revision_of(folder):
        _read.cache_clear()
    return snapshot


@lru_cache(maxsize=2)
def _read(folder: Path, _revision: str) -> Snapshot:
    snapshot = Snapshot(read_source(folder, {}, None, Faults()))
    _ = snapshot.known  # Now, while the files are still of this revision.
    return snapshot


def is_bundled(folder: Path) -> bool:
    return folder.resolve().is_relative_to(MAPS.resolve())


def revision_of(folder: Path) -> str:
    """Changes whenever a file of the scenario does, or of one that it extends."""
    folders = [folder]
    with suppress(InputError, OSError):
        folders = [link.folder for link in read_chain(folder)]
    digest = sha256()
    for file in (file for folder in folders for file in source_files(folder)):
        with suppress(OSError):
            # Two quick saves can leave a file with the same size and time.
            is_typed = file.suffix.casefold() in TEXT_SUFFIXES and not is_bundled(file.parent)
            digest.update(
                repr((file.name, file.read_bytes() if is_typed else stamp(file))).encode()
            )
    return digest.hexdigest()[:20]


def source_files(folder: Path) -> list[Path]:
    found = []
    with suppress(OSError):
        for entry in sorted(folder.iterdir()):
            has_parts = entry.name.casefold() in ("units", "templates") and entry.is_dir()
            found += sorted(entry.iterdir()) if has_parts else [entry]
    return [
        file
        for file in found
        if file.suffix.casefold() in _SOURCE_SUFFIXES and not file.name.startswith((".", "~"))
    ]
