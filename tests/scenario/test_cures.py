"""A fault points into the user's own file and names a cure, and what has no effect is told."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator
from support.paths import ISLANDS
from support.stages import game_of, load_scenario, warnings_of

from generator import InputError, board_geojson, build, starting_forces
from generator.scenario.flag_notation import SHAPES, parse_layer
from generator.scenario.json_schema import json_schema

POLISH = "world_1939_poland"


def errors(scenario, settings=None):
    with pytest.raises(InputError) as caught:
        game_of(scenario, settings)
    return caught.value.diagnostics


@pytest.mark.parametrize(
    ("key", "value", "ending"),
    [
        ("nations.Germany.income", "3", "top level, so write income.NAME = ..."),
        ("nations.Germany.order", "2", "top level, so write order = ..."),
        ("rules.pact.turn", "2", 'the nearest is "by_turn"'),
        ("victory.germany_hold_out", "false", 'the nearest is "germany_holds_out"'),
        ("victory.two_capital.count", "3", 'the nearest is "two_capitals"'),
        ("income.Hawaii", "1", '"Hawaii"; the set-up chart lists them'),
        ("income.North Sea", "1", '"North Sea Zone" is a sea zone'),
        ("weights.quality.Axis.air", "2", '"Axis" is a side'),
        ("units.infantry.abilities", "marine", "air base, naval base"),
        ("calendar.starts_in", "fall", "choose from spring, autumn"),
    ],
)
def test_a_slip_is_told_its_cure_and_no_wild_guess(key, value, ending):
    (error,) = errors("world_1939", {key: value})
    assert error.place.file == f"--set {key}"
    assert error.message.endswith(ending)


def test_what_can_only_mean_one_thing_is_understood(variant):
    settings = {
        "income.Berlin": "10",
        "order": "USSR, Germany,USA,United Kingdom",
        "nations.Germany.colour": "112233",
        "nations.USA.colour": "11e233",
    }
    folder = variant("nations.USSR.colour = 445566", "nation,territory\n")
    scenario = load_scenario(folder / "forces.csv", settings)
    assert scenario.income["Germany"] == 10
    assert [(power.name, power.colour) for power in scenario.powers[:3]] == [
        ("USSR", "#445566"),
        ("Germany", "#112233"),
        ("USA", "#11e233"),
    ]


def test_a_nation_may_be_removed_together_with_its_rules(variant):
    folder = variant(
        """nations.Cape = false
        rules.entry.Cape = false
        weights.quality.Cape = false
        order = ["Westland", "Eastland"]
        nations.Eastland.territories = ["East Isle", "Headland"]""",
        extends=ISLANDS.as_posix(),
    )
    assert list(load_scenario(folder).nations) == ["Westland", "Eastland", "Enclave"]


@pytest.mark.parametrize("side", ["", " ", "a\x01b"])
def test_a_side_needs_a_name(side):
    settings = dict.fromkeys(["nations.Westland.side", "victory.red.side"], json.dumps(side))
    assert "--set nations.Westland.side" in [
        error.place.file for error in errors(ISLANDS, settings)
    ]


def test_too_many_nations_are_told_the_limit(variant):
    lines = (f'nations.N{number}.territories = ["Malta"]' for number in range(216))
    (error,) = errors(variant("\n".join(lines)))
    assert (error.code, error.message) == (
        "over-limit",
        '"nations" has 244 entries; the limit is 100',
    )


def test_a_row_that_adds_too_much_is_blamed_itself(variant):
    folder = variant(forces="action,nation,territory,Inf\nadd,Germany,Germany,999")
    (error,) = errors(folder)
    assert str(error.place) == f"{folder / 'forces.csv'}:2"
    assert "lower the number" in error.message


@pytest.mark.slow
def test_a_sliver_that_a_variant_leaves_is_blamed_on_its_line(variant):
    folder = variant(
        'nations.Germany.territories = ["Germany", "West", "Austria", "East Prussia"]',
        board='# A new area\nland.West = { provinces.Germany = ["Baden-Wurttemberg"] }',
    )
    (error,) = errors(folder)
    assert str(error.place) == f"{folder / 'board.toml'}:2"
    assert "write mend_borders = true" in error.message


def test_a_conflict_with_a_bundled_line_is_blamed_on_the_line_that_made_it(variant):
    folder = variant("weights.multiplier = 7\nunits.factory = false\nincome.Malta = 2")
    assert {str(error.place) for error in errors(folder)} == {f"{folder / 'scenario.toml'}:4"}


def test_an_island_that_is_short_of_slots_is_told_to_grow(tmp_path):
    folder = date_line_scenario(tmp_path, 179.4, -179.6)
    (error,) = errors(folder)
    assert "write land.Fiji.size = 180 or" in error.message


def date_line_scenario(tmp_path, start, end):
    folder = tmp_path / "date_line"
    folder.mkdir()

    def feature(name, left, right):
        ring = [[left, -19], [right, -19], [right, -15], [left, -15]]
        geometry = {"type": "Polygon", "coordinates": [ring]}
        return {"type": "Feature", "properties": {"name": name}, "geometry": geometry}

    features = [feature("West", 173, 176), feature("Fiji", start, end)]
    files = {
        "land.geojson": json.dumps({"type": "FeatureCollection", "features": features}),
        "board.toml": """kind = "regions"
            width = 1000
            height = 600
            view = { centre = [180, -17], at = [500, 300], scale = 0.6 }
            land.West.geojson = "land.geojson"
            land.Fiji = { geojson = "land.geojson", slots = 8 }
            seas."Pacific Sea Zone".at = [176, -20.5]""",
        "scenario.toml": """format = 1
            name = "Date line"
            order = ["Red", "Blue"]
            nations.Red = { territories = ["West"], side = "A" }
            nations.Blue = { territories = ["Fiji"], side = "B" }
            units.infantry = { code = "Inf", class = "ground", cost = 3, move = 1 }""",
        "forces.csv": "nation,territory,Inf\nRed,West,1\nBlue,Fiji,1",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    return folder


def test_an_outline_may_cross_the_date_line(tmp_path):
    folder = date_line_scenario(tmp_path, 178, -177)
    assert build(folder, tmp_path).zip.is_file()
    xs = [x for x, _ in game_of(folder).board.by_name["Fiji"].rings[0]]
    assert min(xs) < 500 < max(xs) < 750
    fiji = board_geojson(folder)["features"][1]["geometry"]["coordinates"]
    spans = [(min(x for x, _ in rings[0]), max(x for x, _ in rings[0])) for rings in fiji]
    assert sorted(spans) == [(-180, -177), (178, 180)]


@pytest.mark.parametrize(
    ("calendar", "dates"),
    [
        ('seasons = ["autumn", "spring"]', "autumn 1938, spring 1939, autumn 1939"),
        ('seasons = ["Sep", "Dec", "Mar"]', "Sep 1938, Dec 1938, Mar 1939"),
        ('seasons = ["winter", "summer"]', "winter 1938, summer 1938, winter 1939"),
        ('seasons = ["wet", "dry"]', "wet 1938, dry 1938, wet 1939"),
        ('seasons = ["wet", "dry"], starts_in = "dry"', "dry 1938, wet 1939, dry 1939"),
        ('starts_in = "Autumn"', "autumn 1938, spring 1939, autumn 1939"),
    ],
)
def test_a_game_can_start_in_mid_year(variant, calendar, dates):
    settings = load_scenario(variant(f"calendar = {{ year = 1938, {calendar} }}")).settings
    assert ", ".join(map(settings.calendar.date, (1, 2, 3))) == dates


@pytest.mark.slow
def test_a_scale_under_weights_armies_is_refused_in_a_setting_and_warned_of_in_a_file(variant):
    told = "weights.armies.poland has no effect: write weights.poland"
    assert [error.message for error in errors(POLISH, {"weights.armies.poland": 3})] == [told]
    assert warnings_of(variant("weights.armies.poland = 3", extends=POLISH)) == [told]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("weights.quality.Finland.air", 5, "Finland has no air units"),
        ("weights.mix.factory", 5, "are not weighed"),
        ("rules.ipc_per_point", 2, "no rule gives victory points"),
    ],
)
def test_a_setting_without_effect_is_warned_of(key, value, cause):
    changed = starting_forces("world_1939", settings={key: value})
    assert changed.rows == starting_forces("world_1939").rows
    (warning,) = changed.warnings
    assert warning.place.file == f"--set {key}" and cause in warning.message


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        ("name = '\u0141\xf3d\u017a'".encode("cp1250"), "\xa3\xf3d\u0178"),
        ("name = 'C\xf4te".encode() + b" d\x92Or'", "d\u2019Or"),
    ],
)
def test_letters_that_are_not_in_utf_8_are_shown_as_they_were_read(variant, saved, shown):
    file = variant() / "scenario.toml"
    file.write_bytes(file.read_bytes() + saved)
    (warning,) = game_of(file).warnings
    assert (warning.code, warning.place.line) == ("not-utf-8", 3)
    assert shown in warning.message and shown in load_scenario(file).name
    file.write_text(file.read_bytes().decode("cp1252"), "utf-16")
    assert warnings_of(file) == []


@pytest.mark.parametrize(
    ("file", "is_valid"),
    [
        ({"weights": {"multiplyer": 2}}, False),
        ({"weights": {"multiplier": 2, "poland": 2}}, True),
        ({"weights": {"mine": 2}, "armies": {"mine": {}}}, True),
    ],
)
def test_the_schema_knows_the_keys_of_the_weights(file, is_valid):
    schema = Draft7Validator(json.loads(json_schema("scenario")))
    assert schema.is_valid({"format": 1, **file}) is is_valid


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [("Westerners bid", "5", "warning"), ("Low Luck for Technology", "ture", "error")],
)
def test_a_property_that_a_template_adds_is_checked(tmp_path, name, value, code):
    folder = shutil.copytree(ISLANDS, tmp_path / "own")
    (folder / "templates").mkdir()
    (folder / "templates" / "game.xml.j2").write_text(
        '{% extends "bundled/game.xml.j2" %}{% block properties %}'
        f'<property name="{name}" value="{value}" editable="true"/>{{% endblock %}}'
    )
    try:
        faults = build(folder, tmp_path).warnings
    except InputError as error:
        faults = error.faults
    assert [(fault.diagnostic.severity, name in fault.message) for fault in faults] == [
        (code, True)
    ]


_FLAG_WORDS = [*SHAPES, "canton", "size", "at", "#ffffff", "#C41", "40", "nan", "1e9", "5,5%"]


@pytest.mark.slow
@given(st.lists(st.sampled_from(_FLAG_WORDS) | st.text(max_size=4), max_size=8))
def test_any_flag_layer_is_refused_in_words_or_reads_back_as_it_prints(words):
    try:
        layer = parse_layer(" ".join(words))
    except ValueError as error:
        assert str(error).startswith("flag layer")
    else:
        assert parse_layer(str(layer)) == layer


def test_a_template_that_breaks_only_the_second_game_fails_the_build(tmp_path):
    folder = shutil.copytree(ISLANDS, tmp_path / "own")
    (folder / "templates").mkdir()
    (folder / "templates" / "game.xml.j2").write_text(
        '{% extends "bundled/game.xml.j2" %}{% block properties %}'
        '{% if "Later" in name %}<open>{% endif %}{% endblock %}'
    )
    second = {"rules.second_game": "{ name = 'Later', schedule = {} }"}
    with pytest.raises(InputError, match=r"own_2\.xml.*xml-syntax"):
        build(folder, tmp_path, settings=second)
