"""Boards from the geodata of the whole world, and stored boards from that of the first release."""

import subprocess
import sys

import numpy as np
import pytest
import shapely

from generator import InputError, starting_forces
from generator.board import geodata
from generator.board.land_outlines import land_ground
from generator.board.projection import Projection
from generator.board.regions.build import build_regions
from generator.scenario.boards.gazetteer import Extract, provinces_by_country
from generator.scenario.boards.regions_tables import Lens, View
from generator.scenario.boards.towns import find_town


def board(centre, land, scale=0.4, head=""):
    return f"""kind = "regions"
width = 1200
height = 900
{head}
view = {{ centre = {centre}, at = [600, 450], scale = {scale} }}
[land]
{land}
"""


BENGAL = board(
    [86, 23], 'India = { countries = ["India"] }\nNepal = { countries = ["Nepal"] }', 0.9
)
POLAND = board(
    [19, 52],
    """Germany = { states = ["Germany"] }
"East Prussia" = { states = ["East Prussia"] }
Poland = { states = ["Poland"] }
Silesia = { states = ["Germany"], provinces.Poland = ["Lower Silesian", "Opole", "Silesian"] }""",
    head="year = 1939",
)


def holder(ground, town):
    point = shapely.Point(find_town(town).at)
    return [name for name, shape in ground.items() if shape.intersects(point)]


@pytest.mark.parametrize(
    ("country", "province", "near"),
    [
        ("United States Minor Outlying Islands", "Midway Islands", (-177.4, 28.2)),
        ("United States Minor Outlying Islands", "Wake Atoll", (166.6, 19.3)),
        ("Federated States of Micronesia", "Truk", (151.8, 7.4)),
        ("Japan", "Iwo Jima", (141.3, 24.8)),
        ("Kiribati", "Tarawa", (173, 1.4)),
        ("Marshall Islands", "Kwajalein", (167.7, 8.7)),
    ],
)
def test_the_small_islands_that_mattered_are_there(country, province, near):
    assert geodata.province(country, province).distance(shapely.Point(near)) < 0.3


def test_every_name_of_the_first_release_is_still_a_name():
    world = provinces_by_country()
    first = provinces_by_country(Extract.FIRST_RELEASE)
    assert [(c, p) for c in first for p in first[c] if p not in world.get(c, ())] == []


@pytest.mark.slow
def test_a_stored_board_still_ends_where_it_did_and_says_how_to_get_the_rest(board_of, tmp_path):
    assert land_ground(board_of(BENGAL))["India"].bounds[1:3] == (10, 90)
    assert land_ground(board_of(BENGAL, 'geodata = "world"'))["India"].bounds[2] > 97

    (tmp_path / "forces.csv").write_text("nation,territory,Inf\nIndia,India,1\n")
    (tmp_path / "scenario.toml").write_text("""format = 1
name = "Bengal"
order = ["India", "Nepal"]
nations.India = { territories = ["India"], side = "South" }
nations.Nepal = { territories = ["Nepal"], side = "North" }
units.infantry = { code = "Inf", class = "ground", cost = 3, attack = 1, defence = 2, move = 1 }
""")
    for head, is_told in ("", True), ('geodata = "first release"\n', False):
        (tmp_path / "board.toml").write_text(head + BENGAL)
        said = [warning.message for warning in starting_forces(tmp_path).warnings]
        assert any('"India" ends in a straight line' in text for text in said) == is_told


@pytest.mark.parametrize(
    ("change", "extract"),
    [
        ("", Extract.FIRST_RELEASE),
        ('land.Burma.countries = ["Myanmar"]', Extract.WORLD),
        ('land.Assam.provinces.India = ["Nagaland"]', Extract.WORLD),
        ("view.centre = [95, 25]", Extract.WORLD),
        ("year = 1914", Extract.WORLD),
    ],
)
def test_a_board_that_the_first_release_could_not_build_gets_the_world(board_of, change, extract):
    assert board_of(BENGAL, change).extract is extract


@pytest.mark.slow
def test_the_world_scenario_has_the_same_connections_on_either_geodata(world_with, world_regions):
    board, _ = build_regions(world_with('geodata = "world"'))
    assert board.connections == world_regions[0].connections


@pytest.mark.slow
def test_only_the_countries_and_relief_in_view_are_read(tmp_path):
    (tmp_path / "board.toml").write_text(board([135, -25], 'A = { countries = ["Australia"] }'))
    program = """
import sys
from pathlib import Path
from generator.base.diagnostics import Faults
from generator.base.toml_file import read_toml
from generator.board import geodata
from generator.board.regions.build import build_regions
from generator.scenario.boards.regions_file import read_regions
tiles = set()
sys.addaudithook(lambda event, what: event == "open" and tiles.add(str(what[0])))
build_regions(read_regions(read_toml(Path("board.toml")), Faults()))[1].relief()
print(geodata._shapes.cache_info().currsize, sum(file.endswith(".jpg") for file in tiles))
"""
    ran = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert ran.stdout.split() == [b"1", b"6"], ran.stderr


def test_a_state_has_its_borders_of_the_year_and_the_narrower_claim_wins(board_of):
    ground = land_ground(board_of(POLAND))
    expected = {
        "Berlin": "Germany",
        "Vienna": "Germany",
        "Stettin": "Germany",
        "Breslau": "Silesia",
        "Katowice": "Poland",
        "Lwow": "Poland",
        "Olsztyn": "East Prussia",
    }
    assert {town: holder(ground, town) for town in expected} == {
        t: [a] for t, a in expected.items()
    }
    assert shapely.coverage_is_valid(list(ground.values()))


def test_the_same_state_has_other_borders_in_another_year(board_of):
    text = board([19, 52], 'Germany = { states = ["Germany"] }', head="year = 1914")
    ground = land_ground(board_of(text))
    assert [holder(ground, town) for town in ("Posen", "Strasbourg", "Vienna")] == [
        ["Germany"],
        ["Germany"],
        [],
    ]


def test_a_holding_takes_its_ground_from_a_larger_country(board_of):
    land = 'USA = { countries = ["United States of America"] }\nHawaii = { states = ["Hawaii"] }'
    assert holder(land_ground(board_of(board([-150, 30], land, head="year = 1939"))), "Hilo") == [
        "Hawaii"
    ]


def test_a_region_stands_for_its_provinces(board_of):
    land = 'Brittany = { provinces.France = ["Bretagne"] }'
    assert len(board_of(board([0, 48], land)).tables.land["Brittany"].provinces["France"]) == 4


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("year = 1941", 'no table of states for "1941"; choose 1914 or 1939'),
        ("year = false", '"Germany" needs a year'),
        ('land.Poland.states = ["Polnd"]', 'the nearest is "Poland"'),
        ('land.Poland.states = ["Germany"]', '"Germany" is already part of "Germany"'),
        ('geodata = "first release"', 'the first release has no "Germany"'),
        ('view.centre = "Warsow"', 'the nearest is "Warsaw"'),
        ('view.centre = "Cordoba"', '"Cordoba, Argentina"'),
        ("wraps = true", "write view.scale = false"),
        ("view.scale = false", 'the key "scale" is missing'),
        ("land.Poland = { size = 140, enlarge = 2 }", "write enlarge = false"),
        (
            "lenses.A = { centre = [0, 0], radius = 100, zoom = 2, reach = 200 }",
            "write 441 or more",
        ),
    ],
)
def test_a_slip_is_refused_with_its_cure(board_of, change, message):
    with pytest.raises(InputError) as caught:
        board_of(POLAND, change)
    assert message in str(caught.value)


@pytest.mark.parametrize("written", ["Lodz", "ŁÓDŹ", " lodz ", "Lodz, Poland"])
def test_a_town_in_any_spelling_stands_for_its_position(board_of, written):
    tables = board_of(
        POLAND,
        f'view.centre = "{written}"\nsea_lines.A.line = ["Danzig", [20, 56], "Cordoba, Spain"]',
    ).tables
    assert tables.view.centre == pytest.approx((19.45, 51.78), abs=0.05)
    assert np.round(tables.sea_lines["A"].line).tolist() == [[19, 54], [20, 56], [-5, 38]]


@pytest.mark.slow
def test_a_sea_zone_at_a_town_is_the_water_off_it(islands_with):
    change = """land.Sao.countries = ["Sao Tome and Principe"]
land.Sao.size = 150
seas."Upper Sea Zone".at = "Sao Tome"
view.at = [640, 450]"""
    board, _ = build_regions(islands_with(change))
    assert "Upper Sea Zone" in board.neighbours["Sao"]


@pytest.mark.parametrize("girth", [0, 6000])
@pytest.mark.parametrize("projection", ["azimuthal", "cylindrical"])
def test_positions_come_back_from_pixels_through_lenses(projection, girth):
    view = View(centre=(170, 10), at=(3000, 1500), scale=0.2, projection=projection)
    lenses = [
        Lens(centre=(150, 20), radius=2500, zoom=(2, 1.5)),
        Lens(centre=(-170, 0), radius=300, zoom=3, reach=2500),
    ]
    mapping = Projection(view, lenses, girth)
    span = 179 if girth else 70
    positions = np.random.default_rng(1).uniform((170 - span, -50), (170 + span, 70), (300, 2))
    back = mapping.to_positions(mapping.to_pixels(positions))
    assert abs((back - positions + 180) % 360 - 180).max() < 0.02


def test_a_lens_with_a_reach_moves_nothing_beyond_it():
    view = View(centre=(0, 0), at=(0, 0), scale=1)
    through = Projection(view, [Lens(centre=(0, 0), radius=100, zoom=2, reach=500)])
    positions = np.array([[0.1, 0], [5, 0], [0, -20]])
    ratios = np.hypot(*through.to_pixels(positions).T) / np.hypot(
        *Projection(view).to_pixels(positions).T
    )
    assert ratios == pytest.approx([2, 1, 1], abs=0.01)
