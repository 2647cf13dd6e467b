"""A drafted scenario plays as it stands."""

import pytest

import generator


@pytest.mark.parametrize(("region", "year"), [("-11,48,12,60", 1914), ("170,-48,-172,-33", 1939)])
def test_the_ai_plays_two_rounds_of_a_draft(engine, request, tmp_path, region, year):
    folder = generator.new_scenario(tmp_path / "mine", region, year=year, areas=20)
    path = request.config.getoption("--engine")
    [game] = generator.playtest(folder, tmp_path, games=1, rounds=2, jobs=1, engine=path).games
    assert game.failure is None
    assert any(values[0] != values[-1] for values in game.value.values())
