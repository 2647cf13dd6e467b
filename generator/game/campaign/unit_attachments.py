"""The attachments that describe a campaign's units and the limits on its players."""

from collections.abc import Iterator

from generator.game.campaign.markers import Marker, Purpose, markers, trains_of
from generator.game.campaign.setup import CampaignSetup
from generator.game.campaign.unit_types import CounterType
from generator.model.attachment import Attachment, Option, joined
from generator.scenario.campaign.tables import Side
from generator.scenario.order_of_battle.model import Arm


def unit_attachments(setup: CampaignSetup) -> Iterator[Attachment]:
    described = {kind.name: _kind_options(setup, kind) for kind in setup.all_kinds}
    described |= {marker.name: _marker_options(setup, marker) for marker in markers(setup)}
    for name, options in described.items():
        yield Attachment("unitAttachment", name, "UnitAttachment", "unitType", tuple(options))


def _kind_options(setup: CampaignSetup, kind: CounterType) -> Iterator[Option]:
    yield from map(Option, ("attack", "defense", "movement"), kind.rating)
    if kind.hits > 1:
        yield Option("hitPoints", kind.hits)
    if not kind.is_division:
        # Nothing is built, but the engine sorts by this: it puts divisions first in every list.
        yield Option("maxBuiltPerPlayer", 0)
    if kind.arm is Arm.AIR:
        yield Option("isAir", "true")
    if kind.arm is Arm.AA:
        yield Option("isInfrastructure", "true")
    if kind.is_mobile:
        yield Option("canBlitz", "true")
    if kind.sample.aa:
        yield from _anti_aircraft(kind.sample.aa)
    if kind.arm is Arm.GROUND and not kind.sample.rail_only and trains_of(setup, kind.army.side):
        yield Option("isInfantry", "true")
        yield Option("transportCost", kind.halves)


def _marker_options(setup: CampaignSetup, marker: Marker) -> Iterator[Option]:
    yield Option("isInfrastructure", "true")
    is_train = marker.purpose is Purpose.TRAIN
    yield Option("movement", setup.settings.movement.rail if is_train else 0)
    if is_train:
        yield Option("isLandTransport", "true")
        yield Option("canNotMoveDuringCombatMove", "true")
    if marker.purpose is Purpose.HOLD:
        for kind in setup.kinds_of(marker.player, Arm.GROUND):
            yield Option("givesMovement", kind.name, -kind.rating.movement)
        yield Option("canProduceUnits", "true")
    if marker.purpose is Purpose.FLAK:
        yield from _anti_aircraft(1)
        if marker.player == setup.defender:
            # Nothing is ever built, but the AI marches on factories and defends its own.
            yield Option("canProduceUnits", "true")


def _anti_aircraft(shots: int) -> Iterator[Option]:
    yield Option("isAAforCombatOnly", "true")
    yield Option("attackAA", 1)
    yield Option("maxAAattacks", shots)
    yield Option("mayOverStackAA", "true")


def player_attachments(setup: CampaignSetup, side: Side) -> Iterator[Attachment]:
    # The engine must neither seize the score with a capital nor stop a side that has lost one.
    options = [Option("retainCapitalNumber", 0), Option("retainCapitalProduceNumber", 0)]
    for types, most in setup.stacks(side.player).values():
        limit = joined("owned", types)
        options.append(Option("movementLimit", limit, most))
        options.append(Option("attackingLimit", limit, most * setup.settings.stacking.attack))
    yield Attachment("playerAttachment", side.player, "PlayerAttachment", "player", tuple(options))
    if trains_of(setup, side):
        riding = (Option("mechanizedInfantry", "true"),)
        yield Attachment("techAttachment", side.player, "TechAttachment", "player", riding)
