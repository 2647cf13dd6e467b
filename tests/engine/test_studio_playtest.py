"""A playtest that is run from the studio's page."""

import shutil

import psutil
from playwright.sync_api import expect
from support.browser import chromium
from support.paths import DUEL
from support.studio import Desk, RunningStudio


def test_a_playtest_shows_its_progress_and_results_and_can_be_stopped(
    engine, tmp_path, monkeypatch, request
):
    if path := request.config.getoption("--engine"):
        monkeypatch.setenv("TRIPLEA_ENGINE", str(path))
    shutil.copytree(DUEL, tmp_path / "duel")
    with RunningStudio(tmp_path, tmp_path / "home", "duel") as studio, chromium() as browser:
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
        assert "2 games" in report.value.path().read_text("utf-8")

        section.get_by_label("Games").fill("900")
        desk.press("Run a playtest")
        expect(section.locator("progress[value]")).to_be_visible()
        expect(section).to_contain_text("Playing")
        desk.press("Stop")
        expect(section).to_contain_text("Stopped.")
        children = psutil.Process(studio.process.pid).children(recursive=True)
        assert [child for child in children if "engine" in " ".join(child.cmdline())] == []
        assert desk.complaints == []
