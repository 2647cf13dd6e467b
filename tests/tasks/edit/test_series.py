"""Seeded series of edits, as a user might make them, on files as users save them."""

import shutil
from contextlib import suppress
from random import Random

import pytest
from support.paths import IBERIA, ISLANDS
from support.studio import files_of

from generator import InputError, starting_forces
from generator.board.layouts import lay_out_despite_faults
from generator.studio.views import viewer_for
from generator.tasks.edit import drawn_edits as drawn
from generator.tasks.edit import force_edits as forces
from generator.tasks.edit.editor import Editor
from generator.tasks.edit.setting_edits import Add, Put, RenameEntry, Reset
from generator.tasks.edit.snapshot import revision_of, snapshot_of
from generator.tasks.edit.territory_edits import MergeTerritories, RenameTerritory

SAVED_AS = [
    lambda text: text.encode(),
    lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    lambda text: text.replace("\n", "\r\n").rstrip().encode("utf-16"),
]
WORLD_VARIANT = {
    "scenario.toml": 'format = 1\nextends = "world_1939"  # the parent\n\n[income]\nPoland = 4\n',
    "forces.csv": "# Gr\u00f6\u00dfer\nnation;territory;action;Inf\nGermany;Germany;add;2\n",
}


def board_of(snapshot):
    return lay_out_despite_faults(snapshot.regions, lambda *_: None).board


def random_edit(dice, folder, shapes_board):
    snapshot = snapshot_of(folder)
    scenario, pick, number = snapshot.reading.scenario, dice.choice, dice.randint(1, 20)
    nation, land = pick([*scenario.nations]), [*scenario.owners]
    area, other, unit = pick(land), pick(land), pick([*scenario.settings.units])
    row, name = pick(scenario.table), pick(["New", "S\u00e3o", "St."]) + f" {number}"
    present = pick([*row.units] or [unit])
    edits = [
        forces.SetUnits(row.nation, row.territory, present, dice.randint(0, 9)),
        forces.SetUnits(scenario.owners[area].name, area, unit, 2),
        forces.MoveStack(row.nation, present, row.territory, area),
        forces.SetForces([forces.TypedRow(row.nation, row.territory, {"Inf": 3})], number < 6),
        forces.SetOwner(area, nation),
        Put(keys=("income", area), value=dice.randint(0, 9)),
        Put(keys=("weights", "multiplier"), value=number / 2),
        Put(keys=("weights", "quality", nation, "ground"), value=pick([0.5, 1, 1.5])),
        Put(keys=("weights", "spread"), value="fronts"),
        Put(keys=("units", unit, "cost"), value=number),
        Put(keys=("nations", nation, "colour"), value="#123456"),
        Put(keys=("description",), value=f'{name} "quoted"\nand \\ more'),
        Put(keys=("rules", "recruiting")),
        Reset(keys=pick([("weights", "multiplier"), ("income", area)])),
        Add(area, keys=(pick(["events", "victory", "terrain"]), name)),
        Add(keys=("units", f"guard{number}")),
        Add(area, keys=("nations", f"Land {number}")),
        RenameEntry(f"Realm {number}", keys=("nations", nation)),
        RenameEntry(f"troop{number}", keys=("units", unit)),
    ]
    if not shapes_board:
        return pick(edits)
    x, y = board_of(snapshot).by_name[area].centre
    sea, line = pick([*snapshot.regions.seas]), pick([*snapshot.regions.tables.sea_lines])
    return pick(
        [
            *dice.sample(edits, 5),
            RenameTerritory(pick([area, sea]), f"Place {number}"),
            MergeTerritories(area, other),
            drawn.SplitTerritory(area, [(x, y - 40), (x + 5, y + 40)], f"Part {number}"),
            drawn.MoveLabel(area, (x, y + 10)),
            drawn.MoveSeaPoint(line, 1, (dice.uniform(0, 1400), dice.uniform(0, 900)), True),
            drawn.AddStrait((area, other)),
            forces.SetOwner(area, None),
        ]
    )


def assert_totals_are_those_of_forces(folder):
    rows, snapshot = starting_forces(folder).rows, snapshot_of(folder)
    position = viewer_for(snapshot).position(snapshot, board_of(snapshot))
    for nation in position.nations:
        assert nation.value == sum(row.value for row in rows if row.nation == nation.name)
    assert sum(camp.value for camp in position.camps) == sum(row.value for row in rows) > 0
    shown = {(row.nation, row.territory): dict(row.placed) for row in position.rows if row.placed}
    assert shown == {(row.nation, row.territory): dict(row.units) for row in rows if row.units}


def play_series(folder, seed, length, shapes_board=False):
    """An edit that brings a fault is undone at once, as the studio advises."""
    dice, editor = Random(seed), Editor(folder)
    for file in (*folder.glob("*.toml"), *folder.glob("*.csv")):
        file.write_bytes(dice.choice(SAVED_AS)(file.read_text("utf-8")))
    stages = [files_of(folder)]
    for _ in range(length):
        with suppress(InputError):
            editor.apply(random_edit(dice, folder, shapes_board), revision_of(folder))
        if len(editor.done) == len(stages):
            try:
                assert_totals_are_those_of_forces(folder)
                stages.append(files_of(folder))
            except InputError:
                editor.undo()
        assert files_of(folder) == stages[-1]
    assert len(stages) > length / 4
    for stage in reversed(stages[:-1]):
        editor.undo()
        assert files_of(folder) == stage
    for stage in stages[1:]:
        editor.redo()
        assert files_of(folder) == stage


@pytest.mark.parametrize("seed", range(6))
def test_edits_of_a_whole_scenario_are_undone_byte_for_byte(tmp_path, seed):
    play_series(shutil.copytree(ISLANDS, tmp_path / "mine"), seed, 20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_edits_of_a_variant_are_undone_byte_for_byte(tmp_path, seed):
    for name, text in WORLD_VARIANT.items():
        (tmp_path / name).write_text(text, "utf-8")
    play_series(tmp_path, seed, 12)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_edits_of_a_board_are_undone_byte_for_byte(tmp_path, seed):
    folder = shutil.copytree(IBERIA, tmp_path / "mine")
    play_series(folder, seed, 12, shapes_board=True)
