"""The spread "capital" gives exactly the forces of the first release.

first_release/applied.json holds a digest of the units that the release placed in each case.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from support.applying import FULL_SET_UP, applied_to_small_map, stacks, third_player
from support.real_maps import REAL_MAPS, needs_real_maps
from support.small_map import before, option, placement, rename, swap

from generator import apply

RELEASED = Path(__file__).parents[2] / "support/first_release/applied.json"
CAPITAL = {"weights.spread": "capital"}
HUSSARS = rename("tank", "hussar")
NON_BUYER = swap('<step name="rPurchase" delegate="purchase" player="Hilland Guards"/>', "")

MAPS = {
    "plain": ((), None),
    "full": ((FULL_SET_UP,), None),
    "city": ((before(option("production", 2), option("victoryCity", 1)),), None),
    "landlocked": ((swap('<connection t1="B" t2="East Sea Zone"/>', ""),), None),
    "unknown unit": ((FULL_SET_UP, HUSSARS), None),
    "mapped unit": ((FULL_SET_UP, HUSSARS), '[units]\nhussar = "infantry"'),
    "shared nation": (
        (third_player("R", "Left"), placement("tank", "Isle", "R")),
        '[players]\nP = "Westland"\nR = "Westland"',
    ),
    "bystander": (
        (
            third_player("Hilland Guards", "None"),
            NON_BUYER,
            placement("tank", "Isle", "Hilland Guards"),
        ),
        None,
    ),
}
WEIGHTS = {
    "usual": {},
    "low": {"weights.multiplier": 0.7},
    "uneven": {"weights.multiplier": 23, "weights.split.sea": 60, "weights.quality.Q.ground": 2},
    "mixed": {"weights.mix.infantry": 0.5, "weights.mix.battleship": 0},
}
PUBLISHED = {"world_war_ii_revised": "ww2v2", "world_war_ii_v3": "WW2v3-1941"}


def digest(applied):
    return sha256(repr(sorted(stacks(applied).items())).encode()).hexdigest()[:16]


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("name", MAPS)
def test_a_small_map_gets_the_forces_of_the_release(tmp_path, name, weights):
    edits, mapping = MAPS[name]
    settings = WEIGHTS[weights] | CAPITAL
    applied = applied_to_small_map(tmp_path, *edits, mapping=mapping, settings=settings)
    assert digest(applied) == json.loads(RELEASED.read_bytes())[f"{name}, {weights}"]


@needs_real_maps
@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_map_gets_the_forces_of_the_release(tmp_path, name):
    applied = apply(REAL_MAPS / name, tmp_path, game=PUBLISHED[name], settings=CAPITAL)
    assert digest(applied) == json.loads(RELEASED.read_bytes())[name]
