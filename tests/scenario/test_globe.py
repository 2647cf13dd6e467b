"""The bundled globe, against the spec's Europe and the method."""

from collections import Counter

import pytest
from support.stages import load_scenario

from generator import InputError
from generator.tasks.passes import compile_game, load


@pytest.fixture(scope="module")
def globe():
    return load_scenario("globe_1939")


def rows(scenario):
    return {(force.nation, force.territory): dict(force.units) for force in scenario.table}


def test_it_has_its_powers_and_its_atolls(globe):
    powers = "Germany, Italy, Japan, United Kingdom, France, USSR, USA, China"
    assert {power.name for power in globe.powers} == {*powers.split(", ")}
    assert {globe.owners[atoll].name for atoll in ("Midway", "Wake")} == {"USA"}
    assert 200 <= len(globe.board.land) + len(globe.board.seas) <= 300


def test_europe_has_the_forces_of_the_spec_and_the_rest_follows_the_method(globe, world_scenario):
    europe = {*world_scenario.board.land, *world_scenario.board.seas}
    assert {key: units for key, units in rows(globe).items() if key[1] in europe} == rows(
        world_scenario
    )
    values = Counter()
    for (_, place), units in rows(globe).items():
        for name, count in units.items() if place not in europe else ():
            unit = globe.settings.units[name]
            values[unit.unit_class] += count * unit.cost
    whole = 6 * (sum(globe.income.values()) - sum(world_scenario.income.values()))
    shares = [values[kind] / whole for kind in ("ground", "sea", "air")]
    assert shares == pytest.approx([0.5, 0.25, 0.25], abs=0.01)


@pytest.mark.slow
def test_europe_connects_as_on_its_own_board(world_regions):
    world, globe = world_regions[0], compile_game(load("globe_1939")).game.board
    shared = {area.name for area in world.territories if not area.impassable}
    differences = {
        pair for pair in {*world.connections} ^ {*globe.connections} if shared >= {*pair}
    }
    assert differences == {("Labrador Sea Zone", "North Atlantic Sea Zone")}


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("rules.limited_war.Japan.against", ["Italy"], '"Italy" is no enemy of Japan'),
        ("rules.entry.Japan.turn", 3, "cannot also start at peace"),
    ],
)
def test_a_limited_war_that_contradicts_the_rest_is_refused(key, value, message):
    with pytest.raises(InputError, match=message):
        load("globe_1939", {key: value})
