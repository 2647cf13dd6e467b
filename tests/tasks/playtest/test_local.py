from types import SimpleNamespace

from generator.tasks.playtest import local
from generator.tasks.playtest.job import GameJob, Played, Record


def test_an_engine_plays_all_the_games_of_one_map_before_it_loads_another(monkeypatch):
    worker = SimpleNamespace(
        play=lambda *_: Played(Record()), close=lambda: None, interrupt=lambda: None
    )
    monkeypatch.setattr(local, "find_engine", lambda _path: SimpleNamespace(version="9.9"))
    monkeypatch.setattr(local, "EngineWorker", lambda *_, among: worker)
    jobs = [
        GameJob("map", archive, (), "easy", 1, n, 1) for n, archive in enumerate([b"a", b"b"] * 2)
    ]
    ended = []
    local.LocalRunner(None, 1).run(jobs, print, lambda job, _: ended.append(job.number))
    assert ended == [0, 2, 1, 3]
