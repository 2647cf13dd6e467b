import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import playtest
from generator.tasks.playtest.figures import share
from generator.tasks.playtest.history import (
    capitals_fallen,
    rules_fired,
    triggers_fired,
    up_to_round,
)
from generator.tasks.playtest.job import GamePosition, Record
from generator.tasks.playtest.players import Lineup
from generator.tasks.playtest.results import Length, Occurrence
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import open_package


def lineup_of(folder):
    with open_package(folder) as package:
        return Lineup(GameXml(package, package.game_files[0]))


@pytest.mark.parametrize(
    ("games", "of", "low", "high"),
    [(0, 20, 0, 0.1611), (15, 148, 0.0624, 0.1605), (81, 263, 0.2553, 0.3662), (0, 0, 0, 1)],
)
def test_the_interval_is_wilsons(games, of, low, high):
    assert (share(games, of).low, share(games, of).high) == (low, high)


@given(st.integers(0, 500), st.integers(0, 500))
def test_an_interval_holds_its_share_and_mirrors_the_other_sides(won, lost):
    ours, theirs = share(won, won + lost), share(lost, won + lost)
    assert 0 <= ours.low <= ours.share <= ours.high <= 1
    assert ours.low == pytest.approx(1 - theirs.high, abs=2e-4)


def test_a_study_counts_wins_draws_and_failures_apart(script, duel, tmp_path):
    script.outcomes = {1: "Reds", 2: "Reds", 3: "Blues", 4: "draw", 5: "crash"}
    study = playtest(duel, tmp_path, games=5, rounds=4)
    (balance,) = study.balances
    assert [game.outcome for game in study.games] == ["won", "won", "won", "undecided", "failed"]
    assert (balance.finished, balance.failed) == (4, 1)
    assert balance.wins == {"West": share(2, 4), "East": share(1, 4)}
    assert balance.undecided == share(1, 4)
    assert balance.length == Length(shortest=1, median=2, longest=3)
    assert balance.playing == (4, 4, 3, 2, 1)
    assert balance.value == {"Reds": (30, 6.8, 7, 6, 12), "Blues": (0, 0, 0, 0, 0)}
    assert balance.income["Reds"] == (5, 5.5, 5.7, 2.5, 5)
    assert balance.capitals == {
        "Blueland": Occurrence(games=2, times=2, round=1.5),
        "Redland": Occurrence(games=1, times=1, round=3),
    }
    assert balance.rules == {"Mud <script>": Occurrence(games=4, times=4, round=1)}


def test_hidden_and_idle_players_get_no_ai(duel, edit_duel):
    edit_duel('delegate="endRound"', 'delegate="endTurn" player="Greys"')
    assert lineup_of(duel).players == ("Reds", "Blues")
    edit_duel(' isHidden="true"', "")
    assert lineup_of(duel).players == ("Reds", "Blues")
    edit_duel(' defaultType="DoesNothing"', "")
    assert lineup_of(duel).sides == {
        "West": ("Reds",),
        "East": ("Blues",),
        "Bystanders": ("Greys",),
    }


def test_a_map_that_sells_nothing_counts_its_units(duel, edit_duel):
    edit_duel('<cost resource="PUs" quantity="3"/>', "")
    lineup = lineup_of(duel)
    assert lineup.value_in == "units"
    assert lineup.value(GamePosition({}, {"Reds": {"infantry": 4}}), "Reds") == 4


def test_a_capital_that_is_retaken_in_the_same_round_has_fallen(duel):
    home = GamePosition({"Redland": "Reds", "Blueland": "Blues"}, {})
    history = [
        "Round: 1",
        "  Reds takes Redland from Greys",
        "Round: 2",
        "  Reds takes Blueland from Blues",
        "  Blues takes Blueland from Reds",
    ]
    assert capitals_fallen(Record([home] * 3, [], history), lineup_of(duel)) == {"Blueland": 2}


def test_rules_and_triggers_are_counted_once_for_each_firing():
    history = [
        "Round: 1",
        "  Reds succeeds on action: Political Action War: Changing Relationship for Reds and Blues",
        "  Reds succeeds on action: Political Action War: Changing Relationship for Reds and Greys",
        "  Objective Oil: Reds met a national objective for an additional 5 PUs; end with 9 PUs",
        "  Trigger  Aid: Reds met a national objective for an additional 1 PU; end with 10 PUs",
        "  Trigger  Aid: Reds has 2 infantry placed in Redland",
        "  Trigger Rolling is a Failure! (Rolled at 1 out of 6 Result: 5  for Trigger Aid)",
        "Round: 2",
        "  Trigger Aid: Reds has 2 infantry placed in Redland",
        "  Objective Oil: Reds met a national objective for an additional 5 PUs; end with 9 PUs",
    ]
    assert rules_fired(history) == {
        "Reds: Political Action War": (1,),
        "Reds: Objective Oil": (1, 2),
    }
    assert triggers_fired(history, frozenset({"Trigger Aid"})) == {"Aid": (1, 2)}


def test_announcements_that_differ_only_in_a_closing_aside_are_one_rule():
    history = [
        "  Note to players Reds: Paris has fallen. (The die showed 2.)",
        "Round: 2",
        "  Note to players Reds: Paris has fallen. (The die showed 3 or 4.)",
        "  Note to players Reds: Aid arrives (by sea)",
    ]
    assert rules_fired(history) == {"Paris has fallen.": (1, 2), "Aid arrives (by sea)": (2,)}


def test_land_brings_no_income_to_a_player_who_never_collects_any(duel, edit_duel):
    start = GamePosition({"Redland": "Reds", "Blueland": "Blues"}, {})
    assert lineup_of(duel).incomes(start)["Reds"] > 0
    edit_duel("delegate.EndTurnDelegate", "delegate.NoPUEndTurnDelegate")
    assert lineup_of(duel).incomes(start)["Reds"] == 0


def test_the_round_after_the_last_one_played_is_not_counted():
    history = [
        "Round: 1",
        "  Note to players Reds: Mud",
        "Round: 2",
        "  Note to players Reds: Snow",
    ]
    assert rules_fired(up_to_round(history, 1)) == {"Mud": (1,)}
