"""A game in progress, as its caller sees it. The work is done in `child`."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, cast

from generator.triplea.engine.model import DieFace, GameState, Message, Roll, Units


class RunningGame:
    """Always stands in a step whose player has yet to act. Orders are given for that player.

    An order against the rules raises `Refused`; a name that the game lacks, `EngineError`.
    """

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def advance_to(self, step: str, round: int | None = None) -> None:
        """Play on to a step: in the given round, or else as soon as the game is in it.

        Scripted players do nothing on the way but fight the battles that they have begun.
        A battle step is entered only by `fight` or by going on, as the engine fights a lone
        battle at once.
        """
        self._call("steps.advance_to", step, round)

    def end_step(self) -> None:
        """Finish this step and go to the next."""
        self._call("steps.advance")

    def play_rounds(self, rounds: int) -> None:
        """Play to the start of the round `rounds` after this one, or until the game is won."""
        for _ in range(rounds):
            self._call("steps.finish_round")

    def move(self, units: Units, start: str, *route: str, bomb: bool = False) -> None:
        """Move along a route; the engine finds the way between places that do not touch.

        Land units board transports by moving to sea and land by moving ashore; cargo goes with
        its ship. Paratroops board the air transports that move with them. With `bomb`, bombers
        raid a factory and do not join the battle.
        """
        self._call("orders.move", dict(units), [start, *route], bomb)

    def fight(
        self, territory: str | None = None, *, retreat: bool = False, scramble: bool = False
    ) -> None:
        """Fight the battles in one territory, or all. Ends the combat move if it is still on.

        With `retreat`, the attacker withdraws at the first chance. With `scramble`, scripted
        defenders send all the aircraft that they may; TripleA asks as the battle step begins.
        """
        self._call("orders.fight", territory, retreat, scramble)

    def buy(self, units: Units) -> None:
        self._call("orders.buy", dict(units))

    def repair(self, points: Units, territory: str) -> None:
        """In the purchase step, repair bombing damage: so many points for each type of unit."""
        self._call("orders.repair", dict(points), territory)

    def place(self, units: Units, territory: str) -> None:
        self._call("orders.place", dict(units), territory)

    def research(self, dice: int, aim: str | None = None) -> None:
        """Buy and roll dice for technology, with an advance or a chart as the `aim`."""
        self._call("research.roll", dice, aim)

    def offered_actions(self) -> list[str]:
        """The attachment names of the user actions or political actions on offer in this step."""
        return cast(list[str], self._call("steps.offered_actions"))

    def take_action(self, name: str) -> None:
        self._call("orders.take_action", name)

    def dice(
        self,
        players: Mapping[str, DieFace] | None = None,
        *,
        others: DieFace | None = None,
        queue: Iterable[DieFace] = (),
    ) -> None:
        """Script all dice but `chance` rolls, in place of any earlier script.

        A die comes from `queue` while it lasts, then from the roller's entry in `players`, then
        from `others`, then from the seed.
        """
        self._call("dice.script", dict(players or {}), others, list(queue))

    def chance(self, *queue: DieFace, then: DieFace | None = None) -> None:
        """Script the `chance` rolls of triggers and actions: `queue`, then `then` or the seed."""
        self._call("dice.script_chance", list(queue), then)

    def arrange(
        self,
        territory: str,
        *,
        owner: str | None = None,
        clear: bool = False,
        remove: Mapping[str, Units] | None = None,
        add: Mapping[str, Units] | None = None,
    ) -> None:
        """Set a territory up, outside the rules. `remove` and `add` give units by player."""
        removed, added = ({p: dict(u) for p, u in (by or {}).items()} for by in (remove, add))
        self._call("setup.arrange", territory, owner, clear, removed, added)

    def set_treasury(self, player: str, amount: int) -> None:
        self._call("setup.set_treasury", player, amount)

    def state(self) -> GameState:
        return cast(GameState, self._call("views.state"))

    def steps(self) -> list[str]:
        """The names of the steps of a round, in order."""
        return cast(list[str], self._call("steps.names"))

    def messages(self) -> list[Message]:
        """The dialogs shown to the scripted players since the game was started or loaded."""
        return cast(list[Message], self._call("seats.messages"))

    def rolls(self) -> list[Roll]:
        """The dice rolled since the game was started or loaded."""
        return cast(list[Roll], self._call("dice.rolls"))

    def history(self) -> list[str]:
        """The lines of the history panel, indented by two spaces a level."""
        return cast(list[str], self._call("views.history"))

    def holding(self, player: str, conditions: Iterable[str]) -> list[str]:
        """Those of the player's conditions that hold now, as the Objectives tab would find."""
        return cast(list[str], self._call("views.holding", player, list(conditions)))

    def save(self, path: Path) -> None:
        self._call("views.save", path.resolve())

    def centres(self) -> dict[str, tuple[int, int]]:
        """The centre of each territory, as the game window reads it."""
        return cast(dict[str, tuple[int, int]], self._call("window.centres"))

    def territory_at(self, x: float, y: float) -> str | None:
        """The territory that a click on this pixel of the map selects."""
        return cast(str | None, self._call("window.territory_at", x, y))

    def missing_images(self, players: Iterable[str], unit_types: Iterable[str]) -> list[str]:
        """The flags and unit images, whole and damaged, that the engine cannot load from the map.

        TripleA's stock images do not count. "Neutral" is a player here, and needs no flags.
        """
        return cast(list[str], self._call("window.missing_images", list(players), list(unit_types)))
