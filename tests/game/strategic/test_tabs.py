"""What TripleA's Players and Objectives tabs are given."""

from collections import Counter

import pytest

from generator.tasks.passes import compile_game, load

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["world_1939", "world_1939_poland"])
def game(request):
    return compile_game(load(request.param)).game


def test_the_powers_come_first_and_only_they_are_totalled(game):
    assert [player.name for player in game.players[: len(game.seats)]] == game.seats
    members = Counter(player.alliance for player in game.players)
    totalled = {player.name for player in game.players if members[player.alliance] > 1}
    assert totalled == set(game.seats) - {"Germans"}


def test_victory_leads_the_objectives_and_the_pact_ends_them(game):
    headings = [objective.heading for objective in game.editions[0].rulebook.objectives]
    assert (headings[:3], headings[-1]) == (["Victory"] * 3, "The pact")
