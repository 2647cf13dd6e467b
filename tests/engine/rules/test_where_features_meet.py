"""Three sides, events, convoys and victory by income together, on a small board."""

from pathlib import Path

import pytest

IBERIA = (Path(__file__).parents[1] / "iberia").as_posix()
ATLANTIC = "Atlantic Sea Zone"
RULES = """
nations.Moors.side = "South"
income.Spain = 5
victory.rich = { side = "East", income = 8 }
[rules]
wars.East = ["West", "South"]
entry.Moors.turn = 3
recruiting.help_ai = false
pact = false
schedule = false
convoys.Atlantic = { power = "Portugal", ipc = 3 }
[events]
levy = { when.turn = 1, then.units.Cats.Catalonia.infantry = 4 }
"""
FORCES = (
    "action,nation,territory,Inf,Tr\nremove,Moors,Atlantic Sea Zone,,1\nremove,Cats,Catalonia,2,\n"
)


@pytest.fixture
def play(start, variant):
    return start(variant(RULES, FORCES, name="iberia_of_three", extends=IBERIA))


def test_a_captured_convoy_counts_towards_victory_as_the_notes_say(play):
    assert play.go("spainPurchase", 2).winners == ()
    play.go("moorsEndTurn")
    play.arrange(ATLANTIC, owner="Spain")
    play.play_rounds(1)
    assert play.state().winners == ("Spain",)


def test_a_convoy_returns_from_a_side_that_is_no_enemy(play):
    play.go("spainPurchase")
    play.arrange(ATLANTIC, owner="Spain")
    assert play.go("portugalPurchase").owners[ATLANTIC] == "Spain"
    play.arrange(ATLANTIC, owner="Moors")
    assert play.go("portugalPurchase", 2).owners[ATLANTIC] == "Portugal"


def test_units_that_an_event_gave_a_minor_are_recruited_with_its_land(play):
    assert play.go("spainNonCombatMove").units("Catalonia", "Cats") == {"infantry": 4}
    play.move({"infantry": 1}, "Spain", "Catalonia")
    state = play.go("spainPlace")
    assert state.units("Catalonia") == state.units("Catalonia", "Spain") == {"infantry": 5}
