from io import BytesIO

import numpy as np
from PIL import Image

from generator.model.board import CONVOY_MARKER_SIZE, VICTORY_MARKER_SIZE
from generator.render.art.markers import convoy_png, income_png, resource_files, victory_city_png
from generator.scenario.flag_notation import FlagLayer


def pixels(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGBA")).astype(int)


def test_each_income_has_its_own_coin():
    coins = {income_png(value) for value in (1, 2, 6, 30, 125)}
    assert len(coins) == 5
    assert {pixels(coin).shape for coin in coins} == {(30, 30, 4)}


def test_money_icons_have_the_engines_sizes():
    sizes = {path: len(pixels(png)) for path, png in resource_files().items()}
    assert sizes == {"resources/PUs.png": 12, "resources/PUs_large.png": 24}


def test_a_victory_city_is_neither_round_nor_golden_like_a_coin():
    star, coin = pixels(victory_city_png()), pixels(income_png(3))
    assert star.shape == (VICTORY_MARKER_SIZE, VICTORY_MARKER_SIZE, 4)
    assert 0.3 < (star[..., 3] > 200).mean() < (coin[..., 3] > 200).mean() - 0.1
    red, _, blue, _ = star[star[..., 3] > 200].T
    assert (blue >= red).all()
    assert red.min() < 40 and red.max() > 240


def test_a_convoy_shows_its_owners_flag_or_else_the_colour():
    def share(flag, rgb):
        image = pixels(convoy_png(flag, "#ff0000"))
        assert image.shape == (CONVOY_MARKER_SIZE, CONVOY_MARKER_SIZE, 4)
        return (image[..., :3] == rgb).all(axis=2).mean()

    flag = (FlagLayer(shape="bars", colours=("#00ff00", "#0000ff")),)
    assert share(None, (255, 0, 0)) > 0.33
    assert share(flag, (255, 0, 0)) == 0
    assert share(flag, (0, 255, 0)) == share(flag, (0, 0, 255)) > 0.16
