"""Keeps a moment to one dialog: that of its weightiest news. The rest goes to the history."""

from collections.abc import Sequence
from typing import TypeVar, cast

from msgspec.structs import replace

from generator.model.attachment import digest
from generator.model.rule_language import (
    ALWAYS,
    AllOf,
    Announce,
    AnyOf,
    Block,
    Compound,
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
    ranked = [event for event in events if tuple(map(_muted, event.body)) != event.body]
    ranked.sort(key=lambda event: -event.weight)

    def told(event: Statement | News) -> tuple[Statement, ...]:
        if not isinstance(event, News):
            return (event,)
        rivals = [due[rival] for rival in ranked[: ranked.index(event)]] if event in ranked else []
        if not rivals:
            return (Provided((due[event],), event.body),)
        outranked = Known(" or ".join(digest(rival.name) for rival in rivals), AnyOf((*rivals,)))
        return (Provided((due[event],), tuple(_unless(outranked, part) for part in event.body)),)

    body = tuple(part for statement in script for part in told(statement))
    # The engine reads this before anything changes. It also spares 1.9, whose calls are slow.
    anything: tuple[Condition, ...] = (*due.values(), *(ALWAYS,) * (len(events) < len(script)))
    return Block(name, body, (AnyOf(anything),) if events else ())


def _unless(outranked: Condition, part: Compound) -> Compound:
    """Each block that would open a dialog gets a silent twin. A die on the way to it needs none."""
    if _muted(part) == part:
        return part
    if isinstance(part, FirstOf):
        choices = (_unless(outranked, choice) for choice in part.blocks)
        return FirstOf(tuple(cast(Block | Provided, choice) for choice in choices))
    if isinstance(part, Block) and (
        not part.odds or any(isinstance(s, Announce) for s in part.body)
    ):
        twins = (replace(part, when=(Not(outranked),)), replace(_muted(part), when=(outranked,)))
        return Provided(part.when, twins)
    body = (_unless(outranked, s) if isinstance(s, Compound) else s for s in part.body)
    return replace(part, body=tuple(body))


def _muted(statement: _Kind) -> _Kind:
    if isinstance(statement, Announce):
        return replace(statement, to=())
    if isinstance(statement, Block | Provided):
        return replace(statement, body=tuple(map(_muted, statement.body)))
    if isinstance(statement, FirstOf):
        return replace(statement, blocks=tuple(map(_muted, statement.blocks)))
    return statement
