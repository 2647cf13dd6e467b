"""Starts the studio's server on the loopback address, and runs it until it is told to stop."""

import errno
import mimetypes
import secrets
import socket
from importlib.resources import files
from pathlib import Path
from threading import Thread
from time import monotonic
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from generator.base.diagnostics import Place, refusal
from generator.studio import scenario_routes, start_routes
from generator.studio.guards import LOOPBACK, Guard
from generator.studio.studio import Studio

STATIC = Path(__file__).with_name("static")
_FONTS = {"serif": "font_source_serif_pro", "sans": "font_source_sans_pro"}


class Server:
    """It listens from the moment that it is made, so its address can be opened at once."""

    def __init__(self, working_folder: Path, opened: Path | None = None, port: int = 0) -> None:
        self._socket = _listening(port)
        self.studio = Studio(working_folder, opened)
        port, token = self._socket.getsockname()[1], secrets.token_urlsafe(24)
        self.address = f"http://{LOOPBACK}:{port}/{token}/"
        self._key = self.studio.library.key_of(opened) if opened else None
        self.address += f"#map/{quote(self._key)}" if self._key else ""
        app = Guard(_app(self.studio, token), token, port)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)

    def run(self, most_idle_seconds: float | None = None) -> None:
        """With `most_idle_seconds`, it also ends once no page has called for so long."""
        Thread(target=self._end_when_due, args=[most_idle_seconds], daemon=True).start()
        if self._key:
            Thread(target=self.studio.session, args=[self._key], daemon=True).start()
        try:
            self._server.run([self._socket])
        finally:
            self.studio.close()

    def _end_when_due(self, most_idle_seconds: float | None) -> None:
        studio = self.studio
        while not studio.quitting.wait(most_idle_seconds and most_idle_seconds / 10):
            is_working = any(job.is_running for job in list(studio.jobs.values()))
            if not is_working and monotonic() - studio.last_heard > (most_idle_seconds or 0):
                break
        self._server.should_exit = True


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = (
            "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        )
        message = f'the port "{port}" {cause}; give another, or leave --port out for any free one'
        raise refusal("bad-argument", Place("--port"), message) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _app(studio: Studio, token: str) -> Starlette:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    fonts = [
        Mount(f"/fonts/{name}", StaticFiles(directory=str(files(package) / "files")))
        for name, package in _FONTS.items()
    ]
    page = Mount("/", StaticFiles(directory=STATIC, html=True))
    routes = [*scenario_routes.ROUTES, *start_routes.ROUTES, *fonts, page]
    app = Starlette(routes=[Mount(f"/{token}", routes=routes)])
    app.state.studio = studio
    return app
