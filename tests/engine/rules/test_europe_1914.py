"""The war of 1914 in the engine: its schedule, its late units, its events and its endings."""

import pytest

from generator.triplea.engine import Refused

JOINS = {
    "Serbia": (1, "French"),
    "Montenegro": (1, "French"),
    "Flanders": (2, "French"),
    "Bulgaria": (3, "Germans"),
    "Portugal": (4, "French"),
    "Hejaz": (4, "French"),
    "Wallachia": (5, "French"),
    "Salonika": (6, "French"),
}
ENTERS = {"Italians": 2, "Americans": 6}
ARRIVES = {"fighter": 4, "tank": 5, "bomber": 6}
OUT = "Out_Of_The_War"


@pytest.fixture
def play(start):
    return start("europe_1914")


def can_buy(play, unit):
    try:
        play.buy({unit: 1})
    except Refused:
        return False
    return True


def test_an_idle_war_keeps_the_schedule_and_ends_in_the_armistice(play):
    for turn in range(1, 11):
        state = play.go("germansPurchase", turn)
        for area, (due, power) in JOINS.items():
            assert (state.owners[area] == power) == (turn >= due), (area, turn)
        for power, due in ENTERS.items():
            assert (play.relation(power, "Referee") == "At_Peace") == (turn < due), (power, turn)
        assert (play.relation("Russians", "Referee") == OUT) == (turn >= 8), turn
        assert state.units("Verdun").get("trench", 0) == (turn >= 2)
        assert state.units("London")["infantry"] == (9 if turn >= 4 else 3)
        assert state.units("North Atlantic Sea Zone") == ({"submarine": 2} if turn >= 6 else {})
        assert state.units("Loire", "Americans").get("infantry", 0) == (8 if turn >= 7 else 0)
        assert state.winners == ()
        for unit, due in ARRIVES.items():
            if turn == due - 1:
                assert not can_buy(play, unit)
        for unit in (unit for unit, due in ARRIVES.items() if turn == due):
            assert can_buy(play, unit)
    assert not state.units(owner="Russians")
    play.play_rounds(1)
    assert "French" in play.state().winners


def test_defeat_brings_the_revolution_early_and_conquests_win_the_peace(play):
    play.go("germansPurchase", 5)
    for area in ("Warsaw", "Lithuania", "Livonia", "Kiev"):
        play.arrange(area, owner="Germans", clear=True)
    play.go("endRoundStep", 5)
    assert play.relation("Russians", "Referee") != OUT
    state = play.go("germansPurchase", 6)
    assert (play.relation("Russians", "Referee"), state.owners["Moscow"]) == (OUT, "Neutral")
    for area in ("Belgium", "Serbia", "Wallachia", "Venetia"):
        play.arrange(area, owner="Germans", clear=True)
    assert play.go("germansPurchase", 10).winners == ()
    assert len([text for text in play.news() if "leave the game" in text]) == 1
    play.play_rounds(1)
    assert "Germans" in play.state().winners


def test_a_battle_breaks_off_after_two_rounds(play):
    play.go("germansCombatMove")
    play.dice(others="miss")
    play.move({"infantry": 8}, "Alsace-Lorraine", "Verdun")
    state = play.go("germansPlace")
    assert state.owners["Verdun"] == "French"
    assert state.units("Verdun", "Germans") == {"infantry": 8}
