"""The search, against simulated games. benchmarks/tune.py measures more curves, more closely."""

import numpy as np
import pytest
from support.simulated_game import (
    PLACES,
    SimulatedGames,
    curves,
    s_curve,
    swept,
    true_crossing,
    tuned,
)

from generator.tasks.tune.search import search


@pytest.mark.slow
def test_the_interval_holds_the_truth_with_half_the_games_of_an_even_sweep():
    # The wins go from 10% to 90% within a quarter of the range.
    chance = s_curve(0.35, 17.6)
    runs = tuned(chance, 0.5, games=100, runs=120)
    assert 0.9 <= runs.coverage(0.35) <= 0.99
    assert runs.width < swept(chance, 0.5, games=200, runs=120).width
    assert set(runs.games) == {100}


def test_a_falling_curve_with_a_ceiling_is_met_at_another_target():
    chance = s_curve(0.7, -20, ceiling=0.8)
    runs = tuned(chance, 0.3, games=100, runs=15)
    assert np.median(runs.intervals[:, 1]) == pytest.approx(true_crossing(chance, 0.3), abs=0.015)
    assert set(runs.verdicts) == {"found"}


def test_a_target_out_of_reach_ends_the_search_early():
    runs = tuned(s_curve(1.5, 6), 0.5, games=200, runs=10)
    assert set(runs.verdicts) == {"outside"}
    assert max(runs.games) < 100


@pytest.mark.parametrize(("chance", "games"), [(s_curve(0, 0), 100), (s_curve(0.5, 4), 4)])
def test_no_answer_comes_of_a_key_without_effect_or_of_a_few_games(chance, games):
    assert tuned(chance, 0.5, games, runs=10).verdicts.count("found") <= 1


def test_most_games_are_played_near_the_answer():
    game = SimulatedGames(s_curve(0.8, 25), seed=1)
    search(curves(0.5), game, 100)
    assert game.games[abs(PLACES - 0.8) < 0.15].sum() > 75


def test_every_wave_but_the_last_keeps_a_cluster_busy():
    game, waves = SimulatedGames(s_curve(0.5, 10), seed=1, at_once=16), []
    play = game.play
    game.play = lambda places: (waves.append(len(places)), play(places))
    search(curves(0.5), game, 70)
    assert waves == [16, 16, 16, 16, 6]
