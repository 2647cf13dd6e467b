"""Bad input for the keys of combat and the set-up, and what good input loads as."""

import re
from pathlib import Path

import pytest
from support.stages import load_scenario

from generator import InputError

NORTH_SEA = "North Sea Zone"
ADDING = "action,nation,territory,Inf,Arm,Ftr,Bom,IC,Tr,CV\n"


def units_in(scenario, area):
    return {force.nation: force.units for force in scenario.table if force.territory == area}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('ruleset = "v4"', 'unknown ruleset "v4"; choose from revised, v3'),
        ('switches."Low Luck" = "yes"', '"yes" should be true, false or a whole number'),
        ("switches.neutralCharge = -1", '"-1" should be true, false or a whole number from 0'),
        ("rules.battle_rounds.land = 0", 'land = "0": should be greater than or equal to 1'),
        ("units.bomber.carries = 1", "for paratroops, write airlifts = 1"),
        ("units.armour.airlifts = 1", 'airlifts = "1" is for the class air only'),
        ('units.armour.abilities = ["air base"]', '"air base" is for the class facility only'),
        ('units.armour = { size = 0, abilities = ["amphibious"] }', "give armour size = 1"),
        ('units.armour.support.units = ["Inf"]', "write attack = 1, defence = 1 or both"),
        ('units.armour.support = { units = ["IC"], attack = 1 }', '"factory" is a facility'),
        ('units.armour.support = { units = ["infanty"], attack = 1 }', 'nearest is "infantry"'),
        ('terrain.hills.areas = ["Norwey"]', 'the nearest is "Norway"'),
        ('terrain."high hills".areas = ["Norway"]', "use one word"),
        ('terrain.hills = { areas = ["Norway"], attack.Inf = 7 }', "less than or equal to 6"),
        ('occupied.Paris = "Germany"', '"France" is the capital of France'),
        ('occupied.Austria = "Germany"', '"Austria" is the land of Germany already'),
        ('occupied.Ukraine = "Germany"', "belongs to USSR, which starts at peace"),
        ('occupied.Corsica = "Italy"', '"Italy" is a minor'),
        ('occupied."North Sea" = "Germany"', '"North Sea Zone" is a sea zone'),
    ],
)
def test_a_bad_key_is_refused_at_its_line(variant, faults_of, line, fault):
    (found,) = faults_of(variant(line))
    assert found.startswith("scenario.toml:3: ")
    assert fault in found


@pytest.mark.parametrize(
    ("toml", "row", "fault"),
    [
        ("", "add,UK,North Sea,7,,,,,,", "United Kingdom has room aboard for 6 of the 7"),
        ("", "add,UK,North Sea,1,3,,,,,", "room aboard for 0 of the 1; add a transport"),
        ("", "add,UK,North Sea,,,5,,,,", "room aboard for 4 of the 5; add a carrier"),
        ("", "add,UK,North Sea,,,,1,,,", 'it lacks the ability "lands on carriers"'),
        ("", "add,UK,North Sea,,,,,1,,", "it has no size, so no transport takes it"),
        ("", "add,USA,North Sea,,,1,,,,", "USA has room aboard for 0 of the 1"),
        (
            'occupied.Corsica = "Germany"',
            "add,France,Corsica,1,,,,,,",
            '"Corsica" is occupied by Germany, so France can have no units there',
        ),
        (
            'terrain.rock = { areas = ["Malta"], closed_to = ["armour"] }',
            "add,UK,Malta,,1,,,,,",
            'armour cannot start in "Malta": terrain.rock is closed to it',
        ),
    ],
)
def test_what_does_not_fit_is_refused_at_its_row(variant, faults_of, toml, row, fault):
    (found,) = faults_of(variant(toml, ADDING + row))
    assert found.startswith("forces.csv:2: ")
    assert fault in found


def test_cargo_that_would_board_another_nations_transport_is_refused(variant, faults_of):
    rows = "add,UK,North Sea,1,,,,,,\nadd,USA,North Sea,1,,,,,1,"
    (found,) = faults_of(variant(forces=ADDING + rows))
    assert found.startswith("forces.csv:2: infantry cannot start at sea")
    assert "TripleA would load it on a transport of USA; fill those" in found


def test_an_amendment_counts_the_ships_of_the_table(variant):
    def amended(count):
        where = f'nation = "UK", territory = "{NORTH_SEA}"'
        toml = f'amendments.air = {{ {where}, at_least.Ftr = {count}, reason = "Cover." }}'
        return load_scenario(variant(toml, ADDING + "add,UK,North Sea,,,3,,,,"))

    assert amended(4).amendments[-1].units == {"fighter": 4}
    with pytest.raises(InputError, match=r"scenario\.toml:3: fighter cannot start at sea"):
        amended(5)


def test_occupation_is_one_line_that_takes_the_land_and_its_facilities(variant):
    parent = variant(forces=ADDING + "add,France,Eastern France,,,,,1,,", name="parent")
    line = 'occupied."eastern france" = "Germans"'
    for scenario in (
        load_scenario(variant(line, extends="parent")),
        load_scenario(parent, {"occupied.Eastern France": "Germany"}),
    ):
        assert scenario.owners["Eastern France"].name == "Germany"
        assert "Eastern France" not in scenario.nations["France"].territories
        assert scenario.nations["Germany"].capital == "Germany"
        assert units_in(scenario, "Eastern France") == {"Germany": {"factory": 1}}


def test_a_variant_can_end_an_occupation(variant):
    variant('occupied.Corsica = "Germany"', name="parent")
    scenario = load_scenario(variant("occupied.Corsica = false", extends="parent"))
    assert units_in(scenario, "Corsica") == {"France": {"infantry": 1}}


def test_an_occupation_adds_no_fault_to_another(variant, faults_of):
    toml = 'occupied.Corsica = "Germany"\ncalendar.year = 0'
    (found,) = faults_of(variant(toml, ADDING + "add,Germany,Corsica,1,,,,,,"))
    assert found.startswith("scenario.toml:4: year")


@pytest.mark.parametrize(
    ("toml", "defence"),
    [
        ("", 1),
        ('ruleset = "V3"', 0),
        ('ruleset = "v3"\nunits.transport.attack = 1', 1),
        ('ruleset = "v3"\nswitches."transport casualties restricted" = false', 1),
        ('switches."Transport Casualties Restricted" = true', 0),
    ],
)
def test_a_transport_is_defenceless_where_the_rules_say_so(variant, toml, defence):
    assert load_scenario(variant(toml)).settings.units["transport"].defence == defence


def test_a_picture_is_found_in_any_spelling(variant):
    tank = 'units.heavy_tank = { code = "HT", class = "ground", cost = 8 }'
    units = load_scenario(variant(f'{tank}\nunits.armour.picture = "AAGUN"')).settings.units
    assert (units["heavy_tank"].picture, units["armour"].picture) == ("heavy tank", "aaGun")


def test_the_lines_in_the_manual_load(variant):
    page = (Path(__file__).parents[2] / "docs/reference/combat.md").read_text("utf-8")
    examples = re.findall(r"```(toml|csv)\n(.*?)```", page, re.DOTALL)
    world = load_scenario(variant())
    assert len(examples) > 5
    for kind, text in examples:
        scenario = load_scenario(
            variant(text) if kind == "toml" else variant(forces=text, name="rows")
        )
        assert (scenario.settings, scenario.table) != (world.settings, world.table)
