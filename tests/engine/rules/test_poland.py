"""The rules of world_1939_poland."""

import pytest

from generator.game.strategic.rules.diplomacy import Relation
from generator.triplea.engine import EngineError, Refused

SECTORS = {"Warsaw", "Pomorze", "Poznan", "Lodz", "Krakow", "Modlin", "East Poland"}
CEDED = {"Vyborg", "Baltic States", "East Poland", "Bessarabia"}


@pytest.fixture
def play(start):
    return start("world_1939_poland")


def evacuate(play):
    play.go("polesUserActions")
    play.choose("Evacuate")


def take_warsaw(play, government, die=3, turn=None):
    """`government` is the face of the die for its capture, which is rolled first."""
    play.go("germansCombatMove", turn)
    play.storm("Germans", "Warsaw", "Lodz")
    play.roll(die, after=[] if government is None else [government])


def cut_off_poznan(play):
    for sector in ("Pomorze", "Lodz"):
        play.arrange(sector, owner="Germans", clear=True)


def told(play, words):
    return [note for note in play.news() if words in note]


def test_the_poles_play_after_the_germans_and_build_in_warsaw(play):
    assert play.state().territories("Poles") == SECTORS
    assert play.relation("Poles", "Germans") == "War"
    turns = [step for step in play.steps if step.endswith("Purchase")]
    assert turns[:3] == ["germansPurchase", "polesPurchase", "britishPurchase"]

    before = play.go("polesPurchase").units("Warsaw")
    with pytest.raises(EngineError, match="fort"):
        play.buy({"fort": 1})
    play.buy({"armour": 1})
    play.go("polesCombatMove")
    with pytest.raises(Refused, match="may not move"):
        play.move({"infantry": 1}, "East Poland", "Rumania")
    with pytest.raises(Refused, match="movement"):
        play.move({"fort": 1}, "Pomorze", "East Prussia")
    play.go("polesPlace")
    play.place({"armour": 1}, "Warsaw")
    state = play.go("britishPurchase")
    assert state.units("Warsaw")["armour"] == before["armour"] + 1
    assert state.treasuries["Poles"] == 8


def test_a_fort_defends_at_three(play):
    play.arrange("Pomorze", remove={"Poles": {"infantry": 2}})
    play.go("germansCombatMove")
    play.dice({"Poles": 3}, others="miss")
    play.move({"infantry": 2}, "Germany", "Pomorze")
    assert play.go("germansNonCombatMove").units("Pomorze") == {"fort": 1}


def test_reinforcements_arrive_in_the_first_turns(play):
    def infantry(turn):
        return play.go("polesPurchase", turn).units(owner="Poles")["infantry"]

    at_start = play.state().units(owner="Poles")["infantry"]
    assert [infantry(turn) - at_start for turn in (1, 2, 3)] == [1, 2, 2]


def test_reinforcements_go_to_a_sector_that_is_still_held(play):
    for sector in SECTORS - {"East Poland"}:
        play.arrange(sector, owner="British", clear=True)
    assert play.go("polesPurchase").units("East Poland")["infantry"] == 2


@pytest.mark.parametrize(("face", "award"), [(1, 5), (2, 5), (3, 0), (6, 0)])
def test_the_government_is_captured_on_1_or_2_and_otherwise_escapes(play, face, award):
    take_warsaw(play, government=face, die=2)
    assert play.go("germansLateUserActions").treasuries["Germans"] == 26 + award
    assert len(told(play, "captured the government")) == bool(award)
    assert len(told(play, "has escaped from Warsaw")) == (not award)
    play.go("polesUserActions")
    assert not play.offers("Evacuate")
    assert len(told(play, "gone into exile")) == (not award)


def test_an_evacuated_government_cannot_be_captured(play):
    evacuate(play)
    take_warsaw(play, government=None, die=2)
    before = play.state().treasuries["Germans"]
    assert play.go("germansLateUserActions").treasuries["Germans"] == before
    assert told(play, "government") == ["The government of the Poles has gone into exile."]


def test_the_ai_evacuates_only_when_the_enemy_is_next_to_warsaw(start):
    play = start("world_1939_poland", ai={"Poles": "idle"})
    play.advance_to("germansPurchase", 2)
    assert not told(play, "exile")
    play.arrange("Lodz", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.advance_to("britishPurchase")
    assert told(play, "exile")


def test_the_borders_open_to_the_ai_only_once_warsaw_has_fallen(start):
    play = start("world_1939_poland", ai={"Poles": "idle"})
    closed = play.state().relationships["Poles", "Finns"]
    play.arrange("Lodz", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.advance_to("britishPurchase")
    assert play.state().relationships["Poles", "Finns"] == closed
    assert told(play, "exile")
    play.arrange("Warsaw", owner="Germans", clear=True)
    play.roll(3)
    play.advance_to("britishPurchase", 2)
    assert play.state().relationships["Poles", "Finns"] == Relation.REFUGE


@pytest.mark.parametrize(("face", "surrenders"), [(2, True), (3, False)])
def test_cut_off_units_may_surrender_from_the_turn_after_the_evacuation(play, face, surrenders):
    cut_off_poznan(play)
    play.chance(then=face)
    evacuate(play)
    before = play.go("germansPlace", 2)
    assert before.units("Poznan")
    assert not play.rolls()

    after = play.go("polesPurchase", 2)
    assert after.units("Poznan") == ({} if surrenders else before.units("Poznan"))
    assert len(play.rolls()) == 1
    assert after.units("Krakow", "Poles")


def test_no_surrender_with_a_government_or_without_germans_next_door(play):
    cut_off_poznan(play)
    play.chance(then=1)
    assert play.go("polesUserActions", 2).units("Poznan")
    play.choose("Evacuate")
    play.arrange("Germany", clear=True)
    assert play.go("polesPurchase", 3).units("Poznan")
    assert not play.rolls()


@pytest.mark.parametrize(("government", "turn"), [(1, 1), (6, 2)])
def test_surrender_follows_a_capture_at_once_and_an_escape_a_turn_later(play, government, turn):
    cut_off_poznan(play)
    take_warsaw(play, government)
    play.go("germansNonCombatMove")
    play.chance(then=1)
    standing = [bool(play.go("polesPurchase", n).units("Poznan")) for n in (1, 2)]
    assert standing == [turn > 1, False]


def test_units_leave_for_neutrals_only_once_the_government_is_gone(play):
    play.arrange("East Poland", add={"Poles": {"infantry": 3, "armour": 1}})
    play.go("polesNonCombatMove")
    with pytest.raises(Refused, match="may not move"):
        play.move({"infantry": 1}, "East Poland", "Rumania")

    evacuate(play)
    before = play.go("polesNonCombatMove")
    with pytest.raises(Refused, match="may not move"):
        play.move({"infantry": 1}, "East Poland", "Ukraine")
    play.move({"infantry": 2, "armour": 1}, "East Poland", "Rumania")
    play.move({"infantry": 1}, "East Poland", "Czechoslovakia")
    play.move({"fighter": 1}, "Warsaw", "Modlin", "Pomorze", "South Baltic Sea Zone", "Sweden")
    after = play.go("polesPlace")
    assert after.treasuries["British"] == before.treasuries["British"] + 5
    for refuge, host in [("Rumania", "Rumanians"), ("Czechoslovakia", "Czechoslovaks")]:
        assert after.owners[refuge] == host
        assert after.units(refuge) == before.units(refuge)
    assert "fighter" not in after.units(owner="Poles")


def test_a_tank_cannot_drive_through_a_neutral_and_stay_in_play(play):
    play.arrange("Krakow", add={"Poles": {"armour": 2}})
    evacuate(play)
    tanks = play.go("polesNonCombatMove").units(owner="Poles")["armour"]
    with pytest.raises(Refused, match="movement"):
        play.move({"armour": 1}, "Krakow", "Czechoslovakia", "East Poland")
    play.move({"armour": 1}, "Krakow", "Czechoslovakia")
    with pytest.raises(Refused, match="movement"):
        play.move({"armour": 1}, "Czechoslovakia", "East Poland")
    assert play.go("polesPlace").units(owner="Poles")["armour"] == tanks - 1
    play.go("germansNonCombatMove")
    play.move({"armour": 1}, "Germany", "Austria", "Hungary")


def test_staying_takes_one_click_and_the_question_returns_only_while_the_enemy_is_near(play):
    play.go("polesUserActions")
    play.choose("Stay")
    assert play.offered_actions() == []
    play.go("polesUserActions", 2)
    assert play.offers("Evacuate")
    play.arrange("Germany", clear=True)
    play.arrange("Austria", clear=True)
    play.go("polesUserActions", 3)
    assert play.offered_actions() == []


def test_an_allys_land_is_no_refuge(play):
    play.wake("Russians")
    evacuate(play)
    play.go("polesNonCombatMove")
    play.move({"infantry": 1}, "East Poland", "Ukraine")
    state = play.go("polesPlace")
    assert state.units("Ukraine", "Poles") == {"infantry": 1}
    assert state.treasuries["British"] == 19


def germans_gain(play, turn):
    before = play.go("germansEndTurn", turn).treasuries["Germans"]
    return play.go("polesPurchase", turn).treasuries["Germans"] - before


def test_germany_gains_while_the_east_has_no_garrison_and_the_russians_wait(play):
    assert germans_gain(play, 1) == 0
    play.go("polesNonCombatMove")
    play.move({"infantry": 1}, "East Poland", "Warsaw")
    assert [germans_gain(play, turn) for turn in (3, 4, 5)] == [3, 3, 0]


def test_the_pact_ends_the_duty(play):
    take_warsaw(play, government=6)
    assert germans_gain(play, 1) == 0
    assert play.state().units("East Poland") == {}


@pytest.mark.parametrize(("turn", "cedes"), [(2, True), (3, False)])
def test_the_pact_turns_on_warsaw_falling_by_turn_2(play, turn, cedes):
    take_warsaw(play, government=6, turn=turn)
    state = play.go("germansNonCombatMove")
    assert state.territories("Russians") & CEDED == (CEDED if cedes else set())


def test_other_sectors_bring_no_pact_and_no_roll_and_minors_still_join_the_british(play):
    play.go("germansCombatMove")
    for target in ("Lodz", "Krakow", "Eastern France"):
        play.storm("Germans", target, "Germany")
    state = play.go("germansNonCombatMove")
    assert state.territories("Poles") == SECTORS - {"Lodz", "Krakow"}
    assert state.owners["France"] == "British"
    assert not any(roll.is_chance for roll in play.rolls())


@pytest.mark.parametrize(
    ("die", "holder"), [(1, "British"), (3, "Poles"), (5, "Neutral"), (6, "Germans")]
)
def test_the_die_is_rolled_for_the_poles_as_a_power(play, die, holder):
    take_warsaw(play, government=6, die=die)
    state = play.go("germansLateUserActions")
    assert state.owners["Krakow"] == holder
    assert bool(state.units("Krakow", holder)) == (die != 5)
    assert state.treasuries["British" if die == 1 else "Germans"] == (19 if die == 1 else 26) + 5
    assert play.go("germansPurchase", 3).winners == ()
