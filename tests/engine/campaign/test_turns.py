"""A campaign from the first turn to the last: garrison, reinforcements, repairs and victory."""

from collections import Counter

PANZER = "German-10-8-Panzer-Division"
DIVISION, BRIGADE, BATTALION = (
    "Polish-6-6-Infantry-Division",
    "Polish-3-3-Cavalry-Brigade",
    "Polish-Machine-Gun-Battalion",
)
FIGHTER, POSITION_AA = "Polish-P11c", "Polish-Fixed-AA-Battery"
# Seven hexes of major cities at 2, thirteen dot cities and four fortresses.
CITY_POINTS = 7 * 2 + 13 + 4


def test_each_missing_half_of_the_garrison_scores_and_lost_aircraft_return(play):
    play.go("germansCombatMove")
    play.clear("Poles")
    garrisons = [
        ({POSITION_AA: 2, FIGHTER: 1}, {}, 6),
        ({BRIGADE: 1, BATTALION: 1}, {BATTALION: 2}, 1),
        ({BRIGADE: 2}, {BRIGADE: 1}, 0),
        ({DIVISION: 1}, {}, 0),
    ]
    play.chance(then="miss")
    for turn, (first, second, points) in enumerate(garrisons, 1):
        play.go("germansNonCombatMove", turn)
        play.clear("Poles")
        play.put("3918", Poles=first)
        play.put("4420", Poles=second)
        play.put("2225", Poles={DIVISION: 3})
        german, _ = play.score()
        play.news()
        play.go("polesCombatMove")
        assert play.score()[0] - german == points
        told = [it for it in play.news() if "garrison" in it]
        short = f"The garrison of Eastern Poland is {points / 2:g} RE short"
        assert [it.split(":")[0] for it in told] == [short] * bool(points)

    play.go("germansNonCombatMove", 5)
    play.arrange("Hex 2225", add={"Poles": {FIGHTER: 1}})
    before = len(play.rolls())
    play.chance(3, 2, 3, then="miss")
    play.go("polesCombatMove")
    rolled = Counter(it.annotation.split()[-1] for it in play.rolls()[before:])
    assert sum(rolled.values()) == 8, "nine aircraft have entered play, and one is left"
    assert play.at("2722", "Poles") == {FIGHTER: 1}
    assert sum("The Poles have repaired aircraft." in line for line in play.history()) == 1


def test_a_campaign_from_the_first_turn_to_a_german_victory(start, setup):
    play = start(settings={"victory.decided_by": False})
    codes = {kind.name: kind.code for kind in setup.kinds}

    def arrivals(turn):
        """The change in the Polish counters as their turn begins."""
        before = Counter(play.go("germansEndTurn", turn).units(owner="Poles"))
        after = Counter(play.go("polesCombatMove").units(owner="Poles"))
        after.subtract(before)
        return {
            codes[unit].removeprefix("Polish_"): n
            for unit, n in after.items()
            if n and "Train" not in unit
        }

    def hex_of(unit):
        (territory,) = {it.territory for it in play.state().stacks if it.unit_type == unit}
        return setup.map.by_name[territory].number

    def conquer(*numbers):
        """Each hex falls to an attack from one next to it."""
        occupied = {it.territory for it in play.go("germansCombatMove").stacks}
        for number in numbers:
            beside = setup.map.hexes[number].neighbours
            base = next(it for it in beside if play.names[it] not in occupied)
            play.put(base, "Germans", Germans={PANZER: 3})
            play.march({PANZER: 3}, base, number)
        play.dice({"Germans": "hit"}, others="miss")
        play.fight()
        assert play.state().territories("Germans") >= {play.names[number] for number in numbers}

    play.chance(then="miss")
    assert arrivals(1) == {"Cav_III_1-1-3": 1, "Cav_X_2-2-3": 1}
    assert "Polish-1-1-Cavalry-Regiment" in play.at("3917")
    assert "Polish-2-2-Cavalry-Brigade" in play.at("3628")
    play.march({"Polish-2-2-Infantry-Cadre": 1}, "3628", "3728")
    play.go("germansCombatMove", 2)
    assert play.score() == (0, CITY_POINTS)

    assert arrivals(2) == {"Inf_Cadre_2-2-2": -4, "Inf_XX_5-6-2": 4}
    assert play.at("3728") == {"Polish-5-6-Infantry-Division": 1}, "where the cadre had gone"

    cadre = hex_of("Polish-Infantry-Cadre-33")
    play.put(hex_of("Polish-Border-Regiment-Wilej"))
    assert arrivals(3) == {
        "Am_143M_Fr": 1,
        **{"Inf_Cadre_1-1-2": -4, "Inf_XX_4-5-2": 4, "Inf_XX_5-5-2": 3},
        **dict.fromkeys(("Inf_Cadre_33", "Inf_Cadre_36", "Inf_Cadre_38"), -1),
        **dict.fromkeys(("Bdr_III_Wilno", "Bdr_III_Pdle", "Bdr_III_Baran"), -1),
    }, "cadre 35 has lost its regiment"
    assert "Polish-5-5-Infantry-Division" in play.at(cadre)
    assert int(hex_of("Polish-Am-143M-Fr")[:2]) <= 21

    guns = hex_of("Polish-Artillery-Regiment-31")
    conquer("2420", "3319")
    assert arrivals(4) == {"Inf_XX_3-4-2": 1}, "the other's only hex is lost"
    assert hex_of("Polish-3-4-Infantry-Division") == "2520"

    prizes = [it for it in setup.held_by("Poles") if it.rank in ("major", "dot")]
    spared = {"2420", "3319", "4031", guns}
    conquer(*(it.number for it in prizes if it.number not in spared))
    assert arrivals(5) == arrivals(6) == {}
    assert arrivals(7) == {"Art_III_31": -1, "Inf_XX_4-5-2": 1}
    assert "Polish-4-5-Infantry-Division" in play.at(guns)
    assert arrivals(8) == {"Lt_Arm_X_1-1-3": 1}
    assert play.owner(hex_of("Polish-Light-Armoured-Brigade")) == "Poles"

    play.go("polesEndTurn", 10)
    assert play.state().winners == ()
    assert sum(play.score()) == 9 * CITY_POINTS
    play.play_rounds(1)
    assert play.state().winners == ("Germans",)
    assert sum(play.score()) == 10 * CITY_POINTS
    assert play.messages()[-1].text.endswith("The Germans win, with more Victory Points.")


def test_a_tie_goes_to_the_defender_on_the_last_turn_that_is_set(start):
    settings = {"victory.last_turn": 1, "victory.major_city": 0, "victory.dot_city": 0}
    settings |= {"victory.head_start": 0, "victory.decided_by": False}
    play = start(settings=settings | {"movement.divisor": 2, "rules.surrender": False})
    play.go("germansCombatMove")
    play.put("2224", "Germans", Germans={"German-7-7-Infantry-Division": 1})
    for number in ("2225", "2226", "2227", "1609", "1715"):
        play.put(number, "Germans")
    play.march({"German-7-7-Infantry-Division": 1}, "2224", "2225", "2226", "2227")
    play.play_rounds(1)
    points = play.state().resources["Victory-Points"]
    assert (points["Germans"], points["Poles"]) == (2, 2)
    assert play.state().winners == ("Poles",)


def hand_over(play, *numbers):
    for number in numbers:
        play.put(number, "Germans")


def test_the_score_is_explained_and_the_game_ends_once_it_is_decided(play, setup):
    play.chance(then="miss")
    play.go("germansCombatMove")
    assert play.score() == (0, 0)
    hand_over(play, "1220", "1517", "1717")
    play.go("germansCombatMove", 2)
    assert play.score() == (5, CITY_POINTS - 5)
    assert "the Germans score 5 Victory Points and the Poles 26" in play.news()[-1]

    # With the head start the Germans lead by 4. Holding 16 of 31 they would end 13 ahead.
    hand_over(play, "2022", "2229", "3607", "3319", "1510", "1926", "1929")
    play.go("germansCombatMove", 3)
    assert (play.score(), play.state().winners) == ((21, 41), ())
    # With 17 it is 29.
    hand_over(play, "2523")
    play.play_rounds(1)
    assert (play.score(), play.state().winners) == ((38, 55), ("Germans",))
    assert play.messages()[-1].text.startswith("The campaign is decided, and the Germans win.")


def test_the_poles_win_once_their_lead_is_out_of_reach(play):
    play.chance(then="miss")
    play.go("polesEndTurn", 5)
    play.play_rounds(4)
    assert (play.score(), play.state().winners) == ((0, 6 * CITY_POINTS), ("Poles",))


def test_a_human_meets_one_dialog_a_moment_and_one_hidden_step_a_turn(play):
    play.go("germansCombatMove")
    play.clear("Poles")
    play.chance(then="hit")
    play.go("germansCombatMove", 3)
    assert [step for step in play.steps() if "Initial" in step or "Aftermath" in step] == [
        "germansInitialUserActions",
        "polesInitialUserActions",
    ]
    notices = [message for message in play.messages() if message.kind == "notice"]
    assert max(Counter((message.round, message.step) for message in notices).values()) == 1
    assert [message.text.split(" ")[:2] for message in notices if message.round == 2] == [
        ["The", "garrison"],
        ["For", "the"],
    ]
    assert any("Reinforcements for the Poles on turn 2" in line for line in play.history())
