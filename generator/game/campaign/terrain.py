"""What each hex does to the units in it, as the engine's territory effects."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.game.campaign.markers import Purpose, markers
from generator.game.campaign.plain_names import one_word
from generator.game.campaign.setup import CampaignSetup, names
from generator.model.attachment import Option, joined
from generator.model.hex_map import Hex
from generator.scenario.campaign.tables import Ground
from generator.scenario.order_of_battle.model import Arm

FRONTIER = "Frontier"
"""The attacker's hexes that touch other land. It is closed to a defending AI."""
_NO_RAILWAY = "No-Railway"
_FOR_ALL = (*Ground, "major_city")


@dataclass(frozen=True)
class TerrainEffects:
    effects: dict[str, tuple[Option, ...]]
    of_hex: dict[str, list[str]]
    """The names of its effects, by a hex's number."""
    costs: dict[str, int]
    """The movement that each effect adds to the one that any hex takes."""


def terrain_of(setup: CampaignSetup) -> TerrainEffects:
    found = TerrainEffects({}, {number: [] for number in setup.map.hexes}, {})
    # The engine needs an option in each effect, also in one that only a trigger fills.
    idle = (Option("combatDefenseEffect", setup.kinds[0].name, 0),)
    trains = [marker.name for marker in markers(setup) if marker.purpose is Purpose.TRAIN]
    on_rails = [*trains, *names(kind for kind in setup.all_kinds if kind.sample.rail_only)]

    for hex in setup.map.hexes.values():
        own, owner, ground = found.of_hex[hex.number], setup.owners[hex.name], _ground(setup, hex)
        for feature in (*ground, *_buildings(hex)):
            # Works serve those who built them, so each owner's are an effect of their own.
            builder = None if feature in _FOR_ALL else owner
            if builder not in (None, setup.attacker, setup.defender):
                continue
            name = one_word(setup.adjective(builder) if builder else "", feature.title())
            if name not in found.effects:
                found.effects[name] = tuple(_options(setup, feature, builder))
            own += [name] if found.effects[name] else []
        # The engine adds costs up, so a hex gets only its highest, as an effect of its own.
        cost = max((getattr(setup.settings.movement.cost, kind) for kind in ground), default=1)
        if cost > 1:
            own.append(name := f"Costs-{cost}-Moves")
            found.effects[name], found.costs[name] = idle, cost - 1
        beside = (setup.owners[setup.map.hexes[number].name] for number in hex.neighbours)
        if owner == setup.attacker and any(other != owner for other in beside):
            own.append(FRONTIER)
            found.effects[FRONTIER] = idle
        if on_rails and not hex.railways:
            own.append(_NO_RAILWAY)
            found.effects[_NO_RAILWAY] = (Option("unitsNotAllowed", joined(on_rails)),)
    return TerrainEffects(
        {name: own for name, own in found.effects.items() if own}, found.of_hex, found.costs
    )


def _ground(setup: CampaignSetup, hex: Hex) -> list[Ground]:
    rivers = setup.campaign.board.tables.rivers
    on_a_bank = any(rivers[river].major for river in hex.rivers.values())
    return [*([] if hex.terrain == "clear" else [Ground(hex.terrain)]), *[Ground.RIVER] * on_a_bank]


def _buildings(hex: Hex) -> Iterator[str]:
    """By their keys in `[defence]`."""
    if hex.rank == "major":
        yield "major_city"
    if hex.fortification:
        yield hex.fortification.replace(" ", "_")
    if hex.fortified:
        yield "improved_hexside" if "improved" in hex.fortified.values() else "hexside"


def _options(setup: CampaignSetup, feature: str, builder: str | None) -> Iterator[Option]:
    served = [
        kind
        for kind in setup.all_kinds
        if kind.arm is Arm.GROUND and builder in (None, kind.player)
    ]
    if served and (bonus := getattr(setup.settings.defence, feature)):
        yield Option("combatDefenseEffect", joined(names(served)), bonus)
    mobile = names(kind for kind in served if kind.is_mobile)
    if mobile and feature in setup.settings.movement.stops:
        yield Option("noBlitz", joined(mobile))
