"""Everything that the ordinary features add to a game, gathered as each is compiled."""

from collections import defaultdict
from dataclasses import dataclass, field

from generator.base.diagnostics import Diagnostic
from generator.model.attachment import Attachment, Option
from generator.model.game import Research
from generator.model.rulebook import Note, Objective


def _lists() -> defaultdict[str, list[Option]]:
    return defaultdict(list)


@dataclass
class Mechanics:
    unit_options: defaultdict[str, list[Option]] = field(default_factory=_lists)
    territory_options: defaultdict[str, list[Option]] = field(default_factory=_lists)
    player_options: defaultdict[str, list[Option]] = field(default_factory=_lists)
    attachments: list[Attachment] = field(default_factory=list)
    """They follow those of the units, territories and players, or amend one of the same name."""
    effects: list[str] = field(default_factory=list)
    switches: dict[str, bool | int] = field(default_factory=dict)
    """The engine's properties that a player cannot change."""
    optional_switches: list[str] = field(default_factory=list)
    prices: dict[str, dict[str, int]] = field(default_factory=dict)
    """What each power's player can buy, and for how much."""
    bids: dict[str, int] = field(default_factory=dict)
    research: Research | None = None
    unit_traits: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """For the table of units in the notes and the chart."""
    notes: list[Note] = field(default_factory=list)
    objectives: list[Objective] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    repairable: list[str] = field(default_factory=list)
    """The units whose bombing damage a power can pay to repair."""
