"""The weights of the world scenario, as a user sets them."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.stages import game_of, load_scenario

from generator import InputError
from generator.base.diagnostics import Faults
from generator.game.strategic.forces.deployment import deploy, weigh
from generator.game.strategic.forces.explanation import explain
from generator.game.strategic.warnings.compiler import warnings_of
from generator.scenario.strategic.weight_tables import Weights, check_baseline

pytestmark = pytest.mark.slow

CLASSES = ("ground", "sea", "air")
NATIONS = ("Germany", "United Kingdom", "USSR", "Italy", "Greece", "Hungary", "Eire")
UNITS = ("infantry", "artillery", "armour", "fighter", "bomber", "submarine", "battleship")
HEAVY = 'units.heavy = { code = "Hv", class = "ground", cost = 8, move = 1, picture = "armour" }\n'


def hundredths(least, most):
    return st.integers(least * 100, most * 100).map(lambda number: number / 100)


sane_weights = st.fixed_dictionaries(
    {
        "basis": st.sampled_from(["published", "formula"]),
        "multiplier": hundredths(0, 15),
        "split": st.fixed_dictionaries(dict.fromkeys(CLASSES, hundredths(1, 100))),
        "mix": st.dictionaries(st.sampled_from(UNITS), hundredths(0, 6)).filter(
            lambda mix: all(
                any(mix.get(unit, 1) for unit in units) for units in (UNITS[:3], UNITS[3:5])
            )
        ),
        "quality": st.dictionaries(
            st.sampled_from(NATIONS), st.dictionaries(st.sampled_from(CLASSES), hundredths(0, 3))
        ),
    }
)


def with_weights(scenario, data):
    weights = Weights.model_validate(data, context=scenario.vocabulary)
    return replace(scenario, settings=scenario.settings.model_copy(update={"weights": weights}))


def rows(scenario="world_1939", **weights):
    settings = {f"weights.{key.replace('__', '.')}": value for key, value in weights.items()}
    return {(it.nation, it.territory): it.units for it in deploy(load_scenario(scenario, settings))}


def reached(scenario):
    return {(it.nation, it.unit_class): it.reached for it in explain(scenario)}


def test_default_weights_give_the_table_exactly(world_scenario):
    weighed = weigh(world_scenario).rows
    assert [(*key, list(units.items())) for key, units in weighed.items()] == [
        (it.nation, it.territory, list(it.units.items())) for it in world_scenario.table
    ]
    assert (len(weighed), sum(sum(units.values()) for units in weighed.values())) == (69, 204)


def test_only_the_proportions_of_the_split_and_the_mix_count():
    doubled = {"infantry": 4, "artillery": 2, "armour": 2}
    assert rows(split={"ground": 2, "sea": 1, "air": 1}, mix=doubled) == rows()


def test_twice_the_multiplier_doubles_a_stack():
    doubled = rows(multiplier=12)
    assert doubled["Hungary", "Hungary"] == {"infantry": 6, "artillery": 2, "armour": 2}
    assert doubled["Germany", "Austria"] == {"infantry": 1}


def test_one_nations_quality_changes_that_nation_and_class_alone():
    before, after = rows(), rows(quality__Germany__ground=1)
    assert [key for key in before if before[key] != after[key]] == [("Germany", "Germany")]
    weaker = {"infantry": 9, "artillery": 3, "armour": 4}
    assert after["Germany", "Germany"] == before["Germany", "Germany"] | weaker


def test_the_formula_follows_income_and_the_table_does_not(variant):
    richer = variant("income.Egypt = 126")
    assert rows(richer) == rows()
    assert rows(richer, basis="formula") == rows(basis="formula", multiplier=12)


def test_the_explanation_measures_the_table_against_the_formula(world_scenario):
    accounts = explain(world_scenario)
    in_table, by_formula = Counter(), Counter()
    for it in accounts:
        in_table[it.unit_class] += it.table
        bonus = {"ground": 1.5, "air": 1.25}.get(it.unit_class, 1) if it.nation == "Germany" else 1
        by_formula[it.unit_class] += it.formula / bonus
    assert in_table == {"ground": 451, "sea": 408, "air": 318}
    assert dict(by_formula) == pytest.approx({"ground": 375, "sea": 187.5, "air": 187.5})
    assert not any(it.rounding for it in accounts)


def test_a_new_unit_type_is_deployed_once_it_has_a_weight(variant):
    assert rows(variant(HEAVY)) == rows()
    assert rows(variant(HEAVY), mix__heavy=1)["Germany", "Germany"]["heavy"] == 2
    assert rows(variant(HEAVY), basis="formula")["Germany", "Germany"]["heavy"] == 2
    assert rows(variant(HEAVY), basis="formula", mix__heavy=0) == rows(basis="formula")


def test_a_unit_that_cannot_move_stays_as_a_facility_does(variant):
    fort = variant(HEAVY.replace("move = 1", "move = 0"), "nation,territory,Hv\nUSSR,Karelia,3\n")
    for basis in ("published", "formula"):
        weighed = rows(fort, basis=basis, multiplier=20)
        assert [units for units in weighed.values() if "heavy" in units] == [{"heavy": 3}]


def test_a_variants_rows_and_costs_stay_as_written(variant):
    table = "nation,territory,Inf,Hv\nUSSR,Karelia,2,3\n"
    edited = rows(variant(HEAVY + "units.armour.cost = 9", table))
    assert edited == rows() | {("USSR", "Karelia"): {"infantry": 2, "heavy": 3}}


def test_the_baseline_may_name_a_removed_unit_but_not_a_misspelt_one(variant):
    parent = variant(HEAVY + "baseline.mix.heavy = 3", name="parent")
    child = load_scenario(variant("units.heavy = false", extends="parent"))
    assert deploy(child) == deploy(load_scenario(parent))

    faults = Faults()
    misspelt = child.settings.baseline.model_copy(update={"mix": {"heavy": 3, "infantri": 2}})
    check_baseline(misspelt, child.document, child.vocabulary, faults)
    assert [fault.message for fault in faults.error().faults] == [
        'unknown unit "infantri"; the nearest is "infantry"'
    ]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("multiplier = -1", '"-1"'),
        ("multiplier = 1e9", "100"),
        ("multiplier = nan", '"nan"'),
        ("multiplier = true", "should be a number"),
        ('split.sea = "lots"', "should be a number"),
        ("split = { ground = 0, sea = 0, air = 0 }", "at least one"),
        ("mix.infantri = 1", 'the nearest is "infantry"'),
        ("quality.Frence.air = 2", 'the nearest is "France"'),
        ("quality.France.navy = 2", 'unknown key "navy"'),
        ("quality.France.air = 11", "10"),
        ('basis = "formulae"', 'the nearest is "formula"'),
    ],
)
def test_a_bad_weight_is_refused_with_its_line(variant, line, told):
    with pytest.raises(InputError) as refused:
        load_scenario(variant(f"weights.{line}"))
    (fault,) = refused.value.faults
    assert told in fault.message
    assert fault.place.line == 3


def test_a_stack_that_no_force_table_could_hold_is_refused():
    with pytest.raises(InputError, match='limit of 999 infantry in "Germany"'):
        rows(multiplier=100, quality__Germany__ground=10)


@given(sane_weights)
def test_totals_are_within_rounding(world_scenario, weights):
    half_the_dearest = {"ground": 2.5, "sea": 12, "air": 7.5}
    for it in explain(with_weights(world_scenario, weights)):
        assert abs(it.reached - max(it.target, it.garrisons)) <= half_the_dearest[it.unit_class]


@given(sane_weights)
def test_garrisons_facilities_and_waters_stay(world_scenario, weights):
    types = world_scenario.settings.units
    scenario = with_weights(world_scenario, weights)
    weighed = weigh(scenario).rows
    assert weighed == weigh(with_weights(world_scenario, dict(reversed(weights.items())))).rows
    assert list(weighed) == [(it.nation, it.territory) for it in scenario.table]
    for force in scenario.table:
        units = weighed[force.nation, force.territory]
        at_sea = force.territory in scenario.board.seas
        assert all((types[unit].unit_class == "sea") == at_sea for unit in units)
        assert all(units.get(unit) == force.units.get(unit) for unit in ("aaGun", "factory"))
        assert at_sea or units["infantry"] >= 1
        if not at_sea and force.territory != scenario.nations[force.nation].capital:
            assert units == force.units


@pytest.fixture(scope="module")
def board(world_scenario):
    return game_of("world_1939").board


@given(sane_weights)
def test_every_stack_has_a_slot_or_the_build_says_so(world_scenario, board, weights):
    deployment = deploy(with_weights(world_scenario, weights))
    stacks = Counter(force.territory for force in deployment for _ in force.units)
    crowded = {area for area, count in stacks.items() if count > len(board.by_name[area].slots)}
    warnings = warnings_of(world_scenario, board, deployment)
    assert {each.message.split('"')[1] for each in warnings if each.code == "crowded"} == crowded


@given(sane_weights, hundredths(0, 2), st.sampled_from(NATIONS), st.sampled_from(CLASSES))
def test_a_higher_weight_never_lowers_a_value(world_scenario, weights, rise, nation, unit_class):
    before = reached(with_weights(world_scenario, weights))

    def after(**changed):
        return reached(with_weights(world_scenario, weights | changed))

    larger = after(multiplier=weights["multiplier"] + rise)
    assert all(larger[arm] >= before[arm] for arm in before)

    shifted = after(split=weights["split"] | {unit_class: weights["split"][unit_class] + rise})
    assert all(shifted[arm] >= before[arm] for arm in before if arm[1] == unit_class)
    assert all(shifted[arm] <= before[arm] for arm in before if arm[1] != unit_class)

    quality = weights["quality"].get(nation, {})
    raised = quality | {unit_class: quality.get(unit_class, 1) + rise}
    better = after(quality=weights["quality"] | {nation: raised})
    arm = (nation, unit_class)
    assert better.pop(arm, 0) >= before.pop(arm, 0)
    assert better == before


@given(sane_weights, hundredths(0, 3), st.sampled_from(UNITS))
def test_a_higher_mix_never_lowers_a_count(world_scenario, weights, rise, unit):
    mix = weights["mix"] | {unit: weights["mix"].get(unit, 1) + rise}
    before, after = (
        weigh(with_weights(world_scenario, it)).rows for it in (weights, weights | {"mix": mix})
    )
    assert all(after[key].get(unit, 0) >= before[key].get(unit, 0) for key in before)
