"""Drives the set-up chart in a real Chromium, with mouse, keyboard and touch."""

import pytest
from playwright import sync_api as playwright
from support.applying import FULL_SET_UP, applied_to_small_map, stacks
from support.browser import chromium
from support.stages import game_of


@pytest.fixture
def page():
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 1400, "height": 1100}, has_touch=True)


@pytest.mark.slow
def test_the_board_answers_and_the_page_prints(page, world_page, tmp_path):
    board = game_of("world_1939").board
    file = tmp_path / "chart.html"
    file.write_bytes(world_page)
    complaints, requests = [], []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda message: complaints.append(message.text))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    card, title = page.locator("#card"), page.locator("#card h3")

    def at(area):
        box, (x, y) = page.locator("#map").bounding_box(), board.by_name[area].centre
        return box["x"] + x * box["width"] / board.width, box["y"] + y * box[
            "height"
        ] / board.height

    page.mouse.move(*at("Germany"))
    playwright.expect(card).to_contain_text("Income: 6 IPC")
    playwright.expect(card).to_contain_text("13 infantry")

    page.mouse.click(*at("North Sea Zone"))
    page.mouse.move(0, 0)
    playwright.expect(card).to_contain_text("2 carrier")

    page.touchscreen.tap(*at("Poland"))
    playwright.expect(title).to_have_text("Poland")
    page.keyboard.press("ArrowRight")
    playwright.expect(title).to_have_text("East Poland")

    whole = page.locator("#map").bounding_box()["width"]
    page.keyboard.press("+")
    assert page.locator("#map").bounding_box()["width"] > 1.5 * whole
    page.select_option("#choice", "United States")
    playwright.expect(card).to_contain_text("Income: 30 IPC")
    assert at("United States")[0] > 0

    page.emulate_media(media="print")
    assert not card.is_visible()
    assert page.locator("#map").bounding_box()["width"] <= 1400
    assert page.locator("#set-up").is_visible()
    assert (complaints, requests) == ([], [file.as_uri()])


@pytest.mark.slow
def test_a_redeployed_board_switches_between_before_and_after(page, tmp_path):
    applied = applied_to_small_map(tmp_path, FULL_SET_UP, settings={"weights.multiplier": 60})
    page.goto(applied.chart.as_uri())
    new = str(stacks(applied)["P", "Mid", "infantry"])

    def counts_shown():
        return page.locator("#map text:visible").all_text_contents()

    assert new in counts_shown()
    page.get_by_label("Before", exact=True).check()
    assert "6" in counts_shown()
    assert new not in counts_shown()
    page.select_option("#choice", "Mid")
    playwright.expect(page.locator("#card")).to_contain_text(f"6 → {new} infantry")
