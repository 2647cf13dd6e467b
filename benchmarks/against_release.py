"""Runs this tree and an earlier commit turn about, on the same work and the same interpreter.

Usage: python benchmarks/against_release.py [COMMIT]
"""

import compileall
import gc
import os
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from generator.base.bundled import MAPS, PACKAGE
from generator.tasks.passes import compile_game, load

RELEASE = "ef51c11"
SCENARIO = "world_1939"
RUNS, COLD_RUNS = 15, 9


@dataclass(frozen=True)
class Tree:
    code: Path
    home: Path
    changes: Iterator[int] = field(default_factory=lambda: count(2))

    def run(self, *arguments: str) -> tuple[float, float]:
        """Seconds on the clock, and peak megabytes, of the whole command."""
        paths = {"PYTHONPATH": str(self.code), "TRIPLEA_GEN_CACHE": str(self.home / "cache")}
        start = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "generator", *arguments],
            cwd=self.home,
            env=os.environ | paths,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"{' '.join(arguments)} failed in {self.code}")
        return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def cold(tree: Tree) -> list[str]:
    shutil.rmtree(tree.home / "cache", ignore_errors=True)
    return ["build", SCENARIO]


def new_weight(tree: Tree) -> list[str]:
    """Each step is large enough to change the minors' forces, and so the triggers."""
    return [SCENARIO, "--set", f"weights.multiplier={5 + next(tree.changes) * 0.37:.2f}"]


def new_row(tree: Tree) -> list[str]:
    """A variant, so the chart compares it with its parent too."""
    folder = tree.home / "variant"
    folder.mkdir(exist_ok=True)
    (folder / "scenario.toml").write_text(f'format = 1\nextends = "{SCENARIO}"\n', "utf-8")
    row = f"nation,territory,Inf\nGermany,Austria,{next(tree.changes)}\n"
    (folder / "forces.csv").write_text(row, "utf-8")
    return ["variant"]


def compare(
    title: str, trees: list[Tree], command: Callable[[Tree], list[str]], most: int, runs: int = RUNS
) -> None:
    rounds = [[tree.run(*command(tree)) for tree in trees] for _ in range(runs + 1)][1:]
    (old, new), (old_mb, new_mb) = (
        [median(results[tree][figure] for results in rounds) for tree in (0, 1)]
        for figure in (0, 1)
    )
    # Within one round the machine has had the least time to change its speed.
    low, middle, high = quantiles(ours[0] / theirs[0] for theirs, ours in rounds)
    print(
        f"{title}: {new:.2f} s against {old:.2f} s, {middle:.0%} "
        f"(half the rounds: {low:.0%} to {high:.0%}; target: at most {most}%); "
        f"{new_mb:.0f} MB against {old_mb:.0f} MB"
    )


def warm_compile() -> None:
    gc.set_threshold(100_000)  # As in the studio, which is where a warm compile happens.
    seconds = []
    for number in range(2 * RUNS):
        start = time.perf_counter()
        compile_game(load(MAPS / SCENARIO, {"weights.multiplier": 8 + number / 100}))
        seconds.append(time.perf_counter() - start)
    print(f"load and compile, warm: {median(seconds) * 1000:.0f} ms (target: about 60 ms)")


def two_trees(commit: str, scratch: Path) -> list[Tree]:
    """That commit, and this tree."""
    archive, released = scratch / "release.zip", scratch / "release"
    subprocess.run(["git", "archive", "-o", archive, commit], cwd=PACKAGE.parent, check=True)
    zipfile.ZipFile(archive).extractall(released)
    trees = [Tree(released, scratch / "old"), Tree(PACKAGE.parent, scratch / "new")]
    for tree in trees:
        tree.home.mkdir()
        # As an install does; a checkout may never have been compiled.
        compileall.compile_dir(tree.code / "generator", quiet=1)
    return trees


def main(commit: str) -> None:
    with TemporaryDirectory() as scratch:
        trees = two_trees(commit, Path(scratch))
        compare("cold build", trees, cold, 85, COLD_RUNS)
        for words in (["build"], ["install", "--maps-dir", "installed"]):
            for what, change in (("a weight", new_weight), ("a row of a variant", new_row)):
                title = f"{words[0]} after a change of {what}"
                compare(title, trees, lambda tree, w=words, c=change: [*w, *c(tree)], 60)
        compare("forces", trees, lambda _: ["forces", SCENARIO], 100)
        os.environ["TRIPLEA_GEN_CACHE"] = str(trees[1].home / "cache")
        warm_compile()


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else RELEASE)
