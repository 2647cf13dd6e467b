"""Who plays a game, on which side, and what their units and land are worth."""

from collections import Counter
from collections.abc import Iterable

from generator.tasks.apply.game_view import MONEY, GameView
from generator.tasks.playtest.job import GamePosition
from generator.triplea.read.game import GameXml, is_true


class Lineup:
    """`players` are those who get an AI: the visible ones that are not meant to stand idle."""

    def __init__(self, game: GameXml) -> None:
        view = GameView(game)
        with_turn = {step.player for step in game.steps}
        self.players = tuple(
            name
            for name, player in game.players.items()
            if name in with_turn
            and not is_true(player.get("isHidden"))
            and player.get("defaultType") != "DoesNothing"
        )
        alliances = {
            element.get("player"): element.get("alliance")
            for element in reversed(game.all("alliance"))
        }
        self.side_of = {player: alliances.get(player) or player for player in self.players}
        self.sides = {
            side: tuple(player for player in self.players if self.side_of[player] == side)
            for side in self.side_of.values()
        }
        self.capitals = {
            capital: player for player in self.players for capital in game.capitals.get(player, ())
        }
        self._prices = view.costs or dict.fromkeys(game.units, 1)
        self.value_in = MONEY if view.costs else "units"
        self._production = {name: view.production(name) for name in game.territories}
        self._unpaid = game.players_with_step("NoPUEndTurnDelegate")
        self._unpaid -= game.players_with_step("EndTurnDelegate")

    def winning_side(self, winners: Iterable[str]) -> str | None:
        names = list(winners)
        sides = [side for side, players in self.sides.items() if {*players} & {*names}]
        return " + ".join(sides or names) or None

    def are_enemies(self, one: str, other: str) -> bool:
        """Whether both play, and on different sides."""
        return len({self.side_of.get(one), self.side_of.get(other)} - {None}) == 2

    def value(self, position: GamePosition, player: str) -> int:
        units = position.units.get(player, {})
        return sum(self._prices.get(unit, 0) * count for unit, count in units.items())

    def incomes(self, position: GamePosition) -> Counter[str]:
        incomes: Counter[str] = Counter()
        for territory, owner in position.owners.items():
            if owner not in self._unpaid:
                incomes[owner] += self._production.get(territory, 0)
        return incomes
