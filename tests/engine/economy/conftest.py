from functools import cache
from pathlib import Path

import pytest

from generator import install
from generator.triplea.engine import EngineProcess

SCENARIO = Path(__file__).parent / "iberia_economy"
V3_ADVANCES = ["shipyards", "improved artillery", "mechanised infantry", "paratroopers", "radar"]
MAPS = {
    "revised": {},
    "v3": {
        "ruleset": "v3",
        "rules.technology.known.Spain": V3_ADVANCES,
        "rules.technology.known.Portugal": ["shipyards", "war bonds"],
        "amendments.fleet": {
            "nation": "France",
            "territory": "Mediterranean",
            "at_least": {"transport": 1},
            "reason": "It lies in a convoy zone.",
        },
        "rules.convoys.Atlantic.power": "Spain",
        "rules.convoys.Mediterranean": {"power": "Moors", "ipc": 2},
    },
    "late": {
        "ruleset": "v3",
        "rules.technology.known": {"Spain": ["shipyards"], "Portugal": ["shipyards"]},
        **{f"units.{unit}.from_turn": 2 for unit in ("artillery", "armour", "destroyer")},
        **{f"units.{unit}.from_turn": 3 for unit in ("submarine", "transport")},
    },
    # The AI picks its purchases at random, so the late unit is its only one on land.
    "late_alone": {
        **{f"units.{unit}.buyable": ["Portugal"] for unit in ("infantry", "artillery")},
        "units.armour.buyable": True,
        "units.armour.from_turn": 2,
    },
    "late_plain": {
        "units.armour.buyable": True,
        "units.infantry.prices.Portugal": 3,
        "units.destroyer.prices.Portugal": 12,
        "rules.technology.known.Spain": ["shipyards"],
        "units.armour": {"from_turn": 2, "limit": 99, "cost": 2, "attack": 5, "defence": 5},
    },
}


@pytest.fixture(scope="package")
def own(engine):
    with EngineProcess(engine) as process:
        yield process


@pytest.fixture(scope="package")
def installed(own):
    @cache
    def map_id(ruleset):
        install(SCENARIO, own.maps_dir, settings=MAPS[ruleset], id=f"economy_{ruleset}")
        return f"economy_{ruleset}"

    return map_id


@pytest.fixture
def start(own, installed):
    """Starts a game and plays to a step. Nobody has a bid unless the options say so."""

    def new_game(step=None, ruleset="revised", options=None, **seats):
        options = {"Portugal bid": 0} if options is None else options
        game = own.new_game(installed(ruleset), options=options, **seats)
        if step:
            game.advance_to(step)
        return game

    before = len(own.error_output())
    yield new_game
    assert own.error_output()[before:] == ""
