import pytest
from engine.economy.seats import claim_seat

ATLANTIC, MEDITERRANEAN = "Atlantic Sea Zone", "Mediterranean Sea Zone"
OBJECTIVES = [f"conditionAttachment_Objective_national_{name}" for name in ("pyrenees", "north")]


def income(game, player):
    game.advance_to(f"{player.lower()}Place")
    before = game.state().treasuries[player]
    game.end_step()
    return game.state().treasuries[player] - before


def test_an_objective_is_paid_and_lit_only_while_it_is_met(start):
    game = start()
    # The Catalans only lean to Spain, and the French to Portugal.
    assert (income(game, "Spain"), income(game, "Portugal")) == (10, 8 + 3)
    assert game.holding("Referee", OBJECTIVES) == []
    game.arrange("Catalonia", owner="Spain", clear=True)
    game.arrange("France", owner="Moors", clear=True)
    assert (income(game, "Spain"), income(game, "Portugal")) == (10 + 3 + 4, 8 + 3 + 7)
    assert game.holding("Referee", OBJECTIVES) == OBJECTIVES
    game.arrange("France", owner="Spain")
    assert (income(game, "Spain"), income(game, "Portugal")) == (10 + 3 + 1 + 4, 8 + 3)


def test_a_power_that_has_left_the_game_is_paid_nothing(start):
    game = start()
    game.arrange("France", owner="Moors", clear=True)
    game.arrange("Portugal", owner="Moors", clear=True)
    game.arrange(ATLANTIC, owner="Spain", clear=True)
    assert income(game, "Portugal") == 0


def raid(game, units):
    game.arrange(ATLANTIC, clear=True)
    game.arrange(MEDITERRANEAN, add={"Spain": units})
    game.advance_to("spainCombatMove")
    game.move(units, MEDITERRANEAN, ATLANTIC)


def test_a_convoy_pays_nobody_once_it_is_taken_and_pays_again_once_it_is_freed(start):
    game = start()
    raid(game, {"submarine": 1})
    assert (income(game, "Spain"), income(game, "Portugal")) == (10, 8)
    assert game.state().owners[ATLANTIC] == "Spain"
    game.arrange(MEDITERRANEAN, add={"Portugal": {"destroyer": 1}})
    game.advance_to("portugalCombatMove")
    game.dice({"Portugal": "hit"}, others="miss")
    game.move({"destroyer": 1}, MEDITERRANEAN, ATLANTIC)
    assert income(game, "Portugal") == 8 + 3
    assert game.state().owners[MEDITERRANEAN] == "Neutral"


def test_a_transport_takes_no_convoy(start):
    game = start()
    raid(game, {"transport": 1})
    assert income(game, "Portugal") == 8 + 3


@pytest.mark.parametrize("holder", ["Neutral", "Moors"])
def test_a_convoy_that_no_enemy_holds_returns_to_its_power(start, holder):
    game = start()
    game.arrange(ATLANTIC, owner=holder)
    assert income(game, "Portugal") == 8 + 3


def test_to_take_the_convoy_of_a_power_at_peace_is_to_attack_it(start):
    game = start(ruleset="v3")
    claim_seat(game, "Spain")
    game.arrange(ATLANTIC, clear=True, add={"Spain": {"destroyer": 1}})
    game.arrange(MEDITERRANEAN, clear=True)
    assert income(game, "Moors") == 6 + 2
    game.advance_to("spainCombatMove")
    assert game.state().relationships["Moors", "Referee"] == "At_Peace"
    game.move({"destroyer": 1}, ATLANTIC, MEDITERRANEAN)
    assert income(game, "Moors") == 6
    assert game.state().relationships["Moors", "Referee"] == "At_War"


def test_ships_take_the_convoy_among_which_they_lie_only_once_they_are_at_war(start):
    game = start(ruleset="v3")
    claim_seat(game, "Spain")
    game.arrange(ATLANTIC, add={"Moors": {"destroyer": 1}})
    game.advance_to("moorsPlace", round=3)
    assert game.state().owners[ATLANTIC] == "Spain"
    game.advance_to("moorsPlace", round=4)
    assert game.state().owners[ATLANTIC] == "Moors"


def test_a_convoy_still_pays_after_a_minors_ships_there_have_changed_hands(start):
    game = start("portugalNonCombatMove", "v3")
    game.arrange("Catalonia", owner="Portugal", clear=True, add={"Portugal": {"infantry": 1}})
    game.move({"infantry": 1}, "Catalonia", "France")
    game.end_step()
    assert game.state().units(MEDITERRANEAN, "Portugal") == {"transport": 1}
    assert game.state().owners[MEDITERRANEAN] == "Moors"
    assert income(game, "Moors") == 6 + 2
