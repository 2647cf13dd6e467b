"""The 1939 board against history and against the distances that the game relies on."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from shapely.geometry import shape

from generator.board.panels import Panels
from generator.board.regions.geojson import land_geojson

pytestmark = pytest.mark.slow

TOWNS = {
    "Germany": {
        "Breslau": (17.03, 51.11),
        "Stettin": (14.55, 53.43),
        "Gleiwitz": (18.67, 50.29),
        "Karlsbad": (12.87, 50.23),
        "Reichenberg": (15.06, 50.77),
        "Troppau": (17.9, 49.94),
    },
    "Austria": {"Vienna": (16.37, 48.21), "Znaim": (16.05, 48.86)},
    "East Prussia": {"Allenstein": (20.48, 53.78), "Elbing": (19.4, 54.16)},
    "Danzig": {"Danzig": (18.65, 54.35)},
    "Poland": {
        "Gdynia": (18.5, 54.52),
        "Posen": (16.93, 52.41),
        "Kattowitz": (19.02, 50.26),
        "Trzyniec": (18.67, 49.68),
        "Lublin": (22.57, 51.25),
    },
    "East Poland": {"Wilno": (25.28, 54.69), "Lwow": (24.03, 49.84), "Pinsk": (26.1, 52.11)},
    "Baltic States": {"Memel": (21.17, 55.71), "Kaunas": (23.9, 54.9), "Petseri": (27.61, 57.81)},
    "Czechoslovakia": {
        "Prague": (14.42, 50.09),
        "Pilsen": (13.38, 49.75),
        "Brno": (16.61, 49.2),
        "Presov": (21.24, 49.0),
        "Khust": (23.3, 48.18),
    },
    "Hungary": {"Kassa": (21.26, 48.72), "Ungvar": (22.29, 48.62), "Ersekujvar": (18.16, 47.99)},
    "Rumania": {"Cernauti": (25.94, 48.29), "Bazargic": (27.83, 43.57), "Cluj": (23.6, 46.77)},
    "Bessarabia": {"Kishinev": (28.86, 47.01), "Bolgrad": (28.61, 45.68), "Hotin": (26.49, 48.48)},
    "Ukraine": {"Tiraspol": (29.63, 46.84), "Sevastopol": (33.56, 44.58), "Kiev": (30.52, 50.45)},
    "Belorussia": {"Minsk": (27.56, 53.9)},
    "Leningrad": {"Leningrad": (30.36, 59.93)},
    "Moscow": {"Moscow": (37.62, 55.75)},
    "Stalingrad": {"Stalingrad": (44.5, 48.71)},
    "Archangel": {"Archangel": (40.6, 64.55)},
    "Karelia": {"Murmansk": (33.1, 68.96)},
    "Finland": {"Kolosjoki": (30.22, 69.41), "Helsinki": (24.94, 60.22)},
    "Vyborg": {"Viipuri": (28.78, 60.72), "Sortavala": (30.68, 61.71)},
    "Northern Italy": {"Trieste": (13.8, 45.65), "Pola": (13.87, 44.88), "Rome": (12.5, 41.9)},
    "Yugoslavia": {"Ljubljana": (14.51, 46.06)},
    "Dodecanese": {"Rhodes": (28.0, 36.2)},
    "France": {"Paris": (2.35, 48.86), "Bordeaux": (-0.58, 44.84)},
    "Eastern France": {"Strasbourg": (7.73, 48.58)},
    "Vichy France": {"Vichy": (3.43, 46.13)},
    "Syria": {"Antioch": (36.16, 36.2), "Beirut": (35.53, 33.87)},
    "Spanish Morocco": {"Tetuan": (-5.37, 35.57)},
    "Canada": {"Gander": (-54.6, 48.95)},
}


def moves(board, start, end, through=lambda territory: True):
    reached, count = {start}, 0
    while end not in reached:
        farther = {other for name in reached for other in board.neighbours[name]}
        open_to_us = {name for name in farther if not board.by_name[name].impassable}
        grown = reached | {name for name in open_to_us if through(board.by_name[name])}
        assert grown != reached, f"no way from {start} to {end}"
        reached, count = grown, count + 1
    return count


def test_connections_are_the_listed_ones(world_regions):
    text = (Path(__file__).parent / "world_1939_connections.txt").read_text("utf-8")
    rows = [line.split(": ") for line in text.replace("~", " Sea Zone").splitlines() if line]
    listed = [
        tuple(sorted((row[0], other)))
        for row in rows
        if not row[0].startswith("#")
        for other in row[1].split(", ")
    ]
    assert sorted(listed) == list(world_regions[0].connections)


def test_number_of_territories(world_file):
    assert len(world_file.land) == 62
    assert 30 <= len(world_file.seas) <= 36


def test_distances(world_regions):
    board = world_regions[0]
    assert moves(board, "Germany", "Eastern France") == 1
    assert moves(board, "Germany", "France") == 2
    assert moves(board, "Germany", "Moscow") == 4
    assert moves(board, "Germany", "Moscow", lambda it: not it.water) == 4
    for sea in ("English Channel Sea Zone", "Irish Sea Zone", "Casablanca Sea Zone"):
        assert moves(board, "US East Coast Sea Zone", sea, lambda it: it.water) == 3


def test_canals(world_regions):
    assert {(canal.seas, canal.held_by) for canal in world_regions[0].canals} == {
        (("Aegean Sea Zone", "West Black Sea Zone"), ("Turkey",)),
        (("Eastern Med Sea Zone", "Red Sea Zone"), ("Egypt",)),
    }


@pytest.mark.parametrize(
    ("least", "names"),
    [
        (12, "Germany, United Kingdom, Moscow, United States, France, Northern Italy, Poland"),
        (8, "Eastern France, Czechoslovakia, Netherlands-Belgium, East Poland, Egypt"),
        (8, "Danish~, North~, Baltic~, US East Coast~, Western Med~, Aegean~"),
        (8, "Tyrrhenian~, English Channel~"),
    ],
)
def test_capitals_and_contested_places_have_room(world_regions, least, names):
    for name in names.replace("~", " Sea Zone").split(", "):
        assert len(world_regions[0].by_name[name].slots) >= least, name


def test_towns_lie_in_their_territories_of_march_1939(world_file):
    features = land_geojson(world_file)["features"]
    shapes = {feature["properties"]["name"]: shape(feature["geometry"]) for feature in features}
    assert set(shapes) == {*world_file.land, *world_file.impassable}
    assert all(ground.is_valid for ground in shapes.values())
    found = {
        town: [name for name, ground in shapes.items() if shapely.contains_xy(ground, *position)]
        for towns in TOWNS.values()
        for town, position in towns.items()
    }
    assert found == {town: [name] for name, towns in TOWNS.items() for town in towns}


def test_towns_lie_there_on_the_board_too(world_file, world_regions):
    panels = Panels(world_file.tables)
    for name, towns in TOWNS.items():
        points = shapely.points(panels.locate(list(towns.values())))
        assert shapely.dwithin(world_regions[1].shapes[name], points, 2).all(), name


def test_projection_can_be_undone(world_file):
    projection = Panels(world_file.tables).main.projection
    pixels = np.random.default_rng(1).uniform((0, 0), (5376, 3584), (2000, 2))
    assert np.abs(projection.to_pixels(projection.to_positions(pixels)) - pixels).max() < 0.5


def test_relief_has_mountains_where_they_belong(world_file, world_regions):
    board, scenery = world_regions
    relief = scenery.relief()
    assert (relief.mode, relief.size) == ("L", (board.width, board.height))

    def about(position):
        x, y = Panels(world_file.tables).locate([position])[0]
        return np.asarray(relief.crop((x - 20, y - 20, x + 20, y + 20)))

    alps, marshes, appalachians, ocean = (10, 46.5), (27, 52), (-80, 38.3), (-15, 45)
    assert about(alps).std() > 5 * about(marshes).std()
    assert about(appalachians).std() > 2 * about(marshes).std()
    assert (about(ocean) == 128).all()
