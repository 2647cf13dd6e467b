"""Keeps a moment to one dialog: that of its weightiest news. The rest goes to the history."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from generator.model.attachment import digest
from generator.model.rule_language import (
    ALWAYS,
    AllOf,
    Announce,
    AnyOf,
    Block,
    Condition,
    FirstOf,
    Known,
    News,
    Not,
    Provided,
    Statement,
)

_Kind = TypeVar("_Kind", bound=Statement)


def with_one_dialog(name: str, script: Sequence[Statement | News]) -> Block:
    """A mark left by the first dialog would cost lines of history, so what is due is foreseen."""
    events = [statement for statement in script if isinstance(statement, News)]
    due = {event: Known(repr(event.when), AllOf(event.when)) for event in events}
    muted = {event: tuple(map(_muted, event.body)) for event in events}
    ranked = [event for event in events if muted[event] != event.body]
    ranked.sort(key=lambda event: -event.weight)

    def told(event: Statement | News) -> tuple[Statement, ...]:
        if not isinstance(event, News):
            return (event,)
        rivals = [due[rival] for rival in ranked[: ranked.index(event)]] if event in ranked else []
        if not rivals:
            return (Provided((due[event],), event.body),)
        outranked = Known(" or ".join(digest(rival.name) for rival in rivals), AnyOf((*rivals,)))
        return (
            Provided((due[event], Not(outranked)), event.body),
            Provided((due[event], outranked), muted[event]),
        )

    body = tuple(part for statement in script for part in told(statement))
    # The engine reads this before anything changes. It also spares 1.9, whose calls are slow.
    anything: tuple[Condition, ...] = (*due.values(), *(ALWAYS,) * (len(events) < len(script)))
    return Block(name, body, (AnyOf(anything),) if events else ())


def _muted(statement: _Kind) -> _Kind:
    if isinstance(statement, Announce):
        return replace(statement, to=())
    if isinstance(statement, Block | Provided):
        return replace(statement, body=tuple(map(_muted, statement.body)))
    if isinstance(statement, FirstOf):
        return replace(statement, blocks=tuple(map(_muted, statement.blocks)))
    return statement
