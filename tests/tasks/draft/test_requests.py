"""What `new --region` refuses, with the cure, and how it reads a box."""

import pytest
from click.testing import CliRunner

from generator import InputError, new_scenario
from generator.cli import main
from generator.tasks.draft.request import read_request


@pytest.mark.parametrize(
    ("region", "options", "message"),
    [
        ("10,40,10,50", {}, "is empty"),
        ("10,40,20,40", {}, "is empty"),
        ("180,0,-180,40", {}, "is empty"),
        ("10,50,20,40", {}, "upside down: give SOUTH before NORTH, as in 10,40,20,50"),
        ("100,0,240,50", {}, "write 100,0,-120,50"),
        ("40,100,50,120", {}, "latitude beyond 90"),
        ("10,40,20", {}, "not four numbers"),
        ("10,5,40,2,20,5,50,1", {}, "decimals with a point"),
        ("10,40,nan,50", {}, "not four numbers"),
        ("Europe", {}, "not four numbers"),
        ("0,-89,90,-70", {}, "no land to play on"),
        ("-140,-50,-110,-35", {}, "is all water"),
        ("-136.1,37.1,-129.5,41.5", {"areas": 73}, "is all water"),
        ("-20,-18,2,-12", {}, "too little land"),
        ("10,45,10.5,45.5", {}, "too small for a board: make it at least 170 km"),
        ("-100,40,100,41", {}, "too narrow"),
        ("3,50,7,53", {"areas": 60}, "write --areas 2"),
        ("0,40,20,50", {"year": 1941}, "choose 1914 or 1939"),
        ("0,40,20,50", {"areas": 401}, "ask for 6 to 400"),
        ("0,40,20,50", {"areas": 0}, "ask for 6 to 400"),
    ],
)
def test_bad_input_is_refused_and_leaves_no_folder(tmp_path, region, options, message):
    with pytest.raises(InputError) as caught:
        new_scenario(tmp_path / "new" / "mine", region, **options)
    assert message in str(caught.value)
    assert list(tmp_path.iterdir()) == []


def test_all_faults_of_the_arguments_come_in_one_run(tmp_path):
    with pytest.raises(InputError) as caught:
        new_scenario(tmp_path / "mine", "1,2", year=1, areas=1)
    assert [fault.place.file for fault in caught.value.faults] == ["--areas", "--region", "--year"]


def test_a_folder_with_files_is_left_alone(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="exists already"):
        new_scenario(tmp_path / "mine", "0,40,20,50")


@pytest.mark.parametrize(
    "region",
    [
        " -10, 30.5, 40, 47 ",
        "[-10,30.5,40,47]",
        "\u221210\u00b0 30.5\u00b0 40\u00b0 47\u00b0",
        "-10;30.5;40;47",
        (-10, 30.5, 40, 47),
    ],
)
def test_a_box_is_read_as_people_write_it(region):
    assert read_request(region, None, None, 1) == read_request("-10,30.5,40,47", 1939, None, 1)


def test_west_above_east_crosses_the_date_line():
    request = read_request("150,-20,-150,30", None, None, 1)
    assert (request.east - request.west, request.wraps) == (60, False)
    assert read_request("-180,-90,180,90", None, None, 1).wraps


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["--from", "world_1939", "--region=0,40,20,50"],
        ["--from", "world_1939", "--year", "1914"],
    ],
)
def test_the_command_takes_a_parent_or_a_region(tmp_path, words):
    result = CliRunner().invoke(main, ["new", str(tmp_path / "mine"), *words])
    assert (result.exit_code, "--region" in result.stderr) == (2, True)
