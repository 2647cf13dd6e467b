from io import BytesIO

import pytest
import shapely
from lxml import etree
from PIL import Image
from support.paths import ISLANDS
from support.stages import game_of

from generator import build


def flags_on_the_board(files):
    """The corner of each flag among the decorations, by its file."""
    lines = (line.split() for line in files["map/decorations.txt"].decode().splitlines())
    return {
        f"map/misc/{file}": tuple(map(int, corner.strip("()").split(",")))
        for file, corner in lines
        if file.startswith("flag_")
    }


def test_a_minors_flag_is_drawn_without_making_a_capital(tmp_path, unzipped):
    # The second build finds the first one's pictures in the cache.
    for colour, rgb in (("#0000ff", (0, 0, 255)), ("#00ff00", (0, 255, 0))):
        settings = {"nations.Enclave.flag": [f"field {colour}"]}
        files = unzipped(build(ISLANDS, tmp_path, settings=settings))
        (path,) = flags_on_the_board(files)
        assert Image.open(BytesIO(files[path])).getpixel((22, 22)) == (*rgb, 255)
    game = etree.fromstring(files["map/games/islands.xml"])
    capitals = game.xpath("//attachment[option/@name='capital']/@attachTo")
    assert "West Isle" in capitals
    assert "Enclave" not in capitals


@pytest.mark.slow
def test_every_minor_of_the_world_has_its_own_flag_on_its_capital(world_files):
    game, flags = game_of("world_1939"), flags_on_the_board(world_files)
    assert len({world_files[path] for path in flags}) == len(game.scenario.minors)
    for minor in game.scenario.minors:
        x, y = flags[f"map/misc/flag_{minor.player}.png"]
        land = map(shapely.Polygon, game.board.by_name[minor.capital].rings)
        assert minor.flag
        assert any(shapely.contains_xy(piece, x + 23, y + 23) for piece in land), minor.name
