import re
from itertools import combinations
from pathlib import Path

import pytest
from support.stages import game_of, load_scenario, warnings_of

from generator import InputError, build, check
from generator.base.bundled import MAPS
from generator.model.board import UNIT_SIZE

TESTS = Path(__file__).parents[2]
IBERIA = TESTS / "engine/economy/iberia_economy"
MANUAL = TESTS.parent / "docs/reference/economy.md"


@pytest.mark.parametrize("toml", re.findall(r"```toml\n(.*?)```", MANUAL.read_text(), re.DOTALL))
def test_the_examples_of_the_manual_are_sound(variant, world_scenario, toml):
    assert load_scenario(variant(toml)).settings != world_scenario.settings


@pytest.mark.parametrize("ruleset", ["revised", "v3"])
def test_the_map_is_clean_and_tells_of_every_feature(ruleset, tmp_path, unzipped):
    built = build(IBERIA, tmp_path, settings={"ruleset": ruleset})
    assert built.warnings == ()
    assert check(built.zip) == ()
    files = unzipped(built)
    notes = files["map/games/iberia_economy.notes.html"].decode()
    for text in (
        "only Spain can buy it; limit of 2 for each power",
        "costs Portugal 18",
        "needs no factory (up to 3 in an area, 2 a turn)",
        "upkeep of 2 IPC a turn",
        "The usual bid is 7 IPC for Portugal.",
        "Moors starts with rockets.",
        "Pyrenees: Spain gains 4 IPC if it holds 1 of Catalonia and France.",
        "a victory city in Spain, Catalonia and Portugal",
        "Atlantic Sea Zone gives Portugal 3 IPC a turn.",
    ):
        assert text in notes
        assert text in built.chart.read_text(encoding="utf-8")
    assert len(files["map/vc.txt"].splitlines()) == 3
    assert files["map/convoy.txt"].startswith(b"Atlantic Sea Zone (")
    assert files["map/units/Spain/bomber_lr_hb.png"] != files["map/units/Spain/bomber_lr.png"]
    assert "map/units/Cats/bomber_lr.png" not in files


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"units.armour.prices.Moors": 4}, 'does not let Moors buy "armour"'),
        ({"units.scout.limit": 1}, "limit has no effect"),
        ({"units.scout.from_turn": 2}, "from_turn has no effect"),
        ({"units.bunker.buyable": False}, "construction has no effect"),
        ({"rules.technology.advances": [], "rules.technology.cost": 3}, "cost has no effect"),
    ],
)
def test_a_key_without_effect_is_warned_of(settings, told):
    (warning,) = warnings_of(IBERIA, settings)
    assert told in warning


def test_a_power_that_can_neither_buy_a_factory_nor_use_one_is_warned_of(variant):
    forces = "nation,territory,IC,action\nUSA,United States,1,remove\n"
    assert warnings_of(variant("", forces)) == []
    (warning,) = warnings_of(variant('units.factory.buyable = ["Germany"]', forces))
    assert '"USA" can place nothing' in warning


def test_the_notes_and_the_chart_tell_when_units_come(tmp_path, unzipped):
    late = {f"units.{unit}.from_turn": 3 for unit in ("armour", "fighter", "destroyer")}
    built = build(IBERIA, tmp_path, settings={"ruleset": "v3", **late})
    assert (built.warnings, check(built.zip)) == ((), ())
    notes = unzipped(built)["map/games/iberia_economy.notes.html"].decode()
    for text in (
        "From turn 3, the forces of Spain can buy armour; every power can buy fighter and",
        "can be bought from turn 3; only Spain can buy it",
    ):
        assert text in notes
        assert text in built.chart.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("settings", "starts"),
    [
        ({"units.armour.from_turn": 1}, True),
        ({"units.armour.from_turn": 2}, False),
        ({"units.armour.from_turn": 2, "weights.mix.armour": 1}, True),
    ],
)
def test_the_formula_gives_a_late_unit_a_share_only_if_asked(settings, starts):
    game = game_of(IBERIA, {"weights.basis": "formula", "units.infantry.from_turn": 2, **settings})
    types = {unit for force in game.forces for unit in force.units}
    assert ("armour" in types) == starts
    assert game.forces[0].units["infantry"] > 1


def test_the_usual_advances_leave_out_those_that_improve_nothing():
    assert "destroyerBombard" in game_of(IBERIA).research.advances
    bombarding = {"units.destroyer.abilities": ["stops submarines", "bombards"]}
    assert "destroyerBombard" not in game_of(IBERIA, bombarding).research.advances


@pytest.mark.parametrize("name", ["bid", "tech", "rocket", "Portugal_production"])
def test_a_unit_cannot_take_a_name_that_a_feature_needs(name):
    unit = {"code": "X", "class": "ground", "cost": 1, "picture": "infantry"}
    with pytest.raises(InputError, match="already used by the game itself"):
        game_of(IBERIA, {f"units.{name}": unit})


def overlap(one, other):
    (x, y), size = one
    (other_x, other_y), other_size = other
    return -other_size < other_x - x < size and -other_size < other_y - y < size


def test_markers_cover_nothing_and_move_nothing():
    world, game = game_of("world_1939"), game_of(MAPS / "examples/war_economy")
    assert game.board == world.board
    assert game.emblems[: len(world.emblems)] == world.emblems
    markers = [(emblem.corner, emblem.size) for emblem in game.emblems[len(world.emblems) :]]
    assert len(markers) == len(game.victory_cities) + 2 * len(game.convoys) == 16
    others = [(emblem.corner, emblem.size) for emblem in world.emblems]
    others += [(stack.position, UNIT_SIZE) for stack in game.stacks]
    assert not any(overlap(marker, other) for marker in markers for other in others)
    assert not any(overlap(*pair) for pair in combinations(markers, 2))
