"""Measures `tune`'s search on simulated games whose curves are known. Needs no TripleA."""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.simulated_game import s_curve, swept, true_crossing, tuned

RUNS, GAMES = 500, 100
SWEEPS = (100, 125, 150, 200, 250, 300, 400, 500)


def straight(place):
    return np.clip(0.5 + (place - 0.4) / 0.4, 0, 1)


def lopsided(place):
    return 1 - np.exp(-np.exp(12 * (place - 0.6)))


# Named by the part of the range within which the wins go from 10% to 90%.
CURVES = {
    "three quarters of the range": (s_curve(0.4, 5.86), 0.5),
    "half": (s_curve(0.6, 8.79), 0.5),
    "a third": (s_curve(0.35, 13.2), 0.5),
    "a fifth, falling": (s_curve(0.7, -22), 0.5),
    "a third, near the end": (s_curve(0.12, 13.2), 0.5),
    "a third, target 70%": (s_curve(0.35, 13.2), 0.7),
    "a third, in a straight line": (straight, 0.5),
    "a quarter, lopsided": (lopsided, 0.5),
    "a third, between 5% and 80% only": (s_curve(0.35, 13.2, 0.05, 0.8), 0.5),
}
NO_ANSWER = {
    "crossing a quarter of the range above it": s_curve(1.25, 6),
    "level at 25%": s_curve(0, 0, 0.25, 0.25),
    "level at 50%": s_curve(0, 0),
}


def games_of_a_sweep(chance, target, width):
    """For the same median width, read off between the sizes that were played."""
    widths = [swept(chance, target, games, RUNS // 2).width for games in SWEEPS]
    return np.exp(np.interp(-np.log(width), -np.log(widths), np.log(SWEEPS)))


def main():
    print(f"{RUNS} seeded runs of {GAMES} games each, two games at once")
    for name, (chance, target) in CURVES.items():
        runs = tuned(chance, target, GAMES, RUNS)
        print(
            f"{name}: holds the truth in {runs.coverage(true_crossing(chance, target)):.1%}, "
            f"width {runs.width:.1%} of the range, "
            f"an even sweep needs {games_of_a_sweep(chance, target, runs.width):.0f} games, "
            f"{dict(Counter(runs.verdicts))}",
            flush=True,
        )
    chance, target = CURVES["a third"]
    for games, at_once in ((20, 2), (400, 2), (GAMES, 16)):
        runs = tuned(chance, target, games, RUNS, at_once)
        print(
            f"a third, {games} games, {at_once} at once: holds the truth in "
            f"{runs.coverage(true_crossing(chance, target)):.1%}, width {runs.width:.1%}",
            flush=True,
        )
    for name, chance in NO_ANSWER.items():
        runs = tuned(chance, 0.5, GAMES, RUNS)
        print(f"{name}: {dict(Counter(runs.verdicts))}, median {np.median(runs.games):.0f} games")


if __name__ == "__main__":
    main()
