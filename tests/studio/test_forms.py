"""Nations, units, rules, goals and events, edited in forms; and faults with their cures."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from support.studio import built_xml, files_of, option, placed, settings_of

pytestmark = pytest.mark.slow


def pick_on_map(desk, field, area):
    holder = field.locator(
        "xpath=ancestor-or-self::*[contains(@class, 'field') or self::details][1]"
    )
    holder.get_by_role("button", name="Pick on the map").last.click()
    desk.click(area)
    desk.saved()
    if desk.page.locator(".hint").count():
        desk.press("Done")


def add(desk, table, name):
    desk.press(f"Add to {table}")
    desk.answer(name)


def test_a_nations_side_colour_flag_and_place_in_the_order(desk, mine):
    desk.open("own.mine")
    desk.tab("Nations")
    desk.press("Move Portugal up")
    desk.enter(desk.field("nations", "France", "side"), "East")
    desk.field("nations", "Portugal", "colour").fill("#117733")
    desk.field("nations", "Portugal", "flag").select_option("bars")
    desk.page.get_by_label("Colour 2 of layer 1").fill("#006600")
    desk.settle()
    nations = settings_of(mine)["nations"]
    assert nations["France"]["side"] == "East"
    assert nations["Portugal"]["flag"] == ["bars #c8102e #006600"]
    xml = built_xml(mine)
    buyers = xml.xpath("//step[@delegate='purchase']/@player")
    assert buyers[:2] == ["Portugal", "Spain"]
    with ZipFile(next((mine.parents[1] / "built").glob("*.zip"))) as files:
        properties = next(name for name in files.namelist() if name.endswith("map.properties"))
        assert "color.Portugal=117733" in files.read(properties).decode().replace(" ", "")


def test_a_new_unit_is_made_and_deployed(desk, mine):
    desk.open("own.mine")
    desk.tab("Units")
    add(desk, "Units", "guard")
    desk.enter(desk.field("units", "guard", "attack"), 3)
    desk.field("units", "guard", "abilities").select_option("blitzes")
    desk.tab("Deploy")
    desk.click("Spain")
    desk.press("One more guard")
    desk.settle()
    assert settings_of(mine)["units"]["guard"]["abilities"] == ["blitzes"]
    xml = built_xml(mine)
    assert (option(xml, "guard", "attack"), placed(xml, "Spain")["guard"]) == ("3", 1)


def test_rules_objectives_victory_and_events(desk, mine):
    desk.open("own.mine")
    desk.tab("Rules")
    desk.field("rules", "technology").get_by_label("Use technology").click()
    expect(desk.panel.locator(".fault")).to_contain_text("None of the usual advances")
    desk.field("rules", "technology", "advances").select_option("war bonds")
    desk.enter(desk.field("rules", "technology", "cost"), 7)
    desk.field("rules", "pact").get_by_label("Use pact").click()

    desk.tab("Goals")
    add(desk, "Objectives", "Oranges")
    pick_on_map(desk, desk.field("rules", "objectives", "Oranges", "holds"), "Portugal")
    desk.enter(desk.field("rules", "objectives", "Oranges", "ipc"), 6)
    pick_on_map(desk, desk.field("victory", "east", "holds"), "Catalonia")

    desk.tab("Events")
    add(desk, "Events", "The rising")
    desk.enter(desk.field("events", "The rising", "when", "turn"), 3)
    desk.enter(desk.field("events", "The rising", "then", "message"), "The towns rise.")
    desk.settle()
    expect(desk.page.locator(".verdict")).to_have_text("No faults")

    settings = settings_of(mine)
    assert "pact" not in settings["rules"]
    assert settings["rules"]["technology"] == {"advances": ["war bonds"], "cost": 7}
    assert "Portugal" in settings["rules"]["objectives"]["Oranges"]["holds"]
    assert settings["victory"]["east"]["holds"] == ["Portugal", "Catalonia"]
    assert settings["events"]["The rising"] == {
        "when": {"turn": 3},
        "then": {"message": "The towns rise."},
    }
    xml = built_xml(mine)
    assert xml.xpath("//option[@name='objectiveValue']/@value") == ["6"]
    assert option(xml, "Spain", "techCost") == "7"
    assert "The towns rise." in xml.xpath("string(//property[@name='notes'])")


def test_a_fault_shows_at_its_field_and_is_undone_and_redone(desk, mine):
    before = files_of(mine)
    desk.open("own.mine")
    desk.tab("Goals")
    desk.enter(count := desk.field("victory", "east", "count"), 5)
    expect(desk.panel.locator(".fault").first).to_contain_text("5")
    expect(desk.button("Install")).to_be_disabled()
    faulty = files_of(mine)
    desk.press("Undo the last change")
    expect(desk.page.locator(".verdict")).to_have_text("No faults")
    expect(count).to_have_value("")
    assert files_of(mine) == before != faulty
    desk.page.get_by_role("button", name="Redo").click()
    expect(count).to_have_value("5")
    assert files_of(mine) == faulty


def test_a_scenario_with_faults_opens_and_is_mended(desk, mine):
    file = mine / "scenario.toml"
    sound = file.read_text()
    file.write_text(
        sound.replace('holds = ["Spain"]', 'holds = ["Span"]').replace('"Iberia"', '"Iberia')
    )
    desk.open("own.mine")
    desk.press("Open scenario.toml:2")
    text = desk.dialog.locator("textarea")
    text.fill(text.input_value().replace('"Iberia', '"Iberia"'))
    desk.answer()
    expect(desk.page.locator(".drawer")).to_contain_text('"Span"')
    desk.press("Go to the field")
    desk.field("victory", "west", "holds").select_option("Spain")
    desk.press("Remove Span")
    expect(desk.page.locator(".verdict")).to_have_text("No faults")
    assert file.read_text() == sound
    assert placed(built_xml(mine), "Spain")["infantry"] == 9
