"""Saved games, the schedule, victory, and rules that a modder has changed."""

import pytest


def test_saving_and_reloading_between_events_changes_nothing(start, long_war, tmp_path):
    def reloaded(play):
        before = play.state()
        play.save(tmp_path / "game.tsvg")
        play = start(saved=tmp_path / "game.tsvg")
        assert play.state() == before
        return play

    play = start(long_war)
    play.go("germansCombatMove")
    play.storm("Germans", "Poland", "Germany")
    play.storm("Germans", "United Kingdom", "Eire")
    play = reloaded(play)
    play.dice({"Germans": "hit"}, others="miss")
    play.roll(3, 3)
    play.go("germansLateUserActions")
    play = reloaded(play)
    play.choose("Honour")
    play.go("germansNonCombatMove")
    play.move({"infantry": 1}, "Austria", "Northern Italy")
    play = reloaded(play)
    state = play.go("germansCombatMove", 2)

    assert state.units("Tyrrhenian Sea Zone", "Germans")["transport"] == 2
    assert state.owners["Vyborg"] == "Russians"
    assert state.owners["Hungary"] == "Hungarians"
    assert state.treasuries["Germans"] == 26 + 5 + 19 + (8 + 2 + 6 + 1 + 4)
    assert [notice.partition(",")[0] for notice in play.notices()] == [
        "The Germans recruit Northern Italy"
    ]
    assert play.awake() == {"Americans"}


def test_the_second_game_follows_the_schedule(start):
    play = start(game_name="World 1939 - Historical Entry")
    assert play.go("endRoundStep").owners["France"] == "French"
    state = play.go("germansPurchase", 2)
    assert {"France", "Syria", "Poland", "Canada"} < state.territories("British")
    assert state.treasuries["Poles"] == 0
    assert state.owners["Northern Italy"] == "Italians"

    state = play.go("germansCombatMove", 3)
    assert {"Northern Italy", "Libya"} < state.territories("Germans")
    play.move({"armour": 2}, "Northern Italy", "Vichy France")
    assert play.notices() == [
        "It is turn 2 (autumn 1939).<br>"
        "What is still neutral of Poland, France and Canada joins the Allies.",
        "It is turn 3 (spring 1940).<br>What is still neutral of Italy joins the Axis.<br>What is "
        "still neutral of Denmark, Norway, Netherlands-Belgium and Iceland joins the Allies.",
    ]


def test_the_axis_wins_by_holding_out_and_the_main_game_has_no_schedule(play):
    play.advance_to("americansPlace", 13)
    assert play.state().winners == ()
    assert not any("schedule" in line for line in play.history())
    play.play_rounds(1)
    state = play.state()
    assert (state.winners, state.round) == (("Germans",), 13)


def test_a_modders_lines_take_effect(start, variant):
    changes = """
        rules.entry.USSR.turn = 2
        rules.capitals.die.6 = { treasury = "lost", forces = "disband" }
        nations.Spain.side = "Allies"
        nations.Portugal = { territories = ["Portugal"], side = "Allies" }
    """
    forces = "nation,territory,Inf\nPortugal,Portugal,2"
    play = start(variant(changes, forces, board="land.Portugal.impassable = false"))
    play.arrange("Gibraltar", add={"British": {"armour": 1}})
    play.go("britishNonCombatMove")
    play.move({"armour": 1}, "Gibraltar", "Spain", "Portugal")
    state = play.go("germansCombatMove", 2)
    assert state.units("Portugal", "British") == {"infantry": 2, "armour": 1}
    assert state.units("Spain", "British") == {"infantry": 1}
    assert play.awake() == {"Russians"}

    play.storm("Germans", "Poland", "Germany")
    play.chance(then="miss")
    after = play.go("germansNonCombatMove")
    assert after.owners["East Poland"] == "Neutral"
    assert after.treasuries["Germans"] == state.treasuries["Germans"]


@pytest.mark.parametrize("level", ["easy", "fast"])
def test_the_ai_plays_on_for_a_power_that_is_out_and_one_without_its_capital(
    start, tmp_path, level
):
    play = start()
    play.go("germansCombatMove")
    play.storm("Germans", "United Kingdom", "Eire")
    play.storm("Germans", "Moscow", "Belorussia")
    play.roll(5, 3)
    before = play.go("germansEndTurn")
    play.save(tmp_path / "game.tsvg")
    allies = dict.fromkeys(("British", "Russians", "Americans"), level)
    play = start(saved=tmp_path / "game.tsvg", ai=allies)
    play.advance_to("americansEndTurn")
    assert play.state().units(owner="British") == {}
    assert play.state().treasuries["Russians"] > before.treasuries["Russians"]
