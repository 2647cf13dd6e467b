"""Events that take a power out of the game."""

import pytest

EVENTS = """
rules.entry.USSR = false
rules.pact = false
[events.Defeat]
when.holds = { side = "Axis", areas = ["Leningrad", "Belorussia", "Moscow"], count = 2 }
when.in_game = ["USSR"]
then.areas.Archangel = "Germany"
then.collapses = ["USSR"]
then.ipc.USA = 100
[events.Exhaustion]
when.turn = 3
when.in_game = ["USSR"]
then.collapses = ["USSR"]
then.ipc.USA = 400
"""
WITHOUT_A_DIE = """
ruleset = "v3"
leaders = ["USSR"]
rules.capitals = false
rules.technology.known.USSR = ["war bonds"]
rules.schedule.Greece = 2
events.End = { when.turn = 2, then.collapses = ["USSR"], then.joins.Sweden = "Allies" }
"""
OUT = "Out_Of_The_War"


@pytest.fixture
def scenario(variant):
    return variant(EVENTS, name="collapse")


@pytest.fixture
def play(start, scenario):
    return start(scenario)


def collapses(play):
    return [text for text in play.news() if "leave the game" in text]


def assert_gone(state):
    assert state.relationships["Russians", "Referee"] == OUT
    assert not state.units(owner="Russians")
    assert not state.territories("Russians")
    assert state.treasuries["Russians"] == 0


def test_enough_areas_end_a_power_once_and_too_few_do_not(play):
    play.go("germansCombatMove")
    play.storm("Germans", "Belorussia", "East Poland")
    assert play.go("germansCombatMove", 2).treasuries["Russians"] > 0
    play.storm("Germans", "Leningrad", "Belorussia")
    state = play.go("germansNonCombatMove")
    assert_gone(state)
    assert (state.owners["Archangel"], state.units("Archangel")) == ("Germans", {})
    assert state.owners["Moscow"] == state.owners["Siberia"] == "Neutral"
    assert "The Russians leave the game, and" in play.notices()[-1]
    seen = len(play.messages())
    state = play.go("germansPurchase", 4)
    assert_gone(state)
    assert 100 < state.treasuries["Americans"] < 400
    assert [m for m in play.messages()[seen:] if m.step.startswith("russians")] == []


def test_the_open_capital_falls_without_a_die_and_counts_for_victory(play):
    state = play.go("germansCombatMove", 3)
    assert_gone(state)
    rolls = len(play.rolls())
    play.storm("Germans", "Moscow", "Belorussia")
    after = play.go("germansNonCombatMove")
    assert (after.owners["Moscow"], len(play.rolls())) == ("Germans", rolls)
    assert after.treasuries["Germans"] == state.treasuries["Germans"]
    assert_gone(after)
    assert len(collapses(play)) == 1
    play.play_rounds(1)
    assert play.state().winners == ("Germans",)


def test_a_former_ally_keeps_the_land_that_it_walks_into(play):
    play.go("britishCombatMove", 3)
    play.storm("British", "Moscow", "Belorussia")
    state = play.go("germansPurchase")
    assert state.owners["Moscow"] == "British"
    assert_gone(state)


def test_of_two_events_that_are_due_at_once_only_the_first_happens(play):
    before = play.go("endRoundStep", 2).treasuries["Americans"]
    for area in ("Leningrad", "Belorussia"):
        play.arrange(area, owner="Germans", clear=True)
    assert play.go("germansPurchase").treasuries["Americans"] == before + 100
    assert len(collapses(play)) == 1


def test_a_collapse_that_the_fall_of_the_capital_causes_takes_the_place_of_the_die(play):
    before = play.go("germansCombatMove").treasuries["Germans"]
    play.arrange("Belorussia", owner="Germans", clear=True)
    play.storm("Germans", "Moscow", "Belorussia")
    state = play.go("germansNonCombatMove")
    assert_gone(state)
    assert (state.owners["Moscow"], state.treasuries["Germans"]) == ("Germans", before)
    assert "leave the game" in play.notices()[-1]
    assert not [text for text in play.news() if "has fallen" in text]


def test_a_power_that_is_out_already_is_left_as_it_is(start, variant):
    lines = (
        "victory = false\nrules.entry.USSR = false\nrules.pact = false\n"
        "events.End = { when.turn = 2, then.collapses = ['USSR'], then.ipc.USA = 100 }\n"
        "events.Never = { when.turn = 2, when.in_game = 'USSR', then.ipc.USA = 400 }"
    )
    play = start(variant(lines, name="collapse_twice"))
    play.go("germansCombatMove")
    play.storm("Germans", "Moscow", "Belorussia")
    play.roll(6)
    before = play.go("endRoundStep")
    after = play.go("germansPurchase")
    assert after.owners["Siberia"] == "Germans"
    assert (after.owners, after.stacks) == (before.owners, before.stacks)
    assert after.treasuries["Americans"] == before.treasuries["Americans"] + 100


def test_without_the_die_a_collapse_leaves_no_cargo_no_income_and_no_leader(start, variant):
    lines = f"rules.entry.USSR = false\nrules.pact = false\n{WITHOUT_A_DIE}"
    play = start(variant(lines, name="collapse_alone"))
    zone = "Barents Sea Zone"
    play.go("britishNonCombatMove")
    play.arrange(zone, clear=True, add={"Russians": {"transport": 1}})
    play.arrange("Archangel", add={"British": {"infantry": 1}})
    play.move({"infantry": 1}, "Archangel", zone)
    play.go("endRoundStep")
    seen = len(play.messages())
    state = play.go("germansPurchase")
    assert (state.units(zone), state.owners["Sweden"]) == ({}, "British")
    assert_gone(play.go("germansPurchase", 3))
    assert [m for m in play.messages()[seen:] if m.step.startswith("russians")] == []


def test_a_collapsed_power_owes_no_garrison_and_has_no_government_to_catch(start, variant):
    lines = (
        "events.End.when.holds = { side = 'Allies', areas = ['Sweden'] }\n"
        "events.End.then.collapses = ['Poland']"
    )
    play = start(variant(lines, name="collapse_poland", extends="world_1939_poland"))
    before = play.go("germansEndTurn").treasuries["Germans"]
    play.arrange("Sweden", owner="British", clear=True)
    state = play.go("germansCombatMove", 2)
    assert (state.owners["Warsaw"], state.treasuries["Germans"]) == ("Neutral", before)
    play.storm("Germans", "Warsaw", "Lodz")
    assert play.go("germansNonCombatMove").owners["Warsaw"] == "Germans"
    assert not [text for text in play.news() if "government" in text or "garrison" in text]


def test_a_capital_that_is_liberated_as_its_power_collapses_revives_nobody(start, variant):
    lines = (
        "victory = false\nrules.entry.USSR = false\nrules.pact = false\n"
        "events.End.when = { turn = 2, holds = { side = 'Allies', areas = ['Moscow'] } }\n"
        "events.End.then.collapses = ['USSR']"
    )
    play = start(variant(lines, name="collapse_freed"))
    play.go("germansCombatMove")
    play.storm("Germans", "Moscow", "Belorussia")
    play.roll(2)
    assert play.go("britishCombatMove", 2).relationships["Russians", "Referee"] == "Capital_Lost"
    play.storm("British", "Moscow", "Belorussia")
    assert_gone(play.go("britishNonCombatMove"))


def test_the_ais_play_on_after_a_collapse(start, scenario):
    play = start(scenario, ai={"Russians": "fast", "British": "fast"})
    for area in ("Leningrad", "Belorussia"):
        play.arrange(area, owner="Germans", clear=True)
    play.arrange("Siberia", add={"British": {"infantry": 1}})
    assert_gone(play.go("germansPurchase", 2))
