"""Everything that the rules add to a game, gathered as each kind of rule is compiled."""

from dataclasses import dataclass, field
from enum import Enum, auto

from msgspec import Struct

from generator.model.rule_language import (
    Block,
    ClaimSeat,
    Condition,
    News,
    PlayedByAI,
    Relate,
    SeatsAreUnknown,
    Statement,
)


class Moment(Enum):
    """Where rules act in a power's turn, in order."""

    GAME_START = auto()
    TURN_START = auto()
    INITIAL_PHASE = auto()
    """Its dice are rolled in a step of the referee's. That spares a human a dialog for each, but
    flips the window to the history, so without dice there is no such step."""
    AFTER_MOBILISATION = auto()
    """Units with the option createsUnitsList have just done so."""
    BEFORE_PURCHASE = auto()
    """The player has made its choices, and the AI has yet to plan its turn."""
    BEFORE_COMBAT_MOVE = auto()
    AFTER_COMBAT_MOVE = auto()
    AFTER_BATTLES = auto()
    AFTER_LATE_CHOICES = auto()
    AFTER_NONCOMBAT_MOVE = auto()
    ROUND_END = auto()


class Choice(Struct, frozen=True):
    """A button for a human player. The AI never presses one, so not pressing must suit it."""

    player: str
    key: str
    """As that of a message."""
    button: str
    description: str
    when: tuple[Condition, ...]
    then: Block
    after_battles: bool = False


def seat_claim(player: str, people: str, played_for: str, *when: Condition) -> Choice:
    """The button by which an old engine learns of a human. `played_for` is what the AI gets."""
    return Choice(
        player,
        "claim the seat",
        f"A human plays {people}",
        "This version of TripleA cannot tell a human from the AI, so press this once.\n"
        f'With "No Actions" you are treated as the AI: {played_for}.',
        (SeatsAreUnknown(), PlayedByAI(player), *when),
        Block(f"A human plays the {player}", (ClaimSeat(player),)),
    )


class Objective(Struct, frozen=True):
    """A line in the game's objectives panel, lit while its condition holds."""

    key: str
    """A saved game finds its condition by this, so a released key must never change."""
    heading: str
    text: str
    condition: Condition


class Note(Struct, frozen=True):
    """A rule as the game notes tell it, in plain text."""

    title: str
    lines: tuple[str, ...]
    caveats: tuple[str, ...] = ()
    """Where the engine does something other than the letter of the rule."""


@dataclass
class Rulebook:
    scripts: dict[tuple[str, Moment], list[Statement | News]] = field(default_factory=dict)
    lone_blocks: list[tuple[str, Moment, Block]] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    objectives: list[Objective] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    relations: dict[tuple[str, str], str] = field(default_factory=dict)
    player_options: dict[str, dict[str, str]] = field(default_factory=dict)
    confined: dict[str, tuple[str, ...]] = field(default_factory=dict)
    has_economy: bool = True
    """Whether the players collect income, and buy and place units."""
    has_bids: bool = False
    has_research: bool = False

    def at(self, player: str, moment: Moment, *statements: Statement | News) -> None:
        """Statements for one moment run in the order in which they were added."""
        self.scripts.setdefault((player, moment), []).extend(statements)

    def apart(self, player: str, moment: Moment, block: Block) -> None:
        """A block of effects in no set order, which costs history only for what it changes.

        It is tested and run before the moment's statements.
        """
        self.lone_blocks.append((player, moment, block))

    def set_up(self, tie: Relate) -> None:
        """Sets how two players stand at the start."""
        self.relations[min(tie.first, tie.second), max(tie.first, tie.second)] = tie.relation
