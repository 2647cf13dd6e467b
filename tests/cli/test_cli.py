import dataclasses
import json
import subprocess
import sys
import typing
from pathlib import Path
from queue import Queue
from threading import Thread

import pytest
import yaml
from click.testing import CliRunner

import generator
from generator.base.bundled import MAPS
from generator.cli import main

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, words, catch_exceptions=False)


def test_list_names_what_the_other_commands_take(run):
    ids = [line.split()[0] for line in run("list").stdout.splitlines()]
    assert {"world_1939", "world_1939_poland", "no_blitzkrieg"} < set(ids)


def test_build_writes_three_files_and_talks_on_standard_error(run, tmp_path):
    result = run("build", "world_1939", "--id", "big", "--set", "weights.multiplier=8")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "\x1b" not in result.stderr
    written = {path.name for path in (tmp_path / "output").iterdir()}
    assert written == {"big-master.zip", "big.png", "big.html"}


def test_a_fault_gives_exit_1_and_the_other_scenarios_are_still_made(run, tmp_path):
    result = run("install", "world_1393", "world_1939", "--maps-dir", "maps")
    assert result.exit_code == 1
    assert '"world_1393"; the nearest is "world_1939"' in result.stderr
    assert (tmp_path / "maps" / "world_1939" / "map.yml").exists()
    assert result.stderr.endswith("Not made, because of the errors above: world_1393\n")


@pytest.mark.parametrize(
    "words",
    [
        ("build", "--id", "x"),
        ("build", "world_1939", "--set", "weights.multiplier"),
        ("build", "world_1939", "--maps-dir", "maps"),
        ("new", "mine"),
    ],
)
def test_wrong_usage_gives_exit_2(run, words):
    assert run(*words).exit_code == 2


def test_a_file_in_place_of_the_output_folder_is_a_fault(run, tmp_path):
    (tmp_path / "output").touch()
    result = run("build", "world_1939")
    assert result.exit_code == 1
    assert "a file is in the way" in result.stderr


def test_board_prints_the_land_as_geojson(run):
    features = json.loads(run("board", "world_1939", "--geojson").stdout)["features"]
    assert {"Germany", "East Prussia", "Malta"} < {it["properties"]["name"] for it in features}


def test_a_new_variant_is_a_scenario_and_has_the_schema_beside_it(run, tmp_path):
    assert run("new", "mine", "--from", "world_1939").exit_code == 0
    assert run("forces", "mine").stdout.count("Germany") >= 2
    assert (tmp_path / "mine" / "scenario.schema.json").read_text() == run("schema").stdout


def test_watch_rebuilds_and_reinstalls_on_a_save_and_outlives_an_error(variant, tmp_path):
    parent = variant(name="parent")
    folder = variant(extends="parent")
    command = ["build", folder, "--watch", "--install", "--maps-dir", "maps", "-o", folder / "out"]
    lines = Queue()

    def round_of_messages():
        return "".join(
            iter(lambda: lines.get(timeout=120), "Watching for changes. Press Ctrl+C to stop.\n")
        )

    with subprocess.Popen(
        [sys.executable, "-m", "generator", *command],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        Thread(target=lambda: [lines.put(line) for line in process.stderr], daemon=True).start()
        try:
            assert "Installed" in round_of_messages()
            (folder / "forces.csv").write_text("nation,territory,Inf\nGermany,Austria,x\n")
            assert 'forces.csv:2: error: infantry "x" is not a number' in round_of_messages()

            # A spreadsheet saves to another file and renames it.
            (folder / "8F3A2C").write_text("nation,territory,Inf\nGermany,Austria,77\n")
            (folder / "8F3A2C").replace(folder / "forces.csv")
            assert "Installed" in round_of_messages()
            variant("nations.Germany.treasury = 88", name=parent.name)
            assert "Installed" in round_of_messages()
        finally:
            process.terminate()
    xml = (tmp_path / "maps" / "variant" / "map" / "games" / "variant.xml").read_text("utf-8")
    assert 'territory="Austria" quantity="77"' in xml
    assert 'player="Germans" resource="PUs" quantity="88"' in xml


def test_every_class_in_a_public_result_is_public():
    def classes(kind):
        if dataclasses.is_dataclass(kind):
            yield kind
        for argument in typing.get_args(kind):
            yield from classes(argument)

    results = [getattr(generator, name) for name in generator.__all__]
    held = {
        inner.__name__
        for result in filter(dataclasses.is_dataclass, results)
        for kind in typing.get_type_hints(result).values()
        for inner in classes(kind)
    }
    assert {"Share", "Fault"} <= held <= set(generator.__all__)


@pytest.mark.parametrize(
    ("words", "exit_code", "told"),
    [
        (["weights.multiplier=8"], 2, 'write --set before "weights.multiplier=8"'),
        (["--set", "name=My", "War"], 1, 'unknown scenario or folder "War"'),
    ],
)
def test_a_setting_that_fell_apart_builds_nothing(run, tmp_path, words, exit_code, told):
    result = run("build", "world_1939", *words)
    assert result.exit_code == exit_code
    assert told in result.stderr
    assert not (tmp_path / "output").exists()


def test_import_fills_the_blank_table_of_a_new_variant_but_no_other(run, tmp_path):
    run("new", "mine", "--from", "world_1939")
    (tmp_path / "post.txt").write_text("Germany\nAustria: 6 tanks\n")
    assert run("import", "post.txt", "-o", "mine/forces.csv").exit_code == 0
    assert "Germany,Austria,,,6" in (tmp_path / "mine" / "forces.csv").read_text()
    assert "exists already" in run("import", "post.txt", "-o", "mine/forces.csv").stderr


def test_installing_beside_the_maps_folder_is_warned_of(run, tmp_path):
    (tmp_path / "triplea" / "downloadedMaps").mkdir(parents=True)
    assert (
        "TripleA looks for maps in" in run("install", "world_1939", "--maps-dir", "triplea").stderr
    )


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
@pytest.mark.parametrize("words", [["forces", "world_1939"], ["--help"]])
def test_a_full_disk_behind_standard_output_gives_a_message(words):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "generator", *words]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert ended.returncode == 1
    assert ended.stderr.splitlines()[-1] == "standard output: error: No space left on device"


def test_import_shows_how_it_read_letters_that_are_not_in_utf_8():
    posted = "Malta: 1 Inf\nPosted from \u0141\xf3d\u017a".encode("cp1250")
    result = CliRunner().invoke(main, ["import", "-"], input=posted)
    assert 'input:2: doubt: this file is not in UTF-8, and was read as "\xa3\xf3d' in result.stderr


def test_a_bare_install_counts_off_every_bundled_scenario(run, monkeypatch):
    def install(scenario, maps_dir, **options):
        games = (scenario.upper(),)
        return generator.InstalledMap(
            id=scenario, folder=maps_dir / scenario, games=games, warnings=()
        )

    monkeypatch.setattr("generator.tasks.build.api.install", install)
    ids = sorted(file.parent.name for file in MAPS.glob("*/scenario.toml"))
    result = run("install", "--maps-dir", "maps")
    assert (result.exit_code, result.stdout) == (0, "")
    lines = result.stderr.splitlines()
    assert lines[1 : len(ids) + 2] == [
        *(f"{number} of {len(ids)}: {id}" for number, id in enumerate(ids, 1)),
        f"Installed {len(ids)} maps in maps",
    ]
    assert [line.split() for line in lines[-len(ids) :]] == [[id, f'"{id.upper()}"'] for id in ids]


@pytest.mark.parametrize("command", [["install"], ["build", "--install"]])
def test_an_install_ends_with_the_names_that_triplea_lists(run, tmp_path, command):
    result = run(*command, "world_1939", "--id", "big", "--maps-dir", "maps")
    listing = yaml.safe_load((tmp_path / "maps" / "big" / "map.yml").read_text("utf-8"))
    first, second = (game["game_name"] for game in listing["games"])
    assert result.stderr.splitlines()[-2:] == [
        f"Installed {Path('maps', 'big')}",
        f'Start TripleA, press "Select Game" and choose "{first}" or "{second}".',
    ]
    assert "1 of 1" not in result.stderr


def test_an_interrupted_install_tells_what_it_has_installed(run, monkeypatch):
    whole_install = generator.install

    def install(scenario, *arguments, **options):
        if scenario != "world_1939":
            raise KeyboardInterrupt
        return whole_install(scenario, *arguments, **options)

    monkeypatch.setattr("generator.tasks.build.api.install", install)
    result = run("install", "world_1939", "globe_1939", "--maps-dir", "maps")
    assert result.exit_code == 1
    assert f"2 of 2: globe_1939\nInstalled {Path('maps', 'world_1939')}\n" in result.stderr


def test_build_counts_its_scenarios_but_not_to_a_program(run):
    assert "2 of 2: nor_this" in run("build", "not_this", "nor_this").stderr
    told = run("--messages", "json", "build", "not_this", "nor_this").stderr.splitlines()
    assert [json.loads(line)["code"] for line in told] == ["unknown-name"] * 2


def test_help_cuts_no_command_short(run):
    commands = run("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert commands[0].split()[0] == "studio"
    assert [line for line in commands if line.endswith("...")] == []
