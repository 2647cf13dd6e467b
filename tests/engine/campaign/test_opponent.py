"""What the Fast AI does on each side, and the short game that it plays to the end."""

from pathlib import Path

import pytest

import generator
from generator.triplea.engine import Refused

PANZER, GUNS = "German-Panzer-Division", "German-Artillery-Regiment"
DIVISION, GOVERNMENT = "Polish-Infantry-Division", "Polish-Government"
CORRIDOR = "poland_1939_corridor"


@pytest.fixture(scope="module")
def approach(triplea):
    generator.install(Path(__file__).parent / "approach", triplea.maps_dir)
    return "approach"


def test_the_polish_ai_holds_its_forts_spares_east_prussia_and_leaves_in_time(
    start, approach, tmp_path
):
    play = start(scenario=approach, ai={"Poles": "fast"}, seed=1)
    play.chance(then="miss")
    play.go("germansCombatMove")
    play.clear("Germans", "Poles")
    # Two hopeless posts, and guns across the frontier that would be easy prey.
    for post, enemy in (("2616", "2615"), ("2022", "1922")):
        play.put(post, Poles={DIVISION: 1})
        play.put(enemy, "Germans", Germans={PANZER: 3})
    play.put("2215", Poles={DIVISION: 3})
    play.put("2214", Germans={GUNS: 1})
    play.put("2423", "Germans", Germans={PANZER: 1})
    home = play.state().territories("Germans") - {play.names[n] for n in ("2615", "1922", "2423")}
    state = play.go("germansCombatMove", 2)
    assert play.at("2616")[DIVISION] == play.at("2022")[DIVISION] == 1
    assert home <= state.territories("Germans")
    assert GOVERNMENT in play.at("2420"), "the enemy is three hexes away"

    play.put("2422", "Germans", Germans={PANZER: 3})
    play.news()
    play.go("germansCombatMove", 3)
    assert GOVERNMENT not in play.at("2420")
    assert sum("goes into exile" in text for text in play.news()) == 1

    if play.is_current:
        play.save(tmp_path / "game.tsvg")
        play = start(saved=tmp_path / "game.tsvg")
        play.go("polesCombatMove")
        play.march({DIVISION: 1}, "2616", "2617")
        play.put("2215", "Poles", Poles={DIVISION: 1})
        play.march({DIVISION: 1}, "2215", "2214")
        assert play.at("2214", "Poles") == {DIVISION: 1}, "a human has taken the seat"


def test_nothing_is_done_for_a_human_poland(play):
    division = {"Polish-6-6-Infantry-Division": 1}
    play.go("germansCombatMove")
    play.put("2421", "Germans", Germans={"German-7-6-Panzer-Division": 3})
    play.put("1926", Poles=division)
    play.put("2215", Poles=division)
    play.put("2214")
    play.go("polesCombatMove")
    assert GOVERNMENT in play.at("2420")
    play.march(division, "1926", "2026")
    play.march(division, "2215", "2214")
    assert play.owner("2214") == "Poles"


def test_the_german_ai_goes_for_warszawa(start, approach):
    play = start(scenario=approach, ai={"Germans": "fast", "Poles": "fast"}, seed=1)
    play.clear("Germans", "Poles")
    # Lodz lies as near and is held as strongly, and there are enough for only one of the two.
    play.put("2221", "Germans", Germans={PANZER: 2})
    for city in ("2420", "2022"):
        play.put(city, Poles={DIVISION: 1})
    play.dice({"Germans": "hit"}, others="miss")
    play.play_rounds(1)
    assert (play.owner("2420"), play.owner("2022")) == ("Germans", "Poles")


def test_the_corridor_has_no_hidden_step_and_its_edge_is_closed(start):
    play = start(scenario=CORRIDOR)
    assert not any("Initial" in step for step in play.steps())
    state = play.go("polesCombatMove", 2)
    assert state.units("Wloclawek 1818") == {"Polish-5-6-Infantry-Division": 1}, "it was a cadre"
    assert "Kutno 1920" not in state.owners
    play.march({"Polish-5-6-Infantry-Division": 1}, "1818", "1718")
    with pytest.raises(Refused, match="movement"):
        play.march({"Polish-5-6-Infantry-Division": 1}, "1718", "1618", "1518")


def test_the_ai_plays_the_corridor_to_a_winner(start):
    play = start(scenario=CORRIDOR, ai={"Germans": "fast", "Poles": "fast"}, seed=1)
    home = play.state().territories("Germans")
    play.play_rounds(6)
    state = play.state()
    points = state.resources["Victory-Points"]
    assert state.winners == ("Germans" if points["Germans"] > points["Poles"] else "Poles",)
    assert state.round <= 4
    assert home < state.territories("Germans")
