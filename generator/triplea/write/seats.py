"""Lets current TripleA tell a human from the AI, in XML that older ones still play.

They refuse the condition option `isAI`, so a trigger sets it as the game begins, and only if the
engine passes a test: from 2.7.15279 on it takes "any" for every unit in whatever letter case.
Earlier ones take our spelling for a unit type, which is declared but never in play.
"""

from collections.abc import Iterator, Mapping, Sequence

from generator.model.attachment import Attachment, Option, words
from generator.model.rule_language import REFEREE, Block, Flag, HasUnits, SeatsAreUnknown, SetFlag
from generator.model.rulebook import Rulebook
from generator.triplea.write.turn_order import SET_UP

TEST_UNIT = "anY"
SEATS_ARE_KNOWN = Flag("Seats are known")
WHEN = f"before:{SET_UP}"


def unit_types(book: Rulebook) -> list[str]:
    """The unit types that the game must declare for the test."""
    is_asked = any(SeatsAreUnknown() in choice.when for choice in book.choices)
    return [TEST_UNIT] if is_asked else []


def unit_attachments(book: Rulebook) -> Iterator[Attachment]:
    for unit in unit_types(book):
        options = (Option("movement", 0),)
        yield Attachment("unitAttachment", unit, "UnitAttachment", "unitType", options)


def engine_test(powers: Sequence[str]) -> Block:
    is_current = HasUnits(tuple(powers), ("map",), (TEST_UNIT,))
    return Block("Seats", (SetFlag(SEATS_ARE_KNOWN),), when=(is_current,))


def seat_triggers(conditions: Mapping[str, str], is_current: str) -> Iterator[Attachment]:
    """`conditions` has each player's, and `is_current` is the one that tests the engine."""
    for player, condition in conditions.items():
        options = (
            Option("conditions", is_current),
            Option("when", WHEN),
            Option("playerAttachmentName", "RulesAttachment", condition),
            Option("playerProperty", "isAI", "true"),
        )
        name = f"triggerAttachmentSeat_of_the_{words(player)}"
        yield Attachment(name, REFEREE, "TriggerAttachment", "player", options)
