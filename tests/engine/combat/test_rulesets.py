"""Each rule of v3 is played beside the same moves under the Revised rules."""

import pytest

from generator.triplea.engine import Refused

ATLANTIC, MED = "Atlantic Sea Zone", "Mediterranean Sea Zone"


def damage(game, area):
    return sum(stack.damage for stack in game.state().stacks if stack.territory == area)


def bomb_portugal(game, face):
    game.dice(others=face)
    game.move({"bomber": 1}, "Spain", "Portugal", bomb=True)
    game.fight()


def test_under_revised_bombing_takes_money_and_a_factory_builds_any_number(begin):
    game = begin("all_arms")
    bomb_portugal(game, 2)
    assert (game.state().treasuries["Portugal"], damage(game, "Portugal")) == (7, 0)
    game.advance_to("portugalPurchase")
    with pytest.raises(Refused, match="cannot repair"):
        game.repair({"factory": 1}, "Portugal")
    game.set_treasury("Portugal", 12)
    game.buy({"infantry": 4})
    game.advance_to("portugalPlace")
    game.place({"infantry": 4}, "Portugal")
    assert game.state().units("Portugal")["infantry"] == 9


def test_under_v3_damage_limits_a_factory_until_it_is_repaired(begin):
    game = begin("all_arms_v3")
    bomb_portugal(game, 3)
    assert (game.state().treasuries["Portugal"], damage(game, "Portugal")) == (9, 3)
    game.advance_to("portugalPurchase")
    game.repair({"factory": 1}, "Portugal")
    assert (game.state().treasuries["Portugal"], damage(game, "Portugal")) == (8, 2)
    game.buy({"infantry": 2})
    game.advance_to("portugalPlace")
    with pytest.raises(Refused):
        game.place({"infantry": 2}, "Portugal")
    game.place({"infantry": 1}, "Portugal")
    assert game.state().units("Portugal")["infantry"] == 6


@pytest.mark.parametrize(("map_id", "fighters"), [("all_arms", 0), ("all_arms_v3", 1)])
def test_only_under_v3_is_a_lone_transport_sunk_without_a_shot(begin, map_id, fighters):
    game = begin(map_id)
    game.arrange(ATLANTIC, clear=True, add={"Moors": {"transport": 1}})
    game.dice(others="hit")
    game.move({"fighter": 1}, "Spain", ATLANTIC)
    game.fight()
    assert game.state().units(ATLANTIC) == ({"fighter": 1} if fighters else {})


@pytest.mark.parametrize(("map_id", "left"), [("all_arms", 0), ("all_arms_v3", 1)])
def test_only_under_v3_is_a_submarine_safe_from_aircraft(begin, map_id, left):
    game = begin(map_id)
    game.arrange(ATLANTIC, clear=True, add={"Moors": {"submarine": 1}})
    game.dice({"Spain": "hit"}, others="miss")
    game.move({"fighter": 1}, "Spain", ATLANTIC)
    game.fight()
    assert game.state().units(ATLANTIC).get("submarine", 0) == left


def test_a_switch_that_is_set_by_name_holds(begin):
    def fly_too_far(game):
        game.move({"fighter": 1}, "Spain", "Galicia", "Portugal")

    with pytest.raises(Refused, match="land"):
        fly_too_far(begin("all_arms_v3"))
    game = begin("all_arms")
    fly_too_far(game)
    assert game.state().units("Portugal", "Spain") == {"fighter": 1}


def test_a_battle_breaks_off_and_goes_on_in_the_defenders_turn(begin):
    game = begin("all_arms_v3")
    game.arrange("Portugal", remove={"Portugal": {"fighter": 3}})
    game.dice({"Spain": "hit"}, others="miss")
    game.move({"infantry": 2}, "Spain", "Portugal")
    game.advance_to("portugalCombatMove")
    state = game.state()
    assert state.owners["Portugal"] == "Portugal"
    assert state.units("Portugal", "Portugal")["infantry"] == 3
    assert state.units("Portugal", "Spain") == {"infantry": 2}
    game.dice({"Portugal": "hit"}, others="miss")
    game.fight()
    assert game.state().units("Portugal", "Spain") == {}


def test_a_battle_at_sea_has_a_limit_of_its_own(begin):
    game = begin("all_arms_v3")
    game.arrange(ATLANTIC, clear=True, add={"Moors": {"carrier": 3}})
    game.dice({"Spain": "hit"}, others="miss")
    game.move({"fighter": 1}, "Spain", ATLANTIC)
    game.fight()
    assert game.state().units(ATLANTIC, "Moors") == {"carrier": 1}


def test_a_minor_whose_battle_broke_off_joins_the_enemy_but_the_attacker_does_not(begin):
    game = begin("all_arms_v3")
    game.dice(others="miss")
    game.move({"infantry": 2}, "Spain", "France")
    game.advance_to("spainNonCombatMove")
    state = game.state()
    assert state.owners["France"] == "Portugal"
    assert state.units("France", "Portugal") == {"infantry": 2, "trench": 1}
    assert state.units("France", "Spain") == {"infantry": 2}


def test_sinking_a_minors_defenceless_transport_is_an_attack_on_it(begin):
    game = begin("all_arms_v3")
    game.arrange(ATLANTIC, clear=True, add={"France": {"transport": 1}})
    game.move({"fighter": 1}, "Spain", ATLANTIC)
    game.advance_to("spainNonCombatMove")
    assert game.state().owners["France"] == "Portugal"
    assert "transport" not in game.state().units(ATLANTIC)
