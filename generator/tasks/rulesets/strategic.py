"""The strategic ruleset: nations with incomes, on a board of regions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.base.cache import Files
from generator.base.diagnostics import Diagnostic, Faults
from generator.base.progress import Progress
from generator.game.strategic.compiler import StrategicGame, compile_strategic
from generator.scenario.source import Source
from generator.scenario.strategic.load import read_strategic
from generator.scenario.strategic.model import StrategicScenario
from generator.tasks.rulesets.interface import ReportForm, Ruleset, VariantStart

if TYPE_CHECKING:
    from PIL.Image import Image

    from generator.model.reports import Difference, StartingForces
    from generator.render.chart.model import Chart


class StrategicRuleset(Ruleset[StrategicScenario, StrategicGame]):
    def load(self, source: Source, faults: Faults) -> StrategicScenario:
        return read_strategic(source, faults)

    def compile(self, scenario: StrategicScenario, progress: Progress) -> StrategicGame:
        return compile_strategic(scenario, progress)

    def pictures(self, game: StrategicGame, progress: Progress) -> Files:
        from generator.render.pictures.strategic import painted_board, piece_files

        return piece_files(game, progress) | painted_board(game, progress)

    def chart(self, game: StrategicGame, pictures: Files, bare_board: bytes) -> Chart:
        from generator.render.chart.strategic import strategic_chart

        return strategic_chart(game, pictures, bare_board)

    def starting_forces(self, game: StrategicGame) -> StartingForces:
        from generator.render.reports.force_data import starting_forces

        return starting_forces(game.scenario, game.deployment)

    def forces_report(self, game: StrategicGame, form: ReportForm, explain: bool) -> str:
        from generator.render.reports.strategic_forces import forces_report

        return forces_report(game.scenario, game.deployment, form, explain)

    def differences(self, old: StrategicGame, new: StrategicGame) -> tuple[Difference, ...]:
        from generator.render.reports.strategic_differences import strategic_differences

        return strategic_differences(old, new)

    def sketch(self, source: Source) -> tuple[Image, tuple[Diagnostic, ...]]:
        from generator.render.pictures.board_sketch import sketch_regions

        return sketch_regions(source.board)

    def geojson(self, scenario: StrategicScenario) -> dict[str, Any]:
        from generator.board.regions.geojson import land_geojson

        return land_geojson(scenario.board)

    def variant_start(self, scenario: StrategicScenario) -> VariantStart:
        settings, first = scenario.settings, scenario.powers[0]
        unit = next(iter(settings.units))
        quality = settings.weights.quality.get(first.name)
        often_changed: dict[tuple[str, ...], object] = {
            ("weights", "multiplier"): settings.weights.multiplier,
            ("weights", "quality", first.name, "ground"): quality.ground if quality else 1,
            ("nations", first.name, "treasury"): first.treasury,
            ("income", first.capital): scenario.income[first.capital],
            ("units", unit, "cost"): settings.units[unit].cost,
        }
        for name, entry in settings.rules.entry.items():
            if entry.turn:
                often_changed["rules", "entry", name, "turn"] = entry.turn
        for minor in scenario.minors[:1]:
            often_changed["nations", minor.name, "side"] = minor.side
        codes = [unit.code for unit in settings.units.values()]
        return VariantStart("scenario", often_changed, codes)

    def with_force_table(self, scenario: StrategicScenario) -> StrategicScenario:
        return scenario


STRATEGIC = StrategicRuleset()
