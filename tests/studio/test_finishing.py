"""Installing and downloading. Playtests are in tests/engine."""

import pytest
from lxml import etree
from playwright.sync_api import expect
from support.studio import placed, xml_in

from generator import build

pytestmark = pytest.mark.slow


def test_an_edited_map_is_installed_and_downloaded(desk, studio, tmp_path):
    desk.open("own.mine")
    desk.click("Spain")
    desk.press("One more infantry")
    desk.press("Install")
    expect(desk.panel).to_contain_text("choose Iberia")
    (game,) = (studio.home / "triplea" / "downloadedMaps").rglob("*.xml")
    assert placed(etree.parse(game), "Spain")["infantry"] == 10

    with desk.page.expect_download() as archive:
        desk.press("Download the zip")
    assert archive.value.suggested_filename == "mine-master.zip"
    assert placed(xml_in(archive.value.path()), "Spain")["infantry"] == 10
    with desk.page.expect_download() as chart:
        desk.press("Download the chart")
    built = build(studio.folder / "mine", tmp_path / "built")
    assert chart.value.path().read_bytes() == built.chart.read_bytes()


def test_someone_elses_map_is_replaced_only_when_asked(desk, studio):
    other = studio.home / "triplea" / "downloadedMaps" / "mine"
    other.mkdir(parents=True)
    (other / "theirs.txt").write_text("theirs")
    desk.open("own.mine")
    desk.press("Install")
    expect(desk.panel.locator(".error")).not_to_contain_text("--force")
    assert [file.name for file in other.iterdir()] == ["theirs.txt"]
    desk.press("Replace it")
    expect(desk.panel).to_contain_text("choose Iberia")
    assert (other / "map.yml").is_file()
