"""What saves of a small map would miss after each kind of change, and what does them no harm."""

import pytest
from support.small_map import (
    PNG,
    attachment,
    before,
    edited,
    option,
    placement,
    put,
    remove,
    rename,
    second_game,
    swap,
    together,
)

from generator.triplea.read.package import Package
from generator.triplea.saves import map_version
from generator.triplea.saves.comparison import Harm, harm_to_saves

POLYGONS, MESSAGES = "map/polygons.txt", "map/notifications.properties"
ACTIONS, OBJECTIVES = "map/actionstext.properties", "map/objectives.properties"
GOAL = "conditionAttachmentGoal"
WITH_TEXTS = together(
    attachment(GOAL, "Q", "Rules", "player", option("conditions", "conditionAttachmentHeld")),
    attachment("triggerAttachmentEnd", "Q", "Trigger", "player", option("victory", "won")),
    attachment("userActionAttachmentAsk", "Q", "UserAction", "player", option("text", "truce")),
    put(MESSAGES, "reward=Well held.\nwon=Q wins.\nspare=Never shown.\n"),
    put(ACTIONS, "truce.BUTTON=Sue for peace\ntruce.DESCRIPTION=Ends the war.\n"),
    put(OBJECTIVES, f"Small_Game.TABLEGROUP.01;Aims={GOAL}\nSmall_Game.Q;{GOAL}=Hold the west.\n"),
)
REWORDED_GOAL = swap("Hold the west.", "Take it.", OBJECTIVES)
OTHER_GOAL = swap('value="A:Mid"', 'value="A"')
NO_CONNECTION = swap('<connection t1="B" t2="Mid"/>', "")


def harm(*edits, earlier=()):
    old, new = edited(WITH_TEXTS, *earlier), edited(WITH_TEXTS, *edits)
    return harm_to_saves(Package.in_memory(old), Package.in_memory(new))


HARMFUL = [
    (rename("Isle", "Rock"), Harm.TERRITORY, "Isle"),
    (swap("(110,100)", "(130,100)", POLYGONS), Harm.BORDER, "Isle"),
    (NO_CONNECTION, Harm.CONNECTION, "B to Mid"),
    (before("</map>", '<connection t1="B" t2="A"/>'), Harm.CONNECTION, "A to B"),
    (remove("map/units/P/tank.png"), Harm.PICTURE, "tank of P"),
    (remove("map/units/Q/battleship_hit.png"), Harm.PICTURE, "battleship of Q"),
    (remove("map/flags/Q_small.png"), Harm.PICTURE, "flag of Q"),
    (rename("won", "triumph"), Harm.VICTORY, "Q wins."),
    (rename("reward", "prize"), Harm.MESSAGE, "Well held."),
    (rename("truce", "peace"), Harm.ACTION, "Sue for peace"),
    (rename(GOAL, "conditionAttachmentAim"), Harm.UNKNOWN_OBJECTIVE, "Hold the west."),
    (swap(".Q;", ".R;", OBJECTIVES), Harm.UNKNOWN_OBJECTIVE, "Hold the west."),
    (together(OTHER_GOAL, REWORDED_GOAL), Harm.MISLEADING_OBJECTIVE, "Take it."),
    (remove(OBJECTIVES), Harm.NO_OBJECTIVES, "Small Game"),
]
HARMLESS = {
    "forces": placement("tank", "A", "P", 9),
    "wording": together(REWORDED_GOAL, swap("wins", "rules", MESSAGES), swap("Sue", "Go", ACTIONS)),
    "art": put("map/units/P/tank.png", PNG + b"other"),
    "a picture that every owner shares": rename("units/P/tank", "units/tank"),
    "an unused text": swap("spare=Never shown.", "", MESSAGES),
    "another first point": swap("(40,30) (110,30)", "(110,30) (40,30)", POLYGONS),
    "a connection written backwards": swap('t1="B" t2="Mid"', 't1="Mid" t2="B"'),
    "a renamed part of an objective": together(rename("Held", "Kept"), REWORDED_GOAL),
    "a reordered list": together(swap('"A:Mid"', '"Mid:A"'), REWORDED_GOAL),
    "a new condition for an unchanged line": together(OTHER_GOAL, swap("Aims", "Ends", OBJECTIVES)),
}


@pytest.mark.parametrize(("edit", "kind", "subject"), HARMFUL)
def test_each_harm_is_found_and_no_other(edit, kind, subject):
    assert harm(edit) == {kind: [subject]}


@pytest.mark.parametrize("change", HARMLESS)
def test_a_harmless_change_is_passed_over(change):
    assert harm(HARMLESS[change]) == {}


def test_what_saves_lacked_or_never_used_before_does_not_count():
    no_tank, dangling = remove("map/units/P/tank.png"), swap(f";{GOAL}=", ";gone=", OBJECTIVES)
    unused = put("map/units/P/zeppelin.png", PNG), before("Isle", "Atlantis < (1,1) >", POLYGONS)
    regrouped = swap("Aims", "Ends", OBJECTIVES)
    assert harm(no_tank, dangling, regrouped, earlier=(no_tank, dangling, *unused)) == {}


def test_every_game_that_loads_is_compared_even_one_that_is_gone():
    bridge = before("</map>", '<connection t1="A" t2="Isle"/>')
    found = harm(NO_CONNECTION, earlier=(second_game(bridge), put("map/games/bad.xml", "<game")))
    assert found == {Harm.CONNECTION: ["A to Isle", "B to Mid"]}


def test_other_forces_are_told_apart_without_parsing_a_game(monkeypatch):
    monkeypatch.delattr(map_version, "GameXml")
    assert harm(HARMLESS["forces"]) == {}
