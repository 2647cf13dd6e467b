"""What single edits write."""

import shutil

import pytest
from pydantic import Field
from support.paths import IBERIA
from support.studio import files_of, settings_of

from generator import InputError, starting_forces
from generator.scenario.inheritance import bundled_folders
from generator.scenario.strategic.tables import ScenarioFile
from generator.tasks.edit.board_geometry import shape_of
from generator.tasks.edit.editor import Editor, NeedsVariant
from generator.tasks.edit.fields import fields_of
from generator.tasks.edit.force_edits import SetOwner, SetUnits
from generator.tasks.edit.setting_edits import Add, Put, RenameEntry
from generator.tasks.edit.snapshot import revision_of
from generator.tasks.edit.territory_edits import MergeTerritories, MoveProvince, RenameTerritory
from generator.tasks.passes import compile_game, load


@pytest.fixture
def mine(tmp_path):
    return shutil.copytree(IBERIA, tmp_path / "mine")


def edit(folder, *edits):
    for each in edits:
        Editor(folder).apply(each, revision_of(folder))


def units(folder):
    return {(row.nation, row.territory): row.units for row in starting_forces(folder).rows}


def test_a_table_keeps_its_delimiter_spellings_comments_and_line_ends(mine):
    table = "Nation;Territory;Inf;IC;Tr\r\n# Home\r\nspain;SPAIN;9;1;\r\nCats;Catalonia;2;;\r\n"
    (mine / "forces.csv").write_bytes(table.encode("utf-8-sig"))
    edit(mine, SetUnits("Spain", "Spain", "infantry", 4), SetUnits("France", "France", "Inf", 1))
    changed = table.replace(";9;", ";4;") + "France;France;1;;\r\n"
    assert (mine / "forces.csv").read_bytes() == changed.encode("utf-8-sig")


def test_a_row_that_cannot_be_read_is_not_written_over(mine):
    (mine / "forces.csv").write_text("nation,territory,Inf,IC\nSpain,Spain,#REF!,1\n")
    before = files_of(mine)
    with pytest.raises(InputError, match=r"a fault is mended: .*#REF!"):
        edit(mine, SetUnits("Spain", "Spain", "infantry", 4))
    assert files_of(mine) == before


def test_units_that_cannot_stand_where_they_are_can_be_taken_away(mine):
    (mine / "forces.csv").write_text("nation,territory,Inf,Tr\nSpain,Spain,2,1\n")
    edit(mine, SetUnits("Spain", "Spain", "transport", 0))
    assert units(mine) == {("Spain", "Spain"): {"infantry": 2}}


def test_a_variant_says_only_what_differs(variant):
    folder = variant()
    before = files_of(folder)["scenario.toml"]
    edit(folder, Put(keys=("units", "infantry", "cost"), value=4))
    assert settings_of(folder)["units"] == {"infantry": {"cost": 4}}
    edit(folder, Put(keys=("units", "infantry", "cost"), value=3))
    assert files_of(folder)["scenario.toml"].strip() == before.strip()


def test_a_bundled_scenario_is_never_written():
    with pytest.raises(NeedsVariant):
        edit(bundled_folders()["world_1939"], Put(keys=("name",), value="Mine"))


def test_a_renamed_nation_or_unit_is_followed_everywhere(mine):
    edit(
        mine,
        RenameEntry("Berbers", keys=("nations", "Moors")),
        RenameEntry("galley", keys=("units", "transport")),
    )
    assert not any(b"Moors" in text for text in files_of(mine).values())
    assert units(mine)["Berbers", "Atlantic Sea Zone"] == {"galley": 1}


def test_the_forces_of_a_merged_area_pass_to_the_owner_of_the_whole(mine):
    edit(mine, Put(keys=("rules", "pact")), SetOwner("Catalonia", "Spain"))
    edit(mine, MergeTerritories("Spain", "Portugal"))
    assert units(mine)["Portugal", "Portugal"]["infantry"] == 14


def test_inherited_land_and_seas_are_renamed_and_merged_in_a_variant(mine, variant):
    folder = variant(extends="../mine")
    edit(
        folder,
        RenameTerritory("Portugal", "Lusitania"),
        MergeTerritories("Atlantic Sea Zone", "Mediterranean Sea Zone"),
    )
    assert units(folder)["Portugal", "Lusitania"]["infantry"] == 5
    assert units(folder)["Moors", "Mediterranean Sea Zone"] == {"transport": 1}
    assert load(folder).scenario.victories["east"].holds == ("Lusitania",)
    assert files_of(mine) == files_of(IBERIA)


def test_the_sketch_of_a_moved_province_is_close_to_the_real_border(mine):
    move, before = MoveProvince("Spain", "Zaragoza", "Spain", "Catalonia"), compile_game(load(mine))
    edit(mine, move)
    after = compile_game(load(mine)).game
    sketched = move.sketch(before.game.board, after.scenario.board)
    old, rough, real = (
        shape_of(board.by_name["Catalonia"], board)
        for board in (before.game.board, sketched, after.board)
    )
    assert (rough ^ real).area < 0.2 * (old ^ real).area


@pytest.mark.parametrize("table", ["terrain", "units"])
def test_a_name_that_triplea_cannot_carry_is_refused(mine, table):
    with pytest.raises(InputError, match="cannot carry"):
        edit(mine, Add(keys=(table, "S\u00e3o Jo\u00e3o")))
    assert files_of(mine) == files_of(IBERIA)


def test_every_key_has_a_field_of_its_own_kind_with_help():
    def leaves(field, path):
        for inner in field.fields:
            if inner.kind not in ("table", "entries"):
                yield (*path, inner.key), inner
            yield from leaves(inner.item or inner, (*path, inner.key))

    found = dict(leaves(fields_of(ScenarioFile), ()))
    assert len(found) > 100
    assert [path for path, field in found.items() if field.kind == "toml" or not field.help] == []


def test_a_new_key_gets_a_field_without_new_code():
    class Later(ScenarioFile):
        morale: int = Field(3, ge=1, le=6, description="When armies break")

    field = fields_of(Later).child("morale")
    assert (field.kind, field.label, field.help) == ("number", "Morale", "When armies break")
    assert (field.least, field.most, field.default) == (1, 6, 3)
