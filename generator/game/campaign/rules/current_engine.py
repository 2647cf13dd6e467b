"""Switches on what only current TripleA has. Older ones refuse a map that states it outright."""

from generator.game.campaign.rules.seats import ENGINE_IS_CURRENT
from generator.game.campaign.setup import CampaignSetup, names
from generator.game.campaign.terrain import TerrainEffects
from generator.model.attachment import joined
from generator.model.rule_language import Block, SetEffectOption, SetUnitOption
from generator.model.rulebook import Moment, Rulebook
from generator.scenario.order_of_battle.model import Arm


def add_costs_and_losses(setup: CampaignSetup, terrain: TerrainEffects, book: Rulebook) -> None:
    ground = (kind for kind in setup.all_kinds if kind.arm is Arm.GROUND)
    marching = names(kind for kind in ground if not kind.sample.rail_only)
    costs = tuple(
        SetEffectOption(effect, "movementCostModifier", joined(extra, marching))
        for effect, extra in terrain.costs.items()
        if marching
    )
    losses = tuple(
        SetUnitOption((kind.name,), "whenHitPointsDamagedChangesInto", f"{hits}:false:{step.name}")
        for kind in setup.all_kinds
        for hits, step in enumerate(kind.weakened, 1)
    )
    for name, effects in (("Rough ground costs movement", costs), ("Hits weaken", losses)):
        book.apart(setup.attacker, Moment.GAME_START, Block(name, effects, (ENGINE_IS_CURRENT,)))
