"""Runs every kind of rule over a campaign."""

from generator.game.campaign.rules.air_repair import add_air_repair
from generator.game.campaign.rules.basics import add_basics, add_departures
from generator.game.campaign.rules.current_engine import add_costs_and_losses
from generator.game.campaign.rules.evacuation import add_evacuation
from generator.game.campaign.rules.garrison import add_garrison
from generator.game.campaign.rules.government import add_government
from generator.game.campaign.rules.intervention import add_intervention
from generator.game.campaign.rules.neutrals import add_relations
from generator.game.campaign.rules.opening import add_opening
from generator.game.campaign.rules.opponent import add_opponent
from generator.game.campaign.rules.railways import add_railways
from generator.game.campaign.rules.reinforcements import add_reinforcements
from generator.game.campaign.rules.stacking import add_stacking
from generator.game.campaign.rules.surrender import add_surrender
from generator.game.campaign.rules.victory import add_victory
from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.terrain import TerrainEffects
from generator.model.rulebook import Rulebook

# Rules that act at the same moment do so in this order: the garrison is counted before anything
# changes, and surrender follows only from a government that went in an earlier turn.
KINDS_OF_RULE = (
    add_opening,
    add_basics,
    add_stacking,
    add_relations,
    add_garrison,
    add_surrender,
    add_government,
    add_intervention,
    add_evacuation,
    add_air_repair,
    add_reinforcements,
    add_railways,
    add_victory,
)


def compile_rules(setup: CampaignSetup, terrain: TerrainEffects) -> Rulebook:
    book = Rulebook(has_economy=False)
    for add in KINDS_OF_RULE:
        add(setup, book)
    add_costs_and_losses(setup, terrain, book)
    add_opponent(setup, terrain, book)
    add_departures(setup, book)
    return book
