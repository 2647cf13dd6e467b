from itertools import combinations
from math import dist

import pytest
from support.paths import ISLANDS
from support.stages import game_of

from generator.base.colour_space import to_colour, to_lab
from generator.game.strategic.shades import choose_shades
from generator.model.game import IMPASSABLE


def gap(one, other):
    return dist(to_lab(one), to_lab(other))


@pytest.fixture(
    scope="module",
    params=[
        ("world_1939", {}),
        ("world_1939_poland", {}),
        ("world_1939", {"nations.Spain.side": "Allies", "nations.Turkey.side": "Axis"}),
    ],
    ids=["world", "poland", "other leanings"],
)
def world(request):
    return game_of(*request.param)


@pytest.mark.slow
class TestTheWorld:
    def test_no_two_minors_look_the_same(self, world):
        for one, other in combinations(world.scenario.minors, 2):
            assert gap(one.colour, other.colour) > 2, (one.name, other.name)

    def test_neighbours_differ_plainly(self, world):
        owners, colours = world.scenario.owners, world.land_colours
        for one, other in world.board.connections:
            if one in owners and other in owners and owners[one] != owners[other]:
                assert gap(colours[one], colours[other]) > 5, (one, other)

    def test_a_shade_shows_the_leaning(self, world):
        leanings = world.scenario.settings.minor_colours
        for minor in world.scenario.minors:
            others = [colour for side, colour in leanings.items() if side != minor.side]
            own = gap(minor.colour, leanings[minor.side])
            assert 1.5 * own < min(gap(minor.colour, other) for other in others), minor.name

    def test_no_minor_looks_like_a_power_or_like_impassable_land(self, world):
        for minor in world.scenario.minors:
            for power in world.scenario.powers:
                assert gap(minor.colour, power.colour) > 11, (minor.name, power.name)
            assert gap(minor.colour, world.colours[IMPASSABLE]) > 8, minor.name


@pytest.mark.parametrize("key", ["minor_colours.Blue", "nations.Enclave.colour"])
def test_a_lone_minor_has_the_very_colour_that_is_written(key):
    assert game_of(ISLANDS, {key: "#7c86c8"}).colours["Enclave"] == "#7c86c8"


def test_a_stated_colour_stays_even_beside_its_like():
    settings = {"order": ["Westland", "Eastland"], "rules.entry.Cape": False}
    settings |= {"minor_colours.Blue": "#e9cf84", "nations.Enclave.colour": "#e9cf84"}
    colours = game_of(ISLANDS, settings).colours
    assert colours["Enclave"] == "#e9cf84"
    assert gap(colours["Cape"], "#e9cf84") > 2


@pytest.mark.parametrize("base", ["#000000", "#ffffff", "#ff0000", "#808080"])
def test_any_colour_has_shades(base):
    names = ["A", "B", "C"]
    shades = choose_shades(dict.fromkeys(names, base), {}, ["#0000ff"], dict.fromkeys(names, ()))
    assert len(set(shades.values())) == 3


def test_oklab_has_its_published_values_and_can_be_undone():
    assert to_lab("#ff0000") == pytest.approx((62.8, 22.5, 12.6), abs=0.05)
    assert to_colour(to_lab("#02b4e9")) == "#02b4e9"
    assert to_colour((95, 30, 0)) is None
