"""Times drafts, `build --draft` and the globe, each as a share of the first release's cold build.

Usage: python benchmarks/draft.py [ROUNDS]
"""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from against_release import RELEASE, cold, two_trees

MEDITERRANEAN, EURASIA = "--region=-10,28,42,47", "--region=-10,10,100,65"


def from_nothing(tree, *commands):
    """The seconds of all the commands, and the peak megabytes of any."""
    for folder in ("cache", "mine", "output"):
        shutil.rmtree(tree.home / folder, ignore_errors=True)
    seconds, megabytes = zip(*(tree.run(*command) for command in commands), strict=True)
    return sum(seconds), max(megabytes)


def drafted(region, areas):
    return ["new", "mine", region, f"--areas={areas}"], ["build", "mine"]


WORK = {
    "draft and build 60 areas (target: 2)": drafted(MEDITERRANEAN, 60),
    "build world_1939 --draft (target: 0.5)": (["build", "world_1939", "--draft"],),
    "build world_1939 (target: 1)": (["build", "world_1939"],),
    "build globe_1939 (target: 4, in 1,500 MB)": (["build", "globe_1939"],),
    "draft and build 30 areas of Eurasia": drafted(EURASIA, 30),
    "draft and build 300 (target: ten times that)": drafted(EURASIA, 300),
}

if __name__ == "__main__":
    rounds = range(int(sys.argv[1]) if sys.argv[1:] else 3)
    with TemporaryDirectory() as scratch:
        released, ours = two_trees(RELEASE, Path(scratch))
        results = {title: [] for title in ("the release's cold build", *WORK)}
        for _ in rounds:
            results["the release's cold build"].append(released.run(*cold(released)))
            for title, commands in WORK.items():
                results[title].append(from_nothing(ours, *commands))
    unit = median(seconds for seconds, _ in results["the release's cold build"])
    for title, runs in results.items():
        seconds, megabytes = map(median, zip(*runs, strict=True))
        print(f"{title}: {seconds:.1f} s, {seconds / unit:.2f} times; {megabytes:.0f} MB")
