"""Where the units stand that the weights add."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from support.stages import game_of, load_scenario

from generator import InputError
from generator.cli import main
from generator.game.strategic.forces.deployment import deploy
from generator.game.strategic.forces.explanation import place_changes
from generator.game.strategic.forces.fleet_mix import with_transport_and_escort
from generator.scenario.strategic.weight_tables import Weights

pytestmark = pytest.mark.slow

CLASSES = ("ground", "sea", "air")
WARSHIPS = {"submarine", "destroyer", "carrier", "battleship"}
TWO_FLEETS = """action,nation,territory,Tr,DD
add,United Kingdom,Irish Sea Zone,3,1
"""

any_weights = st.fixed_dictionaries(
    {
        "basis": st.sampled_from(["published", "formula"]),
        "multiplier": st.integers(0, 200).map(lambda number: number / 10),
        "split": st.fixed_dictionaries(dict.fromkeys(CLASSES, st.integers(1, 100))),
        "mix": st.dictionaries(
            st.sampled_from(["armour", "bomber", "transport"]), st.integers(0, 4)
        ),
    }
)


def weighed(scenario, **data):
    weights = Weights.model_validate(data, context=scenario.vocabulary)
    return replace(scenario, settings=scenario.settings.model_copy(update={"weights": weights}))


def rows(scenario="world_1939", **weights):
    loaded = load_scenario(scenario, {f"weights.{key}": value for key, value in weights.items()})
    return {(it.nation, it.territory): it.units for it in deploy(loaded)}


def values(scenario, deployment):
    types, found = scenario.settings.units, Counter()
    for force in deployment:
        for unit, count in force.units.items():
            found[force.nation, types[unit].unit_class] += types[unit].cost * count
    return found


@settings(max_examples=25)
@given(any_weights, st.sampled_from(["table", "fronts"]))
def test_a_spread_keeps_values_and_garrisons_and_explains_every_unit(world_scenario, data, spread):
    plain, scenario = (
        weighed(world_scenario, **data),
        weighed(world_scenario, **data, spread=spread),
    )
    deployment = deploy(scenario)
    assert values(scenario, deployment) == values(plain, deploy(plain))
    found = {(it.nation, it.territory): it.units for it in deployment}
    typed = {(it.nation, it.territory): Counter(it.units) for it in scenario.table}
    for nation, place in found.keys() - typed.keys():
        assert place in scenario.nations[nation].territories
    assert {key for key in typed if key[1] in scenario.owners} <= found.keys()
    for change in place_changes(scenario, deployment):
        typed.setdefault((change.nation, change.territory), Counter()).update(change.units)
    assert {key: dict(+units) for key, units in typed.items() if +units} == found


def test_by_default_garrisons_stay_alone_and_by_the_table_they_grow():
    assert rows(multiplier=12)["USSR", "Ukraine"] == {"infantry": 1}
    assert rows(multiplier=12, spread="capital") == rows(multiplier=12)
    doubled = rows(multiplier=12, spread="table")
    assert doubled.keys() == rows().keys()
    assert doubled["USSR", "Ukraine"] == doubled["Germany", "Austria"] == {"infantry": 2}


def test_fronts_get_the_new_units_and_the_rear_gets_none():
    before, after = rows(), rows(multiplier=12, spread="fronts")
    for key in ("Germany", "East Prussia"), ("USSR", "Ukraine"), ("France", "Eastern France"):
        assert sum(after[key].values()) >= 5
    for key in ("USSR", "Siberia"), ("France", "Algeria"):
        assert after[key] == before[key]


def test_a_front_follows_the_leaning_of_a_neighbour(variant):
    friendly = variant('nations.Finland.side = "Allies"\n')
    assert rows(friendly, multiplier=12, spread="fronts")["USSR", "Karelia"] == {"infantry": 1}
    assert sum(rows(multiplier=12, spread="fronts")["USSR", "Karelia"].values()) > 3


def test_terrain_keeps_its_tanks_out_and_the_area_gets_other_units(variant):
    marsh = variant('terrain.marsh = { areas = ["Ukraine"], closed_to = ["armour"] }\n')
    stack = rows(marsh, multiplier=12, spread="fronts")["USSR", "Ukraine"]
    assert "armour" not in stack
    assert sum(stack.values()) > 3


@pytest.mark.parametrize("spread", ["table", "fronts"])
def test_transports_keep_an_escort(variant, spread):
    folder = variant(forces=TWO_FLEETS)
    for multiplier in (1.5, 2, 3, 9):
        fleets = rows(folder, multiplier=multiplier, spread=spread).items()
        convoys = [
            u for (nation, _), u in fleets if nation == "United Kingdom" and "transport" in u
        ]
        assert convoys
        assert all(WARSHIPS & {*units} for units in convoys)


def test_a_small_navy_trades_a_ship_to_keep_its_transport():
    fleet = ("Italy", "Tyrrhenian Sea Zone")
    few = {"multiplier": 3, "mix.transport": 0.1}
    assert "transport" not in rows(**few)[fleet]
    assert rows(**few, spread="fronts")[fleet]["transport"] == 1
    assert "transport" not in rows(**few | {"mix.transport": 0}, spread="fronts")[fleet]


def test_no_trade_changes_a_navys_value():
    costs, ships = {"barge": 7, "gunboat": 10}, Counter(gunboat=2)
    assert with_transport_and_escort(ships, costs, {"barge"}, {"gunboat"}) == ships


def test_a_spread_alone_is_warned_of_and_a_misspelt_one_refused():
    (warning,) = game_of("world_1939", {"weights.spread": "Fronts"}).warnings
    assert "weights.spread has no effect" in warning.message
    assert not game_of(
        "world_1939", {"weights.spread": "fronts", "weights.multiplier": 30}
    ).warnings
    with pytest.raises(InputError, match="fronts"):
        rows(spread="front line")


def test_explain_says_why_units_stand_where_they_do():
    command = ["forces", "world_1939", "--explain", "--set", "weights.multiplier=12"]
    command += ["--set", "weights.spread=fronts"]
    text = " ".join(CliRunner().invoke(main, command).stdout.split())
    places = json.loads(CliRunner().invoke(main, [*command, "--format", "json"]).stdout)["places"]
    reason = next(place["reason"] for place in places if place["territory"] == "East Prussia")
    assert "faces Baltic States, East Poland and Poland" in reason
    assert reason in text
    assert "Moscow: +1 IC (the amendment moscow_factory)" in text
