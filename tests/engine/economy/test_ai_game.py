def test_the_ais_play_with_every_feature(start):
    seats = {"Spain": "fast", "Portugal": "fast", "Moors": "easy"}
    game = start(ruleset="v3", options={f"{power} bid": 9 for power in seats}, ai=seats)
    game.arrange("Catalonia", owner="Spain", clear=True)
    game.arrange("Spain", add={"Spain": {"bomber": 1, "armour": 1}})
    before = game.state()
    game.advance_to("spainPurchase")
    after = game.state()
    for power in seats:
        assert sum(after.units(owner=power).values()) > sum(before.units(owner=power).values())
    game.play_rounds(2)
    history, state = "\n".join(game.history()), game.state()
    assert "Spain met a national objective" in history
    assert "Moors collect 8 PUs" in history
    assert state.units(owner="Spain").get("armour", 0) <= 2
    assert "armour" not in state.units(owner="Portugal") | state.units(owner="Moors")
