import pytest

from generator.triplea.engine import EngineError, Refused


def test_each_power_has_its_own_list_and_prices(start):
    game = start("spainPurchase")
    game.buy({"infantry": 2})
    assert game.state().treasuries["Spain"] == 0
    game.advance_to("portugalPurchase")
    with pytest.raises(Refused, match="cannot buy armour"):
        game.buy({"armour": 1})
    game.buy({"infantry": 4})
    assert game.state().treasuries["Portugal"] == 1


def test_a_limit_counts_the_units_on_the_board(start):
    game = start()
    game.set_treasury("Spain", 50)
    game.arrange("Spain", add={"Spain": {"armour": 1}})
    game.advance_to("spainPurchase")
    with pytest.raises(Refused, match="only build 1"):
        game.buy({"armour": 2})
    game.buy({"armour": 1})
    assert game.state().unplaced["Spain"] == {"armour": 1}


def test_a_construction_needs_no_factory_and_keeps_to_its_numbers(start):
    game = start()
    game.arrange("Catalonia", owner="Spain", clear=True)
    game.set_treasury("Spain", 50)
    game.advance_to("spainPurchase")
    game.buy({"bunker": 3, "infantry": 1})
    game.advance_to("spainPlace")
    for units, area in [({"infantry": 1}, "Catalonia"), ({"bunker": 1}, "France")]:
        with pytest.raises(Refused):
            game.place(units, area)
    game.place({"bunker": 2}, "Catalonia")
    with pytest.raises(Refused):
        game.place({"bunker": 1}, "Catalonia")
    game.advance_to("spainPurchase")
    game.buy({"bunker": 2})
    game.advance_to("spainPlace")
    game.place({"bunker": 1}, "Catalonia")
    with pytest.raises(Refused):
        game.place({"bunker": 1}, "Catalonia")
    assert game.state().units("Catalonia") == {"bunker": 3}


@pytest.mark.parametrize(("bombers", "left"), [(0, 16), (3, 10), (9, 0)])
def test_upkeep_comes_out_of_the_treasury_and_leaves_no_debt(start, bombers, left):
    game = start()
    game.arrange("Spain", add={"Spain": {"bomber": bombers}} if bombers else {})
    game.advance_to("portugalPurchase")
    state = game.state()
    assert (state.treasuries["Spain"], state.treasuries["Portugal"]) == (left, 9)
    assert state.units("Spain").get("bomber", 0) == bombers


def test_a_bid_is_spent_after_the_welcome_and_only_once(start):
    game = start("portugalBid", options={})
    assert [message.text[:7] for message in game.messages()] == ["Welcome"]
    with pytest.raises(Refused):
        game.buy({"infantry": 4})
    game.buy({"infantry": 3})
    game.advance_to("portugalBidPlace")
    with pytest.raises(Refused):
        game.place({"infantry": 1}, "France")
    game.place({"infantry": 3}, "Portugal")
    game.end_step()
    state = game.state()
    assert state.player == "Spain"
    assert (state.units("Portugal")["infantry"], state.treasuries["Portugal"]) == (8, 10)
    with pytest.raises(EngineError, match="is not played"):
        game.advance_to("portugalBid", round=2)


def test_players_can_give_a_bid_to_a_power_at_peace_which_stays_at_peace(start):
    game = start("moorsBid", options={"Portugal bid": 0, "Moors bid": 12})
    game.buy({"destroyer": 1})
    game.advance_to("moorsBidPlace")
    with pytest.raises(Refused):
        game.place({"destroyer": 1}, "Mediterranean Sea Zone")
    game.place({"destroyer": 1}, "Atlantic Sea Zone")
    game.play_rounds(1)
    state = game.state()
    assert state.units("Atlantic Sea Zone", "Moors") == {"destroyer": 1, "transport": 1}
    assert state.relationships["Moors", "Referee"] == "At_Peace"
