"""Studies in the real engine: one of the world, and the rest of a map of three territories."""

import json
import shutil

import psutil
import pytest
from click.testing import CliRunner
from support.paths import DUEL, ISLANDS

from generator import InputError, playtest, tune
from generator.cli import main
from generator.triplea.engine import EngineProcess, RunningGame


@pytest.fixture
def study(engine, tmp_path):
    def run(subject=DUEL, **options):
        return playtest(subject, tmp_path, ai="easy", engine=engine.jar, **options)

    return run


@pytest.fixture(autouse=True)
def engines(monkeypatch):
    """The engines that a study starts in this process. None may be left, nor its home."""
    started, earlier = [], set(psutil.Process().children(recursive=True))

    def start(engine, **options):
        started.append(EngineProcess(engine, **options))
        return started[-1]

    monkeypatch.setattr("generator.tasks.playtest.engine_worker.EngineProcess", start)
    yield started
    left = set(psutil.Process().children(recursive=True)) - earlier
    assert not [it for it in left if "generator.triplea.engine.child" in it.cmdline()]
    assert not [it for it in started if it.maps_dir.exists()]


@pytest.fixture
def before_rounds(monkeypatch):
    """Does things just before the rounds with these numbers, counted across the games."""

    def arrange(deeds):
        play, count = RunningGame.play_rounds, iter(range(1, 1000))

        def disturbed(game, rounds):
            deeds.get(next(count), lambda: None)()
            play(game, rounds)

        monkeypatch.setattr(RunningGame, "play_rounds", disturbed)

    return arrange


def test_a_short_study_of_the_world(engine, tmp_path):
    line = ["playtest", "world_1939", "--games=1", "--rounds=1", "--ai=easy", "--format=json"]
    line += ["--set=income.Moscow=12", f"--engine={engine.jar}", f"--output={tmp_path}"]
    result = CliRunner().invoke(main, line, catch_exceptions=False)
    (game,) = json.loads(result.stdout)["games"]
    assert (game["outcome"], game["rounds"], game["log"]) == ("undecided", 1, None)
    assert list(game["value"]) == ["Germans", "British", "Russians", "Americans"]
    assert game["value"]["Germans"][0] != game["value"]["Germans"][1]
    assert game["income"]["Russians"][0] >= 12 + 10
    assert any("recruit" in rule for rule in game["rules"])
    assert not any(rule.startswith(("Welcome", "It is turn 2")) for rule in game["rules"])
    assert (tmp_path / "world_1939-playtest.html").is_file()


@pytest.mark.parametrize(("games", "shares"), [(1, [8]), (3, [4, 4])])
def test_the_engines_share_the_cores(study, engines, monkeypatch, games, shares):
    monkeypatch.setattr("os.cpu_count", lambda: 8)
    study(games=games, rounds=1, jobs=2)
    assert [it.cores for it in engines] == shares


def test_an_engine_is_replaced_after_so_many_games(study, engines, monkeypatch):
    monkeypatch.setattr("generator.tasks.playtest.engine_worker._GAMES_PER_ENGINE", 2)
    assert study(games=4, rounds=1, jobs=1).balances[0].finished == 4
    assert len(engines) == 2


def test_a_killed_game_and_a_hung_one_are_reported_and_the_rest_go_on(
    study, engines, before_rounds, engine
):
    def hang():
        psutil.Process(engines[-1].pid).suspend()
        engines[-1].timeout = 0.2

    before_rounds({2: lambda: psutil.Process(engines[-1].pid).kill(), 3: hang})
    killed, hung, won = study(games=3, jobs=1).games
    assert (killed.outcome, killed.rounds, hung.outcome, hung.save) == ("failed", 1, "failed", None)
    assert "died" in killed.log.read_text("utf-8")
    assert "did not finish" in hung.log.read_text("utf-8")

    assert (won.winner, won.rounds, won.capitals) == ("West", 3, {"Blueland": 1})
    assert won.value == {"Reds": (30, 30, 36, 36), "Blues": (3, 0, 0, 0)}
    assert won.income == {"Reds": (5, 7, 7, 7), "Blues": (2, 0, 0, 0)}
    assert won.rules == {
        "Reds: Objective Conquest": (1, 2, 3),
        "The thaw begins: mud & more mud.": (2,),
    }
    assert won.triggers == {"Levy": (2,)}

    with EngineProcess(engine) as triplea:
        installed = shutil.copytree(DUEL, triplea.maps_dir / "duel")
        # A study needs no map.yml, but 2.7 passes over a lone folder without one.
        listing = "map_name: duel\ngames:\n- {game_name: The Duel, file_name: duel.xml}\n"
        (installed / "map.yml").write_text(listing, "utf-8")
        state = triplea.load(killed.save).state()
    assert (state.round, state.owners["Blueland"]) == (2, "Reds")


def test_an_interrupted_study_resumes(study, engines):
    def interrupt(activity, _share):
        if activity.startswith("1 of 5"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        study(games=5, rounds=2, jobs=1, progress=interrupt)
    assert engines[0].pid is None

    told = []
    resumed = study(games=3, rounds=2, jobs=2, progress=lambda words, _: told.append(words))
    assert told[0] == "1 of 3 games played, 1 of them earlier"
    assert [(game.outcome, game.rounds) for game in resumed.games] == [("undecided", 2)] * 3
    assert len(engines) == 3


def test_a_game_that_the_engine_cannot_read_ends_the_study(study, tmp_path):
    broken = shutil.copytree(DUEL, tmp_path / "broken") / "map" / "games" / "duel.xml"
    broken.write_text(broken.read_text("utf-8").replace('t2="Blueland"', 't2="Nowhere"'), "utf-8")
    with pytest.raises(InputError, match=r"(?s)duel\.xml: TripleA cannot start.*Nowhere"):
        study(broken, games=2, jobs=1)


def test_a_dask_cluster_plays_the_same_jobs(study, engine, engines, tmp_path):
    from distributed import LocalCluster

    with LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address=None,
        # Even without a dashboard it serves health checks, by default on a fixed port.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        address = cluster.scheduler_address
        with pytest.raises(InputError, match="on a worker: There is no TripleA"):
            playtest(DUEL, tmp_path, scheduler=address, engine=tmp_path)
        remote = study(games=2, scheduler=address)
        brief = {"games": 1, "rounds": 1, "ai": "easy", "engine": engine.jar, "scheduler": address}
        tuning = tune(ISLANDS, tmp_path, vary=("rules.bids.Westland", 0, 3), **brief)
    assert (tuning.finished, tuning.verdict) == (1, "unsure")
    assert [(game.winner, game.rounds) for game in remote.games] == [("West", 3)] * 2
    # They lie on the same shelf as local games, so there is nothing left to play here.
    assert study(games=2).games == remote.games
    assert engines == []
