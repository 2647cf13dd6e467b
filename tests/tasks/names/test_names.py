import tomllib

import pytest
from click.testing import CliRunner

from generator import InputError, find_names
from generator.cli import main
from generator.scenario.boards.towns import as_typed, find_town, towns


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("burma", 'states = ["Burma"]'),
        ("Deutschland", 'countries = ["Germany"]'),
        ("CÔTE D'IVOIRE", 'countries = ["Ivory Coast"]'),
        ("Bavaria", 'provinces.Germany = ["Bayern"]'),
        ("bretagne", 'provinces.France = ["Bretagne"]'),
        ("midway", 'provinces."United States Minor Outlying Islands" = ["Midway Islands"]'),
        ("Ostsee", '"Baltic Sea Zone" = { at = '),
        ("Königsberg", '"Kaliningrad"'),
        ("Москва", '"Moscow"'),
        ("Constantinopel", '"Istanbul"'),
        ("cordoba", '"Cordoba, Spain"'),
    ],
)
def test_a_name_is_found_in_any_spelling(word, line):
    assert any(found.line.startswith(line) for found in find_names(word)[:12])


def test_a_country_brings_its_provinces():
    provinces = [found.name for found in find_names("Austria") if found.kind == "province"]
    assert {"Tirol", "Wien"} <= {*provinces}


def test_what_is_printed_is_toml_that_a_board_takes(board_of):
    result = CliRunner().invoke(main, ["names", "new", "guinea"])
    kinds = set()
    for line in result.stdout.splitlines():
        if line.startswith(("countries", "provinces", "states")):
            head = 'kind = "regions"\nwidth = 300\nheight = 300\nyear = 1939\n'
            view = "view = { centre = [0, 0], at = [0, 0], scale = 1 }\n"
            year = "year = 1914" if "1914" in line else ""
            assert board_of(f"{head}{view}[land.A]\n{line}", year).land == ("A",)
            kinds |= tomllib.loads(line).keys()
    assert kinds == {"countries", "provinces", "states"}


def test_a_town_as_it_is_printed_is_that_town():
    strays = [town for town in towns() if find_town(as_typed(town)).at != town.at]
    assert strays == []


@pytest.mark.parametrize("word", ["qqqqzzzz", "", "?!"])
def test_nothing_found_is_an_error_with_advice(word):
    with pytest.raises(InputError, match="try a part of the name"):
        find_names(word)
