"""A playtest that is run from the studio's page."""

import re
import shutil

import lxml.html
import psutil
from playwright.sync_api import expect
from support.browser import chromium
from support.paths import IBERIA
from support.studio import Desk, RunningStudio


def engines_of(studio):
    children = psutil.Process(studio.process.pid).children(recursive=True)
    return [
        child for child in children if any("libjvm" in part.path for part in child.memory_maps())
    ]


def test_a_playtest_shows_its_progress_and_results_and_can_be_stopped(
    engine, tmp_path, monkeypatch, request
):
    if path := request.config.getoption("--engine"):
        monkeypatch.setenv("TRIPLEA_ENGINE", str(path))
    shutil.copytree(IBERIA, tmp_path / "iberia")
    with RunningStudio(tmp_path, tmp_path / "home", "iberia") as studio, chromium() as browser:
        desk = Desk(browser, studio)
        desk.page.goto(studio.address)
        desk.tab("Finish")
        section = desk.page.get_by_label("Playtest")
        section.get_by_label("Games").fill("2")
        desk.press("Run a playtest")
        expect(section.locator("progress")).to_be_visible()
        expect(section.locator(".wins")).to_contain_text("%")
        with desk.page.expect_download() as report:
            section.get_by_text("Download the full report").click()
        page = lxml.html.parse(report.value.path())
        assert len(page.xpath("//section[@id='games']//tbody/tr")) == 2

        section.get_by_label("Games").fill("900")
        desk.press("Run a playtest")
        expect(section.locator("progress[value]")).to_be_visible()
        expect(section).to_contain_text(re.compile(r"([3-9]|\d\d) of 900 games played"))
        engines = engines_of(studio)
        assert engines
        desk.press("Stop")
        expect(section).to_contain_text("Stopped.")
        assert psutil.wait_procs(engines, timeout=60)[1] == []
        assert desk.complaints == []
