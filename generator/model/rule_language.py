"""The conditions and effects that rules are written in. Players go by their TripleA names.

Statements run in order, and a block's condition is read when its turn comes, so it sees what
earlier statements did. One limit: at one moment of the game the engine reads a block's condition
only once, so a block that has one must not be reached twice at the same moment.
"""

from msgspec import Struct

NOBODY = "Neutral"
"""The engine's owner of whatever has none."""
REFEREE = "Referee"
"""A hidden player, who holds the triggers."""


class _Term(Struct, frozen=True, cache_hash=True, tag=True):
    """A game has thousands, each hashed often; as dataclasses they take three times as long."""


class Owns(_Term, frozen=True):
    """Between them, the players own at least `count` of the areas."""

    players: tuple[str, ...]
    areas: tuple[str, ...]
    count: int = 1


class HasUnits(_Term, frozen=True):
    """The players have units in one of the areas: `at_least` of `types`, if any are given."""

    players: tuple[str, ...]
    areas: tuple[str, ...]
    types: tuple[str, ...] = ()
    at_least: int = 1
    and_no_more: bool = False


class Invaded(_Term, frozen=True):
    """Units at war with the player stand in its land."""

    player: str


class FreeOfEnemies(_Term, frozen=True):
    """No unit at war with the player is in the area."""

    player: str
    area: str


class NoMoreThanNoted(_Term, frozen=True):
    """A number is noted, and the players have no more units of `types` than that in the area."""

    players: tuple[str, ...]
    area: str
    types: tuple[str, ...]


class PlayedByAI(_Term, frozen=True):
    """Where `SeatsAreUnknown`, it holds until the seat is claimed."""

    player: str


class SeatsAreUnknown(_Term, frozen=True):
    """The engine is too old to tell a human from the AI."""


class ForEach(_Term, frozen=True):
    """Holds if it does of any one area, and runs its block once for each such area."""

    condition: Owns | HasUnits


class Related(_Term, frozen=True):
    first: str
    second: str
    relation: str


class Attacked(_Term, frozen=True):
    """This round, won or lost. Without a `defender`, whoever defended."""

    attacker: str
    areas: tuple[str, ...]
    defender: str | None = None


class Turns(_Term, frozen=True):
    first: int
    last: int | None = None


class Flag(_Term, frozen=True):
    """False until it is set. It is read once at each moment, so read it before setting it."""

    name: str


class Not(_Term, frozen=True):
    condition: "Condition"


class AnyOf(_Term, frozen=True):
    conditions: tuple["Condition", ...]


class AllOf(_Term, frozen=True):
    conditions: tuple["Condition", ...]


class Known(_Term, frozen=True):
    """A condition that many share under one name. It is read only once at each moment."""

    name: str
    condition: "Condition"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Known) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)


Condition = (
    Owns
    | HasUnits
    | Invaded
    | FreeOfEnemies
    | NoMoreThanNoted
    | PlayedByAI
    | SeatsAreUnknown
    | ForEach
    | Related
    | Attacked
    | Turns
    | Flag
    | Not
    | AnyOf
    | AllOf
    | Known
)
ALWAYS = Turns(1)


class Announce(_Term, frozen=True):
    """A line of history, and a dialog for the players in `to` (None: everyone).

    A saved game finds the text by its `key`, so a released key must never change.
    """

    key: str
    text: str
    to: tuple[str, ...] | None = None


class ClaimSeat(_Term, frozen=True):
    """A human plays here."""

    player: str


class NoteNumber(_Term, frozen=True):
    """None forgets it."""

    of: NoMoreThanNoted
    number: int | None


class SetFlag(_Term, frozen=True):
    flag: Flag
    value: bool = True


class SetPlayerOption(_Term, frozen=True):
    """An empty value resets the option."""

    player: str
    option: str
    value: str


class Confine(_Term, frozen=True):
    """The player's units move only within `areas`; with none, anywhere again."""

    player: str
    areas: tuple[str, ...]


class SetUnitOption(_Term, frozen=True):
    types: tuple[str, ...]
    option: str
    value: str


class SetIncome(_Term, frozen=True):
    area: str
    income: int


class SetEffectOption(_Term, frozen=True):
    """Of a territory effect. An empty value resets the option."""

    effect: str
    option: str
    value: str


class Relate(_Term, frozen=True):
    first: str
    second: str
    relation: str
    only_from: str | None = None


class Offer(_Term, frozen=True):
    """Puts a unit back on the purchase lists that the game gives it, or takes it off them."""

    unit: str
    is_for_sale: bool = True


class Assign(_Term, frozen=True):
    """Changes the owner of `area` (None: every area) if that is `old` (None: anyone).

    With `capture`, the engine does all that it does for a conquest: see handover.py.
    """

    area: str | None
    old: str | None
    new: str
    capture: bool = False


class Remove(_Term, frozen=True):
    """The players' units. No `areas` means everywhere, and no `types` means all."""

    players: tuple[str, ...]
    areas: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    at_most: int | None = None
    """Of each type, in each area."""


class Deploy(_Term, frozen=True):
    """New units, as pairs of type and number."""

    player: str
    area: str
    units: tuple[tuple[str, int], ...]


class Pay(_Term, frozen=True):
    player: str
    amount: int
    resource: str = "PUs"


class Win(_Term, frozen=True):
    players: tuple[str, ...]
    key: str
    text: str


Effect = (
    Announce
    | ClaimSeat
    | NoteNumber
    | SetFlag
    | SetPlayerOption
    | Confine
    | SetUnitOption
    | SetIncome
    | SetEffectOption
    | Relate
    | Offer
    | Assign
    | Remove
    | Deploy
    | Pay
    | Win
)


class Block(_Term, frozen=True):
    """Runs `body` if all of `when` holds. The name shows in the game's history."""

    name: str
    body: tuple["Statement", ...]
    when: tuple[Condition, ...] = ()
    odds: tuple[int, int] | None = None
    """A die is rolled as well: so many chances out of so many."""


class Provided(_Term, frozen=True):
    """Runs `body` if all of `when` holds, and writes no line of history itself.

    The price is that the engine reads the conditions of the blocks within in any case.
    """

    when: tuple[Condition, ...]
    body: tuple["Compound", ...]


class FirstOf(_Term, frozen=True):
    """Runs the first block whose condition holds, and no other."""

    blocks: tuple[Block | Provided, ...]


class News(_Term, frozen=True):
    """An event. Of those at one moment that have a dialog, only the weightiest shows it.

    `when` is read as the moment begins. News stands only at the top of a moment's statements.
    """

    weight: int
    when: tuple[Condition, ...]
    body: tuple["Compound", ...]


Compound = Block | Provided | FirstOf
Statement = Effect | Compound
