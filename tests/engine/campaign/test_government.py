"""The government, and what follows its going: intervention, surrender and evacuation."""

import pytest

from generator.triplea.engine import Refused

PANZER, GUNS = "German-10-8-Panzer-Division", "German-Artillery-Regiment"
DIVISION, BRIGADE, BATTALION = (
    "Polish-6-6-Infantry-Division",
    "Polish-3-3-Cavalry-Brigade",
    "Polish-Machine-Gun-Battalion",
)
FIGHTER, GOVERNMENT = "Polish-P11c", "Polish-Government"


def soviets(play):
    return sum(n for unit, n in play.state().units(owner="Germans").items() if "Soviet" in unit)


def take_warsaw(play, roll):
    play.go("germansCombatMove")
    play.arrange("Warszawa 2420", clear=True, add={"Referee": {GOVERNMENT: 1}})
    play.put("2421", "Germans", Germans={PANZER: 1})
    play.march({PANZER: 1}, "2421", "2420")
    play.chance(roll, then="miss")
    play.go("germansNonCombatMove")


def cut_off(play, number, setup, beside):
    """A division in a ring of German hexes, with these units in one of them."""
    play.put(number, Poles={DIVISION: 1})
    first, *others = setup.map.hexes[number].neighbours
    play.put(first, "Germans", Germans=beside)
    for other in others:
        play.put(other, "Germans")


def test_a_captured_government_scores_and_units_that_are_cut_off_surrender(play, setup):
    take_warsaw(play, 2)
    (news,) = play.news()
    assert news.startswith("The Germans capture the government of the Poles, for 20 Victory Points")
    assert play.score() == (20, 0)
    assert play.at("2420") == {PANZER: 1}
    assert soviets(play) == 0

    play.clear("Poles")
    cut_off(play, "2225", setup, {PANZER: 1})
    cut_off(play, "2920", setup, {PANZER: 1})
    cut_off(play, "3325", setup, {GUNS: 1})
    cut_off(play, "3023", setup, {PANZER: 1})
    # Wilno, the nearest source of supply, is five hexes from the first and six from the second.
    for number, enemy in (("4107", "4108"), ("4204", "4304")):
        play.put(number, Poles={DIVISION: 1})
        play.put(enemy, "Germans", Germans={PANZER: 1})
    before = len(play.rolls())
    play.chance(2, 3, then="miss")
    play.go("polesCombatMove")

    rolled = [it.annotation for it in play.rolls()[before:] if "Surrender" in it.annotation]
    assert [it.split()[-1] for it in rolled] == ["2225", "2920", "4204"]
    assert play.at("2225") == {}
    for spared in ("2920", "3325", "3023", "4107", "4204"):
        assert play.at(spared, "Poles")[DIVISION] == 1
    assert sum("surrender" in it for it in play.news()) == 1
    assert not any("Evacuate" in message.text for message in play.messages())

    play.go("germansCombatMove", 2)
    assert soviets(play) == 19


def test_a_government_that_escapes_goes_into_exile_in_its_next_turn(play, setup):
    take_warsaw(play, 3)
    assert play.news() == ["Warszawa 2420 has fallen, but the government of the Poles has escaped."]
    assert play.score() == (0, 0)
    cut_off(play, "2225", setup, {PANZER: 1})
    play.chance(then="hit")
    play.go("polesCombatMove")
    assert sum("goes into exile" in it for it in play.news()) == 1
    assert GOVERNMENT not in play.at("2420")
    assert play.at("2225") == {DIVISION: 1}, "not in the turn in which the government goes"

    play.go("polesCombatMove", 2)
    assert play.at("2225") == {}
    assert not any("fallen" in it or "capture" in it for it in play.news())


def test_evacuation_and_intervention_across_a_save(start, setup, tmp_path):
    play = start()
    play.go("polesNonCombatMove")
    play.clear("Poles")
    play.put("4234", Poles={DIVISION: 2, BRIGADE: 2, BATTALION: 1, FIGHTER: 3})
    play.put("4420", Poles={BRIGADE: 1})
    with pytest.raises(Refused, match="may not move land units"):
        play.march({BRIGADE: 1}, "4234", "4235")
    play.arrange("Warszawa 2420", add={"Referee": {GOVERNMENT: 1}})
    play.chance(then="miss")
    play.go("polesUserActions", 2)
    play.save(tmp_path / "game.tsvg")

    play = start(saved=tmp_path / "game.tsvg")
    play.evacuate_government()
    assert play.offered_actions() == []
    assert GOVERNMENT not in play.at("2420")
    play.go("polesNonCombatMove")
    with pytest.raises(Refused, match="owned by USSR"):
        play.march({BRIGADE: 1}, "4420", "4521")
    play.march({DIVISION: 2, BRIGADE: 1, FIGHTER: 2}, "4234", "4235")
    play.march({BRIGADE: 1, BATTALION: 1}, "4234", "4335")
    german, polish = play.score()
    play.news()
    play.go("polesEndTurn")
    assert play.score() == (german, polish + 2 * 6 + 2 * 2 + 1 + 2 * 2)
    assert play.at("4235") == play.at("4335") == {}
    assert len(play.news()) == 1

    play.go("germansCombatMove", 3)
    assert play.news()[-1] == "The Soviet army intervenes. The Germans command it."
    assert (soviets(play), play.owner("4521")) == (19, "Germans")
    corps = next(s for s in play.state().stacks if s.unit_type == "Soviet-Tank-Corps")
    base = setup.map.by_name[corps.territory]
    target = next(it for it in base.neighbours if play.owner(it) == "Poles")
    play.march({corps.unit_type: 1}, base.number, target)
    assert play.owner(target) == "Germans"

    german, _ = play.score()
    play.put("4420")
    play.chance(then="hit")
    play.go("polesCombatMove")
    assert play.score()[0] == german, "no garrison is owed any more"
    assert play.state().units(owner="Poles")[FIGHTER] == 1, "aircraft in exile are not repaired"
