"""Game XML has one name space for players, units and the things that we name ourselves."""

from collections import Counter
from collections.abc import Mapping

from generator.base.diagnostics import Faults, Place
from generator.model.game import Game
from generator.model.rule_language import REFEREE
from generator.triplea.write import turn_order
from generator.triplea.write.production import production

# Without a technology of its own, 1.9 adds some that it cannot read back from a saved game.
DUMMY_TECHNOLOGY = "noTechnology"
RESEARCH_TOKENS = "techTokens"


def check_identifiers(game: Game, places: Mapping[str, Place]) -> None:
    """`places` tells where the user gave each name of a player or unit."""
    books = [edition.rulebook for edition in game.editions]
    delegates = {name for book in books for name in turn_order.delegates(book)}
    steps = {step.name for book in books for step in turn_order.steps(game.seats, book)}
    uses = Counter([*game.relation_types, *game.effects, *game.resources, *delegates, *steps])
    uses.update([DUMMY_TECHNOLOGY, REFEREE, *(player.name for player in game.players)])
    rules, frontiers, _ = production(game)
    uses.update([*game.units, *frontiers, *{*rules, *(f"buy_{unit}" for unit in game.units)}])
    if game.research:
        uses.update([*game.research.advances, RESEARCH_TOKENS])
    faults = Faults()
    for name, place in places.items():
        if uses[name] > 1:
            faults.add(
                "invalid-name", place, f'the name "{name}" is already used by the game itself'
            )
    faults.raise_if_any()
