"""Deploying and weighing, and the counters on hexes."""

from math import dist
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from support.studio import built_xml, files_of, option, placed, settings_of
from support.workbooks import rows_of, save_workbook

from generator import new_variant, starting_forces

pytestmark = pytest.mark.slow


def total(desk, side):
    return desk.page.locator(f'.side[data-key="{side}"] b').first


def test_units_owner_and_income_of_an_area(desk, mine):
    before = (mine / "forces.csv").read_text()
    desk.open("own.mine")
    desk.click("Spain")
    desk.enter(desk.page.get_by_label("Typed infantry"), 12)
    expect(total(desk, "East")).to_have_text("36")
    assert (mine / "forces.csv").read_text() == before.replace("Spain,9,", "Spain,12,")

    desk.click("Catalonia")
    desk.page.get_by_label("Owner", exact=True).select_option("Spain")
    expect(total(desk, "East")).to_have_text("42")
    desk.enter(desk.page.get_by_label("Income", exact=True), 4)
    assert settings_of(mine)["income"] == {"Catalonia": 4}
    assert settings_of(mine)["nations"]["Spain"]["territories"] == ["Spain", "Catalonia"]
    xml = built_xml(mine)
    assert (placed(xml, "Spain")["infantry"], option(xml, "Catalonia", "production")) == (12, "4")
    assert xml.xpath("//territoryOwner[@territory='Catalonia']/@owner") == ["Spain"]


def test_a_stack_is_dragged_but_not_to_where_it_cannot_stand(desk, mine):
    desk.open("own.mine")
    before, ship = files_of(mine), desk.stack("Atlantic Sea Zone")
    desk.drag(ship, "Portugal")
    expect(desk.toast).to_contain_text("cannot start on land")
    assert files_of(mine) == before
    desk.drag(ship, "Mediterranean Sea Zone")
    expect(desk.panel.locator("h2")).to_have_text("Mediterranean Sea Zone")
    xml = built_xml(mine)
    assert placed(xml, "Mediterranean Sea Zone")["transport"] == 1
    assert "transport" not in placed(xml, "Atlantic Sea Zone")


def test_a_typed_set_up_is_pasted_and_a_spreadsheet_opened(desk, mine, tmp_path):
    desk.open("own.mine")
    desk.press("Paste a set-up")
    desk.page.get_by_label("The set-up").fill("Portugal: 7 inf, 1 factory\nNarnia: 2 inf")
    desk.answer()
    expect(desk.dialog).to_contain_text("7 infantry")
    expect(desk.dialog.locator(".error")).to_contain_text("Narnia")
    desk.answer()

    book = save_workbook(
        tmp_path / "army.xlsx", army=rows_of("nation,territory,Inf\nCats,Catalonia,5")
    )
    with desk.page.expect_file_chooser() as chooser:
        desk.press("Open a spreadsheet")
    chooser.value.set_files(book)
    expect(desk.dialog).to_contain_text("5 infantry")
    desk.answer()
    assert "Portugal,Portugal,7,1," in (mine / "forces.csv").read_text()
    xml = built_xml(mine)
    assert [placed(xml, area)["infantry"] for area in ("Portugal", "Catalonia")] == [7, 5]


def test_a_workbook_is_never_written(desk, mine):
    book = save_workbook(mine / "forces.xlsx", forces=rows_of((mine / "forces.csv").read_text()))
    (mine / "forces.csv").unlink()
    saved = book.read_bytes()
    desk.open("own.mine")
    desk.click("Spain")
    desk.press("One infantry fewer")
    expect(desk.dialog).to_contain_text("forces.xlsx")
    desk.answer()
    expect(desk.page.get_by_label("Typed infantry")).to_have_value("8")
    assert book.read_bytes() == saved
    xml = built_xml(mine)
    assert [placed(xml, area)["infantry"] for area in ("Spain", "Portugal")] == [8, 5]


def test_the_board_and_totals_follow_a_slider_while_it_is_held(desk, studio, world_build):
    folder = new_variant(studio.folder / "large", "world_1939")
    before, mouse = files_of(folder), desk.page.mouse
    desk.open("own.large")
    desk.tab("Weigh")
    start = total(desk, "Axis").inner_text()
    box = desk.page.get_by_label("Size of all forces: Turns of income").bounding_box()
    mouse.move(box["x"] + box["width"] * 0.32, middle := box["y"] + box["height"] / 2)
    mouse.down()
    mouse.move(box["x"] + box["width"] * 0.6, middle, steps=5)
    expect(total(desk, "Axis")).not_to_have_text(start)
    mouse.up()
    desk.settle()
    assert 11 <= settings_of(folder)["weights"]["multiplier"] <= 13

    rows = [row for row in starting_forces(folder).rows if row.nation == "Germany"]
    expect(total(desk, "Axis")).to_have_text(str(sum(row.value for row in rows)))
    desk.tab("Deploy")
    desk.find("Germany")
    expect(desk.page.get_by_label("Typed infantry")).to_have_value("13")
    weighed = desk.panel.locator('tr[data-key="infantry"] .weighed')
    expect(weighed).to_have_text(str(placed(built_xml(folder), "Germany")["infantry"]))

    desk.page.keyboard.press("Control+z")
    expect(total(desk, "Axis")).to_have_text(start)
    assert files_of(folder) == before


def test_a_counter_is_dragged_to_a_legal_hex_and_pinned(desk, studio):
    folder = new_variant(studio.folder / "pinned", "poland_1939_corridor")
    desk.open("own.pinned")
    counters = desk.state["position"]["counters"]
    counter = next(c for c in counters if c["formation"] == "Army Pomorze")
    home, stacks = counter["territory"], desk.state["position"]["stacks"]
    stack = next(s for s in stacks if (s["territory"], s["picture"]) == (home, counter["picture"]))
    held = stack["at"][0] + 20, stack["at"][1] + 20
    army, label = counter["army"], counter["label"]
    legal = studio.get(f"scenarios/own.pinned/legal?{urlencode({'army': army, 'counter': label})}")
    hexes = desk.territories

    def nearest(names):
        return min(names, key=lambda name: dist(hexes[name]["centre"], held))

    desk.find(home)
    desk.press(f"Show where {label} may stand", desk.page.get_by_label("In this hex"))
    expect(desk.page.locator(".hint")).to_contain_text(f"may stand in {len(legal)} hexes")
    desk.page.keyboard.press("Escape")
    desk.drag(held, nearest(hexes.keys() - legal.keys()))
    expect(desk.toast).to_contain_text("may not stand")
    desk.page.keyboard.press("Escape")
    target = nearest(legal.keys() - {other["territory"] for other in counters})
    desk.drag(held, target)
    expect(desk.page.get_by_label("In this hex")).to_contain_text("pinned")
    assert settings_of(folder)["armies"][army]["pins"] == {label: legal[target]}
    assert stack["unit"] in placed(built_xml(folder), target)
