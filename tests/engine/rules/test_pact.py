import pytest

from generator.triplea.engine import Refused

CEDED = {"Vyborg", "Baltic States", "East Poland", "Bessarabia"}


def take_poland(play, die=3, turn=1):
    play.go("germansCombatMove", turn)
    play.storm("Germans", "Poland", "Germany")
    play.roll(die)


def assert_ceded(play):
    state = play.go("germansNonCombatMove")
    assert state.territories("Russians") > CEDED
    assert [state.units(area) for area in CEDED] == [{}] * 4
    assert (state.owners["Finland"], state.owners["Rumania"]) == ("Finns", "Rumanians")
    assert play.awake() == set()
    assert sum("pact" in notice for notice in play.notices()) == 1


@pytest.mark.parametrize("die", [3, 5, 6])
def test_honouring_cedes_the_four_areas_whoever_has_east_poland(play, die):
    take_poland(play, die)
    play.go("germansLateUserActions")
    play.choose("Honour")
    assert play.offered_actions() == []
    assert_ceded(play)


def test_choosing_nothing_honours_it_and_the_russians_can_move_in(play):
    take_poland(play)
    assert_ceded(play)
    play.go("russiansNonCombatMove")
    play.move({"infantry": 1}, "Belorussia", "East Poland")
    with pytest.raises(Refused):
        play.move({"armour": 1}, "Moscow", "Leningrad", "Baltic Sea Zone")
    assert play.state().units("East Poland", "Russians") == {"infantry": 1}


def test_refusing_cedes_nothing_and_wakes_the_russians(play):
    take_poland(play)
    play.go("germansLateUserActions")
    play.choose("Refuse")
    assert play.offered_actions() == []
    state = play.go("germansNonCombatMove")
    assert not CEDED & state.territories("Russians")
    assert state.units("Vyborg", "Finns") == {"infantry": 1}
    assert play.awake() == {"Russians"}


def test_poland_taken_on_turn_2_cedes_nothing(play):
    take_poland(play, turn=2)
    state = play.go("germansNonCombatMove")
    assert state.owners["Poland"] == "Germans"
    assert not CEDED & state.territories("Russians")
    assert play.awake() == set()
    assert not any("pact" in message.text for message in play.messages())


def test_a_failed_attack_on_poland_offers_nothing(play):
    play.go("germansCombatMove")
    seen = len(play.messages())
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"infantry": 1}, "Germany", "Poland")
    state = play.go("germansNonCombatMove")
    assert not CEDED & state.territories("Russians")
    assert not any(message.kind == "offer" for message in play.messages()[seen:])


def test_there_is_no_pact_with_a_power_at_war(play):
    play.wake("Russians")
    take_poland(play)
    assert not CEDED & play.go("germansNonCombatMove").territories("Russians")
