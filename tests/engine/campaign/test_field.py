"""The set-up, movement and battle."""

from collections import Counter

import pytest

from generator.triplea.engine import Refused

PANZER, INFANTRY, GUNS = (
    "German-10-8-Panzer-Division",
    "German-7-7-Infantry-Division",
    "German-Artillery-Regiment",
)
DIVISION, BATTALION, MILITIA = (
    "Polish-6-6-Infantry-Division",
    "Polish-Machine-Gun-Battalion",
    "Polish-2-2-Militia-Brigade",
)
TRAIN, STUKA = "Polish-Train", "German-Ju-87"
MARSH, MOUNTAINS = ("3917", "3918", "3919"), ("3132", "3232", "3332")


def damage(play, number, owner):
    """An old engine keeps hits as damage, and a current one as a weaker type of unit."""
    steps = {"Weakened": 1, "Shattered": 2}
    return sum(
        (s.damage + steps.get(s.unit_type.split("-")[0], 0)) * s.count
        for s in play.state().stacks
        if (s.territory, s.owner) == (play.names[number], owner)
    )


def test_the_set_up_and_how_units_move(play, setup):
    state, kinds = play.state(), {kind.name for kind in setup.kinds}
    standing = {(s.territory, s.unit_type): s.count for s in state.stacks if s.unit_type in kinds}
    assert standing == Counter((it.hexes[0].name, it.kind.name) for it in setup.at_start)
    assert sum(n for (_, unit), n in standing.items() if unit.startswith("Polish")) == 133 + 8 + 4
    assert (
        play.missing_images(
            ["Germans", "Poles", "Referee"], {s.unit_type for s in state.stacks} | kinds
        )
        == []
    )

    play.go("germansCombatMove")
    play.clear("Germans", "Poles")
    play.put("2224", "Germans", Germans={PANZER: 4, INFANTRY: 1, GUNS: 6})
    play.put("2225", "Germans")
    play.march({PANZER: 1}, "2224", "2223", "2222", "2221", "2220")
    assert {play.owner(number) for number in ("2223", "2222", "2221", "2220")} == {"Germans"}
    with pytest.raises(Refused, match="movement"):
        play.march({INFANTRY: 1}, "2224", "2225", "2226", "2227")

    with pytest.raises(Refused, match=r"(?i)stacking"):
        play.march({PANZER: 3, INFANTRY: 1}, "2224", "2225")
    with pytest.raises(Refused, match=r"(?i)stacking"):
        play.march({GUNS: 6}, "2224", "2225")
    play.march({PANZER: 3, GUNS: 5}, "2224", "2225")

    play.put("3917", "Germans", Germans={PANZER: 2})
    with pytest.raises(Refused, match=r"(?i)blitz"):
        play.march({PANZER: 1}, "3917", "3918", "3919")
    play.march({PANZER: 1}, "3917", "3918")
    for inside, abroad in (("4420", "4521"), ("4234", "4235")):
        play.put(inside, "Germans", Germans={PANZER: 1})
        with pytest.raises(Refused, match="may not move land units"):
            play.march({PANZER: 1}, inside, abroad)


# The defence of a division of 6, and what gives it that.
DEFENCES = {
    "2226": (6, "open ground"),
    "2223": (7, "forest"),
    "2022": (7, "major city"),
    "2116": (7, "fort"),
    "1616": (7, "major river"),
    "1715": (9, "fortress on a major river"),
    "1609": (9, "improved fortress"),
    "1930": (9, "fort, hexside and major river"),
    "1929": (9, "fort and improved hexside"),
}


def test_battles_forts_and_anti_aircraft_fire(play):
    play.go("germansCombatMove")
    play.clear("Germans", "Poles")
    for number in DEFENCES:
        play.put(number, Germans={INFANTRY: 1}, Poles={DIVISION: 1})
    for number, unit in (("2620", DIVISION), ("2820", BATTALION)):
        play.put(number, Germans={INFANTRY: 1}, Poles={unit: 1})
    play.put("3123", "Germans", Germans={PANZER: 1, STUKA: 2})
    play.arrange("Lublin 3023", add={"Poles": {"Polish-City-AA-Gun": 1, MILITIA: 1}}, clear=True)
    play.march({PANZER: 1, STUKA: 2}, "3123", "3023")

    for number, (defence, why) in DEFENCES.items():
        before = len(play.rolls())
        play.dice(others="miss", queue=["miss", defence, "miss", defence + 1])
        play.fight(play.names[number])
        assert damage(play, number, "Germans") == 1, why
        assert len(play.rolls()) - before == 2 * 10, "ten rounds, and no more"
        assert play.owner(number) == "Poles"

    for number in ("2620", "2820"):
        play.dice(others="miss", queue=["hit", "miss", "hit"])
        play.fight(play.names[number])
    assert damage(play, "2620", "Poles") == 2
    assert (play.at("2820", "Poles"), play.owner("2820")) == ({}, "Germans")

    before = len(play.rolls())
    play.dice({"Germans": "hit"}, others="miss", queue=["hit"])
    play.fight("Lublin 3023")
    assert play.rolls()[before].faces == (1,), "one shot, although there are two aircraft"
    play.go("germansNonCombatMove")
    assert play.at("3023") == {PANZER: 1, STUKA: 1}, "the guns are not captured"


def test_a_train_carries_the_rail_capacity_along_the_railway(play):
    play.go("germansCombatMove")
    play.clear("Germans", "Poles")
    play.arrange("Warszawa 2420", add={"Poles": {DIVISION: 2}})
    play.go("polesCombatMove")
    assert play.at("2420", "Poles")[TRAIN] == 1
    with pytest.raises(Refused):
        play.march({TRAIN: 1}, "2420", "2521")

    play.go("polesNonCombatMove")
    line = ("2420", "2521", "2621", "2722", "2822", "2923", "3023")
    with pytest.raises(Refused, match="movement"):
        play.march({DIVISION: 1}, *line)
    with pytest.raises(Refused, match="movement"):
        play.march({TRAIN: 1, DIVISION: 2}, *line)
    with pytest.raises(Refused, match=r"Territory Effects"):
        play.march({TRAIN: 1}, "2420", "2520", "2620")
    play.march({TRAIN: 1, DIVISION: 1}, *line)
    assert play.at("3023", "Poles").items() >= {TRAIN: 1, DIVISION: 1}.items()

    play.go("polesCombatMove", 2)
    assert play.state().units(owner="Poles")[TRAIN] == 1, "no second train while it runs"


def test_four_divisions_attack_from_two_hexes_and_a_fifth_passes_through(play):
    play.go("germansCombatMove")
    play.clear("Germans")
    play.put("2225", Poles={DIVISION: 1})
    play.put("2224", "Germans", Germans={INFANTRY: 3})
    play.put("2125", "Germans", Germans={INFANTRY: 1, PANZER: 2})
    play.put("2226", "Germans", Germans={INFANTRY: 3})
    play.put("2326", "Germans")
    play.march({INFANTRY: 3}, "2224", "2225")
    play.march({INFANTRY: 1}, "2125", "2225")
    with pytest.raises(Refused, match=r"(?i)stacking"):
        play.march({INFANTRY: 3}, "2226", "2225")
    play.dice({"Germans": "hit"}, others="miss")
    play.go("germansNonCombatMove")
    assert (play.owner("2225"), play.at("2225")) == ("Germans", {INFANTRY: 4})

    play.march({PANZER: 1}, "2125", "2225", "2326")
    assert play.at("2326") == {PANZER: 1}
    play.go("germansEndTurn")
    assert (play.at("2225"), play.score(), play.news()) == ({INFANTRY: 4}, (0, 0), [])

    play.go("germansCombatMove", 2)
    with pytest.raises(Refused, match=r"(?i)stacking"):
        play.march({PANZER: 1}, "2125", "2225", "2326")
    play.put("2226", "Germans", Germans={INFANTRY: 3})
    play.put("2227", "Poles", Poles={BATTALION: 1})
    play.march({INFANTRY: 1}, "2226", "2227")
    play.go("germansNonCombatMove")
    german, polish = play.score()
    play.news()
    play.march({PANZER: 1}, "2125", "2225", "2226")
    play.march({PANZER: 1}, "2326", "2226")
    play.go("germansEndTurn")
    assert play.score() == (german, polish + 1), "for 2226, and not for the winners in 2225"
    (news,) = play.news()
    assert news.startswith("The Germans have overstacked")


def test_rivers_marsh_and_mountains_slow_a_drive(play):
    play.go("germansCombatMove")
    play.clear("Germans", "Poles")
    # The Vistula runs between 1516 and 1616; from 1415 the way is four hexes long.
    play.put("1415", "Germans", Germans={PANZER: 2})
    over_the_river = ("1415", "1516", "1616", "1716", "1816")
    if play.is_current:
        with pytest.raises(Refused, match="movement"):
            play.march({PANZER: 1}, *over_the_river[:4])
        play.march({PANZER: 1}, *over_the_river[:3])
    else:
        play.march({PANZER: 1}, *over_the_river)
    assert play.owner("1616") == "Germans"
    assert play.owner("1716") == ("Poles" if play.is_current else "Germans")

    for ground, way in (("marsh", MARSH), ("mountain", MOUNTAINS)):
        play.put(way[0], "Germans", Germans={PANZER: 1, INFANTRY: 1})
        with pytest.raises(Refused, match=r"(?i)blitz"):
            play.march({PANZER: 1}, *way)
        play.march({PANZER: 1, INFANTRY: 1}, *way[:2])
        assert [play.owner(number) for number in way[1:]] == ["Germans", "Poles"], ground

    for number in MARSH:
        play.put(number, "Germans")
    play.put(MARSH[0], "Germans", Germans={INFANTRY: 1})
    play.go("germansNonCombatMove")
    if play.is_current:
        with pytest.raises(Refused, match="movement"):
            play.march({INFANTRY: 1}, *MARSH)


def test_hits_weaken_a_division_and_last_across_turns_and_a_save(start, tmp_path):
    play = start()
    play.go("germansCombatMove")
    play.clear("Germans", "Poles")
    play.put("2225", Poles={DIVISION: 1})
    play.put("2224", "Germans", Germans={PANZER: 1})
    play.march({PANZER: 1}, "2224", "2225")
    # The panzers attack at 10, then at 7 and at 5. Each second die would hit only at full strength.
    dice = ["miss", "hit", 8, "hit", 6, "miss", 5, "miss", 5, "miss", 5]
    play.dice(others="miss", queue=dice if play.is_current else [*dice[:2], 11, *dice[3:]])
    before = len(play.rolls())
    play.fight()
    shattered = "Shattered-German-10-8-Panzer-Division"
    assert play.at("2225") == {shattered if play.is_current else PANZER: 1}
    assert len(play.rolls()) - before == (12 if play.is_current else 10)
    assert play.missing_images(["Germans"], [shattered]) == []

    play.go("germansCombatMove", 3)
    play.save(tmp_path / "game.tsvg")
    play = start(saved=tmp_path / "game.tsvg")
    assert damage(play, "2225", "Germans") == 2
    if play.is_current:
        play.put("2224", "Germans", Germans={INFANTRY: 3})
        with pytest.raises(Refused, match=r"(?i)stacking"):
            play.march({INFANTRY: 3}, "2224", "2225")
