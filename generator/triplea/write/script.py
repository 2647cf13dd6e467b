"""A rulebook as the engine takes it: attachments, and the texts that they refer to."""

import re
from html import escape

from msgspec import Struct
from msgspec.structs import replace

from generator.model.attachment import Attachment, Option, distinct_words, joined, words
from generator.model.game import Edition, Game
from generator.model.rule_language import (
    ALWAYS,
    REFEREE,
    AllOf,
    AnyOf,
    Block,
    Flag,
    Not,
    SetFlag,
)
from generator.model.rulebook import Choice, Rulebook
from generator.triplea.write import seats, turn_order
from generator.triplea.write.conditions import ConditionWriter
from generator.triplea.write.dialogs import with_one_dialog
from generator.triplea.write.folding import folded
from generator.triplea.write.naming import named
from generator.triplea.write.production import listings
from generator.triplea.write.references import call
from generator.triplea.write.sharing import shared
from generator.triplea.write.triggers import TriggerWriter, dialog_text

# A choice announces its result through its trigger, once, in the same words for everyone.
_SILENT = (
    "NOTIFICATION_SUCCESS",
    "OTHER_NOTIFICATION_SUCCESS",
    "NOTIFICATION_FAILURE",
    "OTHER_NOTIFICATION_FAILURE",
)


Texts = dict[str, dict[str, str]]
"""The entries that a game needs in each properties file."""


class Script(Struct, frozen=True):
    attachments: list[Attachment]
    texts: Texts


def write_script(game: Game, edition: Edition) -> Script:
    powers, book = game.seats, edition.rulebook
    conditions = ConditionWriter()
    triggers = TriggerWriter(powers, conditions, listings(game))
    for (player, moment), statements in book.scripts.items():
        name = f"{player} {moment.name.lower()}"
        triggers.at(turn_order.when(player, moment, book), with_one_dialog(name, statements))
    for player, moment, block in book.lone_blocks:
        triggers.apart(turn_order.when(player, moment, book), block)

    actions: list[Attachment] = []
    buttons: dict[str, str] = {}
    for choice in _kept_to_their_steps(book.choices, triggers):
        key = distinct_words(f"{choice.player} {choice.key}")
        actions.append(_action(choice, key, conditions, triggers))
        buttons[f"{key}.BUTTON"] = escape(choice.button, quote=False)
        buttons[f"{key}.DESCRIPTION"] = f"<html>{dialog_text(choice.description)}</html>"
        buttons |= {f"{key}.{ending}": "NONE" for ending in _SILENT}

    objectives = _objectives(edition.name, book, conditions)
    if conditions.seats:
        test = seats.engine_test(powers)
        triggers.at(seats.WHEN, test)
        is_current = conditions.name(test.when[0], {})
        triggers.attachments += seats.seat_triggers(conditions.seats, is_current)
    always, callers = conditions.name(ALWAYS, {}), [*triggers.attachments, *actions]
    return Script(
        list(named(folded(shared(conditions.attachments, callers, always)))),
        {"notifications": triggers.messages, "actionstext": buttons, "objectives": objectives},
    )


def _kept_to_their_steps(choices: list[Choice], triggers: TriggerWriter) -> list[Choice]:
    """The engine offers all of a player's choices in each of that player's steps for choosing."""
    kept = list(choices)
    for player in dict.fromkeys(choice.player for choice in choices if choice.after_battles):
        early = [own for own in choices if own.player == player and not own.after_battles]
        if not early:
            continue
        fought, step = (
            Flag(f"{player} have fought"),
            turn_order.step_name(player, turn_order.LATE_CHOICES),
        )
        still_open = AnyOf(tuple(AllOf(choice.when or (ALWAYS,)) for choice in early))
        triggers.at(f"before:{step}", Block("Decisions begin", (SetFlag(fought),), (still_open,)))
        triggers.at(f"after:{step}", Block("Decisions end", (SetFlag(fought, False),)))
        for choice in early:
            kept[kept.index(choice)] = replace(choice, when=(*choice.when, Not(fought)))
    return kept


def _action(
    choice: Choice, key: str, conditions: ConditionWriter, triggers: TriggerWriter
) -> Attachment:
    tests = joined(conditions.name(part, {}, key) for part in choice.when or (ALWAYS,))
    options = (Option("conditions", tests), call(triggers.name(choice.then)), Option("text", key))
    # The engine lists the buttons in the order of these names.
    name = f"userActionAttachment_{words(choice.button)}"
    return Attachment(name, choice.player, "UserActionAttachment", "player", options)


# A heading is HTML, but part of a key in which the semicolon of an escape would end it.
_PLAIN_HEADING = str.maketrans(";&<>", ",+()")


def _objectives(game_name: str, book: Rulebook, conditions: ConditionWriter) -> dict[str, str]:
    game = re.sub(r"""[ /`?*\\<>|"':.,^\[\]=+;]""", "_", game_name)
    entries: dict[str, str] = {}
    groups: dict[str, list[str]] = {}
    for objective in book.objectives:
        name = conditions.objective(objective.key, objective.condition)
        groups.setdefault(objective.heading.translate(_PLAIN_HEADING), []).append(name)
        entries[f"{game}.{REFEREE};{name}"] = escape(objective.text, quote=False)
    for number, (heading, names) in enumerate(groups.items()):
        entries[f"{game}.TABLEGROUP.{number:02};{heading}"] = ";".join(names)
    return entries
