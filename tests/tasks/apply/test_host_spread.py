"""The method sets the totals; the map says what the units are and where they stand."""

from collections import Counter

import pytest
from support.applying import (
    AIR,
    COSTS,
    FULL_SET_UP,
    GROUND,
    SEA,
    STRENGTHS,
    stacks,
    third_player,
    unit_option,
    value,
)
from support.real_maps import REAL_MAPS, needs_real_maps
from support.small_map import attachment, before, option, placement, rename, swap, together

from generator import InputError, apply, check

LARGE = {"weights.multiplier": 60}
LANDS = STRENGTHS.replace("aliases", "aliases,lands").replace(",P\n", ",P,Isle/Far Colony\n")


def warned(applied):
    return "\n".join(warning.message for warning in applied.warnings)


def test_units_stand_where_the_map_has_them_and_in_its_proportions(run):
    applied = run(FULL_SET_UP, settings=LARGE)
    found = stacks(applied)
    assert value(applied, GROUND, "P") == pytest.approx(600, abs=10)
    assert found["P", "Mid", "tank"] == pytest.approx(3 * found["P", "A", "tank"], abs=3)
    assert found["P", "Mid", "infantry"] == pytest.approx(2 * found["P", "A", "infantry"], abs=2)
    assert value(applied, ["tank"], "P") == pytest.approx(600 * 20 / 53, abs=5)
    assert {key[1:] for key in found if key[0] == "P" and key[2] in SEA + AIR} == {
        ("West Sea Zone", "transport"),
        ("Mid", "fighter"),
    }
    assert applied.values == {player: value(applied, player=player) for player in "PQ"}
    assert (applied.original_values, applied.targets) == (
        {"P": 70, "Q": 42},
        {"P": 1200, "Q": 1200},
    )


def test_a_class_that_the_map_withholds_comes_from_the_shop(run):
    assert stacks(run(FULL_SET_UP))["Q", "B", "fighter"] == pytest.approx(3, abs=1)


def test_a_map_without_a_set_up_gets_garrisons_and_a_front(run):
    token = swap('territory="A" quantity="3"', 'territory="A" quantity="0"')
    unloaded = swap('territory="West Sea Zone" quantity="2"', 'territory="Mid" quantity="0"')
    found = stacks(run(token, unloaded, settings=LARGE))
    assert found["P", "Mid", "tank"] > found["P", "A", "tank"] > 0
    assert found["P", "West Sea Zone", "battleship"] > 0


def test_the_fronts_draw_the_same_value_forward(run):
    rear = placement("infantry", "A", "P", 20)
    usual = run(FULL_SET_UP, rear, settings=LARGE)
    before_moving = stacks(usual)
    forward = run(FULL_SET_UP, rear, settings=LARGE | {"Weights": {"Spread": "Fronts"}})
    after = stacks(forward)
    assert forward.values == usual.values
    assert before_moving["P", "Mid", "infantry"] < before_moving["P", "A", "infantry"] / 3
    assert after["P", "Mid", "infantry"] > after["P", "A", "infantry"]


def test_an_unknown_spread_is_refused_with_its_place(run):
    with pytest.raises(InputError, match=r'--set weights.spread.*unknown spread "front"'):
        run(settings={"weights.spread": "front"})


def test_a_unit_of_any_name_follows_the_mix_of_what_it_does(run):
    def hussars(**mix):
        settings = LARGE | {f"weights.mix.{unit}": weight for unit, weight in mix.items()}
        applied = run(FULL_SET_UP, rename("tank", "hussar"), settings=settings)
        return value(applied, ["hussar"], "Q", {"hussar": 5})

    assert hussars() == pytest.approx(600 * 10 / 22, abs=5)
    assert hussars(armour=3) == hussars(hussar=3) == pytest.approx(600 * 30 / 42, abs=5)
    assert hussars(armour=0) == 0


def test_a_mapping_can_still_leave_a_unit_out(run):
    applied = run(FULL_SET_UP, mapping='[units]\ntank = ""')
    assert value(applied, ["tank"]) == 0
    assert value(applied) == pytest.approx(240, abs=6)


def test_a_type_that_the_map_only_sells_is_deployed_when_it_gets_a_weight(run):
    assert value(run(settings=LARGE), ["battleship"], "P") == 0
    asked = run(settings=LARGE | {"weights.mix.battleship": 1})
    assert value(asked, ["battleship"], "P") == pytest.approx(150, abs=20)


def test_a_type_stays_though_its_class_gets_no_share_unless_a_weight_is_0(run):
    table = STRENGTHS.replace("Westland,2,1,1", "Westland,2,1,0")
    applied = run(FULL_SET_UP, strengths=table)
    assert value(applied, AIR, "P") == 10
    assert applied.values["P"] == pytest.approx(90, abs=2)
    assert value(run(FULL_SET_UP, settings={"weights.quality.P.air": 0}), AIR, "P") == 0


def test_a_poor_player_keeps_garrisons_and_a_transport_and_is_told_what_it_lost(run):
    applied = run(FULL_SET_UP, settings={"weights.multiplier": 0.7})
    assert {
        key[1:]: n for key, n in stacks(applied).items() if key[0] == "P" and key[2] in COSTS
    } == {
        ("A", "infantry"): 1,
        ("Mid", "infantry"): 1,
        ("West Sea Zone", "transport"): 1,
    }
    assert '"P" starts with no fighter or tank' in warned(applied)
    nothing = run(FULL_SET_UP, settings={"weights.multiplier": 0})
    assert '"P" come to 6, where the method asks for 0' in warned(nothing)


def test_a_tiny_army_goes_without_the_odd_unit_that_would_pile_it_up(run):
    level = placement("infantry", "Mid", "P", 2)
    only_land = {"weights.split.sea": 0, "weights.split.air": 0}
    for multiplier in (0.4, 0.5, 0.6, 0.7, 0.8):
        applied = run(level, settings={"weights.multiplier": multiplier, **only_land})
        sizes = Counter()
        for (owner, area, unit), count in stacks(applied).items():
            sizes[area] += count * (owner == "P" and unit in GROUND)
        assert max(sizes.values()) / sizes.total() <= 0.6, (multiplier, sizes)


def test_stacking_limits_send_units_elsewhere_and_their_value_to_other_types(run):
    limit = unit_option("tank", "movementLimit", "4:owned")
    applied = run(FULL_SET_UP, limit, settings=LARGE)
    assert {n for key, n in stacks(applied).items() if key[2] == "tank"} == {4}
    assert applied.values == pytest.approx({"P": 1200, "Q": 1200}, abs=3)


def test_a_board_that_is_full_is_reported(run):
    limit = option("placementLimit", "12:total:all")
    applied = run(
        FULL_SET_UP, attachment("playerAttachment", "Q", "Player", "player", limit), settings=LARGE
    )
    assert sum(n for key, n in stacks(applied).items() if key[1] == "B") == 12
    assert f'give "Q" only {applied.values["Q"]}' in warned(applied)


def test_a_limit_on_the_number_owned_holds(run):
    applied = run(FULL_SET_UP, unit_option("tank", "maxBuiltPerPlayer", 3), settings=LARGE)
    assert (value(applied, ["tank"], "P"), value(applied, ["tank"], "Q")) == (20, 15)


def test_no_unit_is_sent_into_terrain_that_it_cannot_enter(run):
    swamp = together(
        before(
            "<gamePlay>",
            '<territoryEffectList><territoryEffect name="swamp"/></territoryEffectList>',
        ),
        before(option("production", 2), option("territoryEffect", "swamp")),
        attachment(
            "territoryEffectAttachment",
            "swamp",
            "TerritoryEffect",
            "territoryEffect",
            option("unitsNotAllowed", "tank"),
        ),
    )
    tanks, fronts = placement("tank", "A", "P", 2), {"weights.spread": "fronts"}
    assert stacks(run(tanks, settings=fronts))["P", "Mid", "tank"] > 0
    assert stacks(run(tanks, swamp, settings=fronts))["P", "Mid", "tank"] == 0


def test_aircraft_and_troops_at_sea_get_no_more_than_their_ships_hold(run):
    carrier = together(
        unit_option("battleship", "carrierCapacity", 2),
        unit_option("fighter", "carrierCost", 1),
        placement("fighter", "East Sea Zone", "Q", 2),
    )
    applied = run(FULL_SET_UP, carrier, settings=LARGE | {"weights.split.sea": 2})
    found = stacks(applied)
    assert (
        found["Q", "East Sea Zone", "fighter"] == 2 * found["Q", "East Sea Zone", "battleship"] > 0
    )
    assert (
        found["P", "West Sea Zone", "infantry"] == 2 * found["P", "West Sea Zone", "transport"] > 0
    )
    assert found["Q", "B", "fighter"] > 20
    assert not [finding for finding in check(applied.zip) if finding.severity == "error"]


def test_huge_weights_are_refused_at_once(run):
    rich = swap(option("production", 18), option("production", 2_000_000_000))
    with pytest.raises(InputError, match="more than the limit of 999"):
        run(FULL_SET_UP, rich, settings=LARGE)


@pytest.mark.parametrize(
    ("name", "edits", "table"),
    [
        ("ColonialWestland", (), STRENGTHS),
        ("Far_Colony", (), LANDS.replace("Isle/", "")),
        ("R", (swap(option("production", 0), option("capital", "R")),), LANDS),
        ("R", (), LANDS),
    ],
    ids=["a word of its name", "a dominion", "its capital", "its land"],
)
def test_a_second_player_of_a_nation_shares_it_as_the_map_does(run, name, edits, table):
    colony = third_player(name, "Left"), placement("infantry", "Isle", name, 5)
    applied = run(*colony, *edits, strengths=table, settings=LARGE)
    assert applied.nations[name] == applied.nations["P"] == ("Westland",)
    assert value(applied, GROUND, name) == pytest.approx(300, abs=5)
    assert applied.targets[name] + applied.targets["P"] == 1200


def test_a_puppet_adds_its_income_and_its_nation_to_its_master(run):
    puppet = together(
        third_player("Hilland", "Left"),
        swap(option("production", 0), option("production", 10)),
        attachment(
            "playerAttachment", "Hilland", "Player", "player", option("giveUnitControl", "P")
        ),
    )
    applied = run(puppet)
    assert applied.nations["P"] == applied.nations["Hilland"] == ("Westland", "Hilland")
    assert (applied.income, applied.targets["P"]) == (50, 187.5)
    assert value(applied, player="Hilland") == 0


def test_an_enemy_shares_no_nation_and_keeps_its_forces_with_a_warning(run):
    rebels = third_player("Free_Westland", "Right"), placement("tank", "Isle", "Free_Westland", 7)
    applied = run(*rebels, strengths=LANDS)
    assert stacks(applied)["Free_Westland", "Isle", "tank"] == 7
    assert 'no nation matches the player "Free_Westland"' in warned(applied)
    assert "no nation" not in warned(run(*rebels, mapping="[players]\nFree_Westland = []"))


def test_a_neutral_takes_the_nation_whose_land_it_holds(run):
    neutral = third_player("R", "Neutrals"), placement("infantry", "Isle", "R")
    applied = run(*neutral, rename("Isle", "Upper Hilland"))
    assert applied.nations == {"P": ("Westland",), "Q": ("Eastland",), "R": ("Hilland",)}


def test_the_chart_compares_by_player_and_by_area(run):
    applied = run(FULL_SET_UP)
    chart, found = applied.chart.read_text(encoding="utf-8"), stacks(applied)
    assert (
        f'<span class="quiet">4 &rarr;</span> <b>{found["Q", "B", "infantry"]}</b> infantry'
        in chart
    )
    in_mid = sum(COSTS[unit] * found["P", "Mid", unit] for unit in COSTS)
    assert chart.index("<title>P in Mid: 43 IPC") < chart.index(f"<title>P in Mid: {in_mid} IPC")
    for worth in (70, applied.values["P"]):
        assert (
            f"</svg><b>{worth}</b>"
            in chart[chart.index('id="comparison"') : chart.index('id="value"')]
        )


@needs_real_maps
def test_a_published_map_keeps_its_cruisers_and_its_garrisons(tmp_path):
    applied = apply(REAL_MAPS / "world_war_ii_v3", tmp_path)
    found = stacks(applied)
    assert found["British", "India", "infantry"] > 0
    assert {owner for owner, _, unit in found if unit == "cruiser"} >= {"Germans", "British"}
    assert applied.values == pytest.approx(applied.targets, abs=3)
