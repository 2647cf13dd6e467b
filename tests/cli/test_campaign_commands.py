"""The commands on a campaign, and the map that `build` makes of it."""

import csv
import json
import zipfile

import pytest
from click.testing import CliRunner
from lxml import etree
from shapely.geometry import Point, shape
from support.stages import game_of

import generator
from generator.base.bundled import TEMPLATES
from generator.base.templates import Templates
from generator.cli import main
from generator.render.art.counters.drawing import counter_png
from generator.render.art.counters.faces import Face
from generator.triplea.write.package import text_files

pytestmark = pytest.mark.slow

HEX = "poland_1939_hex"


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return generator.build(HEX, tmp_path_factory.mktemp("output"))


@pytest.fixture(scope="module")
def files(built):
    with zipfile.ZipFile(built.zip) as archive:
        return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


def test_the_map_passes_its_own_checks(built):
    assert built.warnings == ()


def test_what_is_printed_is_what_the_engine_uses(files, setup):
    game = etree.fromstring(files[f"map/games/{HEX}.xml"])
    unit = "Polish-4-3-Cavalry-Brigade"
    options = game.xpath(f'//attachment[@attachTo="{unit}"]/option')
    values = {option.get("name"): option.get("value") for option in options}
    printed = "{attack}-{defense}-{movement}".format(**values)
    colour = setup.campaign.armies["Polish"].colour
    assert files[f"map/units/Poles/{unit}.png"] == counter_png(
        Face(("cavalry",), printed, "X"), colour, size=60
    )


def test_tooltips_are_short_and_the_chart_names_every_historical_unit(files, built, setup):
    lines = files["map/tooltips.properties"].decode().splitlines()
    tooltips = dict(line.removeprefix("tooltip.unit.").split("=", 1) for line in lines)
    chart = built.chart.read_text("utf-8")
    assert tooltips["German-10-8-Panzer-Division"].split("<br>")[0] == "German Panzer Division"
    assert tooltips["Polish-4-3-Cavalry-Brigade"].startswith(
        "Polish Cavalry Brigade Wol, Pom, Now or Suw"
    )
    for text in tooltips.values():
        assert "_" not in text
        assert len(text.split("<br>")) <= 3
        assert max(map(len, text.split("<br>"))) <= 75
    for posting in setup.postings:
        assert f"{posting.counter.label}</span>" in chart
    assert " IPC" not in chart


def test_the_notes_own_up(files):
    notes = files[f"map/games/{HEX}.notes.html"].decode()
    for words in ("is not the board game", "this map&#39;s own", "turn 10 (28 September 1939)"):
        assert words in notes


def test_a_template_that_declares_only_money_still_gets_the_score(variant):
    folder = variant(extends="poland_1939_corridor")
    (folder / "templates").mkdir()
    bundled = (TEMPLATES / "game.xml.j2").read_text("utf-8")
    own = bundled.replace("for resource in resources", 'for resource in ["PUs"]')
    assert own != bundled
    (folder / "templates" / "game.xml.j2").write_text(own, "utf-8")
    game = game_of(folder)
    xml = etree.fromstring(text_files(game, Templates(game.folders))["map/games/variant.xml"])
    assert xml.xpath("//resource/@name") == ["PUs", "Victory-Points"]


def test_every_rule_can_be_switched_off():
    rules = ("government", "surrender", "evacuation", "garrison", "intervention")
    book = game_of(HEX, {f"rules.{it}": False for it in rules}).editions[0].rulebook
    assert [choice.key for choice in book.choices] == ["claim the seat"]
    assert not any("government" in str(note) for note in book.notes)


def test_forces_lists_every_counter(setup):
    rows = list(csv.DictReader(run("forces", HEX, "--format", "csv").stdout.splitlines()))
    assert [row["counter"] for row in rows] == [it.counter.label for it in setup.postings]
    data = json.loads(run("forces", HEX, "--format", "json").stdout)
    assert [row["hex"] or "" for row in data["counters"]] == [row["hex"] for row in rows]
    table = run("forces", HEX).stdout.splitlines()
    assert max(map(len, table)) < 80
    assert any(line.split()[:5] == ["Fort", "X", "Kat", "Katowice", "1929"] for line in table)
    assert run("forces", HEX, "--explain").exit_code == 2
    stacks = generator.starting_forces(HEX).rows
    assert sum(sum(row.units.values()) for row in stacks) == len(setup.at_start)


def test_diff_tells_rules_figures_and_hexes():
    changes = {"victory.last_turn": 8, "movement.rail": 9, "armies.Polish.pins.Inf XX 12": "2423"}
    found = {
        (it.topic, it.subject): (it.before, it.after)
        for it in generator.diff(HEX, HEX, settings=changes)
    }
    assert found["Rules", "The last turn"] == ("10", "8")
    assert found["Counters", "Polish Art II 1 DPP"] == ("1-1-15", "1-1-9")
    assert found["Set-up", "Polish Inf XX 12"][1] == "Hex 2423"
    assert generator.diff(HEX, HEX) == ()
    assert "only one of them is on hexes" in run("diff", HEX, "world_1939").stderr


def test_board_puts_each_hex_on_its_ground():
    features = json.loads(run("board", HEX, "--geojson").stdout)["features"]
    hexes = {it["properties"]["name"]: shape(it["geometry"]) for it in features}
    assert hexes["Warszawa 2420"].contains(Point(21.01, 52.23))
    assert hexes["Wilno 3607"].contains(Point(25.28, 54.69))
    assert all(it.is_valid and it.exterior.is_ccw for it in hexes.values())


def test_a_new_variant_differs_only_in_name(tmp_path):
    folder = generator.new_variant(tmp_path / "my_war", HEX)
    assert {path.name for path in folder.iterdir()} == {"scenario.toml", "scenario.schema.json"}
    file = folder / "scenario.toml"
    file.write_text(
        file.read_text("utf-8").replace("# seed", "seed").replace("# victory", "victory"), "utf-8"
    )
    assert [it.subject for it in generator.diff(HEX, folder)] == ["Name"]
