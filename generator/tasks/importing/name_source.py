"""Opens the scenario or the map whose names a deployment uses."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from generator.base.diagnostics import Place, refusal
from generator.base.names import fold
from generator.base.suggestions import unknown_name
from generator.tasks.importing.log import ImportLog

if TYPE_CHECKING:
    from generator.tasks.importing.deployment.game_names import GameNames
    from generator.triplea.read.game import GameXml
    from generator.triplea.read.package import Package


@dataclass(frozen=True)
class NameSource:
    scenario: str | os.PathLike[str] | None = None
    map: str | os.PathLike[str] | None = None
    game: str | None = None

    def __post_init__(self) -> None:
        if self.map is not None and self.scenario is not None:
            raise refusal("bad-argument", Place("--map"), "give either --map or --for, not both")
        if self.map is None and self.game is not None:
            message = "this chooses one of a map's games; give the map with --map"
            raise refusal("bad-argument", Place("--game"), message)

    def read(self, report: ImportLog) -> "GameNames":
        from generator.tasks.importing.deployment.game_names import map_names
        from generator.triplea.read.package import open_package

        if self.map is None:
            return self._scenario_names()
        with open_package(Path(self.map)) as package:
            game = self._game_of(package, report)
        if not (game.territories and game.units):
            raise refusal("unusable-map", game.place(), "this game has no territories, or no units")
        return map_names(game)

    def _scenario_names(self) -> "GameNames":
        from generator.scenario.inheritance import main_scenario
        from generator.tasks.importing.deployment.game_names import scenario_names
        from generator.tasks.passes import load

        ruleset, base = load(main_scenario() if self.scenario is None else self.scenario)
        return scenario_names(ruleset.with_force_table(base))

    def _game_of(self, package: "Package", report: ImportLog) -> "GameXml":
        from generator.triplea.read.choosing import choose_game, read_game

        if not package.is_lone_game:
            game, warnings = choose_game(package, self.game)
            for warning in warnings:
                report.doubt_about(warning)
            return game
        # Names are all that is needed, so the XML will do without the rest of its map.
        (path,) = package.paths
        game = read_game(package, path)
        names = (game.name, path, Path(path).stem)
        if self.game is not None and fold(self.game) not in map(fold, names):
            message = unknown_name("game", self.game, [game.name])
            raise refusal("unknown-name", Place("--game"), message)
        return game
