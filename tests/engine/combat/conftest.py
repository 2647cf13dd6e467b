"""Two small maps with every feature of combat: `all_arms`, and the same under the v3 rules."""

from pathlib import Path

import pytest

import generator


@pytest.fixture
def begin(triplea):
    """Starts a game at a step, and fails the test if the engine complains."""
    known_errors = len(triplea.error_output())

    def begin(map_id, step="spainCombatMove", **seats):
        if not (triplea.maps_dir / map_id).exists():
            generator.install(Path(__file__).parent / map_id, triplea.maps_dir)
        game = triplea.new_game(map_id, **seats)
        # Until then, 1.9 takes a player for the AI, and recruits for it.
        for name in game.steps():
            if name == "spainUserActions" and "ai" not in seats:
                game.advance_to(name)
                for action in game.offered_actions():
                    game.take_action(action)
        game.advance_to(step)
        return game

    yield begin
    assert triplea.error_output()[known_errors:] == ""
