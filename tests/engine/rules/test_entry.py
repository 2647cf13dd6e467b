import pytest

from generator.triplea.engine import Refused


def test_powers_at_peace_make_no_combat_or_sea_move(play):
    play.go("russiansCombatMove")
    for unit, start, end in [
        ("infantry", "Leningrad", "Vyborg"),
        ("infantry", "Caucasus", "Turkey"),
        ("submarine", "Baltic Sea Zone", "South Baltic Sea Zone"),
    ]:
        with pytest.raises(Refused, match="restricted"):
            play.move({unit: 1}, start, end)
    play.go("russiansNonCombatMove")
    for unit, start, end in [
        ("infantry", "Belorussia", "East Poland"),
        ("infantry", "Leningrad", "Baltic Sea Zone"),
        ("transport", "Baltic Sea Zone", "Gulf of Bothnia Sea Zone"),
    ]:
        with pytest.raises(Refused, match="restricted"):
            play.move({unit: 1}, start, end)
    play.go("americansNonCombatMove")
    with pytest.raises(Refused, match="restricted"):
        play.move({"infantry": 1}, "United States", "Canada")
    with pytest.raises(Refused, match="restricted"):
        play.move({"battleship": 1}, "US East Coast Sea Zone", "Mid Atlantic Sea Zone")


def test_powers_at_peace_buy_place_and_move_at_home(play):
    play.go("russiansPurchase")
    play.buy({"infantry": 4})
    play.go("russiansNonCombatMove")
    play.move({"armour": 3}, "Moscow", "Belorussia", "Ukraine")
    play.go("russiansPlace")
    play.place({"infantry": 4}, "Moscow")
    play.go("americansPurchase")
    play.buy({"destroyer": 1})
    play.go("americansPlace")
    play.place({"destroyer": 1}, "US East Coast Sea Zone")
    state = play.go("endRoundStep")
    assert state.units("Moscow")["infantry"] == 12
    assert state.units("Ukraine")["armour"] == 3
    assert state.units("US East Coast Sea Zone")["destroyer"] == 3
    assert (state.treasuries["Russians"], state.treasuries["Americans"]) == (18, 7 + 30)


def test_their_borders_are_closed_to_their_friends(play):
    play.arrange("Turkey", owner="British", clear=True, add={"British": {"infantry": 1}})
    play.go("britishNonCombatMove")
    with pytest.raises(Refused, match="may not move"):
        play.move({"infantry": 1}, "Turkey", "Caucasus")


def test_the_russians_enter_on_turn_5_and_the_americans_on_turn_6(play):
    play.go("endRoundStep", 4)
    assert play.awake() == set()

    play.go("russiansCombatMove", 5)
    assert play.awake() == {"Russians"}
    assert play.relation("British", "Russians") == "Allied"
    assert play.relation("Americans", "Russians") == "Friendly"
    play.move({"submarine": 1}, "Baltic Sea Zone", "South Baltic Sea Zone")

    play.go("germansUserActions", 6)
    assert play.awake() == {"Russians", "Americans"}
    assert play.relation("Americans", "Russians") == "Allied"
    assert play.offered_actions() == []
    play.go("americansNonCombatMove")
    play.move({"infantry": 1}, "United States", "Canada")
    assert play.go("americansPlace").units("Canada", "Americans") == {"infantry": 2}
    assert play.notices()[:2] == [
        "It is turn 5 (spring 1941): the Russians enter the war, on the side of the Allies.",
        "It is turn 6 (autumn 1941): the Americans enter the war, on the side of the Allies.",
    ]


@pytest.mark.parametrize(
    ("power", "base", "target"),
    [("Russians", "Baltic States", "Leningrad"), ("Americans", "Canada", "United States")],
)
def test_an_attack_wakes_that_power_alone(play, power, base, target):
    play.go("germansCombatMove")
    play.storm("Germans", target, base)
    play.roll(3)
    assert play.go("germansNonCombatMove").owners[target] == "Germans"
    assert play.awake() == {power}
    assert not any(
        message.kind == "offer" and "human" not in message.text for message in play.messages()
    )


def test_walking_into_its_empty_land_wakes_a_power(play):
    play.arrange("Leningrad", clear=True)
    play.arrange("Baltic States", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.go("germansCombatMove")
    play.move({"infantry": 1}, "Baltic States", "Leningrad")
    assert play.go("germansNonCombatMove").owners["Leningrad"] == "Germans"
    assert play.notices() == [
        "The Germans attack: the Russians enter the war, on the side of the Allies."
    ]


def test_an_attack_on_its_fleet_wakes_a_power_even_beside_a_larger_one(play):
    play.arrange("Baltic Sea Zone", add={"British": {"destroyer": 3}})
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"submarine": 1}, "Danish Sea Zone", "South Baltic Sea Zone", "Baltic Sea Zone")
    play.go("germansNonCombatMove")
    assert play.awake() == {"Russians"}


def test_a_flight_over_a_power_at_peace_does_not(play):
    play.arrange("Baltic States", owner="Germans", clear=True, add={"Germans": {"bomber": 1}})
    play.go("germansNonCombatMove")
    play.move(
        {"bomber": 1}, "Baltic States", "Leningrad", "Belorussia", "East Poland", "East Prussia"
    )
    play.go("germansPurchase", 2)
    assert play.awake() == set()


def test_even_a_failed_attack_on_turkey_wakes_the_russians(play):
    play.arrange("Bulgaria", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.go("germansCombatMove", 2)
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"infantry": 1}, "Bulgaria", "Turkey")
    assert play.go("germansNonCombatMove").owners["Turkey"] == "British"
    assert play.awake() == {"Russians"}


@pytest.mark.parametrize(
    ("area", "voyage"),
    [
        ("Canada", ("Iceland Sea Zone", "Labrador Sea Zone")),
        ("Eire", ("Iceland Sea Zone", "Hebrides Sea Zone")),
        ("United Kingdom", ("Iceland Sea Zone", "Hebrides Sea Zone")),
    ],
)
def test_even_a_failed_landing_wakes_the_americans(play, area, voyage):
    play.arrange("Iceland", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.arrange(voyage[0], add={"Germans": {"transport": 1}})
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    play.move({"infantry": 1}, "Iceland", voyage[0])
    play.move({"transport": 1}, *voyage)
    play.move({"infantry": 1}, voyage[1], area)
    assert play.go("germansNonCombatMove").owners[area] == "British"
    assert play.awake() == {"Americans"}
    assert sum("Americans enter the war" in notice for notice in play.notices()) == 1


def test_walking_into_an_empty_area_wakes_the_americans(play):
    play.arrange("Eire", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.arrange("United Kingdom", clear=True)
    play.go("germansCombatMove")
    play.roll(3)
    play.move({"infantry": 1}, "Eire", "United Kingdom")
    assert play.go("germansNonCombatMove").owners["United Kingdom"] == "Germans"
    assert play.awake() == {"Americans"}


@pytest.mark.parametrize("bomb", [True, False])
def test_an_air_raid_on_the_united_kingdom_does_not(play, bomb):
    play.go("germansCombatMove")
    play.dice({"Germans": 2}, others="miss" if bomb else "hit")
    route = ("Danish Sea Zone", "North Sea Zone", "United Kingdom")
    play.move({"bomber": 2}, "Germany", *route, bomb=bomb)
    state = play.go("germansNonCombatMove")
    assert state.treasuries["British"] == (15 if bomb else 19)
    assert state.units(owner="Germans").get("bomber", 0) == (2 if bomb else 0)
    assert play.awake() == set()


def test_nor_do_troops_who_only_stand_in_eire_or_attacks_elsewhere(play):
    play.arrange("Eire", owner="Germans", clear=True, add={"Germans": {"infantry": 1}})
    play.go("germansCombatMove")
    play.storm("Germans", "Switzerland", "Germany")
    assert play.go("endRoundStep").owners["Switzerland"] == "Germans"
    assert play.awake() == set()


def test_an_attack_on_a_protected_minors_fleet_counts(start, variant):
    play = start(variant("rules.entry.USSR.attack_on = ['Netherlands-Belgium']", name="protector"))
    play.go("germansCombatMove")
    play.dice({"Germans": "hit"}, others="miss")
    play.move({"fighter": 1}, "Germany", "Netherlands-Belgium", "English Channel Sea Zone")
    assert play.go("germansNonCombatMove").owners["Netherlands-Belgium"] == "British"
    assert play.awake() == {"Russians"}
