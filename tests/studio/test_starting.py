"""Choosing a scenario, beginning a variant, drafting a region, and looking at the board."""

import pytest
from playwright.sync_api import expect
from support.studio import built_xml, files_of, placed, settings_of

from generator.scenario.inheritance import bundled_folders
from generator.studio.library import PREVIEWS

pytestmark = pytest.mark.slow


def test_every_bundled_scenario_ships_its_picture():
    assert {file.stem for file in PREVIEWS.iterdir()} == {*bundled_folders()}


def test_scenarios_are_shown_by_their_pictures_and_a_variant_is_begun(desk, studio):
    desk.go()
    for name in ("Iberia", "World 1939"):
        card = desk.page.get_by_role("article", name=name, exact=True)
        expect(card.locator("img")).not_to_have_js_property("naturalWidth", 0)
    desk.press("Begin a variant", desk.page.get_by_role("article", name="Iberia"))
    desk.answer("Guerra a Espa\u00f1a")
    expect(desk.page.locator(".bar h1")).to_have_text("Guerra a Espa\u00f1a")
    folder = studio.folder / "guerra_a_espana"
    assert settings_of(folder)["extends"] == "../mine"
    assert placed(built_xml(folder), "Spain")["infantry"] == 9


def test_the_first_edit_of_a_bundled_scenario_goes_into_a_variant(desk, studio, world_build):
    bundled = files_of(bundled_folders()["world_1939"])
    desk.open("bundled.world_1939")
    desk.find("germ")
    desk.press("One more infantry")
    desk.press("Cancel")
    assert [folder.name for folder in studio.folder.iterdir()] == ["mine"]
    desk.press("One more infantry")
    desk.answer("My war")
    expect(desk.page.get_by_label("Typed infantry")).to_have_value("14")
    expect(desk.page.locator('.side[data-key="Axis"] .change')).to_have_text("+3")
    desk.press("Totals and differences")
    expect(desk.page.locator(".differences")).to_contain_text("Germany")
    assert files_of(bundled_folders()["world_1939"]) == bundled
    assert placed(built_xml(studio.folder / "my_war"), "Germany")["infantry"] == 14


def test_a_box_on_the_world_becomes_a_scenario(desk, studio):
    page = desk.page
    desk.go("draft")

    def drag_box(*corners):
        expect(page.locator(".world > svg")).to_be_visible()
        to_screen = """([x, y]) => {
            const matrix = document.querySelector(".world > svg").getScreenCTM();
            const point = new DOMPoint(x, -y).matrixTransform(matrix);
            return [point.x, point.y];
        }"""
        desk.drag_on_screen(*(page.evaluate(to_screen, corner) for corner in corners))

    drag_box([-140, -50], [-110, -35])
    page.get_by_label("Name").fill("Two Islands")
    desk.press("Draft the map")
    expect(page.get_by_role("alert").first).to_contain_text("is all water")
    assert not (studio.folder / "two_islands").exists()

    drag_box([-11, 50], [2, 59])
    page.get_by_label("Year").select_option("1914")
    page.get_by_label("Territories").fill("12")
    desk.press("Draft the map")
    expect(page.locator(".bar h1")).to_have_text("Two Islands")
    desk.settle()
    assert settings_of(studio.folder / "two_islands", "board.toml")["year"] == 1914
    names = built_xml(studio.folder / "two_islands").xpath("//territory/@name")
    assert "Irish Sea Zone" in names or "North Sea Zone" in names
    assert {*desk.territories} <= {*names}


def test_the_board_is_shown_with_its_art_and_pans_zooms_and_is_searched(desk):
    desk.open("own.mine")
    expect(desk.canvas).not_to_have_attribute("data-art", "")
    assert desk.canvas.bounding_box()["width"] > 900
    assert desk.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    whole = desk.view()
    desk.page.mouse.move(900, 300)
    desk.page.mouse.wheel(0, -400)
    expect(desk.canvas).not_to_have_attribute("data-view", " ".join(map(str, whole)))
    x, y, scale = desk.view()
    assert scale > 2 * whole[2]
    desk.drag_on_screen((600, 500), (500, 450))
    assert desk.view() == pytest.approx((x + 100 / scale, y + 50 / scale, scale))
    desk.find("PORTU")
    expect(desk.panel.locator("h2")).to_have_text("Portugal")
    assert desk.view()[:2] == pytest.approx(desk.territories["Portugal"]["centre"], abs=1)


def test_each_layer_shows_something_else(desk):
    desk.open("own.mine")
    pictures = set()
    for layer in ("Sides", "Income", "Forces", "Connections", "Owners"):
        desk.press(layer)
        desk.frame()
        expect(desk.canvas).not_to_have_attribute("data-art", "")
        pictures.add(desk.canvas.evaluate("canvas => canvas.toDataURL()"))
    assert len(pictures) == 5


def test_the_map_and_the_panel_work_by_keyboard_alone(desk, mine):
    desk.open("own.mine")
    keyboard = desk.page.keyboard
    desk.canvas.focus()
    keyboard.press("Enter")
    expect(desk.panel.locator("h2")).to_have_text("Spain")
    keyboard.press("Control+f")
    keyboard.type("catal\n")
    desk.button("One more infantry").focus()
    keyboard.press("Enter")
    expect(desk.page.get_by_label("Typed infantry")).to_have_value("3")
    assert "Cats,Catalonia,3" in (mine / "forces.csv").read_text()
    keyboard.press("Control+z")
    expect(desk.page.get_by_label("Typed infantry")).to_have_value("2")
