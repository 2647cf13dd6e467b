"""Fleets that share a zone with a neutral's fight only when an attack is ordered."""

import pytest

MED, BALTIC = "Western Med Sea Zone", "Baltic Sea Zone"


def battles(play):
    return [line for line in play.history() if "Battle in" in line]


@pytest.mark.parametrize("zone", [MED, BALTIC])
@pytest.mark.parametrize("ships", [{"transport": 1}, {"submarine": 9, "destroyer": 3}])
def test_ships_that_lie_still_start_no_battle_in_either_sides_turn(play, zone, ships):
    play.arrange(zone, add={"Germans": ships})
    before = play.state()
    after = play.go("germansCombatMove", 3)
    assert (after.stacks, after.owners) == (before.stacks, before.owners)
    assert (battles(play), play.notices(), play.awake()) == ([], [], set())
    assert play.relation("Germans", "French") == play.relation("Germans", "Russians") == "War"


def test_the_truce_holds_across_a_save_and_beside_other_battles(start, tmp_path):
    play = start()
    play.arrange(MED, add={"Germans": {"transport": 1}})
    play.go("germansCombatMove")
    play.storm("Germans", "Denmark", "Germany")
    play.save(tmp_path / "game.tsvg")
    play = start(saved=tmp_path / "game.tsvg")
    play.dice({"Germans": "hit"}, others="miss")
    state = play.go("germansNonCombatMove")
    assert (state.owners["Denmark"], state.owners["France"]) == ("Germans", "French")
    assert state.units(MED, "French")["battleship"] == 1


@pytest.mark.parametrize("unit", ["fighter", "submarine"])
def test_sending_more_there_is_an_attack(play, unit):
    play.arrange(MED, add={"Germans": {"transport": 2}})
    play.arrange("Tyrrhenian Sea Zone", add={"Germans": {"carrier": 1, unit: 1}})
    play.go("germansCombatMove", 2)
    play.dice({"Germans": "miss"}, others="hit")
    play.move({unit: 1}, "Tyrrhenian Sea Zone", MED)
    state = play.go("germansNonCombatMove")
    assert (state.units(MED, "Germans"), state.owners["France"]) == ({}, "British")


def test_so_is_coming_back_with_fewer_ships_than_once_lay_there(play):
    play.arrange(MED, add={"Germans": {"submarine": 3}})
    play.go("germansCombatMove")
    play.move({"submarine": 3}, MED, "Tyrrhenian Sea Zone")
    play.go("germansCombatMove", 2)
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"submarine": 1}, "Tyrrhenian Sea Zone", MED)
    assert play.go("germansNonCombatMove").owners["France"] == "British"


def test_an_attack_on_the_neutral_elsewhere_ends_the_peace_at_sea_too(play):
    play.arrange(BALTIC, add={"Germans": {"transport": 1}})
    play.wake("Russians")
    assert play.go("germansNonCombatMove").units(BALTIC, "Germans") == {}


def test_a_neutral_stays_out_of_a_battle_that_nobody_ordered(play):
    play.arrange(MED, add={"Germans": {"destroyer": 1}, "British": {"transport": 1}})
    play.go("germansCombatMove")
    play.dice({"Germans": "hit"}, others="miss")
    state = play.go("germansNonCombatMove")
    assert state.units(MED, "British") == {}
    assert (state.owners["France"], state.units(MED, "French")["submarine"]) == ("French", 2)
