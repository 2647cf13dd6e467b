"""The globe in the engine: its seam, Japan's limited war, and the rules far from Europe."""

import pytest

from generator.triplea.engine import Refused

CEDED = {"Vyborg", "Baltic States", "East Poland", "Bessarabia"}


@pytest.fixture
def play(start):
    return start("globe_1939")


def test_the_first_round_has_the_pact_and_a_war_in_china_alone(play):
    play.go("germansCombatMove")
    play.storm("Germans", "Poland", "Germany")
    play.roll(3)
    assert play.go("germansNonCombatMove").territories("Russians") > CEDED

    play.go("britishCombatMove")
    with pytest.raises(Refused):
        play.move({"infantry": 1}, "Hong Kong", "Canton")
    play.go("japaneseCombatMove")
    for start, target in ("Canton", "Hong Kong"), ("Manchukuo", "Amur"), ("Peking", "Mongolia"):
        with pytest.raises(Refused):
            play.move({"infantry": 1}, start, target)
    play.storm("Japanese", "Hunan", "Shanghai")
    assert play.go("japanesePlace").owners["Hunan"] == "Japanese"


def test_the_schedule_runs_and_then_the_war_goes_round_the_world(play):
    owners = play.go("germansPurchase", 2).owners
    assert {owners[area] for area in ("Queensland", "New Zealand", "Western Canada")} == {"British"}
    assert (owners["Java"], play.relation("Japanese", "French")) == ("Dutch-Belgians", "Standoff")
    play.go("endRoundStep", 5)
    assert {play.relation("Japanese", foe) for foe in ("British", "Russians")} == {"Standoff"}

    play.go("japaneseCombatMove", 6)
    foes = ("British", "French", "Russians", "Americans", "Chinese")
    assert {play.relation("Japanese", foe) for foe in foes} == {"War"}
    assert play.state().owners["Siam"] == "Japanese"
    play.storm("Japanese", "Hong Kong", "Canton")
    assert play.go("japanesePlace").owners["Hong Kong"] == "Japanese"

    play.go("americansNonCombatMove")
    play.move({"battleship": 1}, "Hawaii Sea Zone", "California Sea Zone")
    play.move({"fighter": 1}, "Pacific Coast", "California Sea Zone", "Hawaii Sea Zone", "Hawaii")
    play.move({"infantry": 1}, "Alaska", "Western Canada")
    state = play.go("americansPlace")
    assert state.units("California Sea Zone")["battleship"] == 1
    assert state.units("Hawaii")["fighter"] == 2
