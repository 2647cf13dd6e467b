"""Reads a game out: as a snapshot, as its history, or into a saved game."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from generator.triplea.engine.child.adapter import Adapter
from generator.triplea.engine.child.jvm import JavaObject, java, java_list, triplea
from generator.triplea.engine.child.lookup import Lookup, by_name, find
from generator.triplea.engine.child.research import known_advances
from generator.triplea.engine.errors import EngineError
from generator.triplea.engine.model import GameState, Stack


class Views:
    def __init__(self, adapter: Adapter, server: JavaObject, lookup: Lookup) -> None:
        self._adapter = adapter
        self._server = server
        self._data = server.getData()
        self._lookup = lookup

    def state(self) -> GameState:
        sequence = self._data.getSequence()
        player = sequence.getStep().getPlayerId()
        players = self._lookup.players
        return GameState(
            round=int(sequence.getRound()),
            step=sequence.getStep().getName(),
            player=None if player is None else player.getName(),
            owners={name: t.getOwner().getName() for name, t in self._lookup.territories.items()},
            stacks=self._stacks(),
            unplaced={
                name: dict(Counter(unit.getType().getName() for unit in self._adapter.units(p)))
                for name, p in players.items()
            },
            treasuries={n: int(p.getResources().getQuantity("PUs")) for n, p in players.items()},
            relationships=self._relationships(),
            winners=self._winners(),
            technologies={name: known_advances(self._data, p) for name, p in players.items()},
            resources={
                str(kind.getName()): {
                    name: int(p.getResources().getQuantity(kind)) for name, p in players.items()
                }
                for kind in self._data.getResourceList().getResources()
            },
        )

    def history(self) -> list[str]:
        return list(_lines_below(self._data.getHistory().getRoot(), ""))

    def holding(self, player: str, conditions: list[str]) -> list[str]:
        owner = self._lookup.player(player)
        known = {str(name): each for name, each in owner.getAttachments().items()}
        wanted = java("java.util.HashSet")(
            java_list(find("condition", n, known) for n in conditions)
        )
        # Any delegate that has run will do: the engine only reads the game through it.
        delegates = (step.getDelegate() for step in self._data.getSequence())
        bridge = next(filter(None, (delegate.getBridge() for delegate in delegates)))
        tests = triplea("triplea.attachments.AbstractConditionsAttachment")
        answers = tests.testAllConditionsRecursive(wanted, None, bridge)
        return [name for name in conditions if answers.get(known[name])]

    def save(self, path: Path) -> None:
        # The engine only logs a failure to save, and an older file would hide it.
        try:
            path.write_bytes(b"")
        except OSError as error:
            raise EngineError(f'Cannot write "{path}": {error.strerror}.') from None
        self._adapter.save(self._server, path)
        if not path.stat().st_size:
            raise EngineError(f'TripleA could not save "{path}"; see its error output.')

    def _stacks(self) -> tuple[Stack, ...]:
        counts = Counter(
            (name, unit.getOwner().getName(), unit.getType().getName(), _damage(unit))
            for name, territory in self._lookup.territories.items()
            for unit in self._adapter.units(territory)
        )
        return tuple(Stack(*kind, count) for kind, count in sorted(counts.items()))

    def _relationships(self) -> dict[tuple[str, str], str]:
        tracker = self._data.getRelationshipTracker()
        found = {}
        for (one, first), (other, second) in combinations(self._lookup.players.items(), 2):
            name = tracker.getRelationshipType(first, second).getName()
            found[one, other] = found[other, one] = name
        return found

    def _winners(self) -> tuple[str, ...]:
        for delegate in self._adapter.delegates(self._data):
            if isinstance(delegate, triplea("triplea.delegate.EndRoundDelegate")):
                return tuple(sorted(by_name(delegate.getWinners() or ())))
        return ()


def _damage(unit: JavaObject) -> int:
    return int(unit.getHits()) + int(unit.getUnitDamage())


def _lines_below(node: JavaObject, indent: str) -> Iterator[str]:
    for index in range(node.getChildCount()):
        child = node.getChildAt(index)
        yield indent + str(child.getTitle())
        yield from _lines_below(child, indent + "  ")
