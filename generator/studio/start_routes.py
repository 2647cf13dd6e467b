"""The routes that need no open scenario: the list, new maps, jobs and the way out."""

from pathlib import Path

from msgspec import Struct
from starlette.responses import FileResponse, Response

import generator
from generator.scenario.boards.history import years
from generator.studio import work
from generator.studio.jobs import Job
from generator.studio.library import StillPainting
from generator.studio.replies import NO_SUCH_SCENARIO, Call, Missing, route
from generator.tasks.draft.request import FEWEST_AREAS, MOST_AREAS, read_request


class NewVariant(Struct):
    title: str
    parent: str


class NewDraft(Struct):
    title: str
    region: tuple[float, float, float, float]
    year: int
    areas: int | None = None
    seed: int = 1


def scenarios(call: Call) -> object:
    library = call.studio.library
    return {"folder": str(library.working_folder), "cards": library.cards()}


def picture(call: Call) -> Response:
    try:
        jpeg = call.studio.library.picture(_folder(call, call.given["key"]))
    except StillPainting:
        return Response(status_code=202)
    return Response(jpeg, media_type="image/jpeg") if jpeg else Response(status_code=204)


def new_variant(call: Call) -> object:
    wanted, library = call.read(NewVariant), call.studio.library
    folder = generator.new_variant(
        library.new_folder(wanted.title.strip()), _folder(call, wanted.parent)
    )
    work.give_title(folder, wanted.title.strip())
    return {"key": library.key_of(folder)}


def world(_call: Call) -> object:
    from generator.studio.views.geography import world_rings

    return {"rings": world_rings(), "years": years(), "areas": (FEWEST_AREAS, MOST_AREAS)}


def new_draft(call: Call) -> object:
    wanted = call.read(NewDraft)
    title, terms = wanted.title.strip(), (wanted.region, wanted.year, wanted.areas, wanted.seed)
    folder = call.studio.library.new_folder(title)
    read_request(*terms)
    job = call.studio.keep(Job(work.draft, folder, title, *terms))
    return {"key": f"own.{folder.name}", "job": job.view}


def job(call: Call) -> object:
    return _job(call).view


def stop(call: Call) -> object:
    _job(call).stop()
    return _job(call).view


def download(call: Call) -> Response:
    """Never shown as a page: a stranger's scenario may bring its own templates, and so scripts."""
    file = (_job(call).view.result or {}).get("files", {}).get(call.given["kind"])
    if not (file and Path(file).is_file()):
        raise Missing("That file is gone. Make it again.")
    return FileResponse(file, media_type="application/octet-stream", filename=Path(file).name)


def quit(call: Call) -> None:
    call.studio.quitting.set()


def _folder(call: Call, key: str) -> Path:
    if folder := call.studio.library.folders().get(key):
        return folder
    raise Missing(NO_SUCH_SCENARIO)


def _job(call: Call) -> Job:
    if found := call.studio.jobs.get(call.given["id"]):
        return found
    raise Missing("There is no such job.")


ROUTES = [
    route("GET", "/api/scenarios", scenarios),
    route("GET", "/api/scenarios/{key}/picture", picture),
    route("POST", "/api/variants", new_variant),
    route("GET", "/api/world", world),
    route("POST", "/api/drafts", new_draft),
    route("GET", "/api/jobs/{id}", job),
    route("POST", "/api/jobs/{id}/stop", stop),
    route("GET", "/api/jobs/{id}/files/{kind}", download),
    route("POST", "/api/quit", quit),
]
