"""Who is at war, and who is allied, as a game starts."""

from generator.triplea.read.game import GameXml


class Relations:
    def __init__(self, game: GameXml) -> None:
        self._game = game
        self.alliances: dict[str, set[str]] = {player: set() for player in game.players}
        for element in game.all("alliance"):
            self.alliances.get(element.get("player", ""), set()).add(element.get("alliance", ""))
        self._types = {
            frozenset((element.get("player1"), element.get("player2"))): element.get("type", "")
            for element in game.all("relationship")
        }

    def at_war(self, first: str, second: str) -> bool:
        if first == second:
            return False
        if name := self._types.get(frozenset((first, second))):
            rules = self._game.attachment("relationship", name, "relationshipTypeAttachment")
            archetype = rules.get("archeType") if rules else name.partition("default_")[2]
            return (archetype or "war").lower().startswith("war")
        return not self.are_allied(first, second)

    def are_allied(self, first: str, second: str) -> bool:
        return first == second or bool(
            self.alliances.get(first, set()) & self.alliances.get(second, set())
        )
