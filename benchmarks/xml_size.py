"""The size of the game XML as the world gains powers, beside that of an earlier commit.

Usage: python benchmarks/xml_size.py [COMMIT]
"""

import json
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from against_release import RELEASE, SCENARIO, Tree

from generator.base.bundled import PACKAGE
from generator.scenario.strategic.model import StrategicScenario
from generator.tasks.passes import load

TARGETS = {4: "100%", 8: "", 12: "50%"}


def variant(folder: Path, powers: int) -> Path:
    """The minors that lean to a side and have most land become powers."""
    world = load(SCENARIO).scenario
    assert isinstance(world, StrategicScenario)
    leaning = (minor for minor in world.minors if not minor.is_true_neutral)
    nations = [*world.powers, *sorted(leaning, key=lambda minor: -len(minor.territories))]
    order = json.dumps([nation.name for nation in nations[:powers]])
    folder.mkdir()
    (folder / "scenario.toml").write_text(
        f'format = 1\nextends = "{SCENARIO}"\norder = {order}\n', "utf-8"
    )
    return folder


def megabytes(tree: Tree, scenario: Path) -> float:
    tree.run("install", str(scenario), "--maps-dir", str(tree.home))
    return (tree.home / scenario.name / f"map/games/{scenario.name}.xml").stat().st_size / 1e6


def main(commit: str) -> None:
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        archive = root / "earlier.zip"
        subprocess.run(["git", "archive", "-o", archive, commit], cwd=PACKAGE.parent, check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(root / "code")
        trees = Tree(PACKAGE.parent, root / "now"), Tree(root / "code", root / "then")
        for tree in trees:
            tree.home.mkdir()
        for powers, target in TARGETS.items():
            scenario = variant(root / f"powers_{powers}", powers)
            now, then = (megabytes(tree, scenario) for tree in trees)
            limit = f" (at most {target})" if target else ""
            print(f"{powers:2} powers: {now:.2f} MB, {now / then:.0%} of {then:.2f} MB{limit}")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else RELEASE)
