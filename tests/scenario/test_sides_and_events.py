"""The keys for more than two sides, for terms of victory and for events."""

import re
from pathlib import Path

import pytest
from support.stages import game_of, load_scenario, warnings_of

from generator import InputError
from generator.game.strategic.rules.situation import Situation
from generator.game.strategic.warnings.events import events_in_peacetime, idle_event_keys
from generator.model.rulebook import Moment

MANUAL = Path(__file__).parents[2] / "docs/reference/events.md"
THIRD = "nations.USSR.side = 'Comintern'\n"
MARSH = "terrain.marsh = { areas = 'Siberia', closed_to = 'armour' }\n"
EVENT = "[events.x]\nwhen.turn = 2\n"
PAID = EVENT + "then.ipc.USA = 1\n"
LOST = "when.holds = { side = 'Axis', areas = ['Leningrad', 'Finland'], count = %d }"


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("nations.USSR.side = 'Alies'", 'unknown side "Alies"; the nearest is "Allies"'),
        (THIRD + "nations.USA.side = 'Comitern'", 'the nearest is "Comintern"'),
        ("nations.Germany.side = 'Reich'", 'to rename that side, add aliases."Axis" = "Reich"'),
        ("nations.Spain.side = 'Comintern'", 'unknown side "Comintern"'),
        ("nations.Germany.side = 'Allies'", "two sides or more"),
        (THIRD + "rules.wars.Axis = ['Allies', 'Comitern']", 'the nearest is "Comintern"'),
        (THIRD + "rules.wars.Axis = ['Comintern']", '"Allies" is at war with nobody'),
        (THIRD + "rules.wars.Allies = ['Axis', 'Comintern']", "as the pact needs"),
        ("rules.wars.Axis = ['Axis', 'Allies']", "at war with itself"),
        ("rules.entry.Germany = {}", "nobody starts at war"),
        ("victory.x = { side = 'Axis' }", "needs one of holds, cities or income"),
        ("victory.germany_falls.income = 9", "write holds = false"),
        ("victory.x = { side = 'Axis', cities = 2 }", "victory_cities lists only 0"),
        ("victory.x = { side = 'Axis', income = 900 }", "the whole board gives only 125 IPC"),
        ("victory.x = { side = 'Axis', income = 90, from_turn = 3 }", "in every round"),
        ("victory.x = { side = 'Axis', income = 90, count = 3 }", "there are none"),
        ("events.x = { when = {}, then.message = 'Hello' }", "say when the event happens"),
        ("events.x = { when.in_game = 'USA', then.ipc.USA = 1 }", "in_game holds from the start"),
        (PAID + "when.holds = { side = 'Axis', areas = 'Iran', count = 2 }", "only 1 areas are"),
        (PAID + "when.holds = { side = 'Axis', areas = 'Baltic' }", "is a sea zone"),
        (PAID + "when.holds = { side = 'Axes', areas = 'Iran' }", 'the nearest is "Axis"'),
        (PAID + "when.in_game = ['France']", "is a minor"),
        (EVENT + "then.collapses = ['France']", "is a minor"),
        (EVENT + "then = {}", "say what happens"),
        (EVENT + "then.units.USSR.Moscow = {}", 'write events."x" = false'),
        (EVENT + "then.ipc.USSR = 0", "say what happens"),
        (EVENT + "then.areas.Moscow = 'Germany'", "is the capital of a power"),
        (EVENT + "then.areas.Portugal = 'Germany'", "is impassable"),
        (EVENT + "then.areas.Iceland = 'Denmark'", "is a minor"),
        (EVENT + "then.joins.Germany = 'Axis'", '"Germany" starts at war'),
        (EVENT + "then.joins.USA = 'Axis'", "can join only its own side"),
        (EVENT + "then.units.USA.Canada.Sub = 1", "submarine cannot appear on land"),
        (EVENT + "then.units.USA.Baltic.Inf = 1", "infantry cannot appear at sea"),
        (MARSH + EVENT + "then.units.USSR.Siberia.Arm = 1", "terrain.marsh is closed to it"),
        (EVENT + "then.units.Spain.Egypt.Inf = 1", "only in its own land"),
        (EVENT + "then.units.USA.Canada.Tnak = 1", 'unknown unit "Tnak"'),
    ],
)
def test_a_fault_is_told_at_the_last_line(variant, lines, told):
    folder = variant(lines)
    with pytest.raises(InputError) as raised:
        load_scenario(folder)
    place = next(fault.place for fault in raised.value.diagnostics if told in fault.message)
    assert (place.file, place.line) == (str(folder / "scenario.toml"), 2 + len(lines.splitlines()))


def test_a_side_that_is_named_like_another_is_believed_once_it_has_a_victory(variant):
    lines = "nations.USSR.side = 'Allies 2'\nvictory.x = { side = 'Allies 2', holds = 'Germany' }"
    assert load_scenario(variant(lines)).sides == ("Axis", "Allies", "Allies 2")


def test_an_alias_renames_a_side_for_its_minors_and_its_victories(variant, world_scenario):
    scenario = load_scenario(variant("nations.Germany.side = 'Reich'\naliases.Axis = 'Reich'"))
    italy = scenario.nations["Italy"]
    assert (scenario.sides, italy.side) == (("Reich", "Allies"), "Reich")
    assert italy.colour == world_scenario.nations["Italy"].colour
    assert scenario.victories["two_capitals"].side == "Reich"


@pytest.mark.parametrize(
    ("lines", "told"),
    [("", "To recruit a minor that leans to your side"), (THIRD, "only to the Axis and Allies.")],
)
def test_the_welcome_says_which_sides_have_minors_to_recruit(variant, lines, told):
    book = game_of(variant(lines)).editions[0].rulebook
    (block,) = (block for _, moment, block in book.lone_blocks if moment is Moment.GAME_START)
    assert told in block.body[0].text


def test_a_war_is_mutual_and_any_side_may_attack_a_true_neutral(variant):
    scenario = load_scenario(variant(THIRD + "rules.wars.axis = 'allies, comintern'"))
    assert [scenario.enemy_sides(side) for side in ("Comintern", "Axis", "neutral")] == [
        ("Axis",),
        ("Allies", "Comintern"),
        ("Axis", "Allies", "Comintern"),
    ]


def test_a_variant_changes_one_part_of_an_event_in_any_spelling(variant):
    lines = "[events.'lend lease']\nthen.ipc.Russians = 9\nthen.units.Soviets.archangel.Arm = 5"
    then = (
        load_scenario(variant(lines, extends="turning_points")).settings.events["Lend-Lease"].then
    )
    assert then.ipc == {"USSR": 9, "USA": -10}
    assert then.units == {"USSR": {"Archangel": {"armour": 5, "fighter": 1}}}


def test_an_event_loses_what_a_variant_removes(variant):
    lines = "units.infantry = false\nevents.Lend-Lease.then.ipc.USA = 0"
    events = load_scenario(variant(lines, extends="turning_points")).settings.events
    assert events["Iceland is garrisoned"].then.units == {}
    assert events["Lend-Lease"].then.ipc == {"USSR": 5}


def test_an_event_does_not_lose_a_cause_with_its_area(variant):
    variant(EVENT + "when.taken.Sweden = 'Axis'\nthen.ipc.USA = 1", name="parent")
    closed = {"extends": "../parent", "board": "land.Sweden.impassable = true"}
    with pytest.raises(InputError, match=r'scenario.toml:5: .*"Sweden" is impassable'):
        load_scenario(variant("nations.Sweden = false", **closed))
    mended = variant("nations.Sweden = false\nevents.x.when.taken.Sweden = false", **closed)
    assert load_scenario(mended).settings.events["x"].when.taken == {}


def test_ships_that_an_event_gives_a_power_at_peace_are_under_its_truce(variant):
    game = game_of(variant(EVENT + "then.units.USA.'North Sea Zone'.Sub = 1"))
    situation = Situation(game.scenario, game.board, game.deployment, game.scenario.settings.rules)
    assert "North Sea Zone" in situation.home_waters(game.scenario.nations["USA"])
    assert "North Sea Zone" not in situation.home_waters(game.scenario.nations["USSR"])


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("then.areas.Iceland = 'USA'", 'no unit of its own can enter or leave "Iceland"'),
        ("then.areas.Archangel = 'Germany'", 'it is not kept from attacking "Archangel"'),
        ("then.units.USA.Canada.Inf = 1", 'its units cannot leave "Canada"'),
        ("then.units.British.Moscow.Ftr = 1", "behind its closed borders"),
        ("then.units.USSR.Moscow.Ftr = 1", None),
        ("then.areas.Iceland = 'USA'\nwhen.at_war = 'USA'", None),
        ("then.areas.Iceland = 'USA'\nthen.joins.USA = 'Allies'", None),
        ("then.areas.Archangel = 'Germany'\nwhen.taken.Leningrad = 'Axis'", None),
        ("then.areas.Archangel = 'Germany'\n" + LOST % 2, None),
        ("then.areas.Archangel = 'Germany'\n" + LOST % 1, "it is not kept from attacking"),
        ("then.areas.Moscow = 'Germany'\nthen.collapses = 'USSR'", None),
    ],
)
def test_an_event_that_upsets_a_peace_is_warned_of(variant, lines, told):
    warnings = events_in_peacetime(load_scenario(variant(EVENT + lines)))
    found = [(warning.place.line, told in warning.message) for warning in warnings]
    assert found == ([(5, True)] if told else [])


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("then.collapses = 'USA'", 'then.ipc has no effect: "USA" collapses in this event'),
        ("when.in_game = 'USSR'\n[rules]\ncapitals = false", 'no die takes "USSR" out'),
        ("when.in_game = 'USSR'", None),
        ("when.in_game = 'USSR'\nthen.collapses = 'USSR'\n[rules]\ncapitals = false", None),
    ],
)
def test_an_idle_key_of_an_event_is_warned_of(variant, lines, told):
    warnings = idle_event_keys(load_scenario(variant(PAID + lines)))
    assert [told in warning.message for warning in warnings] == [True] * bool(told)


def test_the_notes_tell_of_the_collapse_in_the_manual(variant):
    toml = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(), re.DOTALL)[-1]
    game = game_of(variant(toml))
    (note,) = (note for note in game.editions[0].rulebook.notes if note.title == "Events")
    assert game.warnings == ()
    assert note.lines[0] == (
        "When the Axis side holds 2 of Leningrad, Stalingrad and Caucasus and the Russians are "
        "still in the game: Belorussia passes to the Germans. The Russians leave the game, and "
        "their land lies open."
    )


def test_a_victory_that_is_won_at_the_start_is_warned_of(variant):
    lines = """
        rules.victory_cities = ["Germany", "Moscow", "Egypt", "France"]
        victory.few = { side = "Allies", cities = 2 }
        victory.many = { side = "Allies", cities = 3 }
        victory.poor = { side = "Axis", income = 1 }
    """
    few, poor = warnings_of(variant(lines))
    assert '"few", the side Allies needs 2 and starts with 2' in few
    assert '"poor", the side Axis needs 1 ' in poor
