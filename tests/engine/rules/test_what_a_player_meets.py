"""Dialogs, steps and lines of history, counted."""

from itertools import groupby

import pytest

from generator.triplea.read.properties import read_properties

ALLIES = dict.fromkeys(("British", "Russians", "Americans"), "fast")


def dialogs(play):
    """Those of our making. A list of actions is followed by a question, so it counts as two."""
    shown = [m for m in play.messages() if not m.text.startswith("Trigger Rolling")]
    if not play.knows_seats:
        shown = [m for m in shown if m.text != "userActionAttachment_A_human_plays_the_" + m.to[0]]
    return sum({"notice": 1, "offer": 2}.get(message.kind, 0) for message in shown)


def open_the_war(play, die):
    play.go("germansCombatMove")
    play.move({"infantry": 7, "armour": 4}, "Germany", "Poland")
    play.move({"infantry": 6, "armour": 2}, "Germany", "Czechoslovakia")
    play.dice({"Germans": "hit"}, others="miss")
    play.roll(die)


def lines_since(play, count, *beginnings):
    return [line for line in play.history()[count:] if any(word in line for word in beginnings)]


def test_a_human_germany_meets_few_dialogs_and_gains_nothing_without_a_move(start):
    play = start(ai=ALLIES, seed=1)
    open_the_war(play, 3)
    first = play.go("germansPlace").territories("Germans")
    assert first == {"Germany", "Austria", "East Prussia", "Poland", "Czechoslovakia"}
    play.dice()
    assert play.go("endRoundStep", 2).territories("Germans") <= first
    assert 3 <= dialogs(play) <= 6


def test_a_human_poland_meets_few_in_its_first_turn(start):
    play = start("world_1939_poland", ai={"Germans": "fast", **ALLIES}, seed=1)
    play.go("polesUserActions")
    play.choose("Evacuate")
    play.go("polesEndTurn")
    assert 3 <= dialogs(play) <= 4


@pytest.mark.parametrize("die", [1, 2, 3, 5, 6])
def test_the_first_turn_adds_few_trigger_lines(play, die):
    play.go("germansPurchase")
    before = len(play.history())
    open_the_war(play, die)
    play.go("germansLateUserActions")
    play.choose("Honour")
    play.go("germansEndTurn")
    assert 15 <= len(lines_since(play, before, "Trigger")) <= 25
    assert len(lines_since(play, before, "Note to players")) == 2


@pytest.mark.parametrize("scenario", ["world_1939", "world_1939_poland"])
def test_a_round_without_an_event_adds_only_its_date(start, scenario):
    play = start(scenario)
    play.go("endRoundStep", 3)
    before = len(play.history())
    play.go("endRoundStep", 4)
    assert [line.strip() for line in lines_since(play, before, "Trigger", "Note to")] == [
        "Note to players Referee: It is turn 4 (autumn 1940)."
    ]


def test_nor_does_the_ai_add_lines_for_what_is_settled(start):
    play = start(ai={"Germans": "idle"})
    play.arrange("Austria", clear=True)
    play.go("endRoundStep")
    before = len(play.history())
    play.go("endRoundStep", 2)
    assert lines_since(play, before, "Trigger") == []


@pytest.mark.parametrize("scenario", ["world_1939", "world_1939_poland"])
def test_every_step_of_a_turn_is_its_players(start, scenario):
    play = start(scenario)
    movers = []
    while play.state().round == 1:
        movers.append(play.state().player)
        play.end_step()
    turns = [player for player, _ in groupby(movers) if player]
    assert [player for player in turns if player != "Poles"] == ["Germans", *ALLIES]


def test_the_first_message_tells_the_date_how_to_recruit_and_the_zoom(play):
    welcome = play.messages()[0]
    assert welcome.to == ("Germans", *ALLIES)
    for words in ("spring 1939", "non-combat move", "Map Zoom to "):
        assert words in welcome.text


def test_the_weightiest_event_has_the_dialog_and_the_history_has_all(play):
    play.go("germansCombatMove")
    play.dice({"Germans": "miss"}, others="hit")
    for target in ("Denmark", "Eastern France", "Switzerland"):
        play.move({"infantry": 1}, "Germany", target)
    play.go("germansNonCombatMove")
    (dialog,) = (message for message in play.messages() if "attacked" in message.text)
    assert (dialog.text.split()[1], dialog.to) == ("French", ("Germans", "British"))
    assert {note.split()[1] for note in play.news() if "been attacked" in note} == {
        *("French", "Danes", "Swiss")
    }


def test_an_objective_turns_green_when_it_is_achieved(play, triplea):
    listed = read_properties(
        (triplea.maps_dir / "world_1939/map/objectives.properties").read_bytes()
    )
    names = [key.partition(";")[2] for key in listed if key.startswith("World_1939.Referee;")]

    def green():
        return {name.partition("Objective_")[2] for name in play.holding("Referee", names)}

    assert green() == set()
    open_the_war(play, 3)
    play.go("germansNonCombatMove")
    play.move({"infantry": 1}, "Austria", "Hungary")
    play.go("germansPurchase", 5)
    assert green() == {"pact", "minor_Hungarians", "entry_Russians"}
