"""The bundled war of 1914, against history and the method."""

import json

import pytest
import shapely
from click.testing import CliRunner
from shapely.geometry import shape
from support.stages import game_of, load_scenario

from generator.board.regions.geojson import land_geojson
from generator.cli import main

# Model-labelled, and chosen near the borders that have since moved.
TOWNS = {
    "Germany": {
        "Metz": (6.18, 49.12),
        "Strasbourg": (7.7, 48.58),
        "Mulhouse": (7.34, 47.75),
        "Eupen": (6.04, 50.63),
        "Aabenraa": (9.35, 55.04),
        "Poznan": (16.93, 52.41),
        "Torun": (18.6, 53.01),
        "Gliwice": (18.67, 50.29),
        "Klaipeda": (21.2, 55.7),
        "Elk": (22.36, 53.83),
    },
    "Austria-Hungary": {
        "Trento": (11.12, 46.07),
        "Postojna": (14.21, 45.78),
        "Cracow": (19.94, 50.06),
        "Ternopil": (25.59, 49.55),
        "Chernivtsi": (25.94, 48.29),
        "Brasov": (25.6, 45.66),
        "Timisoara": (21.23, 45.75),
        "Novi Sad": (19.84, 45.27),
        "Sarajevo": (18.41, 43.86),
    },
    "Russia": {
        "Kalisz": (18.09, 51.76),
        "Czestochowa": (19.12, 50.81),
        "Lublin": (22.57, 51.25),
        "Suwalki": (22.93, 54.1),
        "Chisinau": (28.86, 47.01),
        "Tartu": (26.72, 58.38),
        "Tampere": (23.76, 61.5),
        "Kars": (43.1, 40.6),
    },
    "Ottoman Empire": {
        "Kirklareli": (27.22, 41.73),
        "Erzurum": (41.27, 39.9),
        "Jerusalem": (35.21, 31.77),
        "Damascus": (36.29, 33.51),
        "Mosul": (43.13, 36.34),
        "Basra": (47.78, 30.51),
    },
    "France": {"Nancy": (6.18, 48.69), "Belfort": (6.86, 47.64), "Kairouan": (10.1, 35.68)},
    "United Kingdom": {"Athlone": (-7.94, 53.42), "Cairo": (31.24, 30.04)},
    "Italy": {"Udine": (13.24, 46.06), "Verona": (10.99, 45.44), "Gharyan": (13.02, 32.17)},
    "Belgium": {"Liege": (5.57, 50.63), "Ypres": (2.89, 50.85)},
    "Serbia": {"Nis": (21.9, 43.32), "Skopje": (21.43, 42), "Pristina": (21.17, 42.66)},
    "Montenegro": {"Pec": (20.29, 42.66), "Niksic": (18.94, 42.77)},
    "Bulgaria": {"Komotini": (25.4, 41.12), "Strumica": (22.64, 41.44)},
    "Rumania": {"Dobrich": (27.83, 43.57), "Iasi": (27.59, 47.16)},
    "Greece": {"Ioannina": (20.85, 39.67), "Serres": (23.55, 41.09)},
}


@pytest.fixture(scope="module")
def europe():
    return load_scenario("europe_1914")


def test_towns_lie_in_their_states_of_august_1914(europe):
    areas = {
        feature["properties"]["name"]: shape(feature["geometry"])
        for feature in land_geojson(europe.board)["features"]
    }
    found = {
        town: [
            europe.owners[name].name
            for name, ground in areas.items()
            if shapely.contains_xy(ground, *position)
        ]
        for towns in TOWNS.values()
        for town, position in towns.items()
    }
    assert found == {town: [state] for state, towns in TOWNS.items() for town in towns}


@pytest.mark.slow
def test_every_force_is_within_half_a_ship_of_what_the_strengths_give():
    result = CliRunner().invoke(main, ["forces", "europe_1914", "--explain", "--format", "json"])
    lines = json.loads(result.stdout)["explanation"]
    assert max(abs(line["table"] - line["formula"]) for line in lines) <= 2.6
    by_another_year = CliRunner().invoke(
        main,
        ["forces", "europe_1914", "--explain", "--format=json", "--set=weights.strengths=1939"],
    )
    others = json.loads(by_another_year.stdout)["explanation"]
    assert max(abs(line["table"] - line["formula"]) for line in others) > 20


@pytest.mark.slow
@pytest.mark.parametrize(
    ("capital", "enemy", "moves"),
    [
        ("Paris", "Germany", 3),
        ("Berlin", "France", 4),
        ("Berlin", "Russia", 2),
        ("Petrograd", "Germany", 3),
        ("Vienna", "Italy", 2),
        ("Rome", "Austria-Hungary", 3),
        ("Vienna", "Serbia", 3),
    ],
)
def test_a_front_has_room_to_move_before_a_capital(europe, borders, capital, enemy, moves):
    reached, taken = {area for area, owner in europe.owners.items() if owner.name == enemy}, 0
    while capital not in reached:
        reached |= {area for pair in borders if reached & {*pair} for area in pair}
        taken += 1
    assert taken == moves


@pytest.fixture(scope="module")
def borders(europe):
    fought_over = {area for area, owner in europe.owners.items() if owner.side != "neutral"}
    return [pair for pair in game_of("europe_1914").board.connections if fought_over >= {*pair}]
