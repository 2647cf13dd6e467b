"""The tools that shape the board."""

from math import dist

import pytest
import shapely
from playwright.sync_api import expect
from support.studio import built_xml, files_of, neighbours, option, placed, settings_of

from generator.board.panels import Panels
from generator.scenario.boards.towns import find_town
from generator.tasks.edit.board_geometry import territory_at
from generator.tasks.passes import compile_game, load

pytestmark = pytest.mark.slow


@pytest.fixture
def shaping(desk):
    desk.open("own.mine")
    desk.tab("Board")
    desk.press("Show the whole board")
    return desk


def board_of(folder):
    return compile_game(load(folder)).game.board


def pixel(folder, place):
    """Of a town, or of a longitude and latitude."""
    panels = Panels(load(folder).scenario.board.tables)
    return panels.locate([find_town(place).at if isinstance(place, str) else place])[0].tolist()


def area_at(folder, place):
    return territory_at(board_of(folder), pixel(folder, place)).name


def test_a_province_is_moved_and_a_territory_renamed_everywhere(shaping, mine):
    shaping.click("Catalonia")
    shaping.press("Add provinces")
    expect(shaping.page.locator(".hint")).to_contain_text("Click each province")
    shaping.click(pixel(mine, "Zaragoza"))
    shaping.press("Done")
    shaping.press("Rename")
    shaping.answer("Aragon")
    shaping.settle()
    assert not [name for name, text in files_of(mine).items() if b'"Catalonia"' in text]
    assert settings_of(mine)["rules"]["pact"]["cedes"] == ["Aragon"]
    assert area_at(mine, "Zaragoza") == area_at(mine, (1.9, 41.8)) == "Aragon"
    assert placed(built_xml(mine), "Aragon")["infantry"] == 2


def test_a_territory_is_split_and_two_are_merged(shaping, mine):
    shaping.click("Spain")
    shaping.press("Split in two")
    shaping.drag(pixel(mine, (-7.2, 41.2)), pixel(mine, (1.5, 41.2)))
    shaping.answer("Navarre")
    shaping.settle()
    shaping.press("Merge with\u2026")
    shaping.click("Catalonia")
    shaping.settle()
    assert [area_at(mine, place) for place in ((1.9, 41.8), "Madrid")] == ["Navarre", "Spain"]
    xml = built_xml(mine)
    assert "Catalonia" not in xml.xpath("//territory/@name")
    assert neighbours(xml, "Navarre") >= {"Spain", "France"}
    assert (placed(xml, "Navarre")["infantry"], option(xml, "Navarre", "production")) == (2, "1")


def test_a_label_and_a_sea_border_are_dragged(shaping, mine):
    target = pixel(mine, (-4.5, 38.6))
    shaping.drag(shaping.territories["Spain"]["label"], target)
    shaping.settle()
    assert dist(board_of(mine).by_name["Spain"].label, target) < 12

    assert area_at(mine, (-4.6, 36)) == "Mediterranean Sea Zone"
    with shaping.page.expect_response("**/sea-lines"):
        shaping.press("Move sea borders")
    shaping.drag(pixel(mine, (-6, 36.6)), pixel(mine, (-4, 37.1)))
    shaping.settle()
    shaping.drag(pixel(mine, (-5.8, 35.5)), pixel(mine, (-4, 34.8)))
    shaping.settle()
    ends = settings_of(mine, "board.toml")["sea_lines"]["Gibraltar"]["line"]
    assert [longitude for longitude, _ in ends] == pytest.approx([-4, -4], abs=0.1)
    assert area_at(mine, (-4.6, 36)) == "Atlantic Sea Zone"


def test_a_strait_and_a_canal_are_added(shaping, mine):
    shaping.click("Portugal")
    shaping.press("Add a strait to\u2026")
    shaping.click("Africa")
    shaping.settle()
    shaping.press("Add a canal")
    shaping.drag(pixel(mine, (-2, 44.3)), pixel(mine, (3.8, 42.9)))
    shaping.answer("Midi")
    shaping.settle()
    assert settings_of(mine, "board.toml")["canals"]["Midi"]["held_by"] == ["France"]
    xml = built_xml(mine)
    assert "Africa" in neighbours(xml, "Portugal")
    assert option(xml, "Atlantic Sea Zone", "landTerritories") == "France"


def test_a_cramped_island_is_ringed_cured_and_enlarged(desk, mine):
    for file, old, new in [
        (
            "board.toml",
            "[seas]",
            'Baleares.provinces.Spain = ["Baleares"]\nBaleares.slots = 8\n[seas]',
        ),
        ("scenario.toml", '["Catalonia"], side', '["Catalonia", "Baleares"], side'),
    ]:
        (mine / file).write_text((mine / file).read_text().replace(old, new))
    desk.open("own.mine")
    drawer = desk.page.locator(".drawer")
    expect(drawer).to_contain_text('"Baleares" has')
    desk.press("Show on the map")
    expect(desk.panel.locator("h2")).to_have_text("Baleares")
    assert desk.view()[0] > 850
    desk.press("Enlarge the island", drawer)
    desk.settle()
    expect(desk.page.locator(".verdict")).to_have_text("No faults")
    cured = shapely.Polygon(board_of(mine).by_name["Baleares"].rings[0]).area

    desk.tab("Board")
    size = settings_of(mine, "board.toml")["land"]["Baleares"]["size"]
    desk.page.get_by_label("Size of the island").fill(str(round(size, -1) + 20))
    desk.settle()
    assert shapely.Polygon(board_of(mine).by_name["Baleares"].rings[0]).area > 1.05 * cured
