from dataclasses import replace

import pytest
from msgspec import structs
from support.paths import ISLANDS
from support.stages import game_of

from generator.game.strategic.zoom import overview_zoom


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["world_1939", "world_1939_poland"])
def test_the_world_is_seen_from_london_to_moscow(scenario):
    game = game_of(scenario)
    assert overview_zoom(game.scenario, game.board) == 70


def test_a_small_board_needs_no_zoom():
    game = game_of(ISLANDS)
    assert overview_zoom(game.scenario, game.board) == 100


@pytest.mark.parametrize(
    ("capitals", "zoom"),
    [
        pytest.param([(0, 0), (900, 0), (1800, 0)], 80, id="wide"),
        pytest.param([(0, 0), (0, 700), (0, 1400)], 60, id="tall"),
        pytest.param([(0, 0), (5000, 0), (6800, 0)], 80, id="the first power is overseas"),
        pytest.param([(0, 0), (5000, 0), (10_000, 0)], 50, id="all are far apart"),
    ],
)
def test_the_zoom_fits_the_capitals_of_one_theatre(capitals, zoom):
    game = game_of(ISLANDS)
    moved = tuple(
        structs.replace(game.board.by_name[power.capital], centre=centre)
        for power, centre in zip(game.scenario.powers, capitals, strict=True)
    )
    assert overview_zoom(game.scenario, replace(game.board, territories=moved)) == zoom
