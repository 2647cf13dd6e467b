"""These tests need no engine: a stand-in decides each game by the map that it is sent."""

import json
import re
import shlex
import shutil
from contextlib import nullcontext
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from lxml import etree, html
from support.paths import DUEL, ISLANDS

import generator
from generator.cli import main
from generator.tasks.playtest.job import GamePosition, Played, Record

pytestmark = pytest.mark.slow

BID = "rules.bids.Westland"
WEST, EAST = ["Westerners"], ["Easterners"]


def game_xml(job):
    return etree.fromstring(ZipFile(BytesIO(job.archive)).read("islands/map/games/game.xml"))


def bid(job):
    return int(game_xml(job).xpath("string(//property[@name='Westerners bid']/@value)"))


class StandIn:
    version, at_once = "9.9", 2

    def __init__(self):
        self.jobs = []
        self.stop_after = None
        self.winners = lambda job: self.by_bid(job, even_at=3)

    def by_bid(self, job, even_at):
        lead = bid(job) - even_at or Random(job.number).random() - 0.5
        return WEST if lead > 0 else EAST

    def run(self, jobs, _on_round, on_game):
        for job in jobs:
            if len(self.jobs) == self.stop_after:
                raise KeyboardInterrupt
            self.jobs.append(job)
            winners = self.winners(job)
            record = Record([GamePosition({}, {})] * 2, winners or [], ["Round: 1"])
            on_game(job, Played(Record(failure="It died.") if winners is None else record))


@pytest.fixture
def stand_in(monkeypatch):
    runner = StandIn()
    monkeypatch.setattr(
        "generator.tasks.playtest.runners.runner_for", lambda *_: nullcontext(runner)
    )
    return runner


@pytest.fixture
def run(stand_in, tmp_path, monkeypatch):
    shutil.copytree(ISLANDS, tmp_path / "islands")
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)


def words(result):
    return " ".join(result.stdout.split())


def test_a_bid_is_found_and_its_line_and_commands_work(run, stand_in, tmp_path):
    result = run(f"tune islands --vary {BID}=0..6 --games 30")
    assert "gives Red 50% of the games? Best value: 3 " in words(result)
    assert "between 2 and 4" in words(result)
    assert "A higher value helps Red." in words(result)
    assert len({job.number for job in stand_in.jobs}) == len(stand_in.jobs) == 30
    found = next(job.archive for job in stand_in.jobs if bid(job) == 3)

    page = html.parse("output/islands-tune.html")
    best = page.xpath("//svg[@class='plot']/line[@class='best']/@x1")
    assert best == page.xpath("//svg[@class='plot']/text[.='3']/@x")
    dots = page.xpath("//svg[@class='plot']/circle/title/text()")
    assert sum(int(dot.split()[-1]) for dot in dots) == 30

    line, _, check = page.xpath("//pre/text()")
    stand_in.jobs.clear()
    run(check.removeprefix("triplea-gen "))
    assert [job.archive for job in stand_in.jobs] == [found] * 40

    assert "below the heading [rules]: bids.Westland = 3" in words(result)
    file = tmp_path / "islands" / "scenario.toml"
    file.write_text(file.read_text("utf-8").replace("[rules]\n", f"[rules]\n{line}\n"), "utf-8")
    run("playtest islands --games 1 -o elsewhere")
    assert stand_in.jobs[-1].archive == found


def test_a_weight_takes_fractions_and_the_games_of_playtest_count(run, stand_in):
    key = "weights.quality.Westland.ground"

    def infantry(job):
        placed = "//unitPlacement[@owner='Westerners'][@unitType='infantry']/@quantity"
        return sum(map(int, game_xml(job).xpath(placed)))

    stand_in.winners = lambda job: WEST if infantry(job) >= 9 else EAST
    run(f"playtest islands --games 3 --sweep {key}=1.013,2.5")
    run(f"playtest islands --games 3 --set {key}=1.2 --rounds 5")
    stand_in.jobs.clear()
    tuning = generator.tune("islands", vary=(key, 1, 1.85), target=("blue", 50), games=30)
    assert (tuning.earlier, tuning.finished, len(stand_in.jobs)) == (3, 30, 27)
    assert (tuning.side, tuning.is_rising, tuning.verdict) == ("Blue", False, "found")
    # Six infantry round up to nine from 8.5 / 6.
    assert tuning.interval[0] <= 8.5 / 6 <= tuning.interval[1] < tuning.interval[0] + 0.25
    assert tuning.line == f"{key} = {tuning.value}"


def test_an_interrupted_search_plays_only_what_is_missing(run, stand_in):
    line = f"tune islands --vary {BID}=2..4 --games 12 --format json"
    stand_in.stop_after = 5
    stopped = run(line)
    assert (stopped.exit_code, "the same command goes on" in stopped.stderr) == (130, True)
    stand_in.stop_after = None
    resumed, again = (json.loads(run(line).stdout) for _ in range(2))
    assert (resumed["earlier"], again["earlier"]) == (5, 12)
    assert len({job.number for job in stand_in.jobs}) == len(stand_in.jobs) == 12
    assert (again["tried"], again["summary"]) == (resumed["tried"], resumed["summary"])


@pytest.mark.parametrize(
    ("winners", "games", "said"),
    [
        (lambda job: EAST, 200, ["out of reach from 0 to 2", "Red would win less than 50%"]),
        (
            lambda job: WEST if bid(job) or job.number % 5 else EAST,
            200,
            ["Red would win more than 50%", "This key cannot go below 0"],
        ),
        (
            lambda job: WEST if bid(job) == 2 and not job.number % 5 else EAST,
            200,
            ["Try a range that goes above 2"],
        ),
        (lambda job: WEST if job.number % 2 else EAST, 3, ["Too few games", "with --games 40"]),
        (lambda job: [], 10, ["Nobody won 10 of the 10 games"]),
        (
            lambda job: None if job.number == 10_002 else EAST,
            4,
            ["1 game crashed or hung", "3 games Value"],
        ),
    ],
)
def test_without_an_answer_it_says_why_and_gives_no_line(run, stand_in, winners, games, said):
    stand_in.winners = winners
    result = run(f"tune islands --vary {BID}=0..2 --games {games}")
    assert result.exit_code == 0
    assert [phrase for phrase in said if phrase not in words(result)] == []
    assert "paste" not in result.stdout
    assert not html.parse("output/islands-tune.html").xpath("//pre")


def test_a_step_over_the_target_is_told_with_both_of_its_values(run, stand_in):
    stand_in.winners = lambda job: WEST if bid(job) == 2 else EAST
    said = words(run(f"tune islands --vary {BID}=0..2 --games 40 --target Red=70%"))
    assert re.search(r"Best value: 2 .* At 1, expect about \d%: the step is so large", said)


def test_wins_that_rise_and_fall_again_get_a_warning(run, stand_in):
    stand_in.winners = lambda job: WEST if bid(job) == 1 else EAST
    run(f"playtest islands --games 20 --sweep {BID}=0,1,2")
    assert "do not fit a steady rise" in words(run(f"tune islands --vary {BID}=0..2 --games 60"))


def test_the_search_gives_up_if_no_game_finishes(run, stand_in):
    stand_in.winners = lambda job: None
    result = run(f"tune islands --vary {BID}=0..1")
    assert (result.exit_code, len(stand_in.jobs)) == (1, 4)
    assert "no game finished" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--vary weights.multipler=4..8", 1, '--vary weights.multipler: .*nearest is "multiplier"'),
        ("--vary rules.bids.Westlnd=0..8", 1, 'nearest is "Westland"'),
        (f"--vary {BID}=0..8 --target Westland=50", 1, "--target: .*choose from Red, Blue"),
        ("--vary name=1..5", 1, '"name" is not a number'),
        ("--vary weights.basis=1..5", 1, '"weights.basis" is not a number'),
        ("--vary weights.split=1..5", 1, "should be a table: set one of its keys"),
        (f"--vary {BID}=8..2", 1, "is reversed; write 2..8"),
        (f"--vary {BID}=2..2", 1, "nothing to vary"),
        (f"--vary {BID}=0..2.5", 1, '"2.5": should be a whole number'),
        (f"--vary {BID}=-3..2", 1, '"-3": should be greater'),
        ("--vary weights.multiplier=4..800", 1, '"800": should be less'),
        (f"--vary {BID}=0..8 --target Red=0.5", 1, "percentage from 1 to 99"),
        (f"--vary {BID}=0..8 --set {BID}=3", 1, "with --set too"),
        (f"--vary {BID}=0..8 --games 0", 1, "must be above 0"),
        (f"--vary {BID}=0-8", 2, "should be KEY=LOW..HIGH"),
        (f"--vary {BID}=0..8 --target Red", 2, "should be SIDE=PERCENT"),
        (f"--vary {BID}=0..8 --vary a=1..2", 2, "varies one key"),
    ],
)
def test_bad_input_is_refused_before_any_game(run, stand_in, arguments, status, message):
    result = run(f"tune islands {arguments}")
    assert (result.exit_code, stand_in.jobs) == (status, [])
    assert re.search(message, result.stderr), result.stderr


def test_a_value_within_the_range_that_cannot_be_built_is_refused_first(run, stand_in, tmp_path):
    folder = tmp_path / "islands" / "templates"
    folder.mkdir()
    (folder / "game.xml.j2").write_text(
        '{% include "bundled/game.xml.j2" %}<!-- {{ 1 / (bids.Westerners - 1) }} -->'
    )
    result = run(f"tune islands --vary {BID}=0..2")
    assert (result.exit_code, stand_in.jobs) == (1, [])
    assert f"division by zero (with {BID} = 1)" in result.stderr


def test_a_key_that_changes_nothing_is_refused(run, stand_in, monkeypatch):
    monkeypatch.setattr("generator.tasks.tune.scale._MOST_STEPS", 2)
    result = run("tune islands --vary weights.quality.Enclave.sea=1..1.001")
    assert (result.exit_code, stand_in.jobs) == (1, [])
    assert "makes the same game at every value from 1 to 1.001" in result.stderr


def test_a_finished_map_has_nothing_to_vary(stand_in, tmp_path):
    with pytest.raises(generator.InputError, match="is not a scenario"):
        generator.tune(DUEL, tmp_path, vary=(BID, 0, 8))
