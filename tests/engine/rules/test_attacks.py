import pytest

from generator.triplea.engine import Refused

FRANCE = {
    *("France", "Eastern France", "Vichy France", "Corsica"),
    *("Morocco", "Algeria", "Tunisia", "Syria"),
}
FRENCH_FLEET = {"battleship": 1, "destroyer": 1, "transport": 1, "submarine": 2}


def assert_france_is_british(state):
    assert state.territories("French") == set()
    assert state.units(owner="French") == {}
    assert state.units("France", "British")["factory"] == 1
    assert state.units("Western Med Sea Zone", "British") == FRENCH_FLEET


def test_a_minor_that_loses_an_area_joins_the_british_whole(play):
    play.go("germansCombatMove")
    play.storm("Germans", "Eastern France", "Germany")
    state = play.go("germansNonCombatMove")
    assert_france_is_british(state)
    assert FRANCE - state.territories("British") == {"Eastern France"}
    assert state.owners["Eastern France"] == "Germans"
    assert play.notices() == [
        "The French have been attacked, and join the British with all their land and units."
    ]


@pytest.mark.parametrize("retreat", [False, True])
def test_a_failed_attack_counts(play, retreat):
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"infantry": 2}, "Germany", "Eastern France")
    play.fight(retreat=retreat)
    state = play.go("germansNonCombatMove")
    assert state.units("Germany")["infantry"] == (12 if retreat else 11)
    assert_france_is_british(state)
    assert state.territories("British") > FRANCE


def test_a_bombing_raid_counts(play):
    play.go("germansCombatMove")
    play.dice(others="miss")
    play.move({"bomber": 1}, "Germany", "Eastern France", "France", bomb=True)
    assert_france_is_british(play.go("germansNonCombatMove"))


def test_an_attack_on_the_fleet_counts_even_beside_a_larger_one(play):
    play.arrange("English Channel Sea Zone", add={"British": {"destroyer": 2}})
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"fighter": 1}, "Germany", "Netherlands-Belgium", "English Channel Sea Zone")
    state = play.go("germansNonCombatMove")
    assert state.owners["Netherlands-Belgium"] == "British"
    assert state.units("English Channel Sea Zone", "British") == {"destroyer": 2, "submarine": 1}


def test_the_treasury_goes_along(play):
    play.go("germansCombatMove")
    play.storm("Germans", "East Poland", "East Prussia")
    state = play.go("germansNonCombatMove")
    assert state.owners["Poland"] == "British"
    assert (state.treasuries["British"], state.treasuries["Poles"]) == (19 + 5, 0)


def test_a_true_neutral_joins_the_attackers_enemies(play):
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"infantry": 1}, "Germany", "Switzerland")
    state = play.go("germansNonCombatMove")
    assert state.owners["Switzerland"] == "British"
    assert state.units("Switzerland", "British") == {"infantry": 1}


def test_minors_that_the_russians_attack_join_the_germans(play):
    play.wake("Russians")
    play.go("russiansCombatMove")
    play.dice({"Russians": "miss"}, others="hit")
    play.move({"infantry": 1}, "Leningrad", "Vyborg")
    play.move({"infantry": 1}, "Caucasus", "Turkey")
    state = play.go("russiansNonCombatMove")
    assert {"Finland", "Vyborg", "Turkey"} < state.territories("Germans")
    assert state.units("Finland", "Germans") == {"infantry": 2}


def test_what_is_left_of_a_partly_recruited_minor_joins_the_british(play):
    play.arrange("Switzerland", owner="British", clear=True, add={"British": {"infantry": 1}})
    play.go("britishNonCombatMove")
    play.move({"infantry": 1}, "Switzerland", "Vichy France")
    play.go("germansCombatMove", 2)
    play.storm("Germans", "Eastern France", "Germany")
    assert_france_is_british(play.go("germansNonCombatMove"))


def test_the_british_and_americans_attack_no_minor(play):
    play.wake("Americans")
    play.arrange("Gibraltar", add={"Americans": {"infantry": 1}})
    play.go("britishCombatMove")
    for unit, start, minor in [
        ("infantry", "Gibraltar", "Spain"),
        ("infantry", "United Kingdom", "Eire"),
        ("fighter", "United Kingdom", "Eire"),
    ]:
        with pytest.raises(Refused, match="may not move"):
            play.move({unit: 1}, start, minor)
    play.go("americansCombatMove")
    with pytest.raises(Refused, match="may not move"):
        play.move({"infantry": 1}, "Gibraltar", "Spain")


def test_a_flight_over_a_minor_and_a_won_sea_battle_change_no_owner(play):
    play.arrange("North Sea Zone", clear=True, add={"British": {"destroyer": 1}})
    owners = play.go("germansCombatMove").owners
    play.dice({"Germans": "hit"}, others="miss")
    play.move({"fighter": 1}, "Germany", "Netherlands-Belgium", "North Sea Zone")
    play.move({"submarine": 1}, "Danish Sea Zone", "North Sea Zone")
    state = play.go("germansNonCombatMove")
    assert state.units("North Sea Zone", "British") == {}
    assert state.owners == owners
    assert play.notices() == []


def test_a_neutrals_gun_lets_a_bomber_pass(play):
    play.go("germansCombatMove")
    play.dice(others="hit")
    play.move({"bomber": 1}, "Germany", "Eastern France", "France", "Vichy France")
    assert play.state().units("Vichy France", "Germans") == {"bomber": 1}
    assert play.rolls() == []


def test_an_attack_on_a_recruited_area_brings_in_the_rest(play):
    play.go("germansNonCombatMove")
    play.move({"infantry": 1}, "Austria", "Northern Italy")
    play.arrange("Switzerland", owner="British", clear=True, add={"British": {"infantry": 1}})
    play.go("britishCombatMove")
    play.dice({"British": "miss"}, others="hit")
    play.move({"infantry": 1}, "Switzerland", "Northern Italy")
    assert play.go("britishNonCombatMove").territories("Germans") > {"Sicily", "Libya"}


def test_aircraft_cannot_land_in_an_area_taken_this_turn(play):
    play.go("germansCombatMove")
    play.storm("Germans", "Denmark", "Germany")
    play.go("germansNonCombatMove")
    detour = ("Poland", "South Baltic Sea Zone", "Danish Sea Zone", "Denmark")
    with pytest.raises(Refused, match="land"):
        play.move({"fighter": 1}, "Germany", *detour)
