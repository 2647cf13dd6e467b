"""What the game does for the AI, and never for a human."""

import pytest

from generator.triplea.engine import Refused

POWERS = ("Germans", "British", "Russians", "Americans")
GERMANY = {"Germany", "Austria", "East Prussia"}
IDLE = dict.fromkeys(POWERS, "idle")


def test_ai_powers_gain_the_friends_within_their_reach(start):
    play = start(ai=IDLE)
    play.advance_to("endRoundStep")
    state = play.state()
    assert state.territories("Germans") == GERMANY | {"Hungary", "Northern Italy"}
    assert state.units("Tyrrhenian Sea Zone", "Germans")["transport"] == 2
    # Syria by land, and by sea the strongest friend and no other.
    assert {"France", "Syria"} < state.territories("British")
    assert len(state.territories("British")) == 7 + 2
    assert len(state.territories("Russians")) == 11
    assert state.territories("Americans") == {"United States"}


def test_a_recruit_leads_to_no_other_in_the_same_turn(start):
    play = start(ai=IDLE)
    play.advance_to("germansNonCombatMove")
    play.arrange("Rumania", owner="Germans", add={"Germans": {"armour": 1}})
    play.advance_to("germansPlace")
    state = play.state()
    assert state.units("Rumania", "Germans")["infantry"] == 2
    assert (state.owners["Bulgaria"], state.owners["Bessarabia"]) == ("Bulgarians", "Rumanians")


def test_reach_counts_from_the_start_of_the_turn_and_land_comes_after_the_battles(start):
    play = start(ai=IDLE)
    play.advance_to("germansCombatMove")
    assert play.state().territories("Germans") == GERMANY
    play.arrange("Austria", clear=True)
    play.arrange("Yugoslavia", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    owners = play.go("germansPlace").owners
    assert (owners["Hungary"], owners["Bulgaria"]) == ("Germans", "Bulgarians")
    assert play.go("germansPlace", 2).owners["Bulgaria"] == "Germans"


@pytest.mark.parametrize("hindrance", ["no troops", "blockade"])
def test_a_transport_needs_troops_and_an_open_way(start, hindrance):
    play = start(ai=IDLE)
    if hindrance == "no troops":
        play.arrange("United Kingdom", remove={"British": {"infantry": 2}})
    else:
        play.arrange("English Channel Sea Zone", add={"Germans": {"destroyer": 1}})
        play.arrange("Bay of Biscay Sea Zone", add={"Germans": {"destroyer": 1}})
    play.advance_to("britishPlace")
    assert play.state().owners["France"] == "French"


@pytest.mark.parametrize(
    ("other", "first_turn"),
    [("Poles", 1), ("French", 3), ("Greeks", 4), ("Turks", 5), ("Russians", 5)],
)
def test_the_ai_may_attack_each_neutral_from_its_turn(start, other, first_turn):
    play = start(ai={"Germans": "idle"})
    for turn in range(1, first_turn + 1):
        play.advance_to("germansPurchase", turn)
        assert play.relation("Germans", other) == ("War" if turn == first_turn else "Neutrality")


def test_the_real_ai_spares_them_in_its_first_turn(start):
    play = start(ai={"Germans": "fast"}, seed=1)
    play.advance_to("britishPurchase")
    state = play.state()
    for area in ("Eastern France", "Denmark", "Netherlands-Belgium", "Switzerland", "Yugoslavia"):
        assert state.owners[area] not in POWERS
    assert state.owners["Bulgaria"] == "Bulgarians"


def test_a_human_is_asked_only_by_an_old_engine_and_once(play):
    assert bool(play.offers("A_human_plays")) != play.knows_seats
    play.go("germansPurchase")
    play.advance_to("germansUserActions", 2)
    assert play.offered_actions() == []


def test_a_seat_that_changes_hands_is_followed(start, tmp_path):
    def handed_over(play, **seats):
        play.advance_to("americansPlace")
        play.save(tmp_path / "game.tsvg")
        play = start(saved=tmp_path / "game.tsvg", **seats)
        play.advance_to("germansCombatMove")
        return play

    play = start(ai={"Germans": "idle"})
    if not play.knows_seats:
        pytest.skip("1.9 cannot see a seat change hands")
    play = handed_over(play)
    play.dice({"Germans": "hit"}, others="miss")
    play.move({"infantry": 3}, "Germany", "Denmark")
    with pytest.raises(Refused, match="Combat Movement"):
        play.move({"infantry": 1}, "Hungary", "Rumania")
    assert play.go("germansPlace").owners["Rumania"] == "Rumanians"
    assert play.relation("Germans", "Russians") == "War"

    play = handed_over(play, ai={"Germans": "idle"})
    assert play.relation("Germans", "Russians") == "Neutrality"
    assert play.go("germansPlace").owners["Rumania"] == "Germans"


def test_a_human_government_stays_where_its_player_leaves_it(start):
    play = start("world_1939_poland")
    play.arrange("Lodz", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.go("polesUserActions", 2)
    assert play.offers("Evacuate")
