"""A campaign on its board: who holds what, and where each counter stands or arrives."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from generator.game.campaign.unit_types import CounterType
from generator.model.hex_map import Hex, HexMap
from generator.scenario.campaign.model import Army, Campaign
from generator.scenario.campaign.tables import AntiAircraft, CampaignFile, Scoring, Side
from generator.scenario.order_of_battle.model import Arm, Counter, Feature

NEUTRALS = "Neutrals"
"""The hidden player who holds every country that takes no part."""


@dataclass(frozen=True)
class Posting:
    counter: Counter
    kind: CounterType
    hexes: tuple[Hex, ...]
    """Where it sets up. For a reinforcement, each hex where it may arrive, the best first."""


@dataclass(frozen=True)
class CampaignSetup:
    campaign: Campaign
    map: HexMap
    postings: tuple[Posting, ...]

    @property
    def settings(self) -> CampaignFile:
        return self.campaign.settings

    @property
    def attacker(self) -> str:
        return self.settings.attacker.player

    @property
    def defender(self) -> str:
        return self.settings.defender.player

    @cached_property
    def kinds(self) -> tuple[CounterType, ...]:
        return tuple(dict.fromkeys(posting.kind for posting in self.postings))

    @cached_property
    def all_kinds(self) -> tuple[CounterType, ...]:
        """With what divisions become as they take hits."""
        return tuple(step for kind in self.kinds for step in (kind, *kind.weakened))

    @cached_property
    def prizes(self) -> dict[str, int]:
        """The points that a hex scores each turn, by its number, the most first."""
        scoring = self.settings.victory
        points = {
            hex.number: scoring.hexes.get(hex.number, worth(hex, scoring))
            for hex in self.held_by(self.defender)
        }
        return {n: points[n] for n in sorted(points, key=lambda n: -points[n]) if points[n]}

    @cached_property
    def at_start(self) -> tuple[Posting, ...]:
        return tuple(
            posting
            for posting in self.postings
            if not posting.counter.turn and not posting.kind.army.waits
        )

    @cached_property
    def owners(self) -> dict[str, str]:
        """The player who holds each hex at the start, by its territory's name."""
        holders = {land: side.player for side in self.campaign.sides for land in side.land}
        for army in self.campaign.armies.values():
            holders |= dict.fromkeys(army.land, bystander(army)) if army.waits else {}
        return {hex.name: holders.get(hex.country, NEUTRALS) for hex in self.map.hexes.values()}

    @cached_property
    def capitals(self) -> dict[str, Hex]:
        """By player. The game window centres on it as a turn begins, and the AI defends it."""
        return {side.player: self._capital(side) for side in self.campaign.sides}

    def _capital(self, side: Side) -> Hex:
        """The one that its order of battle names, or else the largest city near its troops."""
        for site in (site for army in self.armies_of(side) for site in army.order.sites):
            if site.feature is Feature.CAPITAL and str(site.hexes[0]) in self.map.hexes:
                return self.map.hexes[str(site.hexes[0])]
        troops = [
            posting.hexes[0].number
            for posting in self.at_start
            if posting.kind.player == side.player
        ]
        held = self.held_by(side.player)
        # A part's only major city may lie in a corner, far from the fighting.
        ranks = ("major", "dot", "town") if self.map.whole else ("major",)
        cities = [hex for hex in held if hex.rank in ranks] or [h for h in held if h.town] or held
        return min(cities, key=lambda hex: sum(self.map.distance(hex.number, at) for at in troops))

    def enemy_of(self, player: str) -> str:
        return self.defender if player == self.attacker else self.attacker

    def adjective(self, player: str) -> str:
        """The name of its first army."""
        armies = self.campaign.armies.values()
        return next(army.name for army in armies if army.side.player == player and not army.waits)

    def armies_of(self, side: Side) -> list[Army]:
        return [army for army in self.campaign.armies.values() if army.side is side]

    def held_by(self, player: str) -> list[Hex]:
        return [hex for hex in self.map.hexes.values() if self.owners[hex.name] == player]

    def kinds_of(self, player: str, *arms: Arm) -> list[CounterType]:
        return [kind for kind in self.all_kinds if kind.player == player and kind.arm in arms]

    def by_size(self, player: str) -> dict[int, list[CounterType]]:
        """The player's ground units, by their halves of a regimental equivalent."""
        found: dict[int, list[CounterType]] = {}
        for kind in self.kinds_of(player, Arm.GROUND):
            found.setdefault(kind.halves, []).append(kind)
        return found

    def stacks(self, player: str) -> dict[bool, tuple[tuple[str, ...], int]]:
        """For divisions (True) and for smaller units: their types, and how many a hex holds."""
        ground, limits = self.kinds_of(player, Arm.GROUND), self.settings.stacking
        return {
            is_division: (types, limits.divisions if is_division else limits.smaller)
            for is_division in (True, False)
            if (types := names(kind for kind in ground if kind.is_division == is_division))
        }

    def bases(self, player: str) -> list[Hex]:
        """The player's cities and airfields, from the capital outwards."""
        capital = self.capitals[player].number
        found = (
            hex for hex in self.held_by(player) if hex.rank in ("major", "dot") or hex.airfield
        )
        return sorted(found, key=lambda hex: self.map.distance(capital, hex.number))


def bystander(army: Army) -> str:
    """The hidden player who holds an army's land while it waits."""
    return re.sub(r"^[^A-Za-z]+|[^A-Za-z0-9-]", "", army.land[0]) or army.name


def worth(hex: Hex, table: Scoring | AntiAircraft) -> int:
    """What the table gives a hex for its city and its fortress together."""
    city = {"major": table.major_city, "dot": table.dot_city}.get(hex.rank or "", 0)
    return city + (table.fortress if is_fortress(hex) else 0)


def is_fortress(hex: Hex) -> bool:
    return hex.fortification in ("fortress", "improved fortress")


def names(things: Iterable[Hex | CounterType]) -> tuple[str, ...]:
    """As the engine knows them."""
    return tuple(thing.name for thing in things)
