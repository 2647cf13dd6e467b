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
pledge = { when.turn = 2, then.joins.France = "South", then.units.France.France.infantry = 2 }
[events.haste]
when.taken.Catalonia = "West"
then.joins = { France = "South", Moors = "South" }
then.units.France.France.infantry = 5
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


def test_a_minor_waits_for_a_side_at_peace_and_joins_with_its_new_units(play):
    assert play.go("moorsPurchase", 2).units("France", "France") == {"infantry": 3}
    state = play.go("moorsPurchase", 3)
    assert (state.owners["France"], state.units("France", "Moors")) == ("Moors", {"infantry": 3})


def test_a_minor_raises_units_and_joins_a_power_that_the_same_event_brings_in(play):
    play.go("spainEndTurn")
    play.arrange("Catalonia", owner="Portugal", clear=True)
    assert play.go("portugalPurchase").units("France", "Moors") == {"infantry": 1 + 5}
