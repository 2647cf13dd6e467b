"""The routes of an open scenario: what it looks like, its edits, and what is made of it."""

from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp
from typing import Literal

import msgspec
from msgspec import Struct
from starlette.responses import Response

from generator.base.folders import find_file
from generator.base.text import read_text
from generator.scenario.boards.regions_file import RegionsFile
from generator.scenario.flag_notation import MOST_LAYERS, parse_layer
from generator.studio import work
from generator.studio.jobs import Job
from generator.studio.replies import FOR_EVER, Call, Missing, route
from generator.studio.session import Session
from generator.studio.views.board import board_view, sea_lines
from generator.studio.views.forms import forms
from generator.tasks.edit.editor import AnyEdit
from generator.tasks.edit.setting_edits import digest_of


class EditRequest(Struct, rename="camel"):
    edit: AnyEdit
    revision: str
    gesture: str = ""
    may_leave_workbook: bool = False


class JobRequest(Struct):
    kind: Literal["install", "build", "playtest"]
    force: bool = False
    games: int = 10
    rounds: int = 20
    engine: str = ""


def state(call: Call) -> object:
    session = call.session
    session.refresh()
    is_known = call.given.get("after") == str(session.version)
    return Response(status_code=204) if is_known else session.state()


def edit(call: Call) -> bytes:
    wanted, session = call.read(EditRequest), call.session

    def apply() -> None:
        session.editor.apply(*msgspec.structs.astuple(wanted))
        session.sketch(wanted.edit)

    return _after(session, apply)


def undo(call: Call) -> bytes:
    return _after(call.session, call.session.editor.undo)


def redo(call: Call) -> bytes:
    return _after(call.session, call.session.editor.redo)


def start_job(call: Call) -> bytes:
    wanted, studio, session = call.read(JobRequest), call.studio, call.session

    def start() -> None:
        if wanted.kind in session.jobs and session.jobs[wanted.kind].is_running:
            return
        options: tuple[object, ...] = (wanted.force,)
        if wanted.kind == "build":
            options = (Path(mkdtemp(dir=studio.scratch)),)
        elif wanted.kind == "playtest":
            output = studio.library.working_folder / "output"
            options = output, wanted.games, wanted.rounds, wanted.engine.strip(' "') or None
        job = Job(getattr(work, wanted.kind), session.folder, *options, on_change=session.changed)
        session.jobs[wanted.kind] = studio.keep(job)

    return _after(session, start)


def board(call: Call) -> object:
    if news := call.session.board:
        return {"key": news.version, **msgspec.to_builtins(board_view(news.board))}
    raise Missing("The board has not been drawn.")


def art(call: Call) -> object:
    return call.session.art and call.session.art.view


def art_file(call: Call) -> Response:
    painted, version, path = call.session.art, call.given["version"], call.given["path"]
    is_current = painted and version in (painted.view.ground, painted.view.pieces)
    if not (painted and is_current and path.endswith(".png") and path in painted.files):
        return Response(status_code=204)
    return Response(painted.files[path], media_type="image/png", headers=FOR_EVER)


def form_fields(call: Call) -> object:
    snapshot = call.session.glance.snapshot
    return forms(snapshot) if snapshot else None


def lines(call: Call) -> object:
    return sea_lines(_regions(call))


def provinces(call: Call) -> object:
    from generator.studio.views import geography

    return geography.provinces(_regions(call))


def legal(call: Call) -> object:
    from generator.studio.views.campaign import legal_hexes

    return legal_hexes(
        call.session.folder, call.given.get("army", ""), call.given.get("counter", "")
    )


def set_up(call: Call) -> object:
    from generator.studio.views.set_up import read_set_up

    return read_set_up(call.body, call.session.folder)


def file_text(call: Call) -> object:
    session, name = call.session, call.given["name"]
    if name in session.glance.files and (file := find_file(session.folder, name)):
        return {"text": (text := read_text(file)), "digest": digest_of(text)}
    raise Missing("The scenario has no such file.")


def flag(call: Call) -> Response:
    from generator.render.art.flags import large_flag_png

    try:
        layers = tuple(map(parse_layer, call.given.get("layers", "").split(",")[:MOST_LAYERS]))
    except ValueError:
        layers = ()
    return Response(large_flag_png(layers, "#d8d0bf"), media_type="image/png", headers=FOR_EVER)


def _after(session: Session, act: Callable[[], None]) -> bytes:
    with session.lock:
        try:
            act()
        finally:
            session.refresh()
            session.changed()
        return session.state()


def _regions(call: Call) -> RegionsFile:
    snapshot = call.session.glance.snapshot
    if snapshot and snapshot.regions:
        return snapshot.regions
    raise Missing("The board's file has faults. Mend those first.")


_OPEN = "/api/scenarios/{key}"
ROUTES = [
    route("GET", f"{_OPEN}/art/{{version}}/{{path:path}}", art_file),
    route("GET", f"{_OPEN}/state", state),
    route("GET", f"{_OPEN}/board", board),
    route("GET", f"{_OPEN}/art", art),
    route("GET", f"{_OPEN}/forms", form_fields),
    route("GET", f"{_OPEN}/sea-lines", lines),
    route("GET", f"{_OPEN}/provinces", provinces),
    route("GET", f"{_OPEN}/legal", legal),
    route("GET", f"{_OPEN}/files/{{name}}", file_text),
    route("POST", f"{_OPEN}/edit", edit),
    route("POST", f"{_OPEN}/undo", undo),
    route("POST", f"{_OPEN}/redo", redo),
    route("POST", f"{_OPEN}/set-up", set_up),
    route("POST", f"{_OPEN}/jobs", start_job),
    route("GET", "/api/flag", flag),
]
