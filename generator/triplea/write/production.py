"""The purchase lists as the engine takes them: rules, and frontiers that list the rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.model.game import Game

FRONTIER = "production"
# With shipyards, the engine moves a player to the frontier whose name has this added.
_WITH_SHIPYARDS = "Shipyards"


Listings = Mapping[str, Sequence[tuple[str, str]]]
"""For each unit, the frontiers that sell it, and by which rule."""


class Production(NamedTuple):
    rules: dict[str, tuple[str, int]]
    """The unit and price of each."""
    frontiers: dict[str, list[str]]
    frontier_of: dict[str, str]
    """By player."""


def production(game: Game) -> Production:
    lists: dict[str, Mapping[str, int]] = {FRONTIER: game.costs}
    frontier_of = {player.name: FRONTIER for player in game.players}
    for player, prices in game.prices.items():
        if prices != game.costs:
            frontier_of[player] = f"{player}_{FRONTIER}"
            lists[frontier_of[player]] = {
                unit: prices[unit] for unit in game.costs if unit in prices
            }
    cheaper = game.research.shipyard_prices if game.research else {}
    for name, prices in list(lists.items()) if cheaper else ():
        # To this one frontier the engine adds all but the ships itself, and fails on a repeat.
        offers = (offer for offer in prices.items() if offer in cheaper or name != FRONTIER)
        lists[name + _WITH_SHIPYARDS] = {offer[0]: cheaper.get(offer, offer[1]) for offer in offers}

    def rule(unit: str, price: int) -> str:
        return f"buy_{unit}" if price == game.costs[unit] else f"pay_{price}_for_{unit}"

    return Production(
        {rule(*offer): offer for prices in lists.values() for offer in prices.items()},
        {name: [rule(*offer) for offer in prices.items()] for name, prices in lists.items()},
        frontier_of,
    )


def listings(game: Game) -> Listings:
    """As they are in play, once the engine has filled the first frontier for shipyards."""
    rules, frontiers, _ = production(game)
    found: dict[str, dict[str, str]] = {}
    for frontier, own in frontiers.items():
        for rule in own:
            found.setdefault(rules[rule][0], {})[frontier] = rule
    if FRONTIER + _WITH_SHIPYARDS in frontiers:
        for sellers in found.values():
            sellers.setdefault(FRONTIER + _WITH_SHIPYARDS, sellers[FRONTIER])
    return {unit: list(sellers.items()) for unit, sellers in found.items()}
