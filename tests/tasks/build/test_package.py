"""What the world map's zip holds."""

import re
from collections import Counter
from io import BytesIO

import pytest
import yaml
from lxml import etree
from PIL import Image

from generator import build, check
from generator.base.bundled import PACKAGE, TEMPLATES
from generator.triplea.write.properties import properties_text
from generator.triplea.write.seats import TEST_UNIT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def game(world_files):
    return etree.fromstring(world_files["map/games/world_1939.xml"])


def test_the_xml_holds_the_204_units_in_69_places_and_the_moscow_factory(game):
    placed = Counter()
    for stack in game.iter("unitPlacement"):
        placed[stack.get("territory"), stack.get("unitType")] += int(stack.get("quantity"))
    assert placed.pop(("Moscow", "factory")) == 1
    by_type = Counter()
    for (_, unit), count in placed.items():
        by_type[unit] += count
    assert by_type == {
        **{"infantry": 102, "artillery": 15, "armour": 17, "fighter": 19, "bomber": 6},
        **{"submarine": 11, "transport": 10, "destroyer": 8, "carrier": 4, "battleship": 3},
        **{"aaGun": 4, "factory": 5},
    }
    places = {territory for territory, _ in placed}
    assert (len(places), sum("Sea Zone" in place for place in places)) == (69, 8)


def test_the_board_yields_125_a_turn(game):
    assert sum(map(int, game.xpath("//option[@name='production']/@value"))) == 125


def test_every_fleet_lies_off_its_own_coast(game):
    owners = {it.get("territory"): it.get("owner") for it in game.iter("territoryOwner")}
    links = [(it.get("t1"), it.get("t2")) for it in game.iter("connection")]
    coasts = {(sea, owners.get(land)) for pair in links for sea, land in (pair, pair[::-1])}
    fleets = game.xpath("//unitPlacement[contains(@territory, 'Sea Zone')]")
    assert {(it.get("territory"), it.get("owner")) for it in fleets} <= coasts


def test_every_owner_has_every_image_and_state(game, world_files):
    players = game.xpath("//player/@name")
    in_play = game.xpath(f"//unit[@name != '{TEST_UNIT}']/@name")
    states = [*in_play, "battleship_hit", "factory_hit"]
    owners = ["Neutral", *(player for player in players if player != "Referee")]
    assert (len(owners), len(states)) == (29, 14)
    for owner in owners:
        for state in states:
            image = Image.open(BytesIO(world_files[f"map/units/{owner}/{state}.png"]))
            assert image.size == (48, 48)
    for player in players:
        assert {f"map/flags/{player}{size}.png" for size in ("", "_small", "_large")} < set(
            world_files
        )


def test_the_package_is_laid_out_as_a_map_repository(world_build, world_files):
    assert world_build.zip.name == "world_1939-master.zip"
    assert world_build.zip.stat().st_size <= 15_000_000
    assert yaml.safe_load(world_files["map.yml"]) == {
        "map_name": "world_1939",
        "version": 1,
        "games": [
            {"game_name": "World 1939", "file_name": "world_1939.xml"},
            {"game_name": "World 1939 - Historical Entry", "file_name": "world_1939_2.xml"},
        ],
    }
    assert world_files["preview.png"] == world_files["description/TripleA_world_1939_mini.png"]
    assert Image.open(BytesIO(world_files["preview.png"])).width == 400
    assert world_build.warnings == ()
    assert check(world_build.zip) == ()


def test_the_notes_are_in_both_places_and_list_what_the_scenario_fills_in(game, world_files):
    notes = world_files["map/games/world_1939.notes.html"].decode()
    assert game.findtext(".//property[@name='notes']/value") == notes
    for fact in ("Martin Gilbert", "John Ellis", "Gilbert-1939-AAE", "United States (30)"):
        assert fact in notes
    assert "USSR has at least 1 factory in Moscow" in notes


def test_the_notes_and_objectives_follow_a_changed_rule(tmp_path, unzipped):
    changes = {"rules.entry.USSR.turn": 4, "rules.pact": False, "nations.Spain.side": "Allies"}
    files = unzipped(build("world_1939", tmp_path, settings=changes))
    for name in ("map/games/world_1939.notes.html", "map/objectives.properties"):
        text = files[name].decode()
        assert "The Russians join the Allies at the start of turn 4 (autumn 1940)" in text
        assert "pact" not in text
    assert b"<b>Spain</b></td><td>Allies</td>" in files["map/games/world_1939.notes.html"]


def test_names_stay_text(tmp_path, unzipped):
    name, city = 'Wojna <b>"Łódź"</b> & co: #1 😀', "<i>Köln</i>"
    settings = {"name": name, "nations.Germany.city": city}
    files = unzipped(build("world_1939", tmp_path, settings=settings))
    assert yaml.safe_load(files["map.yml"])["games"][0]["game_name"] == name
    assert etree.fromstring(files["map/games/world_1939.xml"]).find("info").get("name") == name
    assert b"<b>&#34;" not in files["description.html"]
    assert b"&lt;i&gt;K\\u00f6ln&lt;/i&gt; has fallen" in files["map/notifications.properties"]


def test_properties_are_escaped_as_java_reads_them():
    assert (
        properties_text({"a b=c": " d\\é\n😀"})
        == "a\\ b\\=c=\\ d\\\\\\u00e9\\u000a\\ud83d\\ude00\n"
    )


def test_the_code_and_templates_name_no_nation_or_territory(world_scenario):
    names = {*world_scenario.nations, *world_scenario.owners}
    names |= {nation.player for nation in world_scenario.nations.values()}
    sources = [*PACKAGE.rglob("*.py"), *TEMPLATES.rglob("*.j2")]
    found = {
        (source.name, name)
        for source in sources
        for name in [*names, "1939"]
        if name in re.sub(r"\d\.\d+", "", source.read_text("utf-8"))
    }
    assert found == set()
