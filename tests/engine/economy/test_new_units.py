import pytest

from generator.triplea.engine import Refused


def assert_not_for_sale(game, *units):
    for unit in units:
        with pytest.raises(Refused, match=f"cannot buy {unit}"):
            game.buy({unit: 1})


def test_units_come_on_their_turn_at_each_powers_price(start, own, tmp_path):
    game = start("portugalBid", "late", options={"Portugal bid": 30})
    assert_not_for_sale(game, "artillery", "destroyer")
    game.advance_to("spainPurchase")
    assert_not_for_sale(game, "artillery", "armour", "destroyer")
    game.save(tmp_path / "early.tsvg")
    game = own.load(tmp_path / "early.tsvg")
    game.advance_to("moorsPurchase")
    assert_not_for_sale(game, "artillery", "destroyer")
    for power, units, price in (
        ("Spain", {"artillery": 1, "armour": 1, "destroyer": 1}, 4 + 5 + 10),
        ("Portugal", {"artillery": 1, "destroyer": 1}, 4 + 15),
        ("Moors", {"destroyer": 1}, 12),
    ):
        game.advance_to(f"{power.lower()}Purchase", round=2)
        game.set_treasury(power, 50)
        assert_not_for_sale(game, "submarine", *["armour"] * (power != "Spain"))
        game.buy(units)
        state = game.state()
        assert (state.unplaced[power], state.treasuries[power]) == (units, 50 - price)
    game.advance_to("spainPurchase", round=4)
    game.buy({"submarine": 1})
    told = [(m.round, m.text) for m in game.messages() if "can buy" in m.text]
    assert [turn for turn, _ in told] == [2, 3]
    assert told[1][1] == "From turn 3, every power can buy transport and submarine."


def test_the_list_that_the_engine_fills_for_shipyards_waits_too(start):
    game = start("spainPurchase", "late_plain")
    assert_not_for_sale(game, "armour")
    game.advance_to("spainPurchase", round=2)
    game.buy({"armour": 1})
    assert game.state().unplaced["Spain"] == {"armour": 1}


@pytest.mark.parametrize("ai", ["fast", "hard"])
def test_the_ai_buys_a_unit_once_it_has_come(start, ai):
    game = start("moorsPurchase", "late_alone", ai={"Spain": ai})
    assert "armour" not in game.state().units(owner="Spain")
    game.set_treasury("Spain", 200)
    game.advance_to("portugalPurchase", round=2)
    assert game.state().units(owner="Spain")["armour"] > 0
