"""A board that wraps, with land, water and lines across its seam; and one over the date line."""

from io import BytesIO

import numpy as np
import pytest
import shapely
from PIL import Image

from generator.board.regions.build import build_regions
from generator.board.regions.geojson import land_geojson
from generator.render.art.atlas.tiles import paint_board
from generator.render.art.tiling import TILE, tile_path

pytestmark = pytest.mark.slow

# The seam, at 135 E, runs through Australia and just east of Tasmania's zone.
RING = """
kind = "regions"
width = 4096
height = 768
wraps = true
view = { centre = [-45, -25], at = [2048, 384] }
lenses.Perth = { centre = [120, -25], radius = 900, zoom = 1.2 }

[land]
West = { provinces.Australia = ["Western Australia"] }
Centre = { provinces.Australia = ["Northern Territory", "South Australia"] }
East = { provinces.Australia = ["Queensland", "New South Wales", "Victoria"] }

[seas]
"North Sea Zone" = { at = [100, -8] }
"South Sea Zone" = { at = [100, -45] }
"Far Sea Zone" = { at = [-45, -25] }

[sea_lines]
West = { line = [[118, -25], [80, -25]] }
East = { line = [[148, -25], [170, -25]] }
Indian = { line = [[80, 20], [80, -25], [80, -70]] }
Pacific = { line = [[170, 20], [170, -25], [170, -70]] }
"""
BERING = """
kind = "regions"
width = 1600
height = 1000
view = { centre = [180, 65], at = [800, 500], scale = 0.5 }
land.Chukotka = { provinces.Russia = ["Chukchi Autonomous Okrug"] }
land.Alaska = { provinces."United States of America" = ["Alaska"] }
seas."Bering Sea Zone" = { at = [-178, 60] }
"""


def test_what_meets_at_the_seam_is_one_territory_or_connects(board_of):
    board, scenery = build_regions(board_of(RING))
    assert board.wraps
    for name in ("Centre", "North Sea Zone", "South Sea Zone"):
        assert scenery.shapes[name].bounds[::2] == (0, board.width)
    assert board.neighbours["Centre"] == ("East", "North Sea Zone", "South Sea Zone", "West")
    assert shapely.area(list(scenery.shapes.values())).sum() == board.width * board.height


def test_a_border_that_lies_on_the_seam_connects(board_of):
    on_the_border = "view = { centre = [-51, -25] }\nlenses.Perth = false"
    board, scenery = build_regions(board_of(RING, on_the_border))
    assert not scenery.shapes["West"].dwithin(scenery.shapes["Centre"].geoms[0].centroid, 1000)
    assert "Centre" in board.neighbours["West"]


def test_a_sea_line_takes_the_short_way_over_the_seam(board_of):
    change = """sea_lines.Bight.line = [[80, -45], [170, -45]]
seas."South Sea Zone".at = [100, -35]
seas."Polar Sea Zone".at = [100, -48]"""
    board, scenery = build_regions(board_of(RING, change))
    assert board.neighbours["Polar Sea Zone"] == ("Far Sea Zone", "South Sea Zone")
    assert scenery.shapes["Polar Sea Zone"].bounds[::2] == (0, board.width)


def test_labels_and_slots_lie_whole_on_one_side(board_of):
    board, scenery = build_regions(board_of(RING))
    for territory in board.territories:
        boxes = [shapely.box(x + 1, y + 1, x + 47, y + 47) for x, y in territory.slots]
        assert shapely.contains(scenery.shapes[territory.name], boxes).all()
        half = territory.label_size[0] / 2
        assert half <= territory.label[0] <= board.width - half


def test_the_tiles_run_on_across_the_seam_without_a_frame(board_of):
    board, scenery = build_regions(board_of(RING))
    files = paint_board(board, scenery, lambda _: None)

    def column(layer, x):
        tiles = (files[tile_path(layer, x, top)] for top in range(0, board.height, TILE))
        pixels = np.vstack([Image.open(BytesIO(tile)).convert("RGBA") for tile in tiles])
        return pixels[20:-20, x % TILE].astype(int)

    assert np.median(abs(column("baseTiles", 0) - column("baseTiles", board.width - 1))) <= 1
    assert np.median(column("reliefTiles", 2)[:, 3]) == 0


def test_land_that_crosses_the_date_line_is_in_one_piece(board_of):
    board, scenery = build_regions(board_of(BERING))
    mainland = max(scenery.shapes["Chukotka"].geoms, key=lambda part: part.area)
    assert mainland.bounds[0] < 600 < 900 < mainland.bounds[2]
    assert board.neighbours["Chukotka"] == ("Bering Sea Zone",)


@pytest.mark.parametrize(("text", "name", "parts"), [(BERING, "Chukotka", 2), (RING, "Centre", 1)])
def test_geojson_stays_within_180_degrees(board_of, text, name, parts):
    features = land_geojson(board_of(text))["features"]
    shapes = {f["properties"]["name"]: shapely.geometry.shape(f["geometry"]) for f in features}
    assert all(
        shape.is_valid and -180 <= shape.bounds[0] <= shape.bounds[2] <= 180
        for shape in shapes.values()
    )
    large = [part for part in shapely.get_parts(shapes[name]) if part.area > 10]
    assert len(large) == parts
    assert all(part.bounds[2] - part.bounds[0] < 90 for part in large)
