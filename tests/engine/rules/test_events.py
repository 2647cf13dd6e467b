"""The example with events, and with victory by cities and by income."""

import pytest

CITIES = ("France", "Northern Italy", "Leningrad", "Stalingrad", "Egypt")


@pytest.fixture
def play(start):
    return start("turning_points")


def test_an_event_comes_on_its_turn_and_only_once(play):
    assert play.go("endRoundStep", 2).owners["Iceland"] == "Icelanders"
    state = play.go("germansPurchase", 3)
    assert state.owners["Iceland"] == "British"
    assert state.units("Iceland") == state.units("Iceland", "British") == {"infantry": 1}
    assert play.go("germansPurchase", 4).units("Iceland") == {"infantry": 1}
    assert play.notices() == [
        "Iceland passes to the British.<br>The British raise 1 infantry in Iceland."
    ]


def test_a_conquest_brings_nations_in_and_a_failed_attack_does_not(play):
    play.arrange("Eastern France", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"infantry": 1}, "Eastern France", "France")
    assert play.go("germansCombatMove", 2).owners["Spain"] == "Spanish"
    play.storm("Germans", "France", "Eastern France")
    state = play.go("germansNonCombatMove")
    assert {state.owners[area] for area in ("Spain", "Libya", "Northern Italy")} == {"Germans"}
    assert state.units("Tyrrhenian Sea Zone", "Germans")["transport"] == 2
    assert play.notices()[-1].startswith("With Paris lost")


def test_an_event_waits_for_every_power_and_takes_no_more_than_there_is(play, start, tmp_path):
    play.wake("Russians")
    assert play.go("germansPurchase", 2).units("Archangel") == {"infantry": 1}
    play.save(tmp_path / "waiting.tsvg")
    play = start("turning_points", saved=tmp_path / "waiting.tsvg")
    play.wake("Americans")
    play.set_treasury("Americans", 4)
    play.set_treasury("Russians", 0)
    state = play.go("britishPurchase")
    assert state.units("Archangel", "Russians") == {"infantry": 1, "armour": 2, "fighter": 1}
    assert (state.treasuries["Russians"], state.treasuries["Americans"]) == (5, 0)
    assert play.go("russiansPurchase").treasuries["Russians"] == 5


def test_no_units_appear_in_lost_land(play):
    play.arrange("Archangel", owner="Germans", clear=True)
    state = play.go("britishPurchase", 6)
    assert state.units("Archangel") == {}
    assert any("first convoy" in notice for notice in play.notices())


def test_an_event_can_bring_a_power_into_the_war(start, variant):
    lines = "events.early = { when.turn = 2, then.joins = { USA = 'Allies', Sweden = 'Allies' } }"
    play = start(variant(lines, name="early_entry"))
    play.go("endRoundStep")
    assert play.awake() == set()
    assert play.go("germansPurchase").owners["Sweden"] == "British"
    assert play.awake() == {"Americans"}
    assert play.relation("Americans", "British") == "Allied"


def test_land_that_passes_to_an_ally_takes_its_factory_along_but_not_its_troops(start, variant):
    lines = (
        "rules.entry.USA = false\n"
        "events.gift = { when.turn = 2, then.areas = { Egypt = 'USA', Canada = 'USA' } }\n"
        "events.again = { when.turn = 2, then.areas.Egypt = 'USA' }"
    )
    play = start(variant(lines, name="gift"))
    troops = {"infantry": 2, "aaGun": 1}
    play.arrange("Egypt", clear=True, add={"British": {"factory": 1, **troops}})
    play.arrange("Canada", clear=True)
    state = play.go("americansPurchase", 2)
    assert state.units("Egypt", "British") == troops
    assert (state.units("Egypt", "Americans"), state.units("Canada")) == ({"factory": 1}, {})
    play.buy({"infantry": 1})
    play.go("americansPlace")
    play.place({"infantry": 1}, "Egypt")
    assert play.state().units("Egypt", "Americans")["infantry"] == 1


def test_six_victory_cities_win_and_five_do_not(play):
    play.go("americansEndTurn")
    for city in CITIES[:-1]:
        play.arrange(city, owner="Germans", clear=True)
    assert play.go("americansEndTurn", 2).winners == ()
    play.arrange(CITIES[-1], owner="Germans", clear=True)
    play.play_rounds(1)
    assert play.state().winners == ("Germans",)


def test_an_income_wins_and_one_less_does_not(play, world_scenario):
    play.go("americansEndTurn")
    spared = {"Germany", "Austria", "Iceland", "Eire", "Sweden"}
    assert sum(ipc for area, ipc in world_scenario.income.items() if area not in spared) == 114
    for minor in world_scenario.minors:
        for area in {*minor.territories} - spared:
            play.arrange(area, owner="British", clear=True)
    assert play.go("americansEndTurn", 2).winners == ()
    play.arrange("Eire", owner="British", clear=True)
    play.play_rounds(1)
    assert play.state().winners == ("Americans", "British", "Russians")
