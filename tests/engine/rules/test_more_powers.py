"""The eight rules with six powers, on two sides and on three."""

import pytest

from generator.triplea.engine import Refused

SIX, THREE = "world_1939_six", "world_1939_three_sides"
SLEEPERS = ("French", "Italians", "Russians", "Americans")
CEDED = {"Vyborg", "Baltic States", "East Poland", "Bessarabia"}


@pytest.fixture(params=[SIX, THREE])
def play(start, request):
    play = start(request.param)
    play.has_comintern = request.param == THREE
    return play


@pytest.fixture
def three(start):
    return start(THREE)


def awake(play):
    return {power for power in SLEEPERS if play.relation(power, "Referee") != "At_Peace"}


def test_rules_1_and_3_a_minor_is_recruited_one_area_at_a_time(play):
    play.arrange("Yugoslavia", owner="British", clear=True, add={"British": {"infantry": 1}})
    play.go("britishNonCombatMove")
    with pytest.raises(Refused):
        play.move({"infantry": 1}, "Yugoslavia", "Bulgaria")
    play.move({"infantry": 1}, "Yugoslavia", "Greece")
    state = play.go("britishPlace")
    assert state.units("Greece", "British") == {"infantry": 4, "artillery": 1, "armour": 1}
    assert state.units("Aegean Sea Zone", "British") == {"destroyer": 1}
    assert state.owners["Crete"] == "Greeks"


def test_rules_2_and_3_an_attacked_minor_joins_the_british_whole(play):
    play.go("germansCombatMove", 2)
    play.dice({"Germans": "miss"}, others="hit")
    for target in ("Poland", "Switzerland"):
        play.move({"infantry": 1}, "Germany", target)
    owners = play.go("frenchCombatMove").owners
    assert awake(play) == {"French"}
    assert {owners[area] for area in ("Poland", "East Poland", "Switzerland")} == {"British"}
    with pytest.raises(Refused):
        play.move({"infantry": 1}, "Vichy France", "Spain")


def test_rule_4_the_pact(play):
    play.go("germansCombatMove")
    play.storm("Germans", "Poland", "Germany")
    play.roll(3)
    state = play.go("germansNonCombatMove")
    assert state.territories("Russians") > CEDED
    assert [state.units(area) for area in CEDED] == [{}] * 4
    assert awake(play) == set()


def test_rules_5_to_7_each_power_keeps_the_peace_until_its_turn(play):
    for step, unit, start, end in [
        ("frenchCombatMove", "infantry", "Eastern France", "Germany"),
        ("italiansCombatMove", "infantry", "Northern Italy", "Yugoslavia"),
        ("russiansNonCombatMove", "submarine", "Baltic Sea Zone", "South Baltic Sea Zone"),
        ("americansNonCombatMove", "infantry", "United States", "Canada"),
    ]:
        play.go(step)
        with pytest.raises(Refused, match="restricted"):
            play.move({unit: 1}, start, end)
    for turn, count in {2: 1, 3: 2, 4: 2, 5: 3, 6: 4}.items():
        play.go("germansPurchase", turn)
        assert awake(play) == set(SLEEPERS[:count])
    assert play.relation("French", "British") == play.relation("Germans", "Italians") == "Allied"
    assert play.relation("Italians", "Russians") == play.relation("Italians", "French") == "War"
    for power in ("French", "British", "Americans"):
        assert play.relation(power, "Russians") == ("War" if play.has_comintern else "Allied")


def test_rules_6_and_7_what_wakes_a_power_early(play):
    play.arrange("Bulgaria", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.arrange("Eire", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"infantry": 1}, "Bulgaria", "Turkey")
    play.move({"infantry": 1}, "Eire", "United Kingdom")
    assert play.go("germansNonCombatMove").owners["Turkey"] == "British"
    assert awake(play) == {"Russians", "Americans"}


@pytest.mark.parametrize(
    ("die", "germans", "british", "holder"),
    [(1, 0, 13, "British"), (2, 0, 0, "French"), (5, 13, 0, "Neutral"), (6, 13, 0, "Germans")],
)
def test_rule_8_paris_falls(play, die, germans, british, holder):
    play.go("germansCombatMove")
    play.storm("Germans", "France", "Netherlands-Belgium")
    play.roll(die)
    state = play.go("germansNonCombatMove")
    money = state.treasuries
    assert (money["Germans"] - 26, money["British"] - 19, money["French"]) == (germans, british, 0)
    assert (state.owners["France"], state.owners["Algeria"]) == ("Germans", holder)
    assert state.units("France") == state.units("France", "Germans")
    assert bool(state.units("Western Med Sea Zone", holder)) == (die != 5)
    assert {owner for area, owner in state.owners.items() if "Sea Zone" in area} == {"Neutral"}


def test_a_side_alone_has_no_heir(three):
    three.go("germansCombatMove")
    three.storm("Germans", "Moscow", "Belorussia")
    three.roll(1)
    state = three.go("germansNonCombatMove")
    assert (state.treasuries["Russians"], state.treasuries["British"]) == (0, 19)
    assert state.owners["Siberia"] == "Russians"


def test_a_minor_that_the_third_side_attacks_joins_the_side_that_it_leans_to(three):
    three.wake("Russians")
    three.go("russiansCombatMove")
    three.dice({"Russians": "miss"}, others="hit")
    three.move({"infantry": 1}, "Belorussia", "East Poland")
    three.move({"infantry": 1}, "Leningrad", "Vyborg")
    three.move({"infantry": 1}, "Caucasus", "Turkey")
    owners = three.go("russiansNonCombatMove").owners
    assert [owners[area] for area in ("Poland", "Finland", "Turkey")] == [
        *("British", "Germans", "Germans")
    ]
    assert "the Russians enter the war against the Axis and Allies" in three.news()[1]


@pytest.mark.parametrize(
    ("captor", "winners"),
    [("Russians", ("Russians",)), ("British", ("Americans", "British", "French"))],
)
def test_berlin_wins_the_game_for_the_side_that_holds_it(three, captor, winners):
    three.go("americansEndTurn")
    three.arrange("Germany", owner=captor, clear=True)
    three.play_rounds(1)
    assert three.state().winners == winners


def test_one_line_makes_a_third_side_with_its_own_victory(start, variant):
    play = start(variant("nations.USSR.side = 'Comintern'", name="comintern"))
    play.go("americansEndTurn")
    play.arrange("Germany", owner="Russians", clear=True)
    assert play.go("americansEndTurn", 2).winners == ()
    play.arrange("United Kingdom", owner="Russians", clear=True)
    play.play_rounds(1)
    assert play.state().winners == ("Russians",)


def test_sides_that_are_not_at_war_leave_each_other_alone(start, variant):
    lines = "nations.USSR.side = 'Comintern'\nrules.wars.Axis = ['Allies', 'Comintern']"
    play = start(variant(lines, name="wary_friends"))
    play.wake("Russians")
    play.arrange("Iran", owner="British", clear=True)
    play.go("russiansCombatMove")
    assert (play.relation("Russians", "Germans"), play.relation("Russians", "British")) == (
        *("War", "Neutrality"),
    )
    for start_area, target in (("Belorussia", "East Poland"), ("Caucasus", "Iran")):
        with pytest.raises(Refused):
            play.move({"infantry": 1}, start_area, target)
    play.move({"infantry": 1}, "Leningrad", "Vyborg")
    play.dice({"Russians": "miss"}, others="hit")
    play.go("germansPurchase", 6)
    assert play.relation("Russians", "Americans") == "Neutrality"
