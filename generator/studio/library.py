"""The scenarios that the studio can open, and the folders of new ones."""

import re
from contextlib import suppress
from pathlib import Path
from threading import Lock

from generator.base.bundled import MAPS
from generator.base.cache import cached
from generator.base.diagnostics import InputError, Place, refusal
from generator.base.folders import find_file
from generator.base.names import unaccented
from generator.base.toml_file import read_toml
from generator.scenario.inheritance import (
    SCENARIO_FILE,
    bundled_folders,
    example_folders,
    main_scenario,
    top_level,
)
from generator.studio import work
from generator.studio.jobs import Job
from generator.studio.views.interface import BaseView
from generator.tasks.edit.snapshot import is_bundled, revision_of
from generator.tasks.new.folder import check_new_folder

PREVIEWS = MAPS / "previews"
_LONGEST_TITLE = 60


class StillPainting(Exception):
    """One picture is painted at a time. Ask again soon."""


class Card(BaseView):
    key: str
    name: str
    description: str
    is_bundled: bool


class Library:
    """The page knows a scenario only by a key, and so can name no other folder."""

    def __init__(self, working_folder: Path, opened: Path | None = None) -> None:
        self.working_folder = working_folder.resolve()
        self._opened = opened.resolve() if opened else None
        self._lock = Lock()
        self._painting: tuple[str, Job] | None = None

    def folders(self) -> dict[str, Path]:
        found = {
            f"bundled.{id}": folder
            for id, folder in (bundled_folders() | example_folders()).items()
        }
        nearby = [self.working_folder]
        with suppress(OSError):
            nearby += sorted(
                entry for entry in self.working_folder.iterdir() if not entry.is_symlink()
            )
        for kind, folder in (*(("own", folder) for folder in nearby), ("opened", self._opened)):
            with suppress(InputError):
                if folder and folder not in found.values() and find_file(folder, SCENARIO_FILE):
                    found[f"{'here' if folder == self.working_folder else kind}.{folder.name}"] = (
                        folder
                    )
        return found

    def key_of(self, folder: Path) -> str:
        return next(key for key, known in self.folders().items() if known.samefile(folder))

    def cards(self) -> list[Card]:
        """The examples are there to be read, and open only from the command line."""
        examples, main = example_folders().values(), main_scenario()
        folders = sorted(self.folders().items(), key=lambda entry: entry[1] != main)
        return [_card(key, folder) for key, folder in folders if folder not in examples]

    def new_folder(self, title: str) -> Path:
        id = "_".join(re.findall("[a-z0-9]+", unaccented(title).lower()))
        folder = self.working_folder / (id if id[:1].isalpha() else f"map_{id}")
        if not id or len(title) > _LONGEST_TITLE or not title.isprintable():
            message = (
                f"give the map a name of at most {_LONGEST_TITLE} letters, with some from A to Z"
            )
            raise refusal("invalid-name", Place("name"), message)
        if is_bundled(folder):
            message = "this is the folder of the bundled scenarios; start the studio in another"
            raise refusal("cannot-write", Place("name"), message)
        try:
            check_new_folder(folder)
        except InputError as error:
            if error.diagnostics[0].code == "cannot-write":
                raise
            message = f'the name "{title}" is taken, or cannot be that of a folder; choose another'
            raise refusal("invalid-name", Place("name"), message) from None
        return folder

    def picture(self, folder: Path) -> bytes | None:
        """None if the scenario has faults. Raises StillPainting."""
        if is_bundled(folder) and (shipped := PREVIEWS / f"{folder.name}.jpg").is_file():
            return shipped.read_bytes()
        revision = revision_of(folder)

        def make() -> bytes | None:
            with self._lock:
                painted, job = self._painting or ("", None)
                if painted != revision and not (job and job.is_running):
                    self._painting = revision, (job := Job(work.thumbnail, folder))
                if not job or job.is_running:
                    raise StillPainting
            picture: bytes | None = job.view.result
            return picture

        return cached("thumbnail", revision, make)


def _card(key: str, folder: Path) -> Card:
    card = Card(
        key, folder.name, "Its files have a fault. Open it to mend them.", is_bundled(folder)
    )
    with suppress(InputError):
        document = read_toml(find_file(folder, SCENARIO_FILE) or folder / SCENARIO_FILE)
        parent = top_level(document, "extends")
        card.name = str(top_level(document, "name") or folder.name)
        card.description = str(
            top_level(document, "description") or (f"A variant of {parent}" if parent else "")
        )
    return card
