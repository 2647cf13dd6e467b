"""Each stage is made again just when what it depends on has changed."""

import shutil

import pytest
from support.paths import ISLANDS

from generator import build, install
from generator.base import cache
from generator.tasks.build import api
from generator.tasks.build.outputs import Outputs

OF_THE_FILES = {"encoding", "toml", "template"}
OF_THE_BOARD = {"regions", "layout", "tiles", "geometry", "findings", "outlines"}


@pytest.fixture(scope="module")
def warm_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("warm")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRIPLEA_GEN_CACHE", str(folder / "cache"))
        patch.setattr(cache, "_last_results", {})
        return folder / "cache", build(ISLANDS, folder)


@pytest.fixture
def own_cache(warm_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("TRIPLEA_GEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_last_results", {})
    return shutil.copytree(warm_cache[0], tmp_path / "cache")


@pytest.fixture
def stages_made(own_cache, tmp_path):
    def rebuild(settings):
        before = set(own_cache.iterdir())
        build(ISLANDS, tmp_path, settings=settings)
        made = {entry.name.rpartition("-")[0] for entry in set(own_cache.iterdir()) - before}
        return made - OF_THE_FILES

    return rebuild


def test_a_first_build_makes_every_stage_of_the_board(warm_cache):
    assert {entry.name.rpartition("-")[0] for entry in warm_cache[0].iterdir()} > OF_THE_BOARD


def test_a_change_of_forces_redraws_no_board(stages_made):
    assert stages_made({"weights.multiplier": 20}) <= {"script", "sprites"}


def test_a_change_of_colour_lays_out_no_polygons(stages_made):
    made = stages_made({"nations.Westland.colour": "#123456"})
    assert made >= {"pieces", "bare-board"}
    assert not made & OF_THE_BOARD


def test_a_change_of_national_borders_paints_the_board_again(stages_made):
    annexed = {
        "nations.Enclave": False,
        "rules.schedule.Enclave": False,
        "nations.Westland.territories": ["West Isle", "Enclave"],
    }
    assert stages_made(annexed) & OF_THE_BOARD >= {"tiles"}


def test_a_change_of_the_rules_writes_the_triggers_again(stages_made):
    assert stages_made({"rules.entry.Cape.turn": 5}) == {"settings", "script"}


def test_a_build_from_a_damaged_cache_is_the_same(warm_cache, own_cache, tmp_path):
    for entry in own_cache.iterdir():
        content = bytearray(entry.read_bytes())
        content[len(content) // 2] ^= 1
        entry.write_bytes(content)
    again, first = build(ISLANDS, tmp_path), warm_cache[1]
    for output in ("zip", "picture", "chart"):
        assert getattr(again, output).read_bytes() == getattr(first, output).read_bytes()


def test_install_makes_no_chart_or_picture_but_keeps_the_preview(tmp_path, monkeypatch):
    monkeypatch.delattr(Outputs, "chart")
    monkeypatch.delattr(api, "encode_signed_png")
    installed = install(ISLANDS, tmp_path)
    assert (installed.folder / "preview.png").read_bytes().startswith(b"\x89PNG")


def test_own_templates_get_the_same_triggers_as_the_cache_holds(warm_cache, tmp_path, unzipped):
    own = shutil.copytree(ISLANDS, tmp_path / "islands")
    (own / "templates").mkdir()
    (own / "templates/game.xml.j2").write_text('{% extends "bundled/game.xml.j2" %}')
    game = "map/games/islands.xml"
    assert unzipped(build(own, tmp_path))[game] == unzipped(warm_cache[1])[game]
