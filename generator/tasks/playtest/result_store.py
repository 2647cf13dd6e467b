"""Keeps each game on disk as it arrives, so that a study can go on where it stopped."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from hashlib import sha256
from json import dumps
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from generator.base.saving import replace_file, writing_to
from generator.tasks.playtest.job import GameJob, Played, Record

_RECORD = TypeAdapter(Record)
_SETTINGS = TypeAdapter(dict[str, str])
_SETTINGS_FILE = "settings.json"


def games_folder(output: Path, id: str) -> Path:
    return output / f"{id}-playtest"


def stored_settings(study_folder: Path) -> Iterator[dict[str, str]]:
    """The changes of the scenario with which games were played. It may have changed since."""
    for file in sorted(study_folder.glob(f"*/{_SETTINGS_FILE}")):
        with suppress(OSError, ValidationError):
            yield _SETTINGS.validate_json(file.read_bytes())


class ResultStore:
    """The games that can be pooled: those of one map, AI, limit of rounds and engine."""

    def __init__(
        self, study_folder: Path, job: GameJob, engine_version: str, settings: Mapping[str, object]
    ) -> None:
        terms = repr((job.players, job.ai, job.rounds, engine_version)).encode()
        self.folder = study_folder / sha256(job.archive + terms).hexdigest()[:12]
        self._settings = {key: str(value) for key, value in settings.items()}
        with writing_to(study_folder):
            study_folder.mkdir(parents=True, exist_ok=True)

    def numbers(self) -> list[int]:
        """Of the games that were kept, finished or not."""
        written = (file.stem.removeprefix("game-") for file in self.folder.glob("game-*.json"))
        return sorted({int(digits) for digits in written if digits.isdecimal()})

    def file(self, number: int, suffix: str) -> Path:
        return self.folder / f"game-{number:03}{suffix}"

    def finished(self, number: int) -> Record | None:
        """None for a game that is missing, damaged or failed, and is therefore played again."""
        try:
            record = _RECORD.validate_json(self.file(number, ".json").read_bytes())
            record.history = self.file(number, ".txt").read_text(encoding="utf-8").splitlines()
        except (OSError, UnicodeError, ValidationError):
            return None
        is_whole = record.history and len(record.positions) > 1
        return record if is_whole and record.failure is None else None

    def keep(self, number: int, played: Played) -> None:
        record = played.record
        log = "\n".join(filter(None, [record.failure, played.log]))
        # The record comes last, as it is what marks a game as kept.
        contents = {
            ".txt": "".join(f"{line}\n" for line in record.history).encode(errors="replace"),
            ".log": log.encode(errors="replace") or None,
            ".tsvg": played.save,
            ".json": dumps(asdict(replace(record, history=[]))).encode(),
        }
        with writing_to(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            if self._settings:
                replace_file(self.folder / _SETTINGS_FILE, _SETTINGS.dump_json(self._settings))
            for suffix, content in contents.items():
                if content is None:
                    self.file(number, suffix).unlink(missing_ok=True)
                else:
                    replace_file(self.file(number, suffix), content)
