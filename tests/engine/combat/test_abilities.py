"""Battles on land last one round in `all_arms_v3`, so the losses show who hit on a given face."""

import pytest

from generator.triplea.engine import Refused

ATLANTIC, MED = "Atlantic Sea Zone", "Mediterranean Sea Zone"


def infantry(game, area, owner):
    return game.state().units(area, owner).get("infantry", 0)


@pytest.mark.parametrize(
    ("unit", "start", "left"), [("marine", MED, 2), ("infantry", MED, 3), ("marine", "Algeria", 3)]
)
def test_only_a_marine_that_lands_from_the_sea_hits_on_a_2(begin, unit, start, left):
    game = begin("all_arms_v3")
    game.arrange("Algeria", add={"Spain": {"marine": 1}})
    game.dice({"Spain": 2}, others="miss")
    game.move({unit: 1}, start, "Africa")
    game.fight()
    assert infantry(game, "Africa", "Moors") == left


def test_an_air_transport_drops_as_many_paratroops_as_it_has_room_for(begin):
    game = begin("all_arms_v3")
    game.arrange("Africa", remove={"Moors": {"infantry": 2}})
    for load in ({"infantry": 1}, {"marine": 2}):
        with pytest.raises(Refused):
            game.move({"air_transport": 1, **load}, "Spain", MED, "Africa")
    game.dice({"Spain": "hit"}, others="miss")
    game.move({"air_transport": 1, "marine": 1}, "Spain", MED, "Africa")
    game.fight()
    assert game.state().owners["Africa"] == "Spain"
    assert game.state().units("Africa")["marine"] == 1


def test_an_air_transport_flies_troops_to_friendly_land(begin):
    game = begin("all_arms", "spainNonCombatMove")
    game.move({"air_transport": 1, "marine": 1}, "Spain", MED, "Algeria")
    game.advance_to("portugalPurchase")
    assert game.state().units("Algeria") == {"air_transport": 1, "marine": 1}


@pytest.mark.parametrize(
    ("base", "unit", "here", "there"),
    [
        ("airfield", "fighter", "Spain", "Galicia"),
        ("harbour", "submarine", MED, ATLANTIC),
    ],
)
@pytest.mark.parametrize("moves", [2, 3])
def test_a_base_adds_one_move(begin, base, unit, here, there, moves):
    game = begin("all_arms", "spainPurchase")
    game.arrange(ATLANTIC, clear=True)
    game.arrange(MED, clear=True, add={"Spain": {"submarine": 1}})
    other = {"airfield": "harbour", "harbour": "airfield"}[base]
    game.arrange("Spain", add={"Spain": {base if moves == 3 else other: 1}})
    game.advance_to("spainNonCombatMove")
    for _ in range(moves):
        game.move({unit: 1}, here, there)
        here, there = there, here
    assert game.state().units(here, "Spain")[unit] == 1
    with pytest.raises(Refused, match="movement"):
        game.move({unit: 1}, here, there)


@pytest.mark.parametrize(("has_base", "lost"), [(True, 2), (False, 0)])
def test_aircraft_scramble_from_a_base_up_to_its_limit_and_fly_back(begin, has_base, lost):
    game = begin("all_arms_v3")
    game.arrange(
        "Galicia", owner="Portugal", clear=True, add={"Portugal": {"trench": 1, "artillery": 1}}
    )
    if not has_base:
        game.arrange("Portugal", remove={"Portugal": {"airfield": 1}})
    game.dice({"Spain": "miss"}, others=4)
    game.move({"infantry": 5}, "Spain", "Galicia")
    game.fight(scramble=True)
    game.advance_to("spainNonCombatMove")
    assert infantry(game, "Galicia", "Spain") == 5 - lost
    assert game.state().units("Portugal")["fighter"] == 3


def test_the_ai_scrambles_and_repairs(begin):
    game = begin("all_arms_v3", ai={"Portugal": "fast"})
    game.arrange(ATLANTIC, clear=True, add={"Portugal": {"transport": 2}})
    game.dice({"Spain": 4}, others="hit")
    game.move({"fighter": 1}, "Spain", ATLANTIC)
    game.move({"bomber": 1}, "Spain", "Portugal", bomb=True)
    game.advance_to("portugalCombatMove")
    history = "\n".join(game.history())
    assert "Portugal scrambles" in history
    assert "Portugal repair damage" in history
    assert game.state().units(ATLANTIC, "Portugal") == {"transport": 2}


@pytest.mark.parametrize(("guns", "left"), [({"artillery": 1}, 3), ({}, 5)])
def test_a_unit_supports_so_many_of_the_chosen_others_in_attack(begin, guns, left):
    game = begin("all_arms_v3")
    game.arrange("Portugal", remove={"Portugal": {"fighter": 3}})
    game.dice({"Spain": 3}, others="miss")
    game.move({"infantry": 3, "marine": 2, **guns}, "Spain", "Portugal")
    game.fight()
    assert infantry(game, "Portugal", "Portugal") == left


def test_a_minors_trench_supports_one_defender_and_its_artillery_none(begin):
    game = begin("all_arms_v3")
    game.arrange("France", add={"France": {"artillery": 1}})
    game.dice({"Spain": "miss"}, others=3)
    game.move({"infantry": 4}, "Spain", "France")
    game.fight()
    assert infantry(game, "France", "Spain") == 3


@pytest.mark.parametrize(("area", "defenders", "tanks"), [("Galicia", 2, 1), ("Portugal", 1, 3)])
def test_terrain_changes_attack_and_defence_only_where_it_lies(begin, area, defenders, tanks):
    game = begin("all_arms_v3")
    game.arrange(area, owner="Portugal", clear=True, add={"Portugal": {"infantry": 2}})
    game.arrange("Spain", add={"Spain": {"heavy_tank": 1}})
    game.dice(others=4, queue=[3, 6, 6])
    game.move({"heavy_tank": 3}, "Spain", area)
    game.fight()
    assert infantry(game, area, "Portugal") == defenders
    assert game.state().units(area, "Spain") == {"heavy_tank": tanks}


def test_terrain_stops_a_blitz_and_keeps_units_out(begin):
    game = begin("all_arms")
    for area in ("Galicia", "Catalonia"):
        game.arrange(area, owner="Portugal", clear=True)
    with pytest.raises(Refused, match="blitz"):
        game.move({"heavy_tank": 1}, "Spain", "Galicia", "Portugal")
    game.move({"heavy_tank": 1}, "Spain", "Catalonia", "France")
    game.dice({"Spain": "hit"}, others="miss")
    game.advance_to("spainNonCombatMove")
    with pytest.raises(Refused, match=r"(?i)territory effects"):
        game.move({"heavy_tank": 1}, MED, "Algeria")
    game.move({"infantry": 1}, MED, "Algeria")
    assert game.state().units("Algeria") == {"infantry": 1}
