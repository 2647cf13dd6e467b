"""These tests need no engine: a stand-in plays games whose course is written down."""

import shutil
from contextlib import nullcontext

import pytest
from click.testing import CliRunner
from support.paths import DUEL

from generator.cli import main
from generator.tasks.playtest.job import GamePosition, Played, Record


class Script:
    """Plays the duel as `outcomes` says by game number: a winner, "draw", "crash" or "stop"."""

    version = "9.9"

    def __init__(self):
        self.outcomes = {}
        self.jobs = []

    def run(self, jobs, on_round, on_game):
        for job in jobs:
            outcome = self.outcomes.get(job.number, "draw")
            if outcome == "stop":
                raise KeyboardInterrupt
            self.jobs.append(job)
            on_round(job, 1)
            on_game(job, self._played(job, outcome))

    def _played(self, job, outcome):
        owners = {"Redland": "Reds", "Blueland": "Blues", "Greyland": "Greys"}
        positions = [GamePosition(owners, {"Reds": {"infantry": 10}, "Greys": {"infantry": 4}})]
        if outcome == "crash":
            return Played(Record(positions, failure="TripleA died.\nat Foo"), "at Bar", b"saved")
        # A game that is won lasts as many rounds as its number.
        rounds = job.rounds if outcome == "draw" else job.number
        positions += [GamePosition(owners, {"Reds": {"infantry": job.number}})] * rounds
        history = ["Round: 1", "    Note to players Reds: <i>Mud</i> &lt;script&gt;"]
        if outcome == "draw":
            return Played(Record(positions, [], history))
        positions[-1] = GamePosition(owners | {"Redland": outcome, "Blueland": outcome}, {})
        return Played(Record(positions, [outcome], history))


@pytest.fixture
def script(monkeypatch):
    runner = Script()
    monkeypatch.setattr(
        "generator.tasks.playtest.runners.runner_for", lambda _plan: nullcontext(runner)
    )
    return runner


@pytest.fixture
def duel(tmp_path):
    return shutil.copytree(DUEL, tmp_path / "duel")


@pytest.fixture
def edit_duel(duel):
    def edit(old, new):
        file = duel / "map" / "games" / "duel.xml"
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new), "utf-8")

    return edit


@pytest.fixture
def command(tmp_path):
    def run(*arguments):
        line = ["playtest", *map(str, arguments), "-o", str(tmp_path / "out")]
        return CliRunner().invoke(main, line, catch_exceptions=False)

    return run
