import csv
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from support.stages import load_scenario

from generator.cli.show import forces
from generator.game.strategic.forces.deployment import deploy
from generator.tasks.show.api import starting_forces

FORMULA = ("--set", "weights.basis=formula")


def run(*arguments):
    result = CliRunner().invoke(forces, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def rows(scenario, settings=None):
    return {(it.nation, it.territory): it.units for it in deploy(load_scenario(scenario, settings))}


def test_the_table_has_totals_for_nations_camps_and_the_world():
    lines = [" ".join(line.split()) for line in run("world_1939").splitlines()]
    assert "Germany 14 5 6 5 2 1 1 1 . . . . 190" in lines
    assert "Danish Sea Zone . . . . . . . 1 . . . . 8" in lines
    assert "Total 102 15 17 19 6 4 6 11 10 8 4 3 1177" in lines
    assert "Allies 70 111 276 102 489" in lines


@pytest.mark.parametrize("options", [(), ("--explain",)])
@pytest.mark.parametrize("multiplier", [6, 100])
def test_text_fits_an_old_console(options, multiplier):
    text = run("world_1939", "--set", f"weights.multiplier={multiplier}", *options)
    assert text.isascii()
    assert max(map(len, text.splitlines())) < 80


def test_too_many_unit_types_for_a_grid_are_listed(variant):
    kind = 'class = "ground", cost = 8, move = 1, picture = "armour"'
    types = "".join(f'units.tank{n} = {{ code = "Type{n}", {kind} }}\n' for n in range(4))
    lines = run(variant(types, "nation,territory,Type2\nGermany,Austria,2\n")).splitlines()
    assert "  Austria: 2 Type2 (value 16)" in lines
    assert max(map(len, lines)) < 80


@pytest.mark.parametrize("settings", [{}, {"weights.basis": "formula"}, {"weights.multiplier": 0}])
def test_the_csv_reads_back_to_the_same_deployment(variant, settings):
    source = variant("", "nation,territory,action\nGermany,Austria,remove\n", name="source")
    options = [f"--set={key}={value}" for key, value in settings.items()]
    assert rows(variant("", run(source, "--format", "csv", *options))) == rows(source, settings)


def test_json_and_the_api_agree():
    data = json.loads(run("world_1939", "--format", "json", "--explain", *FORMULA))
    result = starting_forces("world_1939", settings={"weights.basis": "formula"})
    assert [(it["nation"], it["territory"], it["units"], it["value"]) for it in data["forces"]] == [
        (it.nation, it.territory, it.units, it.value) for it in result.rows
    ]
    assert data["total"]["value"] == sum(it.reached for it in result.accounts)
    assert data["total"]["value"] == sum(it["value"] for it in data["nations"].values())
    assert [it["reached"] for it in data["explanation"]] == [it.reached for it in result.accounts]


def test_the_explanation_gives_target_result_rounding_and_gap():
    lines = [
        " ".join(line.split()) for line in run("world_1939", "--explain", *FORMULA).split("\n")
    ]
    assert "Germany ground 82.1 82 -0.1 92 82.1 +9.9" in lines
    assert "Eire ground 2.7 3 +0.3* 3 2.7 +0.3" in lines
    sheet = csv.DictReader(run("world_1939", "--explain", "--format=csv", *FORMULA).splitlines())
    assert next(sheet)["target"] == "82.08"


def test_no_drawing_library_is_loaded():
    script = (
        "import sys; from generator.cli.show import forces;"
        "forces(['world_1939'], standalone_mode=False);"
        "sys.exit(' '.join({'numpy', 'shapely', 'PIL', 'jinja2', 'rich'} & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
