"""`weights.strengths`: the formula takes the nations' strengths from a table."""

from pathlib import Path

import pytest
from support.stages import game_of, load_scenario, warnings_of

from generator import InputError
from generator.game.strategic.forces.explanation import explain
from generator.render.reports.force_text import accounts_text

IBERIA = Path(__file__).parents[2] / "engine/iberia"
OWN = 'weights.strengths = "might.csv"\n'
FORMULA = 'weights = { basis = "formula", multiplier = 30, split.ground = 2, split.sea = 1 }\n'
MIGHT = "nation,ground,ground quality,aliases\nSpain,100,,\nLusitania,600,,Portugal\nAtlantis,900,,"


@pytest.fixture
def scenario(variant):
    """Its armies are worth 100 IPC. forces.csv gives Spain 45% of them, and Portugal 25%."""

    def write(table=MIGHT, toml=""):
        variant(FORMULA, name="parent", extends=IBERIA.as_posix())
        folder = variant(OWN + toml, extends="parent")
        (folder / "might.csv").write_text(table, encoding="utf-8")
        return folder

    return write


def targets(folder, settings=None, unit_class="ground"):
    accounts = explain(load_scenario(folder, settings))
    return {each.nation: each.target for each in accounts if each.unit_class == unit_class}


def test_rows_divide_what_their_nations_have_and_the_others_keep_their_share(scenario):
    folder = scenario()
    assert targets(folder) == {"Spain": 10, "Portugal": 60, "Moors": 15, "France": 5, "Cats": 10}
    assert warnings_of(folder) == []
    (army,) = (force for force in game_of(folder).forces if force.territory == "Portugal")
    assert army.units == {"infantry": 20, "factory": 1}


def test_a_class_that_the_table_leaves_out_follows_the_force_table(scenario):
    assert targets(scenario("nation,ground\nMoors,1"), unit_class="sea") == {"Moors": 50}


@pytest.mark.parametrize("line", ['aliases.Atlantis = "Cats"', 'nations.Cats.player = "Atlantis"'])
def test_a_nation_finds_its_row_by_another_of_its_names(scenario, line):
    assert targets(scenario(toml=line))["Cats"] == 45


def test_a_proper_name_counts_before_an_alias(scenario):
    table = "nation,ground,aliases\nCastile,1,Spain\nPortugal,6,Moors\nSpanish,9,"
    found = targets(scenario(table, 'nations.Spain.player = "Spanish"'))
    assert (found["Spain"], found["Portugal"], found["Moors"]) == (10, 60, 15)


@pytest.mark.parametrize(
    ("settings", "target"),
    [({}, 20), ({"weights.quality.Spain.ground": 1}, 10), ({"weights.quality.Spain.sea": 3}, 20)],
)
def test_a_stated_quality_takes_the_place_of_the_tables(scenario, settings, target):
    assert targets(scenario(MIGHT.replace("100,", "100,2")), settings)["Spain"] == target


def test_with_the_published_basis_only_the_explanation_changes():
    plain, settings = game_of("world_1939"), {"weights.strengths": 1914}
    game = game_of("world_1939", settings)
    assert (game.forces, game.warnings) == (plain.forces, plain.warnings)
    accounts = explain(game.scenario)
    formula = {each.nation: each.formula for each in accounts if each.unit_class == "ground"}
    assert formula["Germany"] / formula["USSR"] == pytest.approx(62 * 1.5 / (88.3 * 0.75))
    text = " ".join(accounts_text(game.scenario, accounts).split())
    assert 'from the table "1914". It has no row for Poland, ' in text


@pytest.mark.parametrize(
    ("table", "file", "line", "told"),
    [
        ("nation,ground\nSpain,1\nPortugall,2", "might.csv", 3, 'if it is for "Portugal"'),
        ("nation,ground\nAtlantis,1", "scenario.toml", 3, "a row for none of the nations"),
    ],
)
def test_rows_that_miss_their_nation_are_warned_of(scenario, table, file, line, told):
    (warning,) = game_of(scenario(table)).warnings
    assert (Path(warning.place.file).name, warning.place.line) == (file, line)
    assert told in warning.message


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("1941", "put 1941.csv in the scenario's folder, or choose from 1914, 1939"),
        ("../might.csv", "a file in the scenario's own folder"),
    ],
)
def test_a_table_that_is_not_there_is_refused_at_its_line(variant, name, told):
    with pytest.raises(InputError) as raised:
        load_scenario(variant(f'weights.strengths = "{name}"'))
    (fault,) = raised.value.diagnostics
    assert fault.place.line == 3
    assert told in fault.message


def test_a_fault_in_the_table_is_told_with_those_of_the_scenario(scenario):
    with pytest.raises(InputError) as raised:
        load_scenario(scenario("nation,ground\nSpain,lots", "rules.schedule.Spain = 2"))
    places = {(Path(fault.place.file).name, fault.place.line) for fault in raised.value.diagnostics}
    assert places == {("might.csv", 2), ("scenario.toml", 4)}
