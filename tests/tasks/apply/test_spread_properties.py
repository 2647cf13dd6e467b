"""On any set-up and with any weights, the spreads that follow a map hold to the method's totals."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.applying import COSTS, GROUND, SEA, STRENGTHS, unit_option
from support.small_map import GAME, before, edited, placement

from generator.base.diagnostics import Faults
from generator.scenario.strategic.strengths import read_strengths
from generator.tasks.apply.game_view import GameView
from generator.tasks.apply.host_spread import deploy_as_host
from generator.tasks.apply.matching import match
from generator.tasks.apply.redeployment import stacks_of
from generator.tasks.apply.weighting import read_spread, read_weights
from generator.triplea.read.game import GameXml
from generator.triplea.read.package import Package

LAND = {"P": ("A", "Mid", "Isle"), "Q": ("B",)}
WATERS = {"P": "West Sea Zone", "Q": "East Sea Zone"}
INCOME = 40


@st.composite
def set_ups(draw):
    """Each player has an army that is worth following; ships may carry what they can hold."""
    found = Counter()
    for player, sea in WATERS.items():
        found[player, LAND[player][0], "infantry"] = 4
        for area in LAND[player]:
            for unit in (*GROUND, "fighter"):
                found[player, area, unit] += draw(st.sampled_from([0, 0, 1, 2, 5, 12]))
        for ship, cargo in (("transport", "infantry"), ("battleship", "fighter")):
            ships = found[player, sea, ship] = draw(st.integers(0, 3))
            found[player, sea, cargo] = draw(st.integers(0, 2 * ships))
    return +found


weights = st.fixed_dictionaries(
    {
        "weights.multiplier": st.integers(0, 600).map(lambda tenths: tenths / 10),
        "weights.split.ground": st.integers(1, 60),
        "weights.split.sea": st.integers(1, 60),
        "weights.split.air": st.integers(1, 60),
        "weights.quality.P.ground": st.sampled_from([0.5, 1, 3]),
    },
    optional={"weights.mix.armour": st.sampled_from([0.2, 4])},
)
spreads = st.sampled_from(["table", "fronts"])


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    file = tmp_path_factory.mktemp("strengths") / "table.csv"
    file.write_text(STRENGTHS, encoding="utf-8")
    strengths = read_strengths(str(file))
    files = edited(
        before("</ownerInitialize>", '<territoryOwner territory="Isle" owner="P"/>'),
        unit_option("battleship", "carrierCapacity", 2),
        unit_option("fighter", "carrierCost", 1),
    )
    empty = re.sub(rb"<unitPlacement .*", b"", files[GAME])

    def deployed(set_up, chosen, *edits):
        game = {GAME: empty}
        for edit in (*(placement(u, area, p, n) for (p, area, u), n in set_up.items()), *edits):
            edit(game)
        view, faults = GameView(GameXml(Package.in_memory(game), GAME)), Faults()
        matching = match(view, strengths, read_spread(chosen), None, faults)
        plan = deploy_as_host(
            view, matching, strengths, read_weights(chosen, matching, strengths, faults)
        )
        return plan.stacks + stacks_of(plan.kept)

    return deployed


def target(player, chosen):
    """The formula afresh: in the table, the two players are equally strong in every class."""
    ground, sea, air = (chosen[f"weights.split.{name}"] for name in ("ground", "sea", "air"))
    quality = Fraction(chosen["weights.quality.P.ground"]) if player == "P" else 1
    pool = INCOME * Fraction(str(chosen["weights.multiplier"])) / (ground + sea + air)
    return pool * (ground * quality + sea + air) / 2


def by_area(found, player, sizes):
    areas = Counter()
    for (owner, area, unit), count in found.items():
        if owner == player:
            areas[area] += sizes.get(unit, 0) * count
    return +areas


def types(found, player):
    return {unit for owner, _, unit in found if owner == player}


@settings(max_examples=100)
@given(set_ups(), weights, spreads)
def test_each_player_gets_the_methods_value_and_no_land_is_left_empty(
    deployed, set_up, chosen, spread
):
    found = deployed(set_up, chosen | {"weights.spread": spread})
    for player, sea in WATERS.items():
        held = by_area(set_up, player, COSTS).keys() - {sea}
        values, due = by_area(found, player, COSTS), target(player, chosen)
        assert held <= values.keys() <= {*LAND[player], sea}
        assert values.total() == pytest.approx(max(due, 3 * len(held)), abs=COSTS["infantry"])
        if due >= COSTS["fighter"] * len(held) + sum(COSTS.values()):
            assert types(set_up, player) <= types(found, player)
        assert found[player, sea, "fighter"] <= 2 * found[player, sea, "battleship"]
        assert found[player, sea, "infantry"] <= 2 * found[player, sea, "transport"]
        assert not found[player, sea, "tank"]
        assert not any(found[player, area, ship] for area in LAND[player] for ship in SEA)


@given(set_ups(), weights)
def test_the_largest_stack_grows_by_ten_points_at_most(deployed, set_up, chosen):
    # In an army of under ten, one unit is more than ten points.
    large = {"weights.multiplier": 25 + chosen["weights.multiplier"], "weights.split.ground": 60}
    ashore = Counter({key: n for key, n in set_up.items() if key[1] in LAND[key[0]]})
    found = deployed(ashore, chosen | large)
    for sizes in (dict.fromkeys(GROUND, 1), {unit: COSTS[unit] for unit in GROUND}):
        old, new = (by_area(side, "P", sizes) for side in (ashore, found))
        assert max(new.values()) / new.total() <= max(old.values()) / old.total() + 0.1


@given(set_ups(), weights, spreads, st.integers(1, 8))
def test_a_stacking_limit_holds_and_costs_no_value(deployed, set_up, chosen, spread, most):
    limit = unit_option("tank", "placementLimit", f"{most}:owned")
    found = deployed(set_up, chosen | {"weights.spread": spread}, limit)
    assert all(n <= max(most, set_up[key]) for key, n in found.items() if key[2] == "tank")
    for player in LAND:
        if (due := target(player, chosen)) > 9:
            assert by_area(found, player, COSTS).total() == pytest.approx(due, abs=3)
