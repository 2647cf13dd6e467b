"""Puts every army of a campaign on its board."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import filterfalse

from generator.base.diagnostics import Diagnostic, Faults, diagnostic
from generator.base.english import listed
from generator.base.names import fold
from generator.game.campaign.placement.model import Stacking, Stance
from generator.game.campaign.placement.solver import legal_hexes, place
from generator.game.campaign.placement.zones import UnknownError, Zones
from generator.game.campaign.setup import NEUTRALS, CampaignSetup, Posting, bystander, is_fortress
from generator.game.campaign.unit_types import kinds_of
from generator.model.game import IMPASSABLE
from generator.model.hex_map import HexMap
from generator.model.rule_language import NOBODY
from generator.scenario.campaign.model import Army, Campaign
from generator.scenario.campaign.tables import Role
from generator.scenario.order_of_battle.model import Feature


def set_up(campaign: Campaign, hex_map: HexMap) -> CampaignSetup:
    """Raises InputError for every counter that cannot stand where it is told to."""
    faults = Faults()
    _check_players(campaign, faults)
    _check_hexes(campaign, hex_map, faults)
    faults.raise_if_any()
    postings: list[Posting] = []
    for army in campaign.armies.values():
        with faults.collecting():
            postings += list(_post(campaign, army, hex_map, postings))
    faults.raise_if_any()
    return CampaignSetup(campaign, hex_map, tuple(postings))


def sites_off_the_board(setup: CampaignSetup) -> Iterator[Diagnostic]:
    """The game has the works that the board shows, whatever an order of battle lists."""
    for army in setup.campaign.armies.values():
        for site in army.order.sites:
            numbers = list(map(str, site.hexes))
            for number in numbers[:1] if site.feature is Feature.HEXSIDE else numbers:
                there = setup.map.uncut.hexes.get(number)
                shown = (
                    there
                    and {
                        Feature.CAPITAL: True,
                        Feature.FORT: there.fortification,
                        Feature.FORTRESS: is_fortress(there),
                        Feature.HEXSIDE: numbers[-1] in there.fortified,
                        Feature.AIRFIELD: there.airfield,
                    }[site.feature]
                )
                if not shown:
                    lack = f'board.toml has no {site.feature} in "{number}", so the game has none'
                    yield diagnostic("no-effect", site.place, lack)


def open_hexes(setup: CampaignSetup, posting: Posting) -> tuple[str, ...]:
    """Where the counter's placement lets it stand, by number."""
    stance, stacking = _terms(setup.campaign, posting.kind.army, setup.map)
    return legal_hexes(posting.counter, setup.map.uncut, stance, setup.settings.seed, stacking)


def _terms(campaign: Campaign, army: Army, hex_map: HexMap) -> tuple[Stance, Stacking]:
    settings, is_attacking = campaign.settings, army.role is Role.ATTACKER
    enemy = settings.defender if is_attacking else settings.attacker
    part = frozenset(hex_map.hexes) if hex_map.whole else None
    stacking = Stacking(settings.stacking.divisions, settings.stacking.smaller)
    return Stance(army.land, enemy.land, is_attacking, part), stacking


def _post(
    campaign: Campaign, army: Army, hex_map: HexMap, posted: list[Posting]
) -> Iterator[Posting]:
    settings, counters = campaign.settings, army.order.counters
    whole, (stance, stacking) = hex_map.uncut, _terms(campaign, army, hex_map)
    if hex_map.whole:
        _check_room(campaign, army, Zones(whole, stance, stacking))
    allies = [
        (posting.counter, posting.hexes[0].number)
        for posting in posted
        if posting.kind.army.role is army.role
    ]
    numbers = place(counters, whole, stance, settings.seed, army.pins, stacking, allies)
    for counter, kind, number in zip(counters, kinds_of(campaign, army), numbers, strict=True):
        hexes = [number]
        if counter.turn and not counter.replaces:
            hexes += legal_hexes(counter, whole, stance, settings.seed, stacking)
        yield Posting(
            counter, kind, tuple(hex_map.hexes[number] for number in dict.fromkeys(hexes))
        )


def _check_room(campaign: Campaign, army: Army, zones: Zones) -> None:
    """Names the counters that must stand outside the part of the board that is played."""
    outside: dict[str, list[str]] = {}
    for counter in army.order.counters:
        # The solver tells of a name that the board lacks.
        with suppress(UnknownError):
            if not frozenset.intersection(*(hexes for _, hexes in zones.rules(counter.placement))):
                outside.setdefault(counter.formation, []).append(f'"{counter.label}"')
    faults, place = Faults(), campaign.document.place("armies", army.name, "formations")
    if campaign.settings.armies[army.name].formations is None:
        place = campaign.board.document.place("part")
    for formation, labels in outside.items():
        faults.add(
            "illegal-set-up",
            place,
            f'{listed(labels)} of "{formation}" cannot stand in the part of the board that is '
            f'played; widen the part, or choose with "formations" and "without" under '
            f"armies.{army.name}",
        )
    faults.raise_if_any()


def _check_players(campaign: Campaign, faults: Faults) -> None:
    waiting = (bystander(army) for army in campaign.armies.values() if army.waits)
    taken = {fold(name) for name in (NEUTRALS, NOBODY, IMPASSABLE, *waiting)}
    for role, side in zip(Role, campaign.sides, strict=True):
        if fold(side.player) in taken:
            message = f'the name "{side.player}" is already used by the game itself'
            faults.add("invalid-name", campaign.document.place(role, "player"), message)


def _check_hexes(campaign: Campaign, hex_map: HexMap, faults: Faults) -> None:
    """What the files say of the board, and only the finished board can confirm."""
    at, garrison = campaign.document.place, campaign.settings.rules.garrison

    def lies_in(number: str, land: tuple[str, ...]) -> bool:
        return number in hex_map.hexes and hex_map.hexes[number].country in land

    if garrison and not lies_in(garrison.around, campaign.settings.defender.land):
        message = f'"{garrison.around}" is no hex of the defender\'s land'
        faults.add("invalid-value", at("rules", "garrison", "around"), message)
    for number in campaign.settings.victory.hexes:
        if not lies_in(number, campaign.settings.defender.land):
            message = f'"{number}" is no hex of the defender\'s land'
            faults.add("invalid-value", at("victory", "hexes", number), message)
    lands = {at(role, "land"): side.land for role, side in zip(Role, campaign.sides, strict=True)}
    lands |= {
        at("armies", name, "land"): army.land for name, army in campaign.settings.armies.items()
    }
    for written, countries in lands.items():
        for country in filterfalse(hex_map.land_of, countries):
            faults.add("board-geometry", written, f'"{country}" has no hex in play')
    for army in campaign.armies.values():
        for site in army.order.sites:
            if site.feature is not Feature.CAPITAL or lies_in(str(site.hexes[0]), army.side.land):
                continue
            capital = str(site.hexes[0])
            if capital in hex_map.hexes or capital not in hex_map.uncut.hexes:
                message = f'the capital "{capital}" is no hex of its side\'s land'
                faults.add("invalid-value", site.place, message)
            elif campaign.settings.rules.government and army.role is Role.DEFENDER:
                message = f'the government sits in "{capital}", outside this part of the board'
                cure = "widen the part, or set rules.government = false"
                faults.add(
                    "contradiction", campaign.board.document.place("part"), f"{message}; {cure}"
                )
