"""What compiling makes of the keys of combat: refusals, warnings, notes and weighed set-ups."""

from collections import Counter
from pathlib import Path

import pytest
from support.stages import game_of, load_scenario

from generator import InputError
from generator.game.strategic.features import switch_limits
from generator.game.strategic.forces.deployment import deploy, weigh
from generator.triplea.check.engine_switches import PROPERTY_TYPES

TESTS = Path(__file__).parents[2]
ISLANDS = (TESTS / "pinned/inputs/islands").as_posix()
ALL_ARMS = TESTS / "engine/combat/all_arms"
MED = "Mediterranean Sea Zone"
BASE = 'units.airfield = { code = "AB", class = "facility", cost = 9, abilities = ["air base"] }'


@pytest.fixture
def islands(variant):
    return lambda toml, forces=None: game_of(variant(toml, forces, extends=ISLANDS))


def notes_of(game):
    return {note.title: " ".join(note.lines) for note in game.editions[0].rulebook.notes}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('switches."Low Lock" = true', 'the nearest is "Low Luck"'),
        ('switches."Low Luck" = 1', "should be true or false"),
        ("switches.neutralCharge = true", "should be a whole number"),
        ('switches."Multiply PUs" = 0', "should be 1 or more"),
        ('switches."Use Triggers" = false', "made of triggers; remove this line"),
        ("switches.WW2V3 = true", "it follows from ruleset; set that instead"),
        ('switches."Land Battle Rounds" = 2', "rules.battle_rounds.land"),
        ('terrain.War = { areas = ["Headland"] }', 'the name "War" is already used'),
    ],
)
def test_a_bad_switch_or_name_is_refused_at_its_line(islands, line, fault):
    with pytest.raises(InputError) as caught:
        islands(line)
    (found,) = caught.value.diagnostics
    assert (found.place.line, fault in found.message) == (3, True), found.message


@pytest.mark.parametrize(
    ("toml", "code", "words"),
    [
        ('switches."AA Territory Restricted" = false', "bends-rule", "a neutral's guns"),
        ('switches."Use Fuel Cost" = true', "no-effect", "it concerns fuel"),
        ('switches."Units Can Load In Hostile Sea Zones" = true', "old-engine", "1.9"),
        ('units.transport.defence = 2\nruleset = "v3"', "no-effect", "are defenceless"),
        ('income.Headland = 0\nruleset = "v3"', "no-effect", '"Headland" can build nothing'),
        ("units.fighter.airlifts = 1", "no-effect", 'has the ability "parachutes"'),
        ('units.infantry.abilities = ["parachutes"]', "no-effect", "no aircraft has airlifts"),
        ('units.infantry = { size = 3, abilities = ["amphibious"] }', "no-effect", "no ship"),
        ('units.fighter.abilities = ["scrambles"]', "no-effect", 'no unit is an "air base"'),
        ("rules.bases.scramble = 1", "no-effect", "serves any unit"),
        ('units.transport.support = { units = ["Inf"], attack = 1 }', "no-effect", "never share"),
        ('units.infantry.support = { units = ["Inf"], attack = 1 }', "old-engine", "its own kind"),
        ('terrain.hills.areas = ["Headland"]', "no-effect", "give it attack, defence"),
        ('terrain.hills = { areas = ["Headland"], stops_blitz = true }', "no-effect", "blitzes"),
        ('terrain.hills = { areas = ["Headland"], attack.Tr = 1 }', "no-effect", "fights in none"),
    ],
)
def test_what_falls_short_is_warned_of_at_its_line(islands, toml, code, words):
    (warning,) = islands(toml).warnings
    assert (warning.code, warning.place.line) == (code, 3)
    assert words in warning.message


def test_a_neutral_that_could_scramble_is_warned_of(islands):
    toml = f'{BASE}\nunits.fighter.abilities = ["scrambles"]'
    rows = "action,nation,territory,Ftr,AB\nadd,Westland,West Isle,,1\nadd,Cape,Headland,1,1"
    (warning,) = (w for w in islands(toml, rows).warnings if w.code == "bends-rule")
    assert (warning.place.line, warning.message.split()[0]) == (3, "Cape")


def test_the_limits_name_only_switches_that_the_engine_reads():
    tables = (
        value for name, value in vars(switch_limits).items() if name[0] != "_" and name.isupper()
    )
    assert {name for table in tables for name in table} <= PROPERTY_TYPES.keys()


def test_a_stated_switch_overrules_the_ruleset_and_the_notes_follow(islands):
    game = islands(
        'ruleset = "v3"\n[switches]\n"low luck" = true\n"Partial Amphibious Retreat" = false\n'
        'neutralCharge = 3\n"Land Battles May Be Ignored" = true'
    )
    assert "Low Luck" in set(game.fixed_switches) - set(game.optional_switches)
    assert game.switched_off == ["Partial Amphibious Retreat"]
    assert game.fixed_numbers == {"neutralCharge": 3}
    notes = notes_of(game)
    assert "may retreat" not in notes["The v3 rules"]
    assert "TripleA 1.9 plays without it." in notes["TripleA's switches"]


def test_the_notes_tell_of_every_feature():
    game = game_of(ALL_ARMS.with_name("all_arms_v3"))
    notes = notes_of(game)
    assert game.warnings == ()
    for title, words in {
        "Factory damage": "1 IPC a point",
        "Defenceless transports": "does not fire",
        "Length of battles": "on land lasts one round",
        "Terrain": "Mountains (Galicia): heavy_tank attacks at -1; infantry defends at +2",
        "Support": "artillery gives +2 in attack to up to 2 infantry",
        "Air transport": "marine together with air_transport",
        "Bases": "up to 2 fighter from each airfield",
        "Occupied land": "Spain holds Galicia, of Portugal.",
    }.items():
        assert words in notes[title]


def totals(rows):
    return Counter(
        (nation, unit) for nation, units in rows for unit in units for _ in range(units[unit])
    )


@pytest.mark.parametrize(
    "weights",
    [
        {"weights.split.sea": 0},
        {"weights.split.sea": 5, "weights.multiplier": 20},
        {"weights.basis": "formula", "weights.multiplier": 100},
    ],
)
def test_what_the_weights_leave_without_room_goes_ashore(weights):
    scenario = load_scenario(ALL_ARMS, weights)
    types, weighed, forces = scenario.settings.units, weigh(scenario).rows, deploy(scenario)
    assert totals((f.nation, f.units) for f in forces) == totals(
        (nation, units) for (nation, _), units in weighed.items()
    )
    assert {(f.nation, f.territory): f.units for f in forces} != weighed
    for force in (force for force in forces if force.territory in scenario.board.seas):
        aboard = [types[unit] for unit, count in force.units.items() for _ in range(count)]
        assert sum(unit.size for unit in aboard) <= sum(unit.carries for unit in aboard)
        assert sum(u.unit_class == "air" for u in aboard) <= sum(u.aircraft for u in aboard)
        assert all(unit.size for unit in aboard if unit.unit_class == "ground")


def test_the_weights_put_no_unit_in_terrain_that_is_closed_to_it(variant):
    toml = 'weights.basis = "formula"\nweights.multiplier = 30\n'
    closed = 'terrain.bog = { areas = ["Finland"], closed_to = ["armour"] }'

    def tanks(text):
        forces = deploy(load_scenario(variant(text)))
        return {f.territory: f.units.get("armour", 0) for f in forces if f.nation == "Finland"}

    before = tanks(toml)
    assert before["Finland"] > 0
    assert tanks(toml + closed) == {"Finland": 0, "Vyborg": sum(before.values())}
    with pytest.raises(InputError, match="terrain closes every place that it has"):
        tanks(toml + closed.replace('"Finland"', '"Finland", "Vyborg"'))


def test_an_amendment_whose_ships_are_weighed_away_is_refused(variant):
    toml = (
        'amendments.air = { nation = "UK", territory = "North Sea", at_least.Ftr = 4, '
        'reason = "Cover." }\nweights.split.sea = 0'
    )
    with pytest.raises(InputError, match=r"scenario\.toml:3: fighter cannot start at sea"):
        deploy(load_scenario(variant(toml)))
