import os
import random
import zipfile
from fractions import Fraction

import pytest
from click.testing import CliRunner
from support.stages import load_scenario
from support.workbooks import KINDS, rows_of, save_workbook

from generator import InputError, import_text
from generator.base.bundled import MAPS
from generator.base.diagnostics import Faults
from generator.cli import main
from generator.scenario.order_of_battle.load import read_order_of_battle
from generator.scenario.strategic.strengths import read_strengths

HEADER = ["nation", "territory", "Inf", "Arm"]
AUSTRIA = [HEADER, ["Germany", "Austria", 3, 1]]
every_kind = pytest.mark.parametrize("kind", KINDS)


def austria(folder):
    (force,) = (force for force in load_scenario(folder).table if force.territory == "Austria")
    return force.units


def errors(folder):
    with pytest.raises(InputError) as caught:
        load_scenario(folder)
    return [str(fault).removeprefix(str(folder)).lstrip("/\\") for fault in caught.value.faults]


def bundled_rows(name):
    return rows_of((MAPS / name).read_text(encoding="utf-8"))


@every_kind
def test_a_workbook_serves_as_the_csv_file_does(variant, kind):
    rows = [["My war"], [], [None, *HEADER, "Notes"], [None, "Germany", "Austria", 3, 1.0, "a\nb"]]
    rows += [[None, "Total", None, 3, "#REF!"]]
    folder = variant()
    save_workbook(folder / f"Forces.{kind}", Ideas=[["more", 2]], Army=rows, _Old=[HEADER])
    assert austria(folder) == {"infantry": 3, "armour": 1}
    assert load_scenario(folder).warnings == ()


@every_kind
def test_a_fault_names_the_sheet_and_the_cell(variant, kind):
    rows = [HEADER, ["Germany", "Austira", 1], [], ["Germany", "Austria", 1.125, "x"]]
    rows += [["France", "Syria", 1, "#REF!"], ["#REF!", "Spain", 9]]
    folder = variant()
    save_workbook(folder / f"forces.{kind}", Army=rows)
    assert [error.removeprefix(f'forces.{kind}, sheet "Army", ') for error in errors(folder)] == [
        'cell B2: unknown territory "Austira"; the nearest is "Austria"',
        'cell C4: infantry "1.1250" is not a whole number',
        'cell D4: armour "x" is not a number',
        'cell D5: "#REF!" is a formula that failed; mend it, or type its value',
        'cell A6: "#REF!" is a formula that failed; mend it, or type its value',
    ]


def test_a_formula_without_its_result_is_not_taken_for_zero(variant):
    folder = variant()
    save_workbook(folder / "forces.xlsx", Army=[HEADER, ["Germany", "Austria", "=1+2"]])
    (error,) = errors(folder)
    assert "cell C2: this formula has no result" in error


def test_of_two_sheets_with_a_table_the_one_named_as_the_file_is_read(variant):
    folder = variant()
    save_workbook(folder / "forces.xlsx", Old=[HEADER], Forces=AUSTRIA)
    assert austria(folder) == {"infantry": 3, "armour": 1}
    save_workbook(folder / "forces.xlsx", Old=[HEADER], New=AUSTRIA)
    (error,) = errors(folder)
    assert 'the sheets "Old" and "New" each hold a table' in error


@pytest.mark.parametrize(("age", "codes"), [(-60, []), (60, ["newer-file"])])
def test_the_csv_file_beside_a_workbook_is_read(variant, age, codes):
    folder = variant(forces="nation,territory,Inf\nGermany,Austria,7")
    saved = (folder / "forces.csv").stat().st_mtime + age
    os.utime(save_workbook(folder / "forces.ods", Army=AUSTRIA), (saved, saved))
    assert austria(folder) == {"infantry": 7}
    assert [warning.code for warning in load_scenario(folder).warnings] == codes


def test_two_workbooks_without_a_csv_file_are_refused(variant):
    folder = variant()
    for kind in ("xlsx", "ods"):
        save_workbook(folder / f"forces.{kind}", Army=AUSTRIA)
    (error,) = errors(folder)
    assert '"forces.xlsx" and "forces.ods" could each be the table' in error


def test_a_workbook_of_another_name_is_not_passed_over_in_silence(variant):
    folder = variant()
    save_workbook(folder / "Book1.xlsx", Army=AUSTRIA)
    (folder / "~$Book1.xlsx").touch()
    (warning,) = load_scenario(folder).warnings
    assert (warning.code, warning.place.file) == ("unused-file", str(folder / "Book1.xlsx"))


@every_kind
def test_counters_and_sites_may_be_two_sheets_of_one_workbook(tmp_path, kind):
    counters, sites = (f"orders_of_battle/poland_1939{end}.csv" for end in ("", "_sites"))
    book = tmp_path / f"army.{kind}"
    save_workbook(book, Forts=bundled_rows(sites), Units=bundled_rows(counters))
    faults = Faults()
    read, shipped = (read_order_of_battle(path, faults) for path in (book, MAPS / counters))
    assert list(faults) == []
    assert [site.hexes for site in read.sites] == [site.hexes for site in shipped.sites] != []
    assert [(it.label, it.attack, it.placement) for it in read.counters] == [
        (it.label, it.attack, it.placement) for it in shipped.counters
    ]


@pytest.mark.parametrize("kind", ["csv", *KINDS])
def test_strengths_follow_the_rules_of_every_table(tmp_path, kind):
    text = "Year,1914\nnation,ground,sea,Remarks\nA,1.5E+01,0.125,ok\n#B,1,1\nC,2,-\nTotal,17\n"
    path = tmp_path / f"powers.{kind}"
    path.write_text(text) if kind == "csv" else save_workbook(path, Powers=rows_of(text))
    nations = read_strengths(str(path)).nations
    assert {name: list(nation.strength.values()) for name, nation in nations.items()} == {
        "A": [15, Fraction(1, 8), 0],
        "C": [2, 0, 0],
    }


@every_kind
def test_import_reads_a_sheet_for_each_nation(tmp_path, kind):
    grid = [None, "Area", "Inf", "Sub", "Total"]
    book = save_workbook(
        tmp_path / f"setup.{kind}",
        Germany=[[], grid, [None, "Austria", 3, None, 3], [None, "Danish Sea", None, 2, 2]],
        France=[grid, [None, "Syria", "#REF!", None], [None, "#Algeria", 5], [None, "France", 1]],
    )
    result = CliRunner().invoke(main, ["import", str(book)])
    assert [[cell for cell in row if cell] for row in rows_of(result.stdout)[1:]] == [
        ["Germany", "Austria", 3],
        ["Germany", "Danish Sea Zone", 2],
        ["France", "France", 1],
    ]
    assert 'sheet "France", row 2: error: "#REF!" is a formula that failed' in result.stderr
    assert 'sheet "France", row 3: left out: the comment' in result.stderr


@every_kind
def test_a_damaged_workbook_is_read_or_refused_in_words(variant, kind):
    folder, dice = variant(), random.Random(1)
    book = save_workbook(folder / f"forces.{kind}", Army=AUSTRIA)
    whole, refusals = book.read_bytes(), 0
    for _ in range(15):
        spot = dice.randrange(8, len(whole))
        book.write_bytes(whole[:spot] + dice.choice([b"", b"\xff" * 40 + whole[spot + 40 :]]))
        try:
            load_scenario(folder)
        except InputError as error:
            refusals += "damaged" in str(error)
    assert refusals > 3


def test_a_workbook_past_the_limits_is_refused(variant):
    folder = variant()
    book = save_workbook(folder / "forces.xlsx", Army=[*AUSTRIA, [None] * 600 + ["stray"]])
    assert "cell WC3: a sheet reaches past the limit" in errors(folder)[0]
    with zipfile.ZipFile(book, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("padding", bytes(100_000_001))
    assert "unpacks to more than the limit" in errors(folder)[0]


def test_import_does_not_write_csv_under_the_name_of_a_workbook(tmp_path):
    output = tmp_path / "forces.xlsx"
    result = CliRunner().invoke(main, ["import", "-", "-o", str(output)], input="Malta: 1 Inf")
    assert result.exit_code == 1
    assert 'name the file "forces.csv"' in result.output
    assert not output.exists()


@pytest.mark.parametrize("row", ['Cyprus,1,"', '",1,2'])
def test_import_refuses_a_ditto_mark_in_a_grid(row):
    table = import_text(f"Territory,Inf,Arm\nMalta,1,1\n{row}\n")
    assert [(fault.place.line, fault.message[:12]) for fault in table.faults] == [
        (3, "a ditto mark")
    ]
