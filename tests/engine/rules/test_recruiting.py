import pytest

from generator.triplea.engine import Refused

ITALIAN_ARMY = {"armour": 2, "artillery": 2, "infantry": 6, "fighter": 2, "bomber": 1, "factory": 1}
ITALIAN_FLEET = {"destroyer": 1, "transport": 2, "submarine": 2}


def test_a_ground_unit_recruits_the_area_after_the_non_combat_move(play):
    play.go("germansNonCombatMove")
    play.move({"infantry": 1}, "Austria", "Hungary")
    assert play.state().units("Hungary", "Hungarians") == {
        "armour": 1,
        "artillery": 1,
        "infantry": 3,
    }

    state = play.go("germansPlace")
    assert state.owners["Hungary"] == "Germans"
    assert state.units("Hungary", "Germans") == {"armour": 1, "artillery": 1, "infantry": 4}
    assert state.units(owner="Hungarians") == {}
    assert play.notices() == []


def test_recruits_fight_for_their_new_power_in_its_next_turn(play):
    play.go("germansNonCombatMove")
    play.move({"infantry": 1}, "Austria", "Hungary")
    play.go("germansCombatMove", 2)
    play.dice({"Germans": "hit"}, others="miss")
    play.move({"armour": 1, "infantry": 4}, "Hungary", "Yugoslavia")
    assert play.go("germansNonCombatMove").owners["Yugoslavia"] == "Germans"


def test_the_capital_brings_the_fleet_but_no_other_area(play):
    play.go("germansNonCombatMove")
    play.move({"infantry": 1}, "Austria", "Northern Italy")
    state = play.go("germansPlace")
    assert state.units("Northern Italy", "Germans") == ITALIAN_ARMY | {"infantry": 7}
    assert state.units("Tyrrhenian Sea Zone", "Germans") == ITALIAN_FLEET
    assert state.owners["Tyrrhenian Sea Zone"] == "Neutral"
    assert state.territories("Italians") == {"Southern Italy", "Sardinia", "Sicily", "Libya"}
    assert state.units(owner="Italians") == {"infantry": 4}


def test_another_area_brings_neither_fleet_nor_capital(play):
    play.go("britishNonCombatMove")
    play.move({"infantry": 1}, "Palestine", "Syria")
    state = play.go("britishPlace")
    assert state.units("Syria") == state.units("Syria", "British") == {"infantry": 2}
    assert len(state.territories("French")) == 7
    assert state.units("Western Med Sea Zone", "British") == {}


def test_the_treasury_comes_with_the_capital_only(play):
    play.arrange("East Prussia", owner="British", add={"British": {"infantry": 2}})
    play.go("britishNonCombatMove")
    play.move({"infantry": 1}, "East Prussia", "East Poland")
    assert play.go("britishPlace").treasuries["Poles"] == 5

    before = play.go("britishNonCombatMove", 2).treasuries["British"]
    play.move({"infantry": 1}, "East Prussia", "Poland")
    treasuries = play.go("britishPlace").treasuries
    assert (treasuries["British"], treasuries["Poles"]) == (before + 5, 0)
    assert play.notices() == [
        "The British recruit Poland, and gain 5 IPC of the Poles.<br>"
        "Their other areas are recruited one by one."
    ]


def test_troops_from_a_transport_recruit(play):
    play.go("britishNonCombatMove")
    play.move({"infantry": 1}, "United Kingdom", "North Sea Zone")
    play.move({"transport": 1}, "North Sea Zone", "English Channel Sea Zone")
    play.move({"infantry": 1}, "English Channel Sea Zone", "France")
    state = play.go("britishPlace")
    assert state.units("France", "British")["armour"] == 2
    assert state.units("Western Med Sea Zone", "British")["battleship"] == 1
    assert state.units("English Channel Sea Zone", "Dutch-Belgians") == {"submarine": 1}


def test_a_fleet_changes_hands_without_an_enemys_cargo(play):
    convoy = {"transport": 1, "aaGun": 1}
    play.arrange("Tyrrhenian Sea Zone", add={"British": convoy})
    play.go("germansNonCombatMove")
    play.move({"infantry": 1}, "Austria", "Northern Italy")
    state = play.go("germansPlace")
    assert state.units("Tyrrhenian Sea Zone", "Germans") == ITALIAN_FLEET
    assert state.units("Tyrrhenian Sea Zone", "British") == convoy


def test_nothing_but_a_friends_ground_unit_in_non_combat_recruits(play):
    play.go("germansCombatMove")
    with pytest.raises(Refused, match="Combat Movement"):
        play.move({"infantry": 1}, "Austria", "Hungary")
    play.go("germansNonCombatMove")
    with pytest.raises(Refused, match="air units"):
        play.move({"fighter": 1}, "Germany", "Austria", "Hungary")
    for not_a_friend in ("Denmark", "Switzerland"):
        with pytest.raises(Refused, match="non combat"):
            play.move({"infantry": 1}, "Germany", not_a_friend)
    state = play.go("germansPurchase", 2)
    assert state.territories("Germans") == {"Germany", "Austria", "East Prussia"}
    assert play.notices() == []


def test_a_liberated_recruit_goes_to_its_liberator(play):
    play.go("britishNonCombatMove")
    play.move({"infantry": 1}, "Palestine", "Syria")
    play.go("germansCombatMove", 2)
    play.storm("Germans", "Syria", "Iraq")
    play.go("britishCombatMove")
    play.storm("British", "Syria", "Palestine")
    assert play.go("britishNonCombatMove").owners["Syria"] == "British"
