"""What a drafted scenario is like."""

import os
import subprocess
import sys
from functools import cache

import pytest
import shapely
from support.holdings import holding_at
from support.random_boxes import random_box

from generator import InputError, board_geojson, check, new_scenario, starting_forces
from generator.scenario.boards.history import history
from generator.scenario.boards.towns import find_town
from generator.tasks.passes import compile_game, load

pytestmark = pytest.mark.slow

MEDITERRANEAN, PACIFIC, PRAIRIE = "-10,28,42,48", "115,-12,-150,45", "-110,33,-92,47"


@pytest.fixture(scope="module")
def drafted(tmp_path_factory, scratch_cache):
    @cache
    def draft(region, areas, year=1939):
        folder = tmp_path_factory.mktemp("drafts") / "mine"
        return compile_game(load(new_scenario(folder, region, areas=areas, year=year))).game

    return draft


def area_with(game, town):
    point = shapely.Point(find_town(town).at)
    features = board_geojson(game.folders[0])["features"]
    nearest = min(features, key=lambda f: shapely.geometry.shape(f["geometry"]).distance(point))
    return nearest["properties"]["name"]


def assert_playable(game, areas):
    scenario, board = game.scenario, game.board
    assert game.warnings == ()
    assert 0.75 * areas <= sum(not area.impassable for area in board.territories) <= 1.2 * areas
    assert len(scenario.sides) == 2
    assert {victory.side for victory in scenario.victories.values()} == {*scenario.sides}
    for power in scenario.powers:
        at_home = (f.units for f in game.deployment if f.territory == power.capital)
        assert "factory" in next(at_home)


@pytest.mark.parametrize("number", range(200, 207))
def test_a_random_box_gives_a_sound_scenario_or_is_refused(drafted, number):
    region, year, areas = random_box(number, most_areas=35)
    try:
        game = drafted(region, areas, year)
    except InputError as error:
        assert [fault.place.file for fault in error.faults] in (["--region"], ["--areas"])
    else:
        assert_playable(game, areas)


@pytest.mark.parametrize(
    ("region", "areas", "year"),
    [
        pytest.param("156.5,-51.2,-170.3,-25.1", 60, 1939, id="two sea lines between one pair"),
        pytest.param("-111.8,14.1,-98.8,23.8", 75, 1914, id="a strip of water along the edge"),
    ],
)
def test_awkward_seas_are_drafted(drafted, region, areas, year):
    assert_playable(drafted(region, areas, year), areas)


def test_the_mediterranean_has_its_sides_seas_and_crossings(drafted):
    game = drafted(MEDITERRANEAN, 60)
    assert_playable(game, 60)
    assert check(game.folders[0]) == ()
    sides = {power.name: power.side for power in game.scenario.powers}
    assert (
        sides.items() >= {"Italy": "Axis", "France": "Allies", "United Kingdom": "Allies"}.items()
    )
    assert {"Adriatic Sea Zone", "Tyrrhenian Sea Zone", "Malta", "Gibraltar"} <= {
        *game.board.by_name
    }
    assert "Bosphorus" in [canal.name for canal in game.board.canals]
    assert game.scenario.board.tables.shortest_border == 24


def test_towns_belong_to_those_who_held_them(drafted):
    game, table = drafted(MEDITERRANEAN, 60), history(1939)
    features = board_geojson(game.folders[0])["features"]
    shapes = {f["properties"]["name"]: shapely.geometry.shape(f["geometry"]) for f in features}
    for town in [
        "Rome",
        "Trieste",
        "Vienna",
        "Nice",
        "Tunis",
        "Benghazi",
        "Cairo",
        "Aleppo",
        "Sofia",
        "Cluj-Napoca",
        "Melilla",
    ]:
        at = find_town(town).at
        area = min(shapes, key=lambda name: shapes[name].distance(shapely.Point(at)))
        assert game.scenario.owners[area].name == table.state_of[holding_at(1939, at)], town


def test_areas_are_smaller_and_richer_where_people_are(drafted):
    game = drafted(MEDITERRANEAN, 60)
    milan, desert = area_with(game, "Milan"), area_with(game, "Ouargla")
    size = {
        name: shapely.Polygon(game.board.by_name[name].rings[0]).area for name in (milan, desert)
    }
    assert size[milan] < size[desert] / 2
    assert game.scenario.income[milan] > 3 * game.scenario.income[desert]


def test_areas_have_the_names_of_the_time(drafted):
    game = drafted("22,55,36,62", 16, 1914)
    assert area_with(game, "Leningrad") == "St. Petersburg"
    assert "armour" not in game.units


def test_the_pacific_has_its_atolls_with_room_for_units(drafted):
    game = drafted(PACIFIC, 60)
    assert_playable(game, 60)
    for atoll in ("Midway", "Wake", "Truk"):
        assert len(game.board.by_name[atoll].slots) >= 4
        assert all(game.board.by_name[other].water for other in game.board.neighbours[atoll])
    assert game.scenario.nations["USA"].is_power  # though its capital is off the board
    longitudes = [
        shapely.geometry.shape(f["geometry"]).bounds[::2]
        for f in board_geojson(game.folders[0])["features"]
    ]
    assert (
        -180 <= min(west for west, _ in longitudes) < 0 < max(east for _, east in longitudes) <= 180
    )


def test_one_empire_is_split_into_two_sides_of_like_income(drafted):
    game = drafted(PRAIRIE, 20)
    assert_playable(game, 20)
    incomes = [sum(map(game.scenario.income.get, p.territories)) for p in game.scenario.powers]
    assert max(incomes) < 1.5 * min(incomes)


def test_the_forces_are_worth_about_six_turns_of_income_and_follow_the_weights(drafted):
    game = drafted(PRAIRIE, 20)

    def value(**settings):
        rows = starting_forces(game.folders[0], settings=settings).rows
        units = game.scenario.settings.units
        fighting = [name for name, unit in units.items() if unit.unit_class != "facility"]
        return sum(units[name].cost * row.units.get(name, 0) for row in rows for name in fighting)

    assert value() == pytest.approx(6 * sum(game.scenario.income.values()), rel=0.1)
    assert value(**{"weights.multiplier": 12}) == pytest.approx(2 * value(), rel=0.1)


def test_the_same_arguments_give_the_same_files_and_another_seed_other_areas(tmp_path):
    def files(name, hashing, *words):
        (tmp_path / name).mkdir()
        command = [sys.executable, "-m", "generator", "new", "mine", "--region=-11,49,9,59", *words]
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        subprocess.run([*command, "--areas=18"], cwd=tmp_path / name, env=environment, check=True)
        return {file.name: file.read_text() for file in (tmp_path / name / "mine").iterdir()}

    first = files("a", "1")
    assert files("b", "2") == first
    land = (
        texts["board.toml"].partition("[land]")[2] for texts in (first, files("c", "1", "--seed=2"))
    )
    assert next(land) != next(land)
