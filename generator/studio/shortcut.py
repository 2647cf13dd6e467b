"""The studio without a terminal: the program `triplea-studio`, and a shortcut to it on Windows."""

import os
import shutil
import subprocess
import sys
import webbrowser
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path

from generator.base.diagnostics import Place, refusal

FOLDER_NAME = "TripleA Studio"
_MOST_IDLE_SECONDS = 15 * 60
# The paths go by the environment, so that no letter in them can be taken for PowerShell's own.
_MAKE_LINK = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:STUDIO_LINK); "
    "$link.TargetPath = $env:STUDIO_PYTHON; $link.Arguments = $env:STUDIO_ARGUMENTS; "
    "$link.Description = 'Make maps for TripleA'; $link.Save()"
)


def documents_folder() -> Path:
    return user_documents_path() / FOLDER_NAME


def run() -> None:
    """Nobody can press Ctrl+C here, so it ends some time after its last page is closed."""
    from generator.studio.server import Server

    documents_folder().mkdir(parents=True, exist_ok=True)
    server = Server(documents_folder())
    webbrowser.open(server.address)
    server.run(_MOST_IDLE_SECONDS)


def make_shortcut() -> Path:
    place, link = Place("--shortcut"), user_desktop_path() / f"{FOLDER_NAME}.lnk"
    if (powershell := shutil.which("powershell")) is None:
        message = (
            "a shortcut can be made only on Windows; elsewhere, start the program triplea-studio"
        )
        raise refusal("bad-argument", place, message)
    given = {
        "STUDIO_LINK": str(link),
        "STUDIO_PYTHON": str(Path(sys.executable).with_name("pythonw.exe")),
        "STUDIO_ARGUMENTS": f"-m {__spec__.name}",
    }
    command = [powershell, "-NoProfile", "-NonInteractive", "-Command", _MAKE_LINK]
    subprocess.run(command, env=os.environ | given, capture_output=True, check=False)
    if not link.exists():
        raise refusal("cannot-write", place, f'Windows would not make "{link}"')
    return link


if __name__ == "__main__":
    run()
