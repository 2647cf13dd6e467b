"""Who plays each side: the engine's AIs, or scripted humans who note what they are shown."""

from collections.abc import Callable, Iterable, Mapping
from typing import get_args

from generator.triplea.engine.child.adapter import Adapter, Methods
from generator.triplea.engine.child.jvm import JavaObject, java, java_list
from generator.triplea.engine.child.lookup import Lookup, by_name, find
from generator.triplea.engine.model import AiLevel, Message, MessageKind

_INCOME_REPORT = "Income Summary for "


class Seats:
    """A scripted human takes the default casualties, agrees to all, and fights to the end."""

    def __init__(
        self, adapter: Adapter, data: JavaObject, lookup: Lookup, ai: Mapping[str, AiLevel]
    ) -> None:
        self._adapter = adapter
        self._data = data
        self._messages: list[Message] = []
        self.retreats = False
        self.bombs = False
        self.scrambles = False
        for name, level in ai.items():
            lookup.player(name)
            find("AI", level, dict.fromkeys(get_args(AiLevel)))
        self.humans: list[str] = []
        self.players = java("java.util.LinkedHashSet")()
        for name, player in lookup.players.items():
            default = adapter.default_ai(player) if player.isHidden() else None
            if seat := ai.get(name, default):
                self.players.add(adapter.ai_player(name, seat))
            else:
                self.humans.append(name)
                self.players.add(adapter.human_player(player, self._answers(name)))

    def messages(self) -> list[Message]:
        return self._messages

    def show(self, kind: MessageKind, text: str, players: Iterable[str]) -> None:
        named = set(players)
        if to := tuple(name for name in self.humans if name in named):
            sequence = self._data.getSequence()
            step = sequence.getStep().getName()
            text = text.removeprefix("<html>").removesuffix("</html>")
            self._messages.append(Message(kind, text, to, int(sequence.getRound()), step))

    def display(self) -> Methods:
        """What the window does with messages for several players, who all sit at one screen."""

        def to_players(players: JavaObject, but_not: JavaObject, text: str, _title: str) -> None:
            if not by_name(but_not or ()).keys() & self.humans:
                self.show("notice", text, by_name(players or ()))

        def to_all(text: str, title: str, *_: bool) -> None:
            self.show("victory" if title.startswith("Victory") else "notice", text, self.humans)

        return {"reportMessageToPlayers": to_players, "reportMessageToAll": to_all}

    def _answers(self, name: str) -> Methods:
        def report(text: str, title: str) -> None:
            self.show("report" if _INCOME_REPORT in title else "notice", text, [name])

        def accept(_proposer: JavaObject, question: str, _is_politics: bool) -> bool:
            self.show("question", question, [name])
            return True

        def confirm(question: str) -> Callable[..., bool]:
            return lambda *_: accept(None, question, False)

        def retreat(
            _id: JavaObject, submerge: bool, site: JavaObject, ways_out: JavaObject, _text: str
        ) -> JavaObject:
            is_attacker = self._data.getSequence().getStep().getPlayerId().getName() == name
            if submerge or not (self.retreats and is_attacker):
                return None
            return min(ways_out, key=lambda way: (way == site, way.getName()))

        return {
            "getName": lambda: name,
            "reportMessage": report,
            "reportError": lambda text: self.show("error", text, [name]),
            "acceptAction": accept,
            "confirmMoveInFaceOfAa": confirm("Move through anti-aircraft fire?"),
            "confirmMoveKamikaze": confirm("Move aircraft that cannot land?"),
            "confirmMoveHariKari": confirm("Move units that will die there?"),
            "retreatQuery": retreat,
            # The default choice is the fourth parameter from the end in every engine.
            "selectCasualties": lambda *query: self._adapter.casualties(query[-4]),
            "selectAttackSubs": lambda _: True,
            "selectAttackTransports": lambda _: True,
            "selectAttackUnits": lambda _: True,
            "selectShoreBombard": lambda _: True,
            "selectBombardingTerritory": lambda _unit, _site, targets, _none: _first(targets),
            "shouldBomberBomb": lambda _: self.bombs,
            "whatShouldBomberBomb": lambda _site, targets, _bombers: next(iter(targets)),
            "whereShouldRocketsAttack": lambda targets, _site: _first(targets),
            "selectTerritoryForAirToLand": lambda places, _site, _text: _first(places),
            "getNumberOfFightersToMoveToNewCarrier": lambda *_: java_list(),
            "selectUnitsQuery": lambda *_: java_list(),
            "scrambleUnitsQuery": lambda _site, offers: (
                _scramblers(offers) if self.scrambles else None
            ),
            "selectKamikazeSuicideAttacks": lambda _: None,
        }


def _scramblers(offers: JavaObject) -> JavaObject:
    """`offers` has the bases and the aircraft of each territory that can send some."""
    chosen = java("java.util.HashMap")()
    for territory, offer in offers.items():
        limits = [int(base.getMaxScrambleCount()) for base in offer.getFirst()]
        most = None if -1 in limits else sum(limits)
        chosen.put(territory, java_list(list(offer.getSecond())[:most]))
    return chosen


def _first(territories: JavaObject) -> JavaObject:
    return min(territories, key=lambda territory: territory.getName())
