"""The attachments that describe a campaign's hexes and their terrain."""

from collections.abc import Iterator

from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.terrain import TerrainEffects
from generator.model.attachment import Attachment, Option, joined
from generator.model.hex_map import Hex

_LURE_OF_A_POINT = 4


def hex_attachments(setup: CampaignSetup, terrain: TerrainEffects) -> Iterator[Attachment]:
    capitals = {hex.name: player for player, hex in setup.capitals.items()}
    for hex in setup.map.hexes.values():
        options, own = [Option("production", lure(setup, hex))], terrain.of_hex[hex.number]
        options += [Option("territoryEffect", joined(own))] if own else []
        options += [Option("capital", capitals[hex.name])] if hex.name in capitals else []
        yield _territory(hex.name, *options)
    for box in setup.campaign.board.tables.boxes:
        yield _territory(box, Option("isImpassable", "true"))
    for name, does in terrain.effects.items():
        yield Attachment(
            "territoryEffectAttachment", name, "TerritoryEffectAttachment", "territoryEffect", does
        )


def _territory(name: str, *options: Option) -> Attachment:
    return Attachment("territoryAttachment", name, "TerritoryAttachment", "territory", options)


def lure(setup: CampaignSetup, hex: Hex) -> int:
    """Nobody collects this income. It leads the AI along the railways to the cities."""
    if setup.owners[hex.name] != setup.defender:
        return 0
    return bool(hex.railways) + _LURE_OF_A_POINT * setup.prizes.get(hex.number, 0)
