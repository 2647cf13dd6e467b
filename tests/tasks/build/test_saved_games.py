"""An install over a map with which games were saved."""

import re
import shutil

import pytest
from click.testing import CliRunner
from support.paths import ISLANDS
from support.small_map import GAME, edited, put, rename, small_map, swap, written

from generator import install
from generator.cli import main
from generator.tasks.build.earlier_maps import MapSource
from generator.tasks.build.installing import install_files
from generator.triplea.write.archive import zipped

WITHOUT_ISLE = edited(rename("Isle", "Rock"))
MESSAGES = "map/notifications.properties"


@pytest.fixture
def maps(tmp_path):
    (tmp_path / "maps").mkdir()
    return tmp_path / "maps"


def put_in(files, maps):
    _, warnings = install_files("small", files, maps, MapSource("small"), force=True)
    return [warning.message for warning in warnings]


@pytest.mark.parametrize("name", ["small", "small-master.zip"])
def test_the_earlier_map_is_kept_where_the_warning_says(maps, name):
    if name == "small":
        written(small_map(), maps / name)
    else:
        (maps / name).write_bytes(zipped("small", small_map()))
    kept = maps.with_name("maps-replaced") / name
    harm, cure = put_in(WITHOUT_ISLE, maps)
    assert harm.endswith('will not open, as territories are gone: "Isle"')
    assert f'move "{kept}" into "{maps}"' in cure
    assert "--id small_new" in cure

    shutil.rmtree(maps / "small")
    shutil.move(kept, maps)
    assert put_in(small_map(), maps) == []
    assert list(kept.parent.iterdir()) == []


def test_a_kept_map_gives_way_only_to_the_next_that_saves_need(maps):
    kept = maps.with_name("maps-replaced") / "small" / GAME
    for files in (small_map(), WITHOUT_ISLE, WITHOUT_ISLE):
        put_in(files, maps)
    assert kept.read_bytes() == small_map()[GAME]
    put_in(small_map(), maps)
    assert kept.read_bytes() == WITHOUT_ISLE[GAME]
    assert sorted(path.name for path in maps.parent.iterdir()) == ["maps", "maps-replaced"]


@pytest.mark.parametrize("obstacle", ["maps-replaced", "maps-replaced/small/scenario.toml"])
def test_a_map_that_cannot_be_kept_is_still_replaced(maps, obstacle):
    written({obstacle: b"mine"}, maps.parent)
    put_in(small_map(), maps)
    assert "install the earlier map again" in put_in(WITHOUT_ISLE, maps)[-1]
    assert (maps / "small" / GAME).read_bytes() == WITHOUT_ISLE[GAME]
    assert (maps.parent / obstacle).read_bytes() == b"mine"


def test_a_warning_gives_a_few_examples_in_plain_text(maps):
    keys = [f"news{number}" for number in range(5)]
    triggers = "".join(
        f'<attachment javaClass="TriggerAttachment"><option name="notification" value="{key}"/>'
        "</attachment>"
        for key in keys
    )
    texts = "".join(f"{key}=<b>{key}</b> &amp;<br>{'so on ' * 50}\n" for key in keys)
    put_in(
        edited(swap("<attachmentList>", f"<attachmentList>{triggers}"), put(MESSAGES, texts)), maps
    )
    harm, _ = put_in(small_map(), maps)
    assert re.search(r'messages: ("news\d & so on[a-z ]{,48}\.\.\.",? ){3}and 2 more$', harm)


def damaged_zip():
    """Whole but for the packed bytes of map.yml, which is read to tell which map this is."""
    head, name, rest = zipped("small", small_map()).partition(b"small-master/map.yml")
    return head + name + b"\xff" * 8 + rest[8:]


UNREADABLE = {
    "no zip": {"small.zip": b"PK"},
    "a damaged entry": {"small.zip": damaged_zip()},
    "no XML": {f"small/{path}": b"\xff\0" for path in small_map()},
    "two maps": {f"small/{top}/{GAME}": small_map()[GAME] for top in "ab"},
}


@pytest.mark.parametrize("earlier", UNREADABLE)
def test_an_unreadable_map_is_replaced_without_a_word(maps, earlier):
    written(UNREADABLE[earlier], maps)
    assert (
        put_in(edited(rename("Isle", "Rock"), put("map/objectives.properties", "a=b")), maps) == []
    )
    assert [path.name for path in maps.iterdir()] == ["small"]


def test_conditions_in_a_circle_do_not_hide_other_harm(maps):
    held = "conditionAttachmentHeld"
    circle = swap('"directOwnershipTerritories" value="A:Mid"', f'"conditions" value="{held}"')
    line = f"Small_Game.Q;{held}=Hold"
    put_in(edited(circle, put("map/objectives.properties", line)), maps)
    new = edited(rename("Isle", "Rock"), put("map/objectives.properties", f"{line} on"))
    gone, misleading, _ = put_in(new, maps)
    assert gone.endswith('"Isle"')
    assert misleading.endswith('"Hold on"')


@pytest.mark.slow
def test_other_forces_wording_and_art_give_no_warning(maps):
    folder = install(ISLANDS, maps).folder
    for texts in ("notifications", "actionstext", "objectives"):
        file = folder / "map" / f"{texts}.properties"
        file.write_bytes(
            re.sub(rb"(?m)^(?!.*TABLEGROUP)(.*=.*)$", rb"\1 Quite.", file.read_bytes())
        )
    settings = {"weights.multiplier": 9, "nations.Westland.colour": "#123456"}
    assert install(ISLANDS, maps, settings=settings, force=True).warnings == ()


@pytest.mark.slow
def test_a_dropped_victory_is_warned_of_in_python(maps):
    install(ISLANDS, maps, settings={"victory.cape": {"side": "Red", "holds": ["Headland"]}})
    told = [warning.diagnostic for warning in install(ISLANDS, maps).warnings]
    assert {(each.code, each.severity) for each in told} == {("breaks-saves", "warning")}
    assert "can no longer end in these victories" in told[0].message
    assert "Headland" in told[0].names[0]


@pytest.mark.slow
@pytest.mark.parametrize("command", [["install"], ["build", "--install"]])
def test_both_commands_tell_the_harm_and_the_cure_once(maps, monkeypatch, command):
    monkeypatch.chdir(maps.parent)
    install(ISLANDS, maps, settings={"name": "Isles"})
    result = CliRunner().invoke(main, [*command, str(ISLANDS), "--maps-dir", "maps"])
    assert result.exit_code == 0
    assert result.stderr.count('will lose their Objectives tab: "Isles"') == 1
    assert result.stderr.count("--id islands_new") == 1
