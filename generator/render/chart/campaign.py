"""The set-up chart of a campaign."""

from generator.base.cache import Files
from generator.game.campaign.compiler import CampaignGame
from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.unit_lists import traits
from generator.render.chart.model import (
    Chart,
    ChartArea,
    ChartBoard,
    ChartCounter,
    ChartMarker,
    ChartNation,
    ChartStack,
    ChartUnit,
)
from generator.render.reports.campaign_forces import where
from generator.scenario.order_of_battle.model import Arm


def campaign_chart(game: CampaignGame, files: Files, jpeg: bytes) -> Chart:
    """`files` has the counters and flags, and `jpeg` is the board without them."""
    setup, board, standing = game.setup, game.board, game.stacks
    campaign, kinds = setup.campaign, {kind.name: kind for kind in setup.kinds}

    def picture(unit: str) -> bytes:
        return files[f"units/{setup.attacker}/{unit}.png"]

    return Chart(
        name=campaign.name,
        description=campaign.settings.description,
        nations=[
            ChartNation(
                name=army.name,
                camp=army.side.player,
                colour=army.colour,
                is_power=True,
                treasury=0,
                pictures={unit: picture(unit) for unit in kinds},
            )
            for army in campaign.armies.values()
        ],
        units=[
            ChartUnit(
                name=kind.name,
                unit_class="air" if kind.arm is Arm.AIR else "ground",
                cost=kind.value,
                attack=kind.rating.attack,
                defence=kind.rating.defence,
                move=kind.rating.movement,
                traits=traits(kind),
            )
            for kind in kinds.values()
        ],
        areas=[
            ChartArea(name=territory.name, rings=territory.rings, centre=territory.centre)
            for territory in board.territories
            if not territory.impassable
        ],
        stacks=[
            ChartStack(
                nation=kinds[stack.unit].army.name,
                area=stack.force.territory,
                unit=stack.unit,
                count=stack.count,
                corner=stack.position,
            )
            for stack in standing
            if stack.unit in kinds
        ],
        board=ChartBoard(
            width=board.width,
            height=board.height,
            jpeg=jpeg,
            unit_size=board.unit_size,
            markers=[
                ChartMarker(files[picture], corner, size) for picture, corner, size in game.emblems
            ]
            + [
                ChartMarker(picture(stack.unit), stack.position, board.unit_size)
                for stack in standing
                if stack.unit not in kinds
            ],
        ),
        formations=_formations(setup),
        rules=game.editions[0].rulebook.notes,
        credits=campaign.settings.credits,
    )


def _formations(setup: CampaignSetup) -> dict[str, dict[str, list[ChartCounter]]]:
    found: dict[str, dict[str, list[ChartCounter]]] = {}
    for posting in setup.postings:
        members = found.setdefault(posting.kind.army.name, {}).setdefault(
            posting.counter.formation, []
        )
        members.append(
            ChartCounter(label=posting.counter.label, unit=posting.kind.name, where=where(posting))
        )
    return found
