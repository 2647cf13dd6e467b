import json
import shutil
import tomllib

import jsonschema
import pytest
from support.stages import load_scenario

from generator.base.bundled import MAPS
from generator.base.toml_lines import key_lines
from generator.scenario.json_schema import json_schema


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("nmae = 'x'", 'unknown key "nmae"; the nearest is "name"'),
        ("income.Germny = 3", 'unknown passable land area "Germny"; the nearest is "Germany"'),
        ("income.Germany = -3", 'Germany = "-3": should be greater than or equal to 0'),
        ("income.Germany = 1.5", 'Germany = "1.5": should be a whole number'),
        ("income.Germany = true", '"true" should be a number'),
        ("income = { Eire = 2, Erie = 3 }", '"Eire, Erie" names the same thing twice'),
        ("nations.Spain.side = 'Alies'", 'unknown side "Alies"; the nearest is "Allies"'),
        ("nations.Spain.colour = 'red'", '"red" is not a colour like'),
        ("nations.Spain.player = 'Españoles'", 'TripleA cannot carry the name "Españoles"'),
        ("nations.Spain.player = 'Neutral'", 'the name "Neutral" is already used'),
        ("nations.Spain.territories = ['Spain', 'Spanish Morocco', 'Malta']", '"Malta" already'),
        ("rules.entry.Spain.turn = 2", '"Spain" is a minor'),
        ("nations.Germany.side = 'Axsi'", 'unknown side "Axsi"; the nearest is "Axis"'),
        ("rules.entry.USSR.turn = 0", 'turn = "0": should be greater than or equal to 1'),
        ("rules.schedule.Sweden = 2", '"Sweden" leans to no side to join'),
        ("rules.capitals.die.6.forces = 'join captur'", 'unknown fate of forces "join captur"'),
        ("rules.pact.cedes = ['Moscow']", '"Moscow" is the capital of a power'),
        ("rules.exile.USA.points = 1", "exile begins when the government is gone"),
        ("victory.two_capitals.count = 4", 'count = "4": only 3 areas are listed'),
        ("units.armour.abilities = ['bombards']", '"bombards" is for the class sea only'),
        ("units.sapper = { code = 'Sap', class = 'ground', cost = 4 }", "there is no picture"),
        ("aliases.Reich = 'Germny'", 'unknown name "Germny"; the nearest is "Germany"'),
        ("weights.multiplier = 7,5", 'cannot read "weights.multiplier = 7,5": write decimals with'),
        ("name = \u201cMine\u201d", 'cannot read "name = \u201cMine\u201d": use straight quotes'),
        ("name = Mine", 'cannot read "name = Mine": put text in quotes'),
        ("income.East Poland = 2", 'cannot read "income.East Poland = 2": put a name that has'),
        ("FORMAT = 1", 'the key "FORMAT" is already on line 1'),
    ],
)
def test_a_bad_value_is_named_with_its_line(variant, faults_of, line, fault):
    (found,) = faults_of(variant(f"\n{line}\n"))
    assert found.startswith(f"scenario.toml:4: {fault}")


def test_one_run_reports_the_faults_of_every_file(variant, faults_of):
    folder = variant(
        "income.Pland = 1\nrules.pact.by_turn = 'soon'",
        "nation,territory,Inf,BB\nFrance,Syra,1,\nFrance,France,,1",
    )
    places = [fault.split(": ")[0] for fault in faults_of(folder)]
    assert places == ["forces.csv:2", "forces.csv:3", "scenario.toml:3", "scenario.toml:4"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_toml_reads_the_same_from_any_windows_editor(variant, encoding):
    folder = variant()
    text = 'Format = 1\r\nEXTENDS = "World_1939"\r\nName = "Kräfte"\r\n[Income]\r\n GERMANY = 9\r\n'
    (folder / "scenario.toml").write_bytes(text.encode(encoding))
    scenario = load_scenario(folder)
    assert (scenario.name, scenario.income["Germany"]) == ("Kräfte", 9)


def test_a_chain_of_variants_each_holds_only_its_differences(variant):
    variant("income.Germany = 9\nunits.armour.cost = 6\nrules.pact = false", name="first")
    second = variant(
        "income.Germany = 10\nnations.UK.treasury = 30", name="second", extends="first"
    )
    scenario = load_scenario(second, {"units.Arm.attack": "4", "rules.entry.Russians.turn": 3})
    armour = scenario.settings.units["armour"]
    assert (armour.cost, armour.attack, armour.defence) == (6, 4, 2)
    assert scenario.income["Germany"] == 10
    assert scenario.nations["United Kingdom"].treasury == 30
    assert scenario.settings.rules.pact is None
    assert scenario.settings.rules.entry["USSR"].turn == 3
    assert scenario.settings.rules.entry["USSR"].attack_on == ("Turkey",)


def test_maps_that_install_side_by_side_have_different_game_names(variant):
    names = [
        load_scenario("world_1939").name,
        load_scenario("world_1939", id="other").name,
        load_scenario(variant()).name,
        load_scenario(variant("name = 'Mine'", name="named")).name,
    ]
    assert names == ["World 1939", "World 1939 (other)", "World 1939 (variant)", "Mine"]


def test_a_minor_takes_the_colour_of_its_new_side():
    nations = load_scenario("world_1939", {"nations.Spain.side": "allies"}).nations
    assert nations["Spain"].colour == nations["France"].colour != nations["Italy"].colour


@pytest.mark.parametrize(("value", "multiplier"), [("7,5", 7.5), ("7.5", 7.5), (" 8 ", 8), (9, 9)])
def test_a_setting_is_read_as_people_type_it(value, multiplier):
    weights = load_scenario("world_1939", {"weights.multiplier": value}).settings.weights
    assert weights.multiplier == multiplier


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("weights.multiplyer", "8", 'unknown key "multiplyer"; the nearest is "multiplier"'),
        ("weights.multiplier", "lots", 'multiplier = "lots": should be a number'),
        ("weights.multiplier", "1e9", "should be less than or equal to 100"),
        ("weights.multiplier", "nan", "should be a finite number"),
        ("weights..multiplier", "8", "is not a key like"),
        ("extends", "x", "can be given only in scenario.toml"),
    ],
)
def test_a_bad_setting_is_named(faults_of, key, value, fault):
    (found,) = faults_of("world_1939", settings={key: value})
    assert found.startswith(f"--set {key}: ")
    assert fault in found


def test_a_loop_in_extends_is_refused(variant, faults_of):
    variant(name="first", extends="second")
    (found,) = faults_of(variant(name="second", extends="first"))
    assert found.endswith('extends = "second" makes a loop: second -> first -> second')


@pytest.mark.parametrize(
    ("first_line", "fault"),
    [("format = 2", 'format "2" is newer than'), ("", 'must begin with the line "format = 1"')],
)
def test_the_format_version_is_checked_before_anything_else(variant, faults_of, first_line, fault):
    folder = variant()
    (folder / "scenario.toml").write_text(f"{first_line}\nkey_of_the_future = 1")
    (found,) = faults_of(folder)
    assert fault in found


def test_a_link_out_of_the_folder_is_refused(variant, faults_of, tmp_path):
    folder = variant()
    (tmp_path / "private.csv").write_text("nation,territory\n")
    try:
        (folder / "forces.csv").symlink_to(tmp_path / "private.csv")
    except OSError:
        pytest.skip("this account may not make links")
    assert faults_of(folder) == ["forces.csv: this link leads out of the scenario's folder"]


def test_a_copy_of_a_bundled_scenario_stands_alone(tmp_path, world_scenario):
    copy = load_scenario(shutil.copytree(MAPS / "world_1939", tmp_path / "My World"))
    assert copy.id == "my_world"
    assert [force.units for force in copy.table] == [f.units for f in world_scenario.table]


def test_every_key_and_item_has_its_line():
    text = (
        'a = """\nb = 1\n"""\n[c."d e"] # [f]\ng = [\n  1,\n  { h = "]" },\n]\n[[i]]\n[[i]]\nj = 1'
    )
    assert key_lines(text) == {
        ("a",): 1,
        ("c",): 4,
        ("c", "d e"): 4,
        ("c", "d e", "g"): 5,
        ("c", "d e", "g", 0): 6,
        ("c", "d e", "g", 1): 7,
        ("c", "d e", "g", 1, "h"): 7,
        ("i",): 9,
        ("i", 0): 9,
        ("i", 1): 10,
        ("i", 1, "j"): 11,
    }


@pytest.mark.parametrize(
    "file",
    sorted([*MAPS.rglob("scenario.toml"), *MAPS.rglob("board.toml")]),
    ids=lambda file: f"{file.parent.name}-{file.stem}",
)
def test_the_json_schema_accepts_every_bundled_file(file):
    data = tomllib.loads(file.read_text("utf-8"))
    kind = "campaign" if "attacker" in data else file.stem
    jsonschema.validate(json.loads(json.dumps(data, default=str)), json.loads(json_schema(kind)))


@pytest.mark.parametrize(
    ("line", "is_valid"),
    [
        ("rules.pact = false", True),
        ("nations.Spain.side = 'Allies'", True),
        ("weights.poland = 2", True),
        ("weights.strengths = '1914'", True),
        ("weights.multiplier = -1", False),
        ("rules.entry.USSR.trun = 4", False),
        ("units.armour.class = 'space'", False),
    ],
)
def test_the_json_schema_checks_a_variant(line, is_valid):
    validator = jsonschema.Draft7Validator(json.loads(json_schema("scenario")))
    assert validator.is_valid(tomllib.loads(f"format = 1\n{line}")) == is_valid
