from dataclasses import astuple

import pytest
from click.testing import CliRunner

from generator import InputError
from generator.cli import show as commands
from generator.tasks.show.api import diff


def told(folder):
    return [f"{it.subject}: {it.before} -> {it.after}" for it in diff("world_1939", folder)]


def test_restating_a_default_changes_nothing(variant):
    assert told(variant("weights.quality.France.air = 1\nweights.mix.bomber = 1")) == []
    assert told(variant("income.Egypt = 1")) == []


@pytest.mark.parametrize(
    ("line", "first"),
    [
        (
            "rules.entry.USSR.turn = 3",
            "USSR enters the war on: turn 5 (spring 1941) -> turn 3 (spring 1940)",
        ),
        ("rules.pact = false", "The pact applies: yes -> no"),
        ("rules.schedule.Spain = 1", "Spain joins by itself on: none -> turn 1 (spring 1939)"),
        (
            "victory.two_capitals.count = false",
            'Areas needed for the victory "two_capitals": 1 -> all',
        ),
        ("weights.quality.France.sea = 1.5", "Quality of France's sea forces: 1 -> 1.5"),
        (
            "baseline.multiplier = 3",
            "All forces, in turns of income, as the force table has it: 6 -> 3",
        ),
        ("units.armour.cost = 6", "Cost of armour: 5 -> 6"),
        ("income.Egypt = 3", "Income of Egypt: 1 -> 3"),
        ('nations.Spain.colour = "#102030"', "Colour of Spain: the usual -> #102030"),
        ('nations.Spain.side = "Allies"', "Side of Spain: Axis -> Allies"),
        (
            'nations.Spain.territories = ["Spanish Morocco", "Spain"]',
            "Capital of Spain: Spain -> Spanish Morocco",
        ),
        ('name = "Other"', "Name: World 1939 -> Other"),
    ],
)
def test_a_setting_is_told_in_words(variant, line, first):
    assert told(variant(line))[0] == first


def test_forces_and_their_value(variant):
    table = "nation,territory,action,Inf,Arm\nGermany,Germany,add,,2\nUSSR,Karelia,remove,,\n"
    assert list(map(astuple, diff("world_1939", variant("", table)))) == [
        ("Forces", "Germany", "6 armour", "8 armour"),
        ("Forces", "Karelia (USSR)", "1 infantry", "nothing"),
        ("Value", "Germany", "190 IPC", "200 IPC (+10)"),
        ("Value", "USSR", "109 IPC", "106 IPC (-3)"),
        ("Value", "Axis, in all", "190 IPC", "200 IPC (+10)"),
        ("Value", "Allies, in all", "489 IPC", "486 IPC (-3)"),
        ("Value", "All nations", "1177 IPC", "1184 IPC (+7)"),
    ]


@pytest.mark.slow
def test_the_board_and_own_files(variant):
    folder = variant(board="land.Iceland.slots = 9\nshortest_border = 21\n")
    (folder / "templates").mkdir()
    (folder / "templates" / "notes.html.j2").write_text("Short notes")
    found = diff("world_1939", folder)
    assert sorted((it.topic, it.subject, it.after) for it in found) == [
        ("Board", "Shortest border", "21"),
        ("Board", "The area Iceland, slots", "9"),
        ("Names and notes", "The file templates/notes.html.j2", "its own"),
    ]


def test_faults_of_both_scenarios_come_in_one_run(variant):
    with pytest.raises(InputError) as refused:
        diff(variant("income.Egipt = 2", name="one"), variant("weights.multiplier = -1"))
    assert len(refused.value.faults) == 2


def test_the_command_sets_the_second_scenario():
    def run(*options):
        return CliRunner().invoke(commands.diff, ["world_1939", "world_1939", *options]).stdout

    assert run() == "Nothing differs.\n"
    text = run("--set", "weights.multiplier=12")
    assert text.startswith("Weights\n  All forces, in turns of income: 6 -> 12\n\nForces\n")
    assert max(map(len, text.splitlines())) < 80


@pytest.mark.slow
def test_a_larger_army_shows_in_its_reinforcements():
    found = diff("world_1939_poland", "world_1939_poland", settings={"weights.poland": 3})
    assert astuple(found[0]) == ("Weights", 'Size of the army "poland"', "1", "3")
    assert {it.topic for it in found[1:]} == {"Forces", "Reinforcements", "Value"}


def test_the_message_of_an_event_stands_apart_from_its_effects(variant):
    lines = "events.x = { when.at_war = 'USA', then.message = 'At last', then.ipc.USA = 2 }"
    assert told(variant(lines)) == [
        'The event "x": none -> When the Americans are at war: "At last" The Americans gain 2 IPC.'
    ]


def test_the_wars_and_victories_that_follow_from_a_third_side(variant):
    assert told(variant("rules.wars.Axis = 'Allies'")) == []
    lines = "nations.USSR.side = 'Comintern'\nrules.wars.Axis = ['Allies', 'Comintern']"
    assert told(variant(lines))[:3] == [
        "Enemies of the side Axis: Allies -> Allies, Comintern",
        "Enemies of the side Comintern: none -> Axis",
        'The victory "of the Comintern" applies: no -> yes (side Comintern; holds Germany)',
    ]
