"""Redeployed maps play in the engine."""

import shutil

import pytest
from support.applying import FULL_SET_UP, applied_to_small_map
from support.real_maps import REAL_MAPS, needs_real_maps

from generator.tasks.apply.api import apply
from generator.triplea.engine import EngineProcess


@pytest.fixture(scope="module")
def process(engine):
    with EngineProcess(engine) as process:
        yield process


def play_a_round(process, applied, options=None):
    shutil.copy(applied.zip, process.maps_dir)
    earlier_errors = process.error_output()
    ai = dict.fromkeys(applied.nations, "easy")
    game = process.new_game(applied.id, applied.game, ai=ai, options=options)
    start = game.state()
    assert game.centres()
    game.play_rounds(1)
    assert game.state().round == 2
    assert game.state().stacks != start.stacks
    assert process.error_output() == earlier_errors


def test_a_redeployed_map_plays(process, tmp_path):
    play_a_round(process, applied_to_small_map(tmp_path, FULL_SET_UP))


@needs_real_maps
@pytest.mark.parametrize("name", ["world_war_ii_revised", "world_war_ii_v3"])
def test_a_redeployed_published_map_plays(process, tmp_path, name):
    # One side of v3 starts a single city short of this victory, which the easy AI may give away.
    play_a_round(process, apply(REAL_MAPS / name, tmp_path), {"Projection of Power": False})
