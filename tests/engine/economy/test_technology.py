import pytest
from engine.economy.seats import claim_seat

from generator.triplea.engine import EngineError, Refused

POWERS = ("Spain", "Portugal", "Moors")
UNITS = ("fighter", "scout", "bomber", "aaGun", "submarine", "factory")
LAND = "Land and Production Advances"


def test_research_costs_money_and_gives_the_chosen_advance_on_a_six(start):
    game = start("spainTech")
    game.arrange("Spain", add={"Spain": {"fighter": 1}})
    with pytest.raises(Refused, match="Not enough money"):
        game.research(2, "longRangeAir")
    with pytest.raises(EngineError, match='unknown advance "warBonds"'):
        game.research(1, "warBonds")
    game.dice(queue=[5, 1, 6])
    game.research(1, "longRangeAir")
    game.advance_to("spainNonCombatMove")
    assert (game.state().technologies["Spain"], game.state().treasuries["Spain"]) == (set(), 1)
    tour = ({"fighter": 1}, "Spain", "Atlantic Sea Zone", "Mediterranean Sea Zone")
    game.arrange("Africa", owner="Spain", clear=True)
    with pytest.raises(Refused):
        game.move(*tour, "Africa")
    game.advance_to("spainTech")
    game.research(2, "longRangeAir")
    game.advance_to("spainNonCombatMove")
    game.move(*tour, "Africa")
    known = game.state().technologies
    assert [known[power] for power in POWERS] == [{"longRangeAir"}, set(), {"rocket"}]


def test_tokens_are_kept_until_they_bring_an_advance_of_the_chosen_chart(start):
    game = start("moorsTech", "v3")
    game.dice(others=1)
    game.research(1, LAND)
    game.advance_to("moorsTech", round=2)
    assert game.state().technologies["Moors"] == {"rocket"}
    treasury = game.state().treasuries["Moors"]
    game.dice(queue=[6], others=1)
    game.research(0, LAND)
    game.advance_to("moorsPurchase")
    assert game.state().technologies["Moors"] == {"rocket", "improvedArtillerySupport"}
    assert game.state().treasuries["Moors"] == treasury
    game.advance_to("moorsTech")
    with pytest.raises(EngineError, match="at least one die"):
        game.research(0, LAND)


def test_shipyards_lower_each_powers_own_price_of_ships_and_no_other(start):
    game = start(ruleset="v3")
    for power, price in zip(POWERS, (10 + 3, 15 + 2, 12 + 3), strict=True):
        game.set_treasury(power, 20)
        game.advance_to(f"{power.lower()}Purchase")
        game.buy({"destroyer": 1, "infantry": 1})
        assert game.state().treasuries[power] == 20 - price


def test_war_bonds_add_a_die_to_the_income(start):
    game = start(ruleset="v3")
    game.dice(others=4)
    game.advance_to("moorsPurchase")
    treasuries = game.state().treasuries
    assert (treasuries["Spain"], treasuries["Portugal"]) == (6 + 10 + 3, 9 + 8 + 4)


@pytest.mark.parametrize(("ruleset", "left"), [("revised", 3), ("v3", 2)])
def test_improved_artillery_supports_two(start, ruleset, left):
    game = start("spainCombatMove", ruleset)
    game.arrange("Spain", add={"Spain": {"artillery": 1}})
    game.dice(queue=[2, 2, 2], others="hit")
    game.move({"infantry": 2, "artillery": 1}, "Spain", "Portugal")
    game.fight()
    assert game.state().units("Portugal", "Portugal")["infantry"] == left


@pytest.mark.parametrize("ruleset", ["revised", "v3"])
def test_only_mechanised_infantry_rides_with_a_tank(start, ruleset):
    game = start("spainNonCombatMove", ruleset)
    for area in ("Catalonia", "France"):
        game.arrange(area, owner="Spain", clear=True)
    game.arrange("Spain", add={"Spain": {"armour": 1}})
    route = ("Spain", "Catalonia", "France")
    with pytest.raises(Refused):
        game.move({"armour": 1, "infantry": 2 if ruleset == "v3" else 1}, *route)
    if ruleset == "v3":
        game.move({"armour": 1, "infantry": 1}, *route)
        assert game.state().units("France") == {"armour": 1, "infantry": 1}


def test_only_with_paratroopers_does_a_bomber_carry_infantry(start):
    game = start("spainCombatMove", "v3")
    game.arrange("Africa", owner="Portugal", clear=True)
    game.arrange(
        "Catalonia", owner="Spain", clear=True, add={"Spain": {"bomber": 1, "infantry": 2}}
    )
    route = ("Catalonia", "Mediterranean Sea Zone", "Africa")
    with pytest.raises(Refused):
        game.move({"bomber": 1, "infantry": 2}, *route)
    game.move({"bomber": 1, "infantry": 1}, *route)
    game.fight()
    assert game.state().owners["Africa"] == "Spain"
    game.arrange(
        "France", owner="Portugal", clear=True, add={"Portugal": {"bomber": 1, "infantry": 1}}
    )
    game.advance_to("portugalCombatMove")
    with pytest.raises(Refused):
        game.move({"bomber": 1, "infantry": 1}, "France", *route[1:])


def test_rockets_are_fired_only_once_their_power_is_at_war(start):
    game = start()
    claim_seat(game, "Spain")
    game.arrange("Africa", add={"Moors": {"aaGun": 1}})
    game.dice(others=3)
    game.advance_to("moorsPlace", round=3)
    assert game.state().treasuries["Spain"] == 6 + 3 * 10
    game.advance_to("moorsPlace", round=4)
    assert game.state().treasuries["Spain"] == 6 + 4 * 10 - 3


def test_the_units_have_their_pictures_after_every_advance_and_the_game_can_be_saved(
    start, own, tmp_path
):
    game = start()
    game.dice(others=6)
    advances = ["jetPower", "longRangeAir", "heavyBomber", "superSub", "rocket"]
    for advance in advances:
        game.advance_to("spainTech")
        game.research(1, advance)
        game.advance_to("spainPurchase")
        assert game.missing_images(POWERS, UNITS) == []
    game.save(tmp_path / "game.tsvg")
    assert own.load(tmp_path / "game.tsvg").state().technologies["Spain"] == set(advances)


def test_a_game_with_tokens_and_shipyards_goes_on_from_a_save(start, own, tmp_path):
    game = start("spainTech", "v3")
    game.dice(queue=[6], others=1)
    game.research(1, LAND)
    game.save(tmp_path / "game.tsvg")
    game = own.load(tmp_path / "game.tsvg")
    game.set_treasury("Spain", 10)
    game.advance_to("spainPurchase")
    game.buy({"destroyer": 1})
    assert {"rocket", "aARadar"} < game.state().technologies["Spain"]
    assert game.missing_images(POWERS, UNITS) == []


@pytest.mark.parametrize(("ruleset", "left"), [("revised", 3), ("v3", 4)])
def test_a_heavy_bomber_rolls_two_dice_of_which_v3_counts_one(start, ruleset, left):
    game = start("portugalTech", ruleset)
    game.arrange("Portugal", add={"Portugal": {"bomber": 1}})
    game.arrange("Catalonia", owner="Spain", clear=True, add={"Spain": {"infantry": 5}})
    # In v3 the second die picks the advance.
    game.dice(queue=[6, 4])
    game.research(1, "heavyBomber" if ruleset == "revised" else "Air and Naval Advances")
    game.advance_to("portugalCombatMove")
    assert "heavyBomber" in game.state().technologies["Portugal"]
    game.dice(others="hit")
    game.move({"bomber": 1}, "Portugal", "Spain", "Catalonia")
    game.fight()
    assert game.state().units("Catalonia") == {"infantry": left}
