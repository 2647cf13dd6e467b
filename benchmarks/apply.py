"""Redeploys every map in a folder with no mapping and no settings, and prints a table of results.

Usage: python benchmarks/apply.py [FOLDER] [--rounds N] [--every-game]

FOLDER holds maps as folders or zips; by default it is ../shared/real-maps. With --rounds, the easy
AI plays each result in the installed TripleA. All but the method's targets is read from the XMLs.
"""

import argparse
import shutil
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from generator import AppliedMap, InputError, apply
from generator.scenario.strategic.unit_types import UnitClass
from generator.tasks.apply.game_view import GameView
from generator.tasks.playtest.players import Lineup
from generator.triplea.engine import EngineError, EngineProcess, find_engine
from generator.triplea.read.choosing import choose_game, names_by_path
from generator.triplea.read.game import NOBODY, UnitPlacement
from generator.triplea.read.package import open_package

USUAL_FOLDER = Path(__file__).resolve().parents[2] / "shared" / "real-maps"
LEAST_MATCHED, MOST_GAP, MOST_GROWTH = 0.9, 0.05, 10
HEADINGS = (
    *("Game", "Matched", "With ownerless", "Worst gap", "Largest stack"),
    *("Types lost", "Land emptied", "Counts", "AI rounds", "Capitals lost"),
)


@dataclass(frozen=True)
class SetUp:
    view: GameView
    units: list[UnitPlacement]
    """The fighting units on the board that have a price."""

    @classmethod
    def of(cls, path: Path, game: str | None = None) -> "SetUp":
        with open_package(path) as package:
            view = GameView(choose_game(package, game)[0])
        units = [
            stack
            for stack in view.game.placements
            if stack.quantity > 0
            and stack.unit in view.costs
            and view.classes[stack.unit] is not UnitClass.FACILITY
            and view.game.neighbours[stack.territory]
        ]
        return cls(view, units)

    def value(self, stack: UnitPlacement) -> int:
        return stack.quantity * self.view.prices.get(stack.owner, self.view.costs)[stack.unit]

    def values(self) -> Counter[str]:
        values: Counter[str] = Counter()
        for stack in self.units:
            values[stack.owner] += self.value(stack)
        return values

    def largest_stacks(self) -> dict[tuple[str, str], float]:
        """By player and measure, the percentage of its ground units that stands in one area."""
        sizes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for stack in self.units:
            if self.view.classes[stack.unit] is UnitClass.GROUND:
                sizes[stack.owner, "number"][stack.territory] += stack.quantity
                sizes[stack.owner, "value"][stack.territory] += self.value(stack)
        return {key: 100 * max(areas.values()) / areas.total() for key, areas in sizes.items()}

    def held_land(self) -> set[str]:
        return {stack.territory for stack in self.units} - self.view.game.seas


def measured(host: SetUp, copy: SetUp, applied: AppliedMap) -> tuple[list[str], bool]:
    """The cells of a row, and whether the run counts."""
    before, after = host.values(), copy.values()
    matched = sum(before[player] for player in applied.nations)
    of_players = matched / ((before.total() - before[NOBODY]) or 1)

    def miss(player: str) -> float:
        """As a part of what is allowed: 5%, or the player's cheapest unit."""
        target = applied.targets[player]
        allowed = max(MOST_GAP * target, min(host.view.prices[player].values()))
        return abs(after[player] - target) / allowed

    worst = max(applied.nations, key=miss)
    old, new = host.largest_stacks(), copy.largest_stacks()
    growth = max(
        ((new[key] - old[key], key[0]) for key in old.keys() & new.keys()), default=(0, "")
    )
    counts = of_players >= LEAST_MATCHED and miss(worst) <= 1 and growth[0] <= MOST_GROWTH
    cells = [
        f"{of_players:.0%}",
        f"{matched / (before.total() or 1):.0%}",
        f"{after[worst]} for {applied.targets[worst]:.1f}",
        f"{growth[0]:+.1f}",
        str(len({stack.unit for stack in host.units} - {stack.unit for stack in copy.units})),
        str(len(host.held_land() - copy.held_land())),
        "yes" if counts else "no",
    ]
    return cells, counts


def played(applied: AppliedMap, copy: SetUp, rounds: int) -> list[str]:
    lineup = Lineup(copy.view.game)
    ai = dict.fromkeys(lineup.players, "easy")
    with EngineProcess(find_engine()) as engine:
        shutil.copy(applied.zip, engine.maps_dir)
        try:
            game = engine.new_game(applied.id, applied.game, ai=ai, seed=1)
            game.play_rounds(rounds)
            state = game.state()
        except EngineError as error:
            return [f"failed: {str(error).splitlines()[0]}", ""]
        if complaints := engine.error_output():
            print(complaints, file=sys.stderr)
    outcome = f"won in round {state.round}" if state.winners else str(state.round - 1)
    owners = copy.view.game.owners
    lost = [
        capital
        for capital, player in lineup.capitals.items()
        if owners.get(capital) == player and lineup.are_enemies(player, state.owners[capital])
    ]
    return [f"{outcome}, with a complaint" if complaints else outcome, ", ".join(lost)]


def study(path: Path, game: str | None, rounds: int) -> bool:
    with TemporaryDirectory() as output:
        try:
            host = SetUp.of(path, game)
            applied = apply(path, output, game=game)
        except InputError as error:
            print(f"| {game or path.name} | refused: {error.faults[0].message} |")
            return False
        copy = SetUp.of(applied.zip)
        cells, counts = measured(host, copy, applied)
        cells += played(applied, copy, rounds) if rounds else ["", ""]
    print(f"| {host.view.game.name} | {' | '.join(cells)} |", flush=True)
    return counts


def games_of(path: Path) -> list[str | None]:
    with open_package(path) as package:
        return [file.rpartition("/")[2] for file in names_by_path(package)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=USUAL_FOLDER)
    parser.add_argument("--rounds", type=int, default=0)
    parser.add_argument("--every-game", action="store_true", help="not only each map's first")
    options = parser.parse_args()
    maps = [
        path for path in sorted(options.folder.glob("*")) if path.is_dir() or path.suffix == ".zip"
    ]
    if not maps:
        print(f"There is no map in {options.folder} to redeploy")
        return
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    results = [
        study(path, game, options.rounds)
        for path in maps
        for game in (games_of(path) if options.every_game else [None])
    ]
    print(f"\n{sum(results)} of {len(results)} runs count (target: nine in ten)")


if __name__ == "__main__":
    main()
