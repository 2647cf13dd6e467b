"""Who may call the studio, what it may write, and that no saved change is lost."""

import socket
import sys
from urllib.parse import quote

import psutil
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from support.studio import Desk, RunningStudio, files_of, settings_of

from generator.cli import main
from generator.studio.guards import MAX_REQUEST_BYTES

pytestmark = pytest.mark.slow

MINE = "scenarios/own.mine"
RICHER = {"do": "Put", "keys": ["income", "Spain"], "value": 5}


def request_for(studio, edit):
    return {"edit": edit, "revision": studio.get(f"{MINE}/state")["revision"]}


def test_it_listens_on_loopback_under_a_token_of_its_own(studio):
    sockets = psutil.Process(studio.process.pid).net_connections()
    assert [s.laddr.ip for s in sockets if s.status == "LISTEN"] == ["127.0.0.1"]
    with RunningStudio(studio.folder, studio.home) as second:
        assert len(second.url.path) > 30
        assert second.request("GET", studio.url.path).status == 403
    policy = studio.request("GET", "").getheader("Content-Security-Policy")
    assert "default-src 'none'; script-src 'self';" in policy


def test_a_request_without_the_token_or_from_elsewhere_is_refused(studio, mine):
    before, body, path = files_of(mine), request_for(studio, RICHER), f"api/{MINE}/edit"
    for where, headers in [
        (f"/{path}", {}),
        (f"{studio.url.path[:-2]}/{path}", {}),
        (path, {"Host": f"example.com:{studio.url.port}"}),
        (path, {"Origin": "http://example.com"}),
        (path, {"Origin": "http://127.0.0.1:1"}),
        (path, {"Origin": "null"}),
    ]:
        assert studio.request("POST", where, body, headers).status == 403, (where, headers)
    assert files_of(mine) == before
    own = {"Origin": f"http://{studio.url.netloc}"}
    assert studio.request("POST", path, body, own).status == 200
    assert files_of(mine) != before


def test_an_upload_has_a_limit(studio):
    claim = {"Content-Length": str(MAX_REQUEST_BYTES + 1)}
    assert studio.request("POST", f"api/{MINE}/set-up", None, claim).status == 413
    assert studio.request("POST", f"api/{MINE}/set-up", bytes(range(256))).status == 422


def test_nothing_outside_its_folders_is_read_or_written(studio, tmp_path):
    (outside := tmp_path / "private.toml").write_text("secret = 1")
    for name in ("../../private.toml", str(outside)):
        for path in (
            f"api/{MINE}/files/{quote(name, safe='')}",
            f"api/scenarios/{quote(name, safe='')}/state",
        ):
            assert studio.request("GET", path).status == 404
        rewrite = {"do": "Rewrite", "file": name, "text": "", "digest": ""}
        assert "has no text file" in str(
            studio.post(f"{MINE}/edit", **request_for(studio, rewrite))
        )
    assert studio.post("variants", title="../../out", parent="own.mine") == {"key": "own.out"}
    assert outside.read_text() == "secret = 1"
    assert {entry.name for entry in tmp_path.iterdir()} <= {"work", "home", "private.toml"}


def test_a_strangers_names_and_notes_stay_text(desk, mine):
    markup, file = (
        "<img src=x onerror=document.title=1><script>document.title=1</script>",
        mine / "scenario.toml",
    )
    text = file.read_text().replace('"Iberia"', f'"Iberia"\ndescription = "{markup}"')
    file.write_text(
        text.replace("east =", f'"{markup}" =').replace('["Spain"] }', f'["{markup}"] }}')
    )
    desk.go()
    expect(desk.page.get_by_role("article", name="Iberia")).to_contain_text(markup)
    desk.open("own.mine")
    desk.tab("Goals")
    expect(desk.panel).to_contain_text(markup)
    expect(desk.page.locator(".drawer")).to_contain_text("<img src=x")
    assert desk.page.locator('#page script, img[src="x"]').count() == 0


def test_edits_from_another_program_or_tab_are_shown_and_never_overwritten(
    desk, browser, studio, mine
):
    stale, file = request_for(studio, RICHER), mine / "forces.csv"
    other = Desk(browser, studio)
    for tab in (desk, other):
        tab.open("own.mine")
        tab.find("Spain")
    desk.press("One more infantry")
    expect(other.page.get_by_label("Typed infantry")).to_have_value("10")
    other.page.close()
    file.write_text(typed := file.read_text().replace("Spain,10", "Spain,4"))
    expect(desk.page.get_by_label("Typed infantry")).to_have_value("4")

    assert studio.post(f"{MINE}/edit", **stale)["faults"][0]["code"] == "changed-meanwhile"
    desk.page.get_by_role("button", name="Undo").click()
    expect(desk.toast).to_contain_text("Another program has changed this file")
    assert (file.read_text(), "income" in settings_of(mine)) == (typed, False)


def test_a_reload_and_a_killed_server_lose_nothing(desk, studio, mine):
    desk.open("own.mine")
    desk.find("Spain")
    desk.enter(desk.page.get_by_label("Income", exact=True), 7)
    desk.page.reload()
    expect(desk.page.get_by_role("button", name="Undo: Change income")).to_be_enabled()
    desk.settle()
    helpers = psutil.Process(studio.process.pid).children(recursive=True)
    studio.process.kill()
    expect(desk.page.locator("#lost")).to_be_visible()
    assert settings_of(mine)["income"] == {"Spain": 7}
    assert {*files_of(mine)} == {"scenario.toml", "board.toml", "forces.csv"}
    alive = psutil.wait_procs(helpers, timeout=30)[1]
    assert [helper for helper in alive if helper.status() != psutil.STATUS_ZOMBIE] == []


def test_quit_ends_the_server(desk, studio):
    desk.go()
    desk.press("Quit")
    expect(desk.page.locator("#page")).to_contain_text("The studio has closed")
    assert studio.process.wait(60) == 0


def test_a_port_in_use_and_an_unknown_scenario_are_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["studio", "--port", str(port)])
    assert (result.exit_code, f'the port "{port}" is in use' in result.stderr) == (1, True)
    assert "world_1939" in CliRunner().invoke(main, ["studio", "world_1938"]).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it stands in for Windows' PowerShell")
def test_the_shortcut_starts_python_without_a_terminal(tmp_path, monkeypatch):
    (tmp_path / "Desktop").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "only on Windows" in CliRunner().invoke(main, ["studio", "--shortcut"]).stderr
    script = '#!/bin/sh\necho "$STUDIO_PYTHON $STUDIO_ARGUMENTS" > "$STUDIO_LINK"\n'
    (tmp_path / "powershell").write_text(script)
    (tmp_path / "powershell").chmod(0o755)
    result = CliRunner().invoke(main, ["studio", "--shortcut"])
    assert str(tmp_path / "Documents" / "TripleA Studio") in result.output
    link = (tmp_path / "Desktop" / "TripleA Studio.lnk").read_text()
    assert link.endswith("pythonw.exe -m generator.studio.shortcut\n")
