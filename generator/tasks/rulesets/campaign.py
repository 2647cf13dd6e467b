"""The campaign ruleset: orders of battle, counter by counter, on a board of hexes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

from generator.base.cache import Files
from generator.base.diagnostics import Diagnostic, Faults, Place, refusal
from generator.base.progress import Progress, silent
from generator.game.campaign.compiler import CampaignGame, compile_campaign
from generator.model.reports import Difference, StartingForces
from generator.scenario.campaign.load import read_campaign
from generator.scenario.campaign.model import Campaign
from generator.scenario.source import Source
from generator.tasks.rulesets.interface import NothingToExplain, ReportForm, Ruleset, VariantStart

if TYPE_CHECKING:
    from PIL.Image import Image

    from generator.render.chart.model import Chart


class CampaignRuleset(Ruleset[Campaign, CampaignGame]):
    def load(self, source: Source, faults: Faults) -> Campaign:
        return read_campaign(source, faults)

    def compile(self, scenario: Campaign, progress: Progress) -> CampaignGame:
        return compile_campaign(scenario, progress)

    def pictures(self, game: CampaignGame, progress: Progress) -> Files:
        from generator.render.pictures.campaign import counter_files, painted_hexes

        return counter_files(game, progress) | painted_hexes(game, progress)

    def chart(self, game: CampaignGame, pictures: Files, bare_board: bytes) -> Chart:
        from generator.render.chart.campaign import campaign_chart

        return campaign_chart(game, pictures, bare_board)

    def starting_forces(self, game: CampaignGame) -> StartingForces:
        from generator.render.reports.campaign_forces import force_rows

        return StartingForces(rows=force_rows(game.setup), accounts=())

    def forces_report(self, game: CampaignGame, form: ReportForm, explain: bool) -> str:
        from generator.render.reports.campaign_forces import set_up_report

        if explain:
            raise NothingToExplain("--explain shows the weights, and a campaign on hexes has none.")
        return set_up_report(game.setup, form)

    def differences(self, old: CampaignGame, new: CampaignGame) -> tuple[Difference, ...]:
        from generator.render.reports.campaign_differences import campaign_differences

        return campaign_differences(old.setup, new.setup)

    def sketch(self, source: Source) -> tuple[Image, tuple[Diagnostic, ...]]:
        """Hexes have no plainer picture than their own, and none can be made of a faulty board."""
        from generator.render.pictures.start_position import bare_board

        game = self.compile(self.load(source, Faults()), silent)
        return bare_board(game, self.pictures(game, silent)), ()

    def geojson(self, scenario: Campaign) -> dict[str, Any]:
        from generator.board.hexes.geojson import hexes_geojson

        return hexes_geojson(scenario.board)

    def variant_start(self, scenario: Campaign) -> VariantStart:
        settings = scenario.settings
        often_changed: dict[tuple[str, ...], object] = {
            ("seed",): settings.seed,
            ("movement", "divisor"): settings.movement.divisor,
            ("combat", "rounds"): settings.combat.rounds,
            ("victory", "last_turn"): settings.victory.last_turn,
            ("victory", "major_city"): settings.victory.major_city,
        }
        return VariantStart("campaign", often_changed, [])

    def with_force_table(self, scenario: Campaign) -> NoReturn:
        message = f'"{scenario.id}" is a campaign on hexes, which has no force table'
        raise refusal("bad-argument", Place(str(scenario.folders[0])), message)


CAMPAIGN = CampaignRuleset()
