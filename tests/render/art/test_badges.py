from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from generator.model.board import COUNT_CORNER
from generator.render.art.badges import with_badges
from generator.render.art.png import encode_png
from generator.render.art.units import unit_png

MARKS = ("lr", "hb", "jp", "ss", "rockets", "r", "it", "disabled")
BLANK = encode_png(Image.new("RGBA", (48, 48)))


def pixels(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGBA")).astype(int)


@pytest.mark.parametrize("pair", list(combinations(MARKS, 2)))
def test_badges_differ_even_in_greys(pair):
    one, other = (pixels(with_badges(BLANK, [mark])) for mark in pair)
    difference = abs((one - other)[..., :3] @ (0.3, 0.59, 0.11))
    assert (difference > 60).sum() > 30


def test_three_badges_do_not_overlap():
    def area(marks):
        return pixels(with_badges(BLANK, marks))[..., 3].sum()

    assert area(["lr", "hb", "disabled"]) == 3 * area(["lr"]) > 0


def test_the_count_and_most_of_the_unit_stay_clear():
    plain = unit_png("bomber", "#b83f31", damaged=True)
    badged = with_badges(plain, ["lr", "hb", "disabled"])
    _, columns = (pixels(plain) != pixels(badged)).any(axis=2).nonzero()
    assert columns.max() < COUNT_CORNER[0] - 1


@pytest.mark.parametrize("mode", ["RGB", "P", "L"])
def test_a_picture_without_transparency_takes_a_badge(mode):
    image = pixels(with_badges(encode_png(Image.new(mode, (48, 48))), ["disabled"]))
    assert image[..., 3].min() == 255
    assert (image[..., 0] > image[..., 1] + 150).sum() > 50


def test_no_marks_change_nothing():
    assert with_badges(BLANK, []) == BLANK


@pytest.mark.parametrize("marks", [["hit"], MARKS[:4]])
def test_an_unknown_mark_or_a_fourth_is_refused(marks):
    with pytest.raises(ValueError, match="up to 3 of lr, hb"):
        with_badges(BLANK, marks)
