import pytest
from PIL import Image

from generator import InputError, build, diff, list_scenarios, new_variant, starting_forces

pytestmark = pytest.mark.slow

MARINE = "units.marine = { code = 'Mar', class = 'ground', cost = 4, attack = 2, move = 1 }"


def value_of(scenario, nation):
    return sum(row.value for row in starting_forces(scenario).rows if row.nation == nation)


@pytest.mark.parametrize(
    "example",
    [
        "no_blitzkrieg",
        "pure_formula",
        "early_war",
        "war_economy",
        "combined_arms",
        "turning_points",
    ],
)
def test_the_examples_build_without_a_warning(example, tmp_path):
    assert example in list_scenarios(examples=True).keys() - list_scenarios().keys()
    assert build(example, tmp_path).warnings == ()


def test_the_examples_do_what_they_say():
    assert value_of("no_blitzkrieg", "Germany") < value_of("world_1939", "Germany")
    assert value_of("no_blitzkrieg", "France") == value_of("world_1939", "France")
    assert value_of("pure_formula", "USA") < value_of("world_1939", "USA")
    assert value_of("early_war", "Spain") > value_of("world_1939", "Spain")


def test_a_new_variant_differs_only_in_name_even_with_its_suggestions_on(tmp_path):
    folder = new_variant(tmp_path / "my_war", "world_1939")
    file = folder / "scenario.toml"
    lines = file.read_text().splitlines()
    suggested = [line.removeprefix("# ") if " = " in line else line for line in lines]
    assert suggested != lines
    file.write_text("\n".join(suggested))
    assert [(it.subject, it.after) for it in diff("world_1939", folder)] == [("Name", "My War")]

    child = new_variant(tmp_path / "deeper" / "my_peace", folder)
    assert 'extends = "../../my_war"' in (child / "scenario.toml").read_text()
    assert [it.subject for it in diff(folder, child)] == ["Name"]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("My War", 'cannot carry.*try "my_war"'),
        ("MyWar2", 'try "my_war_2"'),
        ("world_1939", "bundled scenario"),
        ("taken", "exists already"),
    ],
)
def test_new_refuses_a_bad_id(tmp_path, name, fault):
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "scenario.toml").write_text("mine")
    with pytest.raises(InputError, match=fault):
        new_variant(tmp_path / name, "world_1939")
    assert [path.read_text() for path in tmp_path.glob("*/*")] == ["mine"]


def test_a_variant_supplies_a_new_unit_and_its_pictures(variant, tmp_path, unzipped):
    folder = variant(MARINE, "action,nation,territory,Mar\nadd,USA,United States,2")
    (folder / "units").mkdir()
    Image.new("L", (96, 96), 128).save(folder / "units" / "marine.png")
    Image.new("RGB", (48, 48), "#123456").save(folder / "units" / "Armour.PNG")
    files = unzipped(build(folder, tmp_path / "out"))
    assert (
        b'unitType="marine" territory="United States" quantity="2"'
        in files["map/games/variant.xml"]
    )

    def colour(owner, unit):
        (tmp_path / "unit.png").write_bytes(files[f"map/units/{owner}/{unit}.png"])
        return Image.open(tmp_path / "unit.png").getpixel((24, 24))[:3]

    assert colour("Russians", "marine") == pytest.approx((0xB8, 0x3F, 0x31), abs=2)
    assert colour("Russians", "armour") == colour("Germans", "armour") == (0x12, 0x34, 0x56)

    (folder / "units" / "marine.png").write_text("not a picture")
    with pytest.raises(InputError, match=r"marine\.png: this is not a PNG"):
        build(folder, tmp_path / "out")


def test_a_variant_overrides_part_of_a_template(variant, tmp_path, unzipped):
    folder = variant()
    (folder / "templates").mkdir()
    (folder / "templates" / "notes.html.j2").write_text(
        '{% extends "bundled/notes.html.j2" %}{% block credits %}Club {{ name }}{% endblock %}'
    )
    notes = unzipped(build(folder, tmp_path / "out"))["map/games/variant.notes.html"]
    assert b"Club World 1939 (variant)" in notes
    assert b"The fall of a capital" in notes
    assert b"Martin Gilbert" not in notes


@pytest.mark.parametrize(
    ("template", "text", "fault"),
    [
        ("notes.html.j2", "\n{{ name.__class__.__mro__ }}", r"notes\.html\.j2:2: .*unsafe"),
        ("notes.html.j2", '{% include "../scenario.toml" %}', "there is no template"),
        ("notes.html.j2", "\n{% if %}", r"notes\.html\.j2:2: "),
        ("notes.html.j2", "{{ nmae }}", r"notes\.html\.j2:1: 'nmae' is undefined"),
        ("notes.html.j2", "{{ name * 99999999999 }}", "more than the limit"),
        ("notes.html.j2", "{% for i in range(99999) %}{{ range(99) }}{% endfor %}", "the limit"),
        ("game.xml.j2", "<game>", r"variant\.xml"),
    ],
)
def test_a_bad_template_is_refused_with_its_place(variant, tmp_path, template, text, fault):
    folder = variant()
    (folder / "templates").mkdir()
    (folder / "templates" / template).write_text(text)
    with pytest.raises(InputError, match=fault):
        build(folder, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_stack_without_a_slot_is_reported_at_its_row(variant, tmp_path):
    folder = variant(forces="nation,territory,Inf,Art,Arm,Ftr,Bom,AA,IC\nUK,Cyprus,1,1,1,1,1,1,1")
    (warning,) = build(folder, tmp_path / "out").warnings
    assert (warning.place.file, warning.place.line) == (str(folder / "forces.csv"), 2)
    assert warning.message.startswith('"Cyprus" has room for')


def test_a_unit_may_not_take_a_name_that_the_game_uses(variant, tmp_path):
    folder = variant("units.War = { code = 'W', class = 'air', cost = 1, picture = 'fighter' }")
    with pytest.raises(InputError, match=r'scenario\.toml:3: the name "War" is already used'):
        build(folder, tmp_path / "out")
