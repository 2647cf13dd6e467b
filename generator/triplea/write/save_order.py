"""Lets TripleA 1.9 read its own saves back, whatever the names in the game.

Java gives a unit type its name only once all that the type refers to has been read, and 1.9 fails
if it meets the nameless type as a key on the way. Our types refer to the powers, and the powers to
everything. So every power must be under way before the first type is: Java then does not follow
them again. A save begins with some player's attachments, and the first of those names the powers.
"""

from generator.model.attachment import Attachment, Option, joined
from generator.model.game import Game

FIRST_IN_A_SAVE = "conditionAttachment_Seats_10215"
"""The number makes Java's hash of this name sort first, among up to 3,000 attachments."""


def seat_attachments(game: Game) -> list[Attachment]:
    """Conditions that no rule reads. They must stand before the players' other attachments."""
    options = (Option("players", joined(_named_by_unit_types(game))),)
    return [
        Attachment(FIRST_IN_A_SAVE, player.name, "RulesAttachment", "player", options)
        for player in game.players
    ]


def _named_by_unit_types(game: Game) -> list[str]:
    """The powers, and the minors too if their units give support."""
    supports = (a for a in game.editions[0].attachments if a.java_class == "UnitSupportAttachment")
    lists = (
        str(option.value) for a in supports for option in a.options if option.name == "players"
    )
    return list(dict.fromkeys([*game.seats, *(name for text in lists for name in text.split(":"))]))
