"""What the method needs to know of someone else's game."""

import sys
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from generator.scenario.strategic.unit_types import UnitClass
from generator.triplea.read.attachments import whole_number
from generator.triplea.read.game import GameXml, UnitPlacement, children
from generator.triplea.read.relations import Relations

MONEY = "PUs"

_FACILITY_OPTIONS = ("isInfrastructure", "isFactory", "isAA", "isConstruction", "canProduceUnits")


class GameView:
    def __init__(self, game: GameXml) -> None:
        self.game = game
        self.relations = Relations(game)
        self.classes = {unit: self._class_of(unit) for unit in game.units}

    def _class_of(self, unit: str) -> UnitClass:
        rules = self.game.unit_rules(unit)
        is_flak = rules.is_on("isAAforCombatOnly") and rules.number("attack") <= 0
        if rules.is_on("isSea", "isAir") and rules.number("movement") > 0:
            return UnitClass.SEA if rules.is_on("isSea") else UnitClass.AIR
        if rules.is_on(*_FACILITY_OPTIONS) or is_flak or rules.number("movement") <= 0:
            return UnitClass.FACILITY
        return UnitClass.GROUND

    @cached_property
    def _rule_prices(self) -> dict[str, tuple[str, int]]:
        """For each rule that sells one kind of unit for money: the unit, and the price of one."""
        prices = {}
        for name, rule in self.game.named("productionRule").items():
            costs = (cost for cost in children(rule, "cost") if cost.get("resource") == MONEY)
            price = sum(whole_number(cost.get("quantity")) or 0 for cost in costs)
            results = children(rule, "result")
            unit = results[0].get("resourceOrUnit", "") if len(results) == 1 else ""
            if (
                unit in self.classes
                and (batch := whole_number(results[0].get("quantity")) or 0) > 0
            ):
                prices[name] = (unit, round(price / batch))
        return {name: offer for name, offer in prices.items() if offer[1] > 0}

    def _frontier_prices(self, player: str) -> dict[str, int]:
        rules = self.game.frontiers.get(self.game.player_frontiers.get(player, ""), [])
        return dict(
            self._rule_prices[rule] for rule in reversed(rules) if rule in self._rule_prices
        )

    @cached_property
    def costs(self) -> dict[str, int]:
        """The usual price of each unit that has one: as the first player who can buy it pays."""
        costs = dict(reversed(self._rule_prices.values()))
        for player in reversed(self.game.players):
            costs |= self._frontier_prices(player)
        return {unit: costs[unit] for unit in self.classes if unit in costs}

    @cached_property
    def buyers(self) -> set[str]:
        return self.game.players_with_step("PurchaseDelegate")

    def arsenal(self, player: str) -> dict[str, int]:
        """The fighting units that a player buys, or else starts with, and their prices."""
        prices = self._frontier_prices(player) if player in self.buyers else {}
        own = prices.keys() or {
            placement.unit for placement in self.game.placements if placement.owner == player
        }
        return {
            unit: prices.get(unit, cost)
            for unit, cost in self.costs.items()
            if unit in own and self.classes[unit] is not UnitClass.FACILITY
        }

    @cached_property
    def forces(self) -> dict[str, Counter[str]]:
        """The fighting units with a price that each player starts with, on the board."""
        found: dict[str, Counter[str]] = {player: Counter() for player in self.game.players}
        for placement in self.game.placements:
            is_on_board = bool(self.game.neighbours[placement.territory])
            if placement.owner in found and is_on_board and self._is_ordinary(placement.unit):
                found[placement.owner][placement.unit] += placement.quantity
        return {player: +units for player, units in found.items()}

    @cached_property
    def prices(self) -> dict[str, dict[str, int]]:
        """By player: its arsenal, and whatever else it starts with at the usual price."""
        return {
            player: {unit: self.costs[unit] for unit in units} | self.arsenal(player)
            for player, units in self.forces.items()
        }

    def value(self, player: str, units: Mapping[str, int]) -> int:
        return sum(self.prices[player][unit] * count for unit, count in units.items())

    def most_owned(self, player: str, unit: str) -> int:
        """The map may limit how many of a unit a player has, and yet start it with more."""
        most = self.game.unit_rules(unit).number("maxBuiltPerPlayer", -1)
        return sys.maxsize if most < 0 else max(most, self.forces[player][unit])

    @cached_property
    def holdings(self) -> dict[str, list[str]]:
        """Each player's passable territories."""
        found: dict[str, list[str]] = {player: [] for player in self.game.players}
        for territory in self.game.territories:
            if territory not in self.game.impassable:
                found.get(self.game.owners.get(territory, ""), []).append(territory)
        return found

    def production(self, territory: str) -> int:
        rules = self.game.land_rules(territory)
        return max(0, rules.number("productionOnly", rules.number("production")))

    def income(self, player: str) -> int:
        return sum(map(self.production, self.holdings[player]))

    def land(self, player: str) -> list[str]:
        """Where its armies can stand."""
        barred = self.game.seas | self._fixed_places
        return [territory for territory in self.holdings[player] if territory not in barred]

    def home(self, player: str) -> str:
        """Its capital; where it does not hold one, its richest land."""
        capitals = self.game.capitals.get(player, ())
        return max(
            self.land(player),
            key=lambda territory: (territory in capitals, self.production(territory)),
        )

    def exposed_cities(self, player: str) -> list[str]:
        """Its victory cities that border on an enemy's land."""
        game = self.game

        def is_hostile(territory: str) -> bool:
            owner = game.owners.get(territory, player)
            return territory not in game.seas and self.relations.at_war(player, owner)

        return [
            territory
            for territory in self.land(player)
            if (game.land_rules(territory).get("victoryCity") or "0").lower() not in ("0", "false")
            and any(map(is_hostile, game.neighbours[territory] - game.impassable))
        ]

    def _is_ordinary(self, unit: str) -> bool:
        return unit in self.costs and self.classes[unit] is not UnitClass.FACILITY

    @cached_property
    def _fixed_places(self) -> set[str]:
        """Boxes off the board, and seas whose ships carry something that has to stay."""
        game = self.game
        return {territory for territory, others in game.neighbours.items() if not others} | {
            placement.territory
            for placement in game.placements
            if placement.territory in game.seas
            and not self._is_ordinary(placement.unit)
            and not game.unit_rules(placement.unit).is_on("isSea")
        }

    def replaced_and_kept(
        self, players: set[str]
    ) -> tuple[list[UnitPlacement], list[UnitPlacement]]:
        """The starting units that make way when these players are redeployed, and the others."""
        placements = self.game.placements
        fixed = self._fixed_places | {
            placement.territory
            for placement in placements
            if placement.territory in self.game.seas
            and placement.owner not in players
            and not self.game.unit_rules(placement.unit).is_on("isSea")
        }
        replaced = [
            placement
            for placement in placements
            if placement.owner in players
            and self._is_ordinary(placement.unit)
            and placement.territory not in fixed
        ]
        gone = set(replaced)
        return replaced, [placement for placement in placements if placement not in gone]

    def fleet_values(self, player: str) -> Counter[str]:
        """What its ships are worth in each sea zone, as the map has them."""
        values: Counter[str] = Counter()
        for placement in self.game.placements:
            if placement.owner == player and self.classes[placement.unit] is UnitClass.SEA:
                values[placement.territory] += (
                    self.costs.get(placement.unit, 0) * placement.quantity
                )
        return +values
