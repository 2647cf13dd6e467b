"""What one running studio holds: its open scenarios, its jobs and its helper."""

from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock
from time import monotonic

from generator.studio.helper import Helper
from generator.studio.jobs import Job
from generator.studio.library import Library
from generator.studio.session import Session
from generator.tasks.edit.editor import Editor

_MOST_OPEN = 4  # each holds its art in memory


class Studio:
    def __init__(self, working_folder: Path, opened: Path | None = None) -> None:
        self.library = Library(working_folder, opened)
        self.jobs: dict[str, Job] = {}
        self.quitting = Event()
        self.last_heard = monotonic()
        self._scratch = TemporaryDirectory(prefix="triplea-studio-", ignore_cleanup_errors=True)
        self._editors: dict[str, Editor] = {}
        self._sessions: dict[str, Session] = {}
        self._surveyor: Helper | None = None
        self._lock, self._helper_lock = Lock(), Lock()

    @property
    def scratch(self) -> Path:
        return Path(self._scratch.name)

    def session(self, key: str) -> Session:
        """Raises KeyError if there is no such scenario."""
        with self._lock:
            session = self._sessions.pop(key, None) or self._open(key)
            self._sessions[key] = session
            for other in list(self._sessions)[:-_MOST_OPEN]:
                if not any(job.is_running for job in self._sessions[other].jobs.values()):
                    self._sessions.pop(other).close()
            return session

    def keep(self, job: Job) -> Job:
        self.jobs[job.view.id] = job
        return job

    def close(self) -> None:
        for session in self._sessions.values():
            session.close()
        for job in self.jobs.values():
            job.stop()
            job.wait()
        if self._surveyor:
            self._surveyor.stop()
        self._scratch.cleanup()

    def _open(self, key: str) -> Session:
        editor = self._editors.setdefault(key, Editor(self.library.folders()[key]))
        return Session(editor, self._helper)

    def _helper(self) -> Helper:
        with self._helper_lock:
            if not (self._surveyor and self._surveyor.is_alive):
                self._surveyor = Helper()
            return self._surveyor
