"""Drafts and builds random boxes all over the world, and lets the AI play some of them.

Usage: python benchmarks/random_boxes.py [FOLDER] [--boxes N] [--play N] [--engine PATH]

Each box prints a line. It ends with status 1 if one that was not refused had a fault or a warning.
"""

import argparse
import shutil
import sys
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.random_boxes import random_box

import generator
from generator.tasks.passes import compile_game, load


def attempt(number, folder, options):
    region, year, areas = random_box(number)
    shutil.rmtree(scenario := folder / f"box_{number}", ignore_errors=True)
    print(f"{number:3} --region={region} --year {year} --areas {areas}:", end=" ", flush=True)
    try:
        generator.new_scenario(scenario, region, year=year, areas=areas)
    except generator.InputError as error:
        is_refusal = all(fault.place.file.startswith("--") for fault in error.faults)
        return "refused" if is_refusal else "FAULT", str(error)
    game = compile_game(load(scenario)).game
    warnings = game.warnings if options.unpainted else generator.build(scenario, folder).warnings
    if warnings:
        return "FAULT", "; ".join(warning.message for warning in warnings)
    count = sum(not territory.impassable for territory in game.board.territories)
    return "built", f"{count} areas, {' '.join(game.seats)}"


def play(scenario, options):
    study = generator.playtest(
        scenario, options.folder, games=1, rounds=2, jobs=1, engine=options.engine
    )
    failures = [game.failure for game in study.games if game.failure]
    print(f"{scenario.name}: {failures or 'played two rounds'}", flush=True)
    return "FAULT" if failures else "played"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("output", "boxes"))
    parser.add_argument("--boxes", type=int, default=7)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--play", type=int, default=0, help="how many of those built")
    parser.add_argument("--engine", type=Path)
    parser.add_argument("--unpainted", action="store_true", help="only compile each")
    options, outcomes = parser.parse_args(), Counter()
    for number in range(options.first, options.first + options.boxes):
        try:
            outcome, detail = attempt(number, options.folder, options)
        except Exception:
            outcome, detail = "FAULT", traceback.format_exc(limit=-3)
        print(outcome, detail, flush=True)
        outcomes[outcome] += 1
        if outcome == "built" and outcomes["built"] <= options.play:
            outcomes[play(options.folder / f"box_{number}", options)] += 1
    print(dict(outcomes))
    sys.exit(bool(outcomes["FAULT"]))
