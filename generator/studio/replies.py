"""Turns a plain function into a route, and whatever it raises into an answer for the page."""

import traceback
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any, NamedTuple, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from generator.base.diagnostics import InputError
from generator.studio.session import Session
from generator.studio.studio import Studio
from generator.studio.views.faults import fault_view
from generator.tasks.edit.editor import NeedsVariant
from generator.tasks.edit.working_copy import NeedsCsv

Body = TypeVar("Body")
FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}
NO_SUCH_SCENARIO = "There is no such scenario. It may have been moved or renamed."


class Missing(Exception):
    """Its text says what."""


class Call(NamedTuple):
    studio: Studio
    given: Mapping[str, str]
    """The parts of its path and of its query."""
    body: bytes

    def read(self, kind: type[Body]) -> Body:
        return msgspec.json.decode(self.body, type=kind)

    @property
    def session(self) -> Session:
        try:
            return self.studio.session(self.given["key"])
        except KeyError:
            raise Missing(NO_SUCH_SCENARIO) from None


def route(method: str, path: str, answer: Callable[[Call], object]) -> Route:
    async def endpoint(request: Request) -> Response:
        studio: Studio = request.app.state.studio
        studio.last_heard = monotonic()
        call = Call(studio, {**request.query_params, **request.path_params}, await request.body())
        return await run_in_threadpool(_reply, answer, call)

    return Route(path, endpoint, methods=[method])


def as_json(content: Any, status: int = 200) -> Response:
    encoded = content if isinstance(content, bytes) else msgspec.json.encode(content)
    return Response(encoded, status, media_type="application/json")


def _reply(answer: Callable[[Call], object], call: Call) -> Response:
    try:
        result = answer(call)
        return result if isinstance(result, Response) else as_json(result)
    except InputError as error:
        return as_json({"faults": list(map(fault_view, error.diagnostics))}, 422)
    except NeedsVariant:
        return as_json({"needs": "variant"}, 409)
    except NeedsCsv as workbook:
        return as_json({"needs": "csv", "message": str(workbook)}, 409)
    except Missing as missing:
        return as_json({"message": str(missing)}, 404)
    except msgspec.DecodeError as wrong:
        return as_json({"message": f"That cannot be done: {wrong}"}, 400)
    except Exception:
        message = (
            "Something went wrong in the studio itself. Your files are as they were last saved."
        )
        return as_json({"message": message, "crash": traceback.format_exc()}, 500)
