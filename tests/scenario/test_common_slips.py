"""What people really do to a scenario either works, or gets a message that names the cure."""

import shutil

import pytest
from support.stages import load_scenario, warnings_of

from generator import InputError, check, diff, list_scenarios, starting_forces
from generator.scenario.order_of_battle.load import ORDERS_OF_BATTLE

POLISH = "world_1939_poland"


def count(folder, nation, unit):
    rows = starting_forces(folder).rows
    return sum(row.units.get(unit, 0) for row in rows if row.nation == nation)


def refusal(scenario, settings=None):
    with pytest.raises(InputError) as caught:
        load_scenario(scenario, settings)
    return str(caught.value)


def test_a_folder_comes_before_the_bundled_scenario_of_its_name(variant, tmp_path, monkeypatch):
    bundled_names = list_scenarios(examples=True)
    variant("name = 'Mine'\nweights.multiplier = 12", name="early_war")
    child = variant(name="child", extends="early_war")
    assert load_scenario(child).settings.weights.multiplier == 12
    monkeypatch.chdir(tmp_path)
    assert load_scenario("early_war").name == "Mine"
    assert list_scenarios(examples=True) == bundled_names


def test_a_variant_may_be_named_like_the_bundled_scenario_that_it_extends(variant):
    assert len(load_scenario(variant(name="world_1939")).folders) == 2


@pytest.mark.parametrize(
    ("inside", "written", "told"),
    [
        (".", "red_dwan", 'the nearest is "red_dawn"'),
        ("red_dawn", "red_dawn", "you are inside the folder"),
        (".", "output/red_dawn-master.zip", "copy it unopened"),
    ],
)
def test_a_scenario_that_is_not_found(variant, tmp_path, monkeypatch, inside, written, told):
    variant(name="red_dawn")
    monkeypatch.chdir(tmp_path / inside)
    assert told in refusal(written)


@pytest.mark.slow
@pytest.mark.parametrize("parent", [POLISH, "poland_1939_hex"])
def test_a_copy_of_an_order_of_battle_is_read_and_keeps_the_sites(variant, parent):
    folder = variant(extends=parent)
    copy = folder / "poland_1939.csv"
    shutil.copy(ORDERS_OF_BATTLE / copy.name, copy)
    assert [it.subject for it in diff(parent, folder) if it.subject != "Name"] == []
    assert warnings_of(folder) == []
    copy.write_text(copy.read_text("utf-8").replace(",XX,5,6,", ",XX,1,1,"), "utf-8")
    assert [it.subject for it in diff(parent, folder) if it.subject != "Name"] != []


@pytest.mark.slow
def test_a_renamed_order_of_battle_is_told_of_its_missing_sites(variant):
    world = variant("armies.poland.order_of_battle = 'mine'", extends=POLISH)
    hexes = variant("armies.Polish.order_of_battle = 'mine'", name="b", extends="poland_1939_hex")
    for folder in (world, hexes):
        shutil.copy(ORDERS_OF_BATTLE / "poland_1939.csv", folder / "mine.csv")
    assert warnings_of(world) == [
        'there is no "mine_sites.csv", so no fort or fortress adds to this army'
    ]
    assert 'needs a capital, in "mine_sites.csv"' in refusal(hexes)


@pytest.mark.parametrize(
    ("name", "meant"),
    [("force.csv", "forces.csv"), ("forces (1).csv", "forces.csv"), ("boards.toml", "board.toml")],
)
def test_a_misnamed_file_is_warned_of_unless_it_is_hidden(variant, name, meant):
    folder = variant()
    (folder / name).touch()
    (warning,) = warnings_of(folder)
    assert f'the nearest is "{meant}"' in warning
    (folder / name).rename(folder / f"_{name}")
    assert warnings_of(folder) == []


@pytest.mark.slow
def test_a_campaign_warns_that_it_reads_no_force_table(variant):
    (finding,) = check(variant(forces="nation,territory\n", extends="poland_1939_hex"))
    assert finding.place.file.endswith("forces.csv")
    assert "orders of battle" in finding.message


@pytest.mark.parametrize(
    ("row", "is_warned"),
    [
        (",Germany,Germany,20,", True),
        (",Germany,Germany,20,0", False),
        (",Germany,Germany,20,1", False),
        ("add,Germany,Germany,20,", False),
        (",Germany,Austria,20,", False),
    ],
)
def test_a_row_that_drops_a_factory_by_the_way_is_warned_of(variant, row, is_warned):
    warnings = warnings_of(variant(forces=f"action,nation,territory,Inf,IC\n{row}\n"))
    assert ["the factory too" in warning for warning in warnings] == [True] * is_warned


def test_a_capital_goes_by_its_city(variant):
    folder = variant(forces="action,nation,territory,Inf\nadd,Germany,Berlin,2\n")
    assert count(folder, "Germany", "infantry") == count("world_1939", "Germany", "infantry") + 2


def test_a_number_can_be_a_name():
    assert load_scenario("world_1939", {"name": "1941"}).name == "1941"


def test_an_army_that_is_removed_takes_its_scale_along():
    assert load_scenario(POLISH, {"armies.poland": False}).settings.armies == {}


@pytest.mark.parametrize(
    ("key", "value", "told"),
    [
        ("multiplier", 8, "write weights.multiplier"),
        ("weights.mix.tanks", 2, 'the nearest is "armour"'),
        ("weights.basis", "xyz", "choose from published, formula"),
        ("weights.quality.Germany", 2, "set one of its keys (ground, sea, air), or false"),
        ("land.Portugal.impassable", False, "write it in a variant's board.toml"),
        (
            "nations.USA",
            False,
            'nation "USA". A change of yours conflicts with the bundled world_1939/',
        ),
        ("units.factory", False, "state the setting anew, or as false"),
    ],
)
def test_a_wrong_setting_is_told_its_cure(key, value, told):
    assert told in refusal("world_1939", {key: value})


@pytest.mark.parametrize(
    ("toml", "told"),
    [
        ("[weights]\nmultiplier = 8\nrules.entry.USSR.turn = 3", "above the first heading"),
        ("weights.multiplier = 8\n[weights]\nbasis = 'formula'", "under this heading"),
        (
            "nations.Poland.territories = ['Poland']\n"
            "nations.Hungary.territories = ['Hungary', 'East Poland']",
            'drop the row with the action "remove"',
        ),
    ],
)
def test_a_wrong_file_is_told_its_cure(variant, toml, told):
    assert told in refusal(variant(toml))


def test_a_typo_in_a_bundled_file_is_told_as_one(variant, monkeypatch):
    edited = variant(forces="nation,territory,Inf\nGermany,Austira,1\n", name="edited")
    monkeypatch.setattr("generator.tasks.passes.MAPS", edited)
    for scenario in (edited, variant(extends="edited")):
        assert refusal(scenario).endswith('"Austira"; the nearest is "Austria"')


def test_an_unknown_country_is_pointed_to_the_command_that_finds_names(variant):
    assert "triplea-gen names" in refusal(variant(board="land.Far.countries = ['Xqzwv']"))
