import re
from fractions import Fraction

import pytest

BRITISH_ABROAD = {"Gibraltar", "Malta", "Egypt", "Cyprus", "Palestine", "Trans-Jordan"}
HOME_FLEET = {"carrier": 2, "battleship": 1, "destroyer": 3, "transport": 3, "submarine": 2}


def take_london(play, *dice):
    play.go("germansCombatMove")
    play.storm("Germans", "United Kingdom", "Eire")
    play.roll(*dice)


def falls(play):
    return [note for note in play.news() if "has fallen" in note]


@pytest.mark.parametrize(
    ("die", "germans", "british", "holder", "told"),
    [
        (1, 26, 24, "British", "the treasury goes to the British, and the Poles fight on under"),
        (2, 26, 19, "British", "the treasury is lost, and the Poles fight on under the British"),
        (3, 31, 19, "British", "the treasury goes to the Germans, and the Poles fight on"),
        (4, 31, 19, "British", "the treasury goes to the Germans, and the Poles fight on"),
        (
            5,
            31,
            19,
            "Neutral",
            "the treasury goes to the Germans, and the Poles lay down their arms",
        ),
        (6, 31, 19, "Germans", "the treasury goes to the Germans, and the Poles go over"),
    ],
)
def test_a_minor(play, die, germans, british, holder, told):
    play.go("germansCombatMove")
    play.storm("Germans", "Poland", "Germany")
    play.roll(die)
    state = play.go("germansLateUserActions")
    money = state.treasuries
    assert (money["Germans"], money["British"], money["Poles"]) == (germans, british, 0)
    assert (state.owners["Poland"], state.owners["East Poland"]) == ("Germans", holder)
    assert state.units("East Poland", holder) == ({} if die == 5 else {"infantry": 1})
    assert state.units(owner="Poles") == {}
    (notice,) = play.notices()
    assert notice.startswith(f"Warsaw has fallen: {told}")


@pytest.mark.parametrize(("die", "holder"), [(1, "British"), (5, None), (6, "Germans")])
def test_a_minors_fleet(play, die, holder):
    play.go("germansCombatMove")
    play.storm("Germans", "Netherlands-Belgium", "Germany")
    play.roll(die, treasury=False)
    state = play.go("germansNonCombatMove")
    fleet = [stack.owner for stack in state.stacks if stack.territory == "English Channel Sea Zone"]
    assert fleet == ([holder] if holder else [])


def test_no_die_for_a_minor_after_its_first_turn_or_with_nothing_left(play):
    play.go("germansCombatMove")
    play.storm("Germans", "East Poland", "East Prussia")
    play.storm("Germans", "Denmark", "Germany")
    play.go("germansCombatMove", 2)
    play.storm("Germans", "Poland", "Germany")
    assert play.go("germansNonCombatMove").owners["Poland"] == "Germans"
    assert not any(roll.is_chance for roll in play.rolls())
    assert falls(play) == []


@pytest.mark.parametrize(
    ("die", "germans", "americans", "holder"),
    [
        (1, 26, 19 + 19, "Americans"),
        (2, 26, 19, "British"),
        (3, 26 + 19, 19, "British"),
        (4, 26 + 19, 19, "British"),
        (5, 26 + 19, 19, "Neutral"),
        (6, 26 + 19, 19, "Germans"),
    ],
)
def test_a_power(start, long_war, die, germans, americans, holder):
    play = start(long_war)
    take_london(play, die)
    state = play.go("germansNonCombatMove")
    money = state.treasuries
    assert (money["Germans"], money["Americans"], money["British"]) == (germans, americans, 0)
    assert state.owners["United Kingdom"] == "Germans"
    assert state.units("United Kingdom") == state.units("United Kingdom", "Germans")
    assert state.units("United Kingdom")["factory"] == 1
    assert {state.owners[area] for area in BRITISH_ABROAD} == {holder}
    assert state.units("Egypt", holder) == ({} if die == 5 else {"infantry": 1})
    assert state.units("North Sea Zone", holder) == ({} if die == 5 else HOME_FLEET)
    assert bool(state.units(owner="British")) == (holder == "British")
    assert {owner for area, owner in state.owners.items() if "Sea Zone" in area} == {"Neutral"}
    assert len(falls(play)) == 1

    # The game goes on, with no second roll; only a power that fights on has an income.
    later = play.go("germansPurchase", 3)
    assert later.treasuries["British"] == (2 * 7 if holder == "British" else 0)
    assert len(falls(play)) == 1


@pytest.mark.parametrize("die", [1, 2, 3, 5, 6])
def test_each_face_has_one_chance_in_six_and_each_roll_asks_a_question(play, die):
    take_london(play, die)
    play.go("germansNonCombatMove")
    rolls = [message for message in play.messages() if message.text.startswith("Trigger Rolling")]
    odds = Fraction(1)
    for roll in rolls:
        found = re.search(r"(\w+)! \(Rolled at (\d) out of (\d) .* the British", roll.text)
        yes = Fraction(int(found[2]), int(found[3]))
        odds *= yes if found[1] == "Success" else 1 - yes
    assert odds == Fraction(2 if die == 3 else 1, 6)
    assert {(roll.to, roll.step) for roll in rolls} == {(("Germans",), "germansBattle")}
    assert not re.search(r"\d", falls(play)[0])


def test_former_allies_take_land_that_went_neutral(play):
    play.arrange("Syria", owner="Americans", clear=True, add={"Americans": {"infantry": 1}})
    take_london(play, 5)
    play.go("americansCombatMove")
    play.move({"infantry": 1}, "Syria", "Palestine")
    assert play.go("americansNonCombatMove").owners["Palestine"] == "Americans"


def test_minors_join_the_next_ally_once_the_british_are_out(start, long_war):
    play = start(long_war)
    take_london(play, 5)
    play.go("germansCombatMove", 2)
    play.storm("Germans", "Eastern France", "Germany")
    assert play.go("germansNonCombatMove").owners["France"] == "Americans"


def test_one_capital_wins_the_world_for_the_axis(play):
    take_london(play, 5)
    play.play_rounds(1)
    assert play.state().winners == ("Germans",)


def test_troops_abroad_join_their_host_and_cargo_without_a_ship_is_lost(play):
    play.arrange("United States", add={"British": {"armour": 1}})
    play.arrange("North Sea Zone", add={"Americans": {"infantry": 1}})
    take_london(play, 6)
    state = play.go("germansNonCombatMove")
    assert state.units("United States") == state.units("United States", "Americans")
    assert state.units("United States")["armour"] == 1
    assert state.units("North Sea Zone") == HOME_FLEET


def test_the_nearest_ally_inherits(play):
    play.wake("Americans")
    play.storm("Germans", "Moscow", "Belorussia")
    play.roll(1)
    state = play.go("germansNonCombatMove")
    assert (state.owners["Siberia"], state.treasuries["British"]) == ("British", 19 + 12)


def take_berlin(play, die):
    play.go("britishCombatMove")
    play.storm("British", "Germany", "Denmark")
    play.roll(die)
    return play.go("britishNonCombatMove")


def test_a_power_without_allies_fights_on_for_a_turn_and_the_allies_win(play):
    state = take_berlin(play, 1)
    assert (state.treasuries["Germans"], state.treasuries["British"]) == (0, 19)
    assert state.owners["Austria"] == "Germans"
    assert play.go("germansCombatMove", 2).winners == ()
    assert play.notices()[-1] == (
        "The Allies will win, unless the Germans retake Berlin in the turn that follows."
    )
    play.play_rounds(1)
    state = play.state()
    assert (set(state.winners), state.round) == ({"British", "Russians", "Americans"}, 2)
    assert state.player == "Germans"


def test_the_war_goes_on_if_berlin_is_retaken_and_a_second_fall_brings_a_second_chance(play):
    take_berlin(play, 2)
    play.go("germansCombatMove", 2)
    play.storm("Germans", "Germany", "Austria")
    assert play.go("germansNonCombatMove").owners["Germany"] == "Germans"
    take_berlin(play, 3)
    assert play.go("germansCombatMove", 3).winners == ()
    play.play_rounds(1)
    assert "British" in play.state().winners


def test_a_power_that_is_out_gets_no_further_turn(play):
    take_berlin(play, 5)
    play.play_rounds(1)
    assert not any("will win" in notice for notice in play.notices())
    assert "British" in play.state().winners


def test_storming_a_recruited_capital_is_an_attack_on_its_minor(play):
    play.arrange("English Channel Sea Zone", add={"British": {"transport": 1}})
    play.go("britishNonCombatMove")
    play.move({"infantry": 1}, "United Kingdom", "English Channel Sea Zone")
    play.move({"infantry": 1}, "English Channel Sea Zone", "France")
    play.go("germansCombatMove", 2)
    play.storm("Germans", "France", "Netherlands-Belgium")
    play.roll(6, treasury=False)
    state = play.go("germansNonCombatMove")
    assert {"France", "Vichy France", "Syria"} < state.territories("Germans")
    assert state.units("Western Med Sea Zone", "British")["battleship"] == 1
    assert falls(play) == ["Paris has fallen: the French go over to the Germans."]


def test_a_treasury_that_came_with_a_recruited_capital_is_not_paid_twice(play):
    play.arrange("East Prussia", owner="British", add={"British": {"infantry": 1}})
    play.go("britishNonCombatMove")
    play.move({"infantry": 1}, "East Prussia", "Poland")
    before = play.go("germansCombatMove", 2).treasuries
    play.storm("Germans", "Poland", "Germany")
    play.roll(3, treasury=False)
    state = play.go("germansNonCombatMove")
    assert (state.owners["East Poland"], state.treasuries) == ("British", before)


def test_two_capitals_fall_together(play):
    take_london(play, 1, 6)
    play.storm("Germans", "Moscow", "Belorussia")
    state = play.go("germansNonCombatMove")
    # The Russians are nearer to London, but have just lost their own capital.
    assert state.territories("Americans") == BRITISH_ABROAD | {"United States"}
    assert state.units("North Sea Zone", "Americans") == HOME_FLEET
    assert state.units("Baltic Sea Zone", "Germans") == {"transport": 1, "submarine": 1}
    assert state.owners["Siberia"] == "Germans"
    assert (state.treasuries["Germans"], state.treasuries["Americans"]) == (26 + 12, 19 + 19)
    assert state.units(owner="British") == state.units(owner="Russians") == {}
    assert len(falls(play)) == 2
    play.play_rounds(1)
    assert play.state().winners == ("Germans",)


def test_a_liberated_capital_goes_home_and_can_fall_again(play):
    take_london(play, 3)
    play.go("americansCombatMove")
    play.storm("Americans", "United Kingdom", "Eire")
    state = play.go("americansNonCombatMove")
    assert state.owners["United Kingdom"] == "British"
    assert state.units("United Kingdom", "British") == {"aaGun": 1, "factory": 1}
    assert play.notices()[-1] == "London has been liberated."

    take_london(play, 6)
    assert play.go("germansNonCombatMove").owners["Egypt"] == "Germans"
    assert len(falls(play)) == 2


def test_a_power_that_is_out_stays_out_when_its_capital_is_liberated(play):
    take_london(play, 1)
    play.go("americansCombatMove")
    play.storm("Americans", "United Kingdom", "Eire")
    state = play.go("americansNonCombatMove")
    assert state.owners["United Kingdom"] == "Americans"
    assert state.territories("British") == set()
