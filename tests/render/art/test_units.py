from io import BytesIO
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from generator.model.board import COUNT_CORNER
from generator.model.silhouettes import SILHOUETTES
from generator.render.art.badges import with_badges
from generator.render.art.units import unit_png


def pixels(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGBA")).astype(int)


def solid(png):
    return pixels(png)[..., 3] > 200


def figure(silhouette):
    """Without the stand and the pale rim, which all have."""
    return pixels(unit_png(silhouette, "#808080"))[:34, :, 3] > 248


@pytest.mark.parametrize(("first", "second"), list(combinations(SILHOUETTES, 2)))
def test_outlines_differ(first, second):
    one, other = figure(first), figure(second)
    assert (one & other).sum() / (one | other).sum() < 0.75


@pytest.mark.parametrize("silhouette", SILHOUETTES)
class TestEverySilhouette:
    def test_fills_its_square_but_not_the_corners(self, silhouette):
        shape = solid(unit_png(silhouette, "#808080"))
        assert shape.shape == (48, 48)
        assert 0.22 < shape.mean() < 0.7
        assert max(shape.any(axis=0).sum(), shape.any(axis=1).sum()) >= 40
        assert not shape[::47, ::47].any()

    @pytest.mark.parametrize(("colour", "channel"), [("#c03030", 0), ("#3030c0", 2)])
    def test_wears_the_owners_colour(self, silhouette, colour, channel):
        png = unit_png(silhouette, colour)
        body = pixels(png)[solid(png)]
        assert (body[:, channel] > body[:, 1] + 30).mean() > 0.33

    def test_has_a_dark_outline_even_when_white(self, silhouette):
        image = pixels(unit_png(silhouette, "#ffffff"))
        shape = image[..., 3] > 248
        edges = [row[inside][:2, :3] for row, inside in zip(image, shape, strict=True)]
        assert np.median([edge.min() for edge in edges if len(edge)]) < 70

    def test_has_a_pale_rim_even_when_black(self, silhouette):
        image = pixels(unit_png(silhouette, "#000000"))
        edges = [row[row[:, 3] > 200][:1, :3] for row in image]
        assert np.median([edge.min() for edge in edges if len(edge)]) > 200

    @pytest.mark.parametrize("damaged", [False, True])
    def test_is_dark_behind_two_white_digits(self, silhouette, damaged):
        left, baseline = COUNT_CORNER
        image = pixels(unit_png(silhouette, "#ffffff", damaged))
        behind = image[baseline - 9 : baseline, left : left + 16]
        assert behind[..., :3].max() < 64
        assert behind[..., 3].min() == 255

    def test_burns_only_when_damaged(self, silhouette):
        def flames(damaged):
            red, green, blue, _ = pixels(unit_png(silhouette, "#406080", damaged)).T
            return ((red > 200) & (green < 170) & (blue < 70)).sum()

        assert flames(damaged=False) == 0
        assert flames(damaged=True) > 40

    def test_shows_its_owner_through_fire_and_a_badge(self, silhouette):
        red, blue = (
            pixels(with_badges(unit_png(silhouette, colour, damaged=True), ["disabled"]))[:34]
            for colour in ("#c03030", "#3030c0")
        )
        assert (red[..., 0] - blue[..., 0] > 40).sum() > 80


def test_the_airship_floats_above_its_stand():
    assert not figure("airship")[32].any()
    assert figure("submarine")[32].any()


def test_the_manual_lists_every_silhouette():
    manual = (Path(__file__).parents[3] / "docs/reference/art.md").read_text(encoding="utf-8")
    assert [name for name in SILHOUETTES if f"| `{name}` |" not in manual] == []
