"""A compiled scenario: all that its map says, before any file is written or picture drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic
from generator.model.attachment import Attachment
from generator.model.board import Board, Point
from generator.model.forces import Deployment, StandingStack, stacks
from generator.model.rule_language import NOBODY, REFEREE
from generator.model.rulebook import Rulebook

IMPASSABLE = "Impassable"
UNOWNED_COLOURS = {NOBODY: "#cdbfa8", REFEREE: "#cdbfa8", IMPASSABLE: "#a39a84"}


class Player(NamedTuple):
    name: str
    alliance: str
    has_seat: bool
    """The others are hidden, and take no turns."""
    territories: Sequence[str]
    treasury: int = 0


class Page(NamedTuple):
    """A text that has yet to be laid out."""

    template: str
    values: Mapping[str, object]


class Emblem(NamedTuple):
    """What the engine draws on the board besides units: a flag, an income or a city."""

    picture: str
    """Its path in the map's folder."""
    corner: Point
    size: int


class Display(NamedTuple):
    """How pieces appear on the board. Points count from the corner of a unit's picture."""

    shows_emblems: bool
    count_offset: Point
    """Where the engine is told to write the size of a stack."""
    count_foot: Point
    """The middle of that number's foot, in our own pictures."""
    on_hexes: bool
    """Only for a scenario's own template of map.properties, which may read it."""
    hidden_units: Sequence[str] = ()


class Research(NamedTuple):
    """The game's technology. Advances go by the engine's names."""

    advances: Sequence[str]
    charts: Mapping[str, Sequence[str]]
    """The advances that can be researched, in the groups that a player chooses among."""
    has_tokens: bool
    shipyard_prices: Mapping[tuple[str, int], int]
    """What a ship costs with shipyards, by its type and its price without."""


class Edition(NamedTuple):
    """One of the games that TripleA lists for the map. They differ only in their rules."""

    name: str
    rulebook: Rulebook
    attachments: Sequence[Attachment]
    """Of units, territories and players. Those of the rulebook are written from it."""
    notes: Page


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """Each ruleset adds what its own reports and pictures need."""

    id: str
    name: str
    description: str
    credits: Sequence[str]
    folders: tuple[Path, ...]
    """Where the scenario's own templates may be, nearest first."""
    board: Board
    board_key: str
    """Changes whenever the board does."""
    players: Sequence[Player]
    """In order of play."""
    refereed: Sequence[str] = ()
    """The territories that the referee holds."""
    colours: Mapping[str, str]
    """Of each owner's land."""
    units: Sequence[str]
    costs: Mapping[str, int]
    """Of the units that any player can buy."""
    prices: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """The purchase lists, by player. Any other player's is `costs`."""
    bids: Mapping[str, int] = field(default_factory=dict)
    """What each player's option is set to at first."""
    research: Research | None = None
    resources: Sequence[str] = ()
    """What the players collect besides money and research."""
    forces: Deployment
    """Each force's nation is the player who owns it."""
    die_faces: int
    relation_types: Mapping[str, Mapping[str, str]]
    effects: Sequence[str] = ()
    repairable: Sequence[str] = ()
    fixed_switches: Sequence[str]
    switched_off: Sequence[str] = ()
    optional_switches: Sequence[str]
    fixed_numbers: Mapping[str, int] = field(default_factory=dict)
    editions: Sequence[Edition]
    """The main one first."""
    tooltips: Mapping[str, str] = field(default_factory=dict)
    emblems: Sequence[Emblem] = ()
    victory_cities: Mapping[str, Point] = field(default_factory=dict)
    """The corner of each one's marker, by area."""
    convoys: Mapping[str, Point] = field(default_factory=dict)
    """The corner of its holder's flag, by sea zone."""
    display: Display
    intended: Sequence[str]
    """What looks to `check` like a fault and is none, as lines of check-ignore.txt."""
    warnings: tuple[Diagnostic, ...]

    @property
    def seats(self) -> list[str]:
        return [player.name for player in self.players if player.has_seat]

    @cached_property
    def stacks(self) -> list[StandingStack]:
        return stacks(self.board, self.forces)

    @cached_property
    def land_colours(self) -> dict[str, str]:
        owners = {area: player.name for player in self.players for area in player.territories}
        land = (territory.name for territory in self.board.territories if not territory.water)
        return {area: self.colours[owners.get(area, IMPASSABLE)] for area in land}
