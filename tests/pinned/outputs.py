"""What the commands make of each scenario, as text that can be kept and compared.

It goes through the command line, so that any release can be asked the same.
"""

import base64
import re
import zipfile
from contextlib import chdir
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from pathlib import Path, PurePosixPath

from click.testing import CliRunner
from PIL import Image

from generator.base.bundled import MAPS
from generator.cli import main

INPUTS = Path(__file__).parent / "inputs"
DIGESTS = "digests.txt"
LONGEST_KEPT_WHOLE = 12_000
SMALL = ("islands", "alps")
"""Every text of these is kept whole."""

# Each scenario, and what `diff` compares it with.
SCENARIOS = {
    "world_1939": ["world_1939", "--set", "weights.multiplier=8"],
    "world_1939_poland": ["world_1939"],
    "world_1939_conquest": ["world_1939"],
    "globe_1939": ["globe_1939", "--set", "rules.limited_war.Japan.turn=4"],
    "europe_1914": ["europe_1914", "--set", "weights.basis=formula"],
    "world_1939_six": ["world_1939"],
    "world_1939_three_sides": ["world_1939_six"],
    "poland_1939_hex": ["poland_1939_hex", "--set", "seed=2"],
    "poland_1939_corridor": ["poland_1939_corridor", "--set", "victory.last_turn=3"],
    "early_war": ["world_1939"],
    "no_blitzkrieg": ["world_1939"],
    "pure_formula": ["world_1939"],
    "war_economy": ["world_1939"],
    "combined_arms": ["world_1939"],
    "turning_points": ["world_1939"],
    "islands": ["islands", "--set", "units.infantry.cost=4"],
    "islands_restyled": ["islands"],
    "alps": ["alps", "--set", "victory.last_turn=5"],
}
OTHER_COMMANDS = [
    ["list"],
    ["import", "post.txt"],
    ["import", "post.txt", "--for", "world_1939_poland"],
    ["import", "scan.txt"],
    *([command, "faulty"] for command in ("build", "forces", "check")),
    ["forces", "doubtful"],
    ["diff", "islands", "doubtful"],
    ["check", "doubtful"],
    ["check", "doubtful", "--format", "json"],
    ["diff", "islands", "alps"],
]
_PICTURES = (".png", ".jpeg")
# Which steps a command tells of depends on what the cache holds.
_PROGRESS = re.compile(r"^\w+: [A-Z]\w+ing [\w ]+\n", re.MULTILINE)
_EMBEDDED_PICTURE = re.compile(r"data:image/\w+;base64,([\w+/=]+)")


def run(*arguments, stdin=None):
    with chdir(INPUTS):
        return CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)


def transcript(*arguments, stdin=None):
    result = run(*arguments, stdin=stdin)
    told = _PROGRESS.sub("", result.stderr).replace(str(MAPS), "maps").replace("\\", "/")
    return (
        f"$ triplea-gen {' '.join(arguments)}\n{result.stdout}"
        + (f"--- standard error\n{told}" if told else "")
        + f"--- exit status {result.exit_code}\n"
    )


def scenario_outputs(scenario, scratch):
    """The files that pin a scenario, by their paths."""
    other, *changes = SCENARIOS[scenario]
    table = run("forces", scenario, "--format", "csv").stdout
    texts = {
        "forces.txt": transcript("forces", scenario),
        "forces-csv.txt": transcript("forces", scenario, "--format", "csv"),
        "forces-json.txt": transcript("forces", scenario, "--format", "json"),
        "forces-explain.txt": transcript("forces", scenario, "--explain"),
        "diff.txt": transcript("diff", other, scenario, *changes),
        "check.txt": transcript("check", scenario),
        "import.txt": transcript("import", "-", "--for", scenario, stdin=table),
        "board.txt": transcript("board", scenario),
        "build.txt": transcript("build", scenario, "-o", str(scratch)).replace(
            scratch.as_posix(), "output"
        ),
    }
    files = {path: text.encode() for path, text in texts.items()}
    with zipfile.ZipFile(scratch / f"{scenario}-master.zip") as archive:
        for name in archive.namelist():
            path = name.partition("/")[2]
            # The manifest holds checksums of the pictures' bytes, which vary with zlib.
            if not name.endswith("/") and path != ".triplea-generator":
                files[f"zip/{path}"] = archive.read(name)
    files["picture.png"] = (scratch / f"{scenario}.png").read_bytes()
    chart = (scratch / f"{scenario}.html").read_text("utf-8")
    files["chart.html"] = _EMBEDDED_PICTURE.sub(_embedded_digest, chart).encode()
    return _kept(files, whole=scenario in SMALL)


def other_outputs():
    return {"commands.txt": "\n".join(transcript(*command) for command in OTHER_COMMANDS)}


def _kept(files, whole):
    """Small texts as they are, large ones by digest, and a digest for each folder of pictures."""
    pictures = sorted((path for path in files if path.endswith(_PICTURES)), key=_folder)
    kept, digests = {}, []
    for path in sorted(files.keys() - pictures):
        if whole or len(files[path]) <= LONGEST_KEPT_WHOLE:
            kept[path] = files[path].decode()
        else:
            digests.append(f"{_digest(files[path])} {path}\n")
    for folder, group in groupby(pictures, _folder):
        listing = [f"{path} {_pixel_digest(files[path])}" for path in sorted(group)]
        digest = _digest(" ".join(listing).encode())
        digests.append(f"{digest} {folder}/ ({len(listing)} pictures)\n")
    return kept | {DIGESTS: "".join(digests)}


def _folder(path):
    return str(PurePosixPath(path).parent)


def _embedded_digest(found):
    return f"pixels:{_pixel_digest(base64.b64decode(found[1]))}"


def _pixel_digest(content):
    picture = Image.open(BytesIO(content))
    return _digest(repr(picture.size).encode() + picture.convert("RGBA").tobytes())


def _digest(content):
    return sha256(content).hexdigest()[:16]
