import pytest

ATLANTIC, MED = "Atlantic Sea Zone", "Mediterranean Sea Zone"


def test_cargo_starts_on_its_own_nations_ships_and_aircraft_stay_on_deck(begin):
    game = begin("all_arms", "spainNonCombatMove")
    game.arrange(ATLANTIC, clear=True)
    game.move({"transport": 2}, MED, ATLANTIC)
    game.advance_to("spainPurchase", 2)
    state = game.state()
    assert state.units(ATLANTIC) == {"transport": 2, "infantry": 1, "marine": 1, "heavy_tank": 1}
    assert state.units(MED, "Spain") == {"carrier": 1, "fighter": 2}
    assert state.units(MED, "Cats") == {"transport": 1, "infantry": 1, "carrier": 1, "fighter": 1}


def test_a_recruited_fleet_brings_its_cargo_and_aircraft(begin):
    game = begin("all_arms", "spainNonCombatMove")
    game.move({"infantry": 1}, "Spain", "Catalonia")
    game.advance_to("spainNonCombatMove", 2)
    assert game.state().units(owner="Cats") == {}
    game.move({"infantry": 2}, MED, "Algeria")
    game.move({"fighter": 3}, MED, "Algeria")
    assert game.state().units("Algeria", "Spain") == {"infantry": 2, "fighter": 3}


def test_an_attacked_minors_fleet_joins_with_its_cargo_aboard(begin):
    game = begin("all_arms")
    game.dice({"Spain": "miss"}, others="hit")
    game.move({"infantry": 1}, "Spain", "France")
    game.advance_to("portugalNonCombatMove")
    fleet = {"transport": 1, "infantry": 2, "carrier": 1, "fighter": 1}
    assert game.state().units(ATLANTIC, "Portugal") == fleet
    assert game.state().units(ATLANTIC, "Moors") == {"transport": 1}
    game.move({"infantry": 2}, ATLANTIC, "Portugal")
    assert game.state().units("Portugal")["infantry"] == 7


def test_occupied_land_pays_its_occupier_and_goes_back_when_it_is_freed(begin):
    game = begin("all_arms", "moorsCombatMove")
    treasuries = game.state().treasuries
    assert (treasuries["Spain"], treasuries["Portugal"]) == (6 + 6 + 1 + 1, 9 + 3)
    game.arrange("Portugal", add={"Moors": {"infantry": 1}})
    game.dice({"Moors": "hit"}, others="miss")
    game.move({"infantry": 1}, "Portugal", "Galicia")
    game.move({"infantry": 1}, "Africa", "Algeria")
    game.advance_to("moorsNonCombatMove")
    owners = game.state().owners
    assert (owners["Galicia"], owners["Algeria"]) == ("Portugal", "Moors")
    assert owners["France"] == "France", "to free its land is no attack on a minor"


@pytest.mark.parametrize("map_id", ["all_arms", "all_arms_v3"])
def test_a_saved_game_goes_on(begin, triplea, tmp_path, map_id):
    game = begin(map_id)
    before = game.state()
    game.save(tmp_path / "game.tsvg")
    game = triplea.load(tmp_path / "game.tsvg")
    assert game.state() == before
    game.move({"marine": 1}, MED, "Africa")
    assert game.state().units("Africa", "Spain") == {"marine": 1}


def test_the_ais_play_with_every_feature(begin):
    game = begin("all_arms_v3", ai={"Spain": "fast", "Portugal": "fast", "Moors": "easy"})
    before = game.state()
    game.play_rounds(2)
    after = game.state()
    assert after.round == 3 or after.winners
    assert after.units(MED, "Spain") != before.units(MED, "Spain")
    assert any(line.strip().startswith("Battle in") for line in game.history())
