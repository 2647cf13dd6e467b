"""`build --draft`."""

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from support.paths import ISLANDS

from generator import InputError, sketch_board
from generator.cli import main

pytestmark = pytest.mark.slow


def red_spots(picture):
    """The rows and columns of the marks on the board, which is 900 pixels high."""
    pixels = np.asarray(Image.open(picture).convert("RGB"))[:900]
    return np.argwhere((pixels == (0xD0, 0x14, 0x1E)).all(axis=2))


@pytest.fixture
def islands(variant):
    return lambda board, toml="": variant(toml, extends=ISLANDS.as_posix(), board=board)


def test_a_sound_board_gives_only_its_picture(tmp_path):
    result = CliRunner().invoke(main, ["build", str(ISLANDS), "--draft", "-o", str(tmp_path)])
    assert result.exit_code == 0
    assert [file.name for file in tmp_path.iterdir()] == ["islands.png"]
    assert not len(red_spots(tmp_path / "islands.png"))


def test_a_fault_is_ringed_where_it_is(islands, tmp_path):
    sketch = sketch_board(islands('seas."Upper Sea Zone".at = [2, 2]'), tmp_path / "out")
    [fault] = sketch.faults
    assert "is on land" in fault.message
    assert np.median(red_spots(sketch.picture), axis=0) == pytest.approx((228, 972), abs=30)
    assert Image.open(sketch.picture).height > 900


def test_faults_of_every_stage_come_together_and_the_scenario_is_not_read(islands, tmp_path):
    board = """land.Atlantis.countries = ["Atlantis"]
cuts.Headland.outline = [[0, 0], [5, 3.5], [5, 0], [0, 3.5]]
straits.Dry.between = ["West Isle", "Enclave"]
[canals.Lost]
seas = ["Upper Sea Zone", "No Sea Zone"]
held_by = ["Enclave"]
line = [[0, 0], [1, 1]]
"""
    folder = islands(board, 'order = ["Nobody"]')
    result = CliRunner().invoke(
        main, ["build", str(folder), "--draft", "-o", str(tmp_path / "out")]
    )
    assert result.exit_code == 1
    for words in ('unknown country "Atlantis"', "crosses itself", "already touch", '"No Sea Zone"'):
        assert words in result.stderr
    assert "Nobody" not in result.stderr
    assert len(red_spots(tmp_path / "out" / "variant.png"))


@pytest.mark.parametrize("board", ["view.centre = [90, 0]", "seas = false\nsea_lines = false"])
def test_a_board_without_land_or_without_seas_is_still_drawn(islands, tmp_path, board):
    assert sketch_board(islands(board), tmp_path / "out").picture.exists()


def test_a_file_that_cannot_be_read_gives_no_picture(islands, tmp_path):
    with pytest.raises(InputError, match="width"):
        sketch_board(islands('width = "wide"'), tmp_path / "out")
    assert not (tmp_path / "out").exists()
