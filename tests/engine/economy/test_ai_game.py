import pytest


@pytest.mark.parametrize("ruleset", ["revised", "v3"])
def test_the_ais_play_with_every_feature(start, ruleset):
    seats = {"Spain": "hard", "Portugal": "fast", "Moors": "easy"}
    game = start(ruleset=ruleset, options={f"{power} bid": 9 for power in seats}, ai=seats)
    before = game.state()
    game.advance_to("spainPurchase")
    after = game.state()
    for power in seats:
        assert sum(after.units(owner=power).values()) > sum(before.units(owner=power).values())
    game.play_rounds(3)
    history, state = "\n".join(game.history()), game.state()
    assert "Spain met a national objective" in history
    assert state.units(owner="Spain").get("armour", 0) <= 2
    assert "armour" not in state.units(owner="Portugal") | state.units(owner="Moors")
