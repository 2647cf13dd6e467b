"""The pieces of a campaign, listed: what stands on the board at the start, and who is who."""

from collections import Counter

from generator.base.diagnostics import Place
from generator.game.campaign.markers import Purpose, marker
from generator.game.campaign.setup import CampaignSetup, worth
from generator.game.campaign.unit_types import CounterType
from generator.model.forces import Deployment, Force
from generator.model.rule_language import REFEREE
from generator.scenario.order_of_battle.model import Arm


def opening_forces(setup: CampaignSetup) -> Deployment:
    """Counters and markers. Each force's nation is the player who owns it."""
    settings, at = setup.settings, setup.campaign.document.place
    pieces: list[tuple[str, str, str, Place]] = [
        (posting.kind.player, posting.hexes[0].name, posting.kind.name, posting.counter.place)
        for posting in setup.at_start
    ]
    guns = settings.anti_aircraft
    for player in (setup.attacker, setup.defender):
        flak = marker(setup, Purpose.FLAK, player).name
        for hex in setup.held_by(player):
            shots = worth(hex, guns) + (guns.airfield if hex.airfield else 0)
            pieces += shots * [(player, hex.name, flak, at("anti_aircraft"))]
    if settings.rules.government:
        # It is the referee's, so that it neither fights nor changes hands with its hex.
        seat = setup.capitals[setup.defender]
        government = marker(setup, Purpose.GOVERNMENT, setup.defender)
        pieces.append((REFEREE, seat.name, government.name, at("rules", "government")))

    forces: dict[tuple[str, str], tuple[Counter[str], Place]] = {}
    for player, territory, unit, source in pieces:
        forces.setdefault((player, territory), (Counter(), source))[0][unit] += 1
    return tuple(Force(*key, dict(units), source) for key, (units, source) in forces.items())


def traits(kind: CounterType) -> str:
    found = {
        f"{kind.halves / 2:g} RE": kind.halves,
        f"takes {kind.hits} hits": kind.hits > 1,
        "mobile": kind.is_mobile,
        "flies": kind.arm is Arm.AIR,
        "keeps to railways": kind.sample.rail_only,
        f"AA {kind.sample.aa}": kind.sample.aa,
    }
    return "; ".join(text for text, applies in found.items() if applies)
