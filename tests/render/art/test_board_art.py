"""Paints a small board: two countries and a desert in the west, two sea zones in the east."""

import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from shapely import LineString, MultiLineString, MultiPolygon, Point, Polygon, box

from generator.board.regions.scenery import Border, Crossing, River, Scenery
from generator.model.board import Board, Territory
from generator.render.art import tiling
from generator.render.art.atlas import tiles
from generator.render.art.preview import Sprite, backdrop, thumbnail, with_sprites
from generator.render.art.units import unit_png

WIDTH, HEIGHT = 701, 601
SHAPES = {
    "North": Polygon([(0, 0), (300, 0), (340, 200), (0, 200)]),
    "South Côte": Polygon([(0, 200), (340, 200), (390, 450), (0, 450)]),
    "Desert": Polygon([(0, 450), (390, 450), (420, 601), (0, 601)]),
    "Upper Sea Zone": Polygon([(300, 0), (701, 0), (701, 330), (340, 200)]),
    "Lower Sea Zone": Polygon([(340, 200), (701, 330), (701, 601), (420, 601), (390, 450)]),
}
COLOURS = {"North": "#c03030", "South Côte": "#30a030", "Desert": "#a0a0a0"}


def territory(name, shape):
    middle = (round(shape.centroid.x), round(shape.centroid.y))
    ring = tuple((int(x), int(y)) for x, y in shape.exterior.coords[:-1])
    water, lines = name.endswith("Sea Zone"), (name.removesuffix(" Zone"),)
    return Territory(
        name=name,
        water=water,
        impassable=name == "Desert",
        rings=(ring,),
        centre=middle,
        slots=(),
        label=middle,
        income_marker=middle,
        capital_marker=middle,
        label_lines=lines,
        label_size=(110, 24),
    )


def border(*names):
    return Border(names, MultiLineString([SHAPES[names[0]] & SHAPES[names[1]]]))


def hills():
    image = Image.new("L", (WIDTH, HEIGHT), 128)
    image.paste(40, (40, 40, 80, 80))
    return image


BOARD = Board(WIDTH, HEIGHT, tuple(territory(*item) for item in SHAPES.items()), (), ())
SCENERY = Scenery(
    shapes={name: MultiPolygon([shape]) for name, shape in SHAPES.items()},
    lakes=MultiPolygon([Point(80, 256).buffer(25)]),
    rivers=(River(LineString([(80, 256), (200, 250), (355, 275)]), 1),),
    islets=MultiPolygon([Point(512, 512).buffer(9)]),
    coasts=MultiLineString([[(300, 0), (340, 200), (390, 450), (420, 601)]]),
    land_borders=(border("North", "South Côte"), border("South Côte", "Desert")),
    sea_borders=(border("Upper Sea Zone", "Lower Sea Zone"),),
    straits=(Crossing("Ferry", ("North", "South Côte"), LineString([(335, 150), (365, 300)])),),
    canals=(),
    insets=(box(0, 0, 600, 400),),
    graticule=MultiLineString([[(600, 0), (650, 601)]]),
    relief=hills,
)


def opened(data):
    return Image.open(BytesIO(data))


def assembled(files, folder, tile=256):
    sheet = Image.new("RGBA", (WIDTH, HEIGHT))
    for path, data in files.items():
        if path.startswith(folder):
            column, row = path.removeprefix(f"{folder}/").removesuffix(".png").split("_")
            sheet.paste(opened(data).convert("RGBA"), (int(column) * tile, int(row) * tile))
    return np.asarray(sheet).astype(int)


@pytest.fixture(scope="module")
def painted():
    return tiles.paint_board(BOARD, SCENERY, lambda _: None)


@pytest.fixture(scope="module")
def united():
    return tiles.paint_board(BOARD, SCENERY, lambda _: None, [("North", "South Côte")])


@pytest.mark.parametrize("folder", ["baseTiles", "reliefTiles"])
def test_tiles_cover_the_board(painted, folder):
    sizes = {path: opened(data).size for path, data in painted.items() if path.startswith(folder)}
    assert sizes == {f"{folder}/{x}_{y}.png": (256, 256) for x in range(3) for y in range(3)}


def test_tiles_join_into_the_picture_that_one_large_tile_gives(painted, monkeypatch):
    for module in (tiles, tiling):
        monkeypatch.setattr(module, "TILE", 1024)
    whole = tiles.paint_board(BOARD, SCENERY, lambda _: None)
    for folder in ("baseTiles", "reliefTiles"):
        cut, uncut = (assembled(files, folder) for files in (painted, whole))
        # Resampling may round a pixel to the next tone.
        assert abs(cut * cut[..., 3:] - uncut * uncut[..., 3:])[..., :3].max() <= 5 * 255


def test_painting_repeats_exactly_and_reports_progress(painted):
    shares = []
    assert list(tiles.paint_board(BOARD, SCENERY, shares.append).items()) == list(painted.items())
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


def test_the_relief_shows_owners_and_marks_what_is_on_the_land(painted):
    relief = assembled(painted, "reliefTiles")
    plain, hill, lake, desert = (
        relief[100, 200],
        relief[60, 60],
        relief[256, 90],
        relief[520, 60:90],
    )
    assert plain[3] < 96
    # Both let the owner's colour through, and pale it: the shaded slope less.
    assert min(*hill[:3], *plain[:3]) > 200
    assert hill[3] + 40 < plain[3]
    assert lake[3] == 255
    assert lake[2] > lake[0]
    assert np.ptp(desert[:, 3]) > 15
    assert relief[100, 520, 3] == 0


def test_a_border_within_a_nation_is_finer_and_has_no_band_of_colour(painted, united):
    def across_the_border(files):
        column = assembled(files, "reliefTiles")[170:230, 200]
        is_dark = column[:, :3].max(axis=1) < 64
        return (is_dark & (column[:, 3] > 180)).sum(), (is_dark & (column[:, 3] > 0)).sum()

    line, band = across_the_border(painted)
    inner_line, inner_band = across_the_border(united)
    assert line >= 2 * inner_line > 0
    assert band >= 4 * inner_band
    to_the_desert = (assembled(files, "reliefTiles")[420:480] for files in (painted, united))
    assert np.array_equal(*to_the_desert)


@pytest.mark.parametrize("board", ["painted", "united"])
def test_the_relief_hides_the_engines_black_outlines(board, request):
    alpha = assembled(request.getfixturevalue(board), "reliefTiles")[..., 3]
    for shape in SHAPES.values():
        x, y = np.array(shape.exterior.segmentize(1).coords).round().astype(int).T
        assert alpha[y.clip(max=HEIGHT - 1), x.clip(max=WIDTH - 1)].min() > 200


def test_the_sea_pales_towards_the_coast(painted):
    sea = assembled(painted, "baseTiles")[100, :, :3].sum(axis=1)
    assert sea[330] > sea[400] > sea[680]


def test_each_name_is_centred_in_its_box(painted):
    lines = painted["decorations.txt"].decode("ascii").splitlines()
    for line, place in zip(lines, BOARD.territories, strict=True):
        file, corner = line.split()
        x, y = map(int, corner.strip("()").split(","))
        left, top, right, bottom = opened(painted[f"misc/{file}"]).getbbox()
        assert 50 < right - left <= 110 + 8
        assert bottom - top <= 24 + 8
        assert (x + (left + right) / 2, y + (top + bottom) / 2) == pytest.approx(place.label, abs=4)


def test_a_board_needs_no_scenery_but_its_land():
    nothing = MultiPolygon()
    bare = replace(SCENERY, lakes=nothing, islets=nothing, coasts=MultiLineString())
    bare = replace(bare, rivers=(), land_borders=(), sea_borders=(), straits=(), insets=())
    files = tiles.paint_board(replace(BOARD, territories=BOARD.territories[:1]), bare, float)
    assert opened(files["smallMap.jpeg"]).format == "JPEG"


def test_the_preview_shows_owners_pieces_and_counts(painted):
    behind = backdrop(BOARD, painted, COLOURS)

    def picture(*sprites):
        return np.asarray(with_sprites(behind.copy(), sprites, (24, 44))).astype(int)

    tank = Sprite(unit_png("armour", "#3030c0"), (500, 60))
    empty, single = picture(), picture(tank)
    assert (empty[70, 100].argmax(), empty[190, 100].argmax()) == (0, 1)
    rows, columns = np.nonzero((single != empty).any(axis=2))
    assert 250 <= columns.min() < columns.max() < 274
    assert 30 <= rows.min() < rows.max() < 54
    assert np.array_equal(picture(replace(tank, count=1)), single)
    assert not np.array_equal(picture(replace(tank, count=12)), single)
    assert opened(thumbnail(behind, BOARD)).size == (400, 343)


def test_the_preview_loads_no_heavy_library():
    code = "import sys, generator.render.art.preview;"
    code += "print({'numpy', 'shapely'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
