import re

import pytest
from click.testing import CliRunner
from lxml import etree
from support.applying import AIR, GROUND, SEA, STRENGTHS, files_of, stacks, value, xml_of
from support.real_maps import REAL_MAPS, needs_real_maps
from support.small_map import (
    GAME,
    attachment,
    before,
    edited,
    option,
    placement,
    put,
    rename,
    swap,
    written,
)

from generator.base.diagnostics import InputError
from generator.cli import main
from generator.game.strategic.forces.deployment import force_table
from generator.game.strategic.forces.targets import strengths_of
from generator.scenario.strategic.strengths import read_strengths
from generator.tasks.apply.api import apply
from generator.tasks.check.api import check


@pytest.fixture
def run(run):
    """In the capitals, since the small map has too few units for a set-up of its own."""

    def in_capitals(*edits, settings=None, **options):
        return run(*edits, settings={"weights.spread": "capital"} | (settings or {}), **options)

    return in_capitals


def faults(run, *edits, **options):
    with pytest.raises(InputError) as raised:
        run(*edits, **options)
    return [fault.message for fault in raised.value.faults]


def test_the_forces_are_six_turns_of_income_split_by_class(run):
    applied = run()
    assert (applied.income, applied.target, applied.warnings) == (40, 240, ())
    assert value(applied) == applied.value == pytest.approx(240, abs=2)
    for units, target in ((GROUND, 120), (SEA, 60), (AIR, 60)):
        assert value(applied, units) == pytest.approx(target, abs=7)


def test_garrisons_capital_stacks_fleets_and_facilities_stand_in_their_places(run):
    found = stacks(run())
    where = {(owner, territory) for owner, territory, unit in found if unit in SEA}
    assert where == {("P", "West Sea Zone"), ("Q", "East Sea Zone")}
    assert {key: n for key, n in found.items() if key[1] in ("Mid", "Isle")} == {
        ("P", "Mid", "infantry"): 1
    }
    assert {key[:2] for key in found if key[2] in ("tank", "fighter")} == {("P", "A"), ("Q", "B")}
    assert found["P", "A", "factory"] == found["Q", "B", "factory"] == 1


def test_a_victory_city_at_the_front_gets_a_third_of_the_army(run):
    city = before(option("production", 2), option("victoryCity", 1))
    found = stacks(run(city, settings={"weights.multiplier": 60}))
    capital, front = (sum(found["P", area, unit] for unit in GROUND) for area in ("A", "Mid"))
    assert front == pytest.approx(capital / 2, abs=2)
    assert stacks(run(city, swap("Right", "Left")))["P", "Mid", "infantry"] == 1


def test_the_copy_is_a_sound_map_with_its_own_id_and_chart(run, tmp_path):
    applied = run(put("map/objectives.properties", "Small_Game.P;held=Hold it\n"))
    assert (applied.id, applied.game) == ("small_game_gilbert", "Small Game - Gilbert")
    assert [it.code for it in check(applied.zip)] == ["dangling-name", *["too-few-slots"] * 2]
    assert files_of(applied)["map/objectives.properties"].startswith(b"Small_Game_-_Gilbert.P;")
    chart = applied.chart.read_text(encoding="utf-8")
    assert f"<b>{stacks(applied)['P', 'A', 'tank']}</b> tank" in chart
    assert (tmp_path / "small" / GAME).read_bytes() == edited()[GAME]


@pytest.mark.parametrize(
    ("declared", "codec"), [("UTF-8", "utf-8-sig"), ("UTF-16", "utf-16"), ("ISO-8859-1", "latin-1")]
)
def test_the_rest_of_the_xml_stays_byte_for_byte(run, declared, codec):
    files = edited(
        swap("UTF-8", declared),
        swap("The forces", "<unitPlacement/> Thé forces"),
        swap('<unit name="tank"/>', "<unit  name='tank' ></unit>"),
        rename("Mid", "Mid &amp; Côte"),
    )
    text = files[GAME].decode().replace("\n", "\r\n")
    applied = run(files=files | {GAME: text.encode(codec)})

    def rest(xml):
        return re.sub(r' *<unitPlacement unitType="(?!factory).*\r\n', "", xml)

    renamed = text.replace('"small"', f'"{applied.id}"').replace("Small Game", applied.game)
    assert rest(xml_of(applied).decode(codec)) == rest(renamed)
    assert stacks(applied)["P", "Mid & Côte", "infantry"] == 1


@pytest.mark.parametrize("section", ["", "<unitInitialize/>"])
def test_a_map_without_units_or_a_map_name_gets_them(run, section):
    text = re.sub(r"(?s)<unitInitialize>.*</unitInitialize>", section, edited()[GAME].decode())
    text = re.sub(r"(?s)<propertyList>.*</propertyList>", "", text)
    applied = run(put(GAME, text))
    assert value(applied) == applied.value
    assert {it.code for it in check(applied.zip)} <= {"too-few-slots"}


def test_a_player_of_several_nations_gets_their_sum_each_with_its_quality(run):
    big = {"weights.multiplier": 60}
    applied = run(settings=big)
    assert applied.nations == {"P": ("Westland",), "Q": ("Eastland", "Hilland")}
    assert value(applied, GROUND, "Q") == pytest.approx(600, abs=10)
    better = run(settings=big | {"weights.quality.Hilland.ground": 2})
    assert value(better, GROUND, "Q") == pytest.approx(900, abs=10)
    assert value(better, GROUND, "P") == pytest.approx(600, abs=10)


def test_settings_may_use_the_names_of_the_map(run):
    applied = run(settings={"weights.mix.tank": 0, "weights.quality.Q.air": "0"})
    assert value(applied, ["tank"]) == value(applied, AIR, "Q") == 0
    assert value(applied, AIR, "P") == 30


def test_garrisons_come_out_of_the_stronger_armies(run):
    applied = run(strengths=STRENGTHS.replace("Westland,2", "Westland,0"))
    assert value(applied, GROUND, "P") == 6
    assert applied.value == pytest.approx(240, abs=2)


def test_garrisons_stay_however_low_the_weights(run):
    applied = run(settings={"weights.multiplier": 0})
    assert value(applied) == 9
    assert "come to 9, where the method asks for 0" in applied.warnings[0].message


def test_a_landlocked_player_gets_no_ships(run):
    applied = run(swap('<connection t1="B" t2="East Sea Zone"/>', ""))
    assert value(applied, SEA, "Q") == 0
    assert value(applied, SEA, "P") == pytest.approx(60, abs=7)
    assert '"Q" has no sea unit to deploy, or no place for one' in applied.warnings[0].message


def test_enemy_fleets_never_share_a_sea_zone(run):
    found = stacks(run(placement("battleship", "East Sea Zone", "P")))
    assert {owner for owner, sea, _ in found if sea == "East Sea Zone"} == {"P"}


def test_ships_stay_under_cargo_that_stays(run):
    carried = (
        before(option("isFactory", "true"), option("transportCost", 1)),
        placement("factory", "West Sea Zone", "P"),
    )
    applied = run(*carried, settings={"weights.split.sea": 0})
    assert stacks(applied)["P", "West Sea Zone", "transport"] == 1
    assert not [it for it in check(applied.zip) if it.severity == "error"]


def test_an_unmatched_player_keeps_its_forces_and_the_draft_can_match_it(run):
    table = STRENGTHS.replace(",Q", ",")
    unmatched = run(strengths=table)
    assert unmatched.warnings[0].message.startswith('no nation matches the player "Q"')
    assert stacks(unmatched)["Q", "B", "tank"] == 2
    draft = unmatched.mapping.read_text(encoding="utf-8")
    kept = run(strengths=table, mapping=draft)
    assert (kept.income, stacks(kept)["Q", "B", "tank"]) == (20, 2)
    settled = run(strengths=table, mapping=draft.replace('"Q" = []', 'q = "hilland"'))
    assert settled.nations["Q"] == ("Hilland",)


def test_a_map_with_no_matched_player_stops_with_a_draft(run, tmp_path):
    (message,) = faults(run, strengths="nation,ground\nNowhere,1\n")
    assert message.startswith("no player who has land and units with a price stands for a nation")
    assert [file.name for file in (tmp_path / "out").iterdir()] == [
        "small_game_gilbert.mapping.toml"
    ]


def test_the_draft_of_another_spread_is_not_taken_for_an_edited_one(run):
    run(rename("tank", "hussar"), settings={"weights.spread": "table"})
    assert run(rename("tank", "hussar")).warnings == ()


def test_an_edited_draft_is_kept_and_pointed_out(run):
    file = run().mapping
    file.write_text("[players]\n", encoding="utf-8")
    assert "this mapping was not used" in run().warnings[0].message
    assert file.read_text(encoding="utf-8") == "[players]\n"


def test_units_are_matched_by_the_mapping_or_given_a_weight(run):
    assert stacks(run(rename("fighter", "kite")))["P", "A", "kite"] == 3
    applied = run(rename("fighter", "kite"), mapping='[units]\nkite = "Fighter"')
    assert stacks(applied)["P", "A", "kite"] == 3
    assert not stacks(run(rename("tank", "hussar")))["P", "A", "hussar"]
    assert stacks(run(rename("tank", "hussar"), settings={"weights.mix.hussar": 1}))[
        "P", "A", "hussar"
    ]


def test_all_faults_of_the_mapping_and_the_settings_come_in_one_run(run):
    mapping = '[players]\nP = ["Wetland"]\nR = []\n[units]\ntank = "armur"\n'
    settings = {"weights.multiplier": -1, "weights.basis": "published", "victory.count": 1}
    text = "\n".join(faults(run, mapping=mapping, settings=settings))
    for part in (
        'nearest is "Westland"',
        'player "R"',
        'nearest is "armour"',
        '"-1"',
        '"published"',
        '"victory.count"',
    ):
        assert part in text


def test_all_faults_of_a_strengths_table_come_in_one_run(run):
    table = "Nation;Ground;Navy;Joins\nP;1,5;2\nQ;many;;R\np;1,200\n"
    assert [message.partition(";")[0] for message in faults(run, strengths=table)] == [
        'unknown column "Navy"',
        'ground "many" is not a number of 0 or more',
        'unknown nation "R"',
        'the name "p" is already in line 2',
        'ground "1,200" could be thousands or decimals',
    ]


def test_a_game_is_chosen_by_name_and_is_the_only_one_in_the_copy(run):
    second = put("map/games/second.xml", edited(swap("Small Game", "Second Game"))[GAME])
    assert '--game can choose "Second Game"' in run(second).warnings[0].message
    applied = run(second, game="second game", id="mine")
    assert applied.game == "Second Game - mine"
    assert [path for path in files_of(applied) if path.endswith(".xml")] == ["map/games/mine.xml"]
    assert 'the nearest is "Second Game"' in faults(run, second, game="Secund")[0]


def test_the_original_and_other_files_are_never_replaced(run, tmp_path):
    assert "is the id of the original" in faults(run, id="small")[0]
    run().chart.write_text("my own")
    assert "did not write this file" in faults(run)[0]
    assert run(force=True).chart.stat().st_size > 1000


def test_an_error_of_the_original_is_passed_on(run):
    applied = run(attachment("playerAttachment", "R", "Player", "player", option("vps", 1)))
    assert "[undefined-name]" in applied.warnings[0].message


def test_the_command_uses_the_bundled_table_and_gives_the_same_zip_twice(tmp_path):
    host = written(edited(rename('"P"', '"Japan"'), rename('"Q"', '"Soviets"')), tmp_path / "small")
    zips = []
    for _ in range(2):
        result = CliRunner().invoke(main, ["apply", str(host), "-o", str(host / "output")])
        assert result.exit_code == 0
        zips.append((host / "output" / "small_game_gilbert-master.zip").read_bytes())
    assert "Soviets: USSR" in result.stderr
    assert zips[0] == zips[1]


def test_a_lone_xml_is_refused(tmp_path):
    with pytest.raises(InputError, match="give a whole map's folder or zip"):
        apply(written({"game.xml": edited()[GAME]}, tmp_path) / "game.xml", tmp_path)


def test_the_bundled_strengths_are_those_of_the_world_force_table(world_scenario):
    own = strengths_of(force_table(world_scenario).values, world_scenario.settings.baseline)
    nations = read_strengths("1939").nations
    assert nations.keys() - world_scenario.nations.keys() == {"Japan", "China"}
    for name in world_scenario.nations:
        for unit_class, strength in nations[name].strength.items():
            assert strength == pytest.approx(own.get((name, unit_class), 0), abs=0.01)


@needs_real_maps
@pytest.mark.parametrize(
    ("name", "game", "income"),
    [("world_war_ii_revised", "ww2v2", 166), ("world_war_ii_v3", "WW2v3-1941", 178)],
)
def test_a_published_map_gets_six_turns_of_income(tmp_path, name, game, income):
    plain = {"weights.quality.Germany": {"ground": 1, "air": 1}}
    applied = apply(REAL_MAPS / name, tmp_path, game=game, settings=plain)
    root = etree.fromstring(xml_of(applied))
    sold = {it.get("name") for it in root.find(".//productionFrontier[@name='production']")}
    costs = {
        rule.find("result").get("resourceOrUnit"): int(rule.find("cost").get("quantity"))
        for rule in root.iter("productionRule")
        if rule.get("name") in sold
    }
    worth = value(applied, costs.keys() - {"factory", "aaGun"}, costs=costs)
    assert worth == pytest.approx(6 * income, rel=0.02)
    assert not [it for it in check(applied.zip) if it.severity == "error"]


@pytest.mark.parametrize("usual", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("odd", [b"\n", b"\r\n"])
def test_lines_that_end_in_different_ways_give_the_same_game(run, usual, odd):
    files = edited()
    clean = xml_of(run(files=files))
    lines = files[GAME].split(b"\n")
    first = next(index for index, line in enumerate(lines) if b"<unitPlacement" in line)
    files[GAME] = usual.join(lines[: first + 1]) + odd + usual.join(lines[first + 1 :])
    assert xml_of(run(files=files)).split() == clean.split()


def test_an_error_in_the_copy_alone_is_a_failure_and_writes_no_map(run, tmp_path, monkeypatch):
    monkeypatch.setattr("generator.tasks.apply.run.rewritten", lambda *_: b"<game")
    with pytest.raises(InputError, match="xml-syntax"):
        run()
    assert not list((tmp_path / "out").glob("*.zip"))
