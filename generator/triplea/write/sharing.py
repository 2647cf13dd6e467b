"""Makes a script small: what is said twice is written once, wherever the engine cannot tell.

The engine reads a condition when a trigger first needs it, and keeps the answer until that moment
of the game is over. So two alike can be one unless some moment reads them at different times.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from generator.model.attachment import Attachment, Option
from generator.model.rule_language import REFEREE
from generator.triplea.write.references import (
    NAMED_CONDITION,
    ONLY_WHEN_CALLED,
    call,
    called,
    label_of,
    listed_conditions,
    listing,
    renamed,
)

_AT_ONCE = ""
# A list of calls that is written once costs a line of history, so it must save this many.
_CALLS_WORTH_A_LINE = 16

_Readings = dict[str, str]
"""For each moment that reads a condition, the trigger that does."""


def shared(
    conditions: list[Attachment], callers: list[Attachment], always: str
) -> list[Attachment]:
    """`callers` are triggers and actions, each after what it calls. `always` is a condition."""
    readings = _readings(conditions, callers)
    kept: dict[str, str] = {}
    conditions = list(_merged_conditions(conditions, readings, kept))
    callers = _merged_callers(callers, kept)
    return [*conditions, *_with_common_calls(callers, kept.get(always, always))]


def _start(caller: Attachment) -> str | None:
    """The moment at which it runs by itself. An action is a moment of its own."""
    when = next((str(value) for name, value, _ in caller.options if name == "when"), caller.name)
    return None if when == ONLY_WHEN_CALLED else when


def _readings(conditions: list[Attachment], callers: list[Attachment]) -> dict[str, _Readings]:
    moments: dict[str, set[str]] = defaultdict(set)
    readings: dict[str, _Readings] = defaultdict(dict)

    def note(condition: str, readers: Iterable[tuple[str, str]]) -> None:
        known = readings[condition]
        for moment, reader in readers:
            if known.setdefault(moment, reader) != reader:
                # Of two triggers, either may be the first to ask.
                known[moment] = _AT_ONCE if _AT_ONCE in (reader, known[moment]) else condition

    for caller in reversed(callers):
        start, own = _start(caller), moments[caller.name]
        own.update([start] if start else [])
        for callee in called(caller):
            moments[callee] |= own
        for condition in listed_conditions(caller):
            note(condition, ((moment, _AT_ONCE if start else caller.name) for moment in own))
    for whole in reversed(conditions):
        for part in listed_conditions(whole):
            note(part, readings[whole.name].items())
    return readings


def _merged_conditions(
    conditions: list[Attachment], readings: dict[str, _Readings], kept: dict[str, str]
) -> Iterator[Attachment]:
    alike: dict[tuple[Option, ...], list[str]] = defaultdict(list)
    for condition in conditions:
        name, options = condition.name, renamed(condition, kept)
        own = readings[name]
        for other in () if name.startswith(NAMED_CONDITION) else alike[options]:
            if all(readings[other].get(moment, reader) == reader for moment, reader in own.items()):
                readings[other] |= own
                kept[name] = other
                break
        else:
            alike[options] += [] if name.startswith(NAMED_CONDITION) else [name]
            yield condition._replace(options=options)


def _merged_callers(callers: list[Attachment], kept: dict[str, str]) -> list[Attachment]:
    """One trigger can run at several moments."""
    first: dict[tuple[object, ...], Attachment] = {}
    for caller in callers:
        options = renamed(caller, kept)
        when = tuple(option for option in options if option.name == "when")
        does = tuple(option for option in options if option.name != "when")
        key = (label_of(caller.name), caller.attach_to, _start(caller) is None, does)
        earlier = first.get(key)
        if earlier is None:
            first[key] = caller._replace(options=options)
        elif _start(caller) is None:
            kept[caller.name] = earlier.name
        elif set(when) <= set(earlier.options):
            first[*key, caller.name] = caller._replace(options=options)
        else:
            first[key] = earlier._replace(options=earlier.options + when)
    return list(first.values())


def _with_common_calls(callers: list[Attachment], always: str) -> Iterator[Attachment]:
    """With many powers, each has triggers that go on in the same way."""
    uses = Counter(tuple(called(caller)) for caller in callers)
    common: dict[tuple[str, ...], str] = {}
    for caller in callers:
        callees = tuple(called(caller))
        if len(callees) < 2 or (uses[callees] - 1) * (len(callees) - 1) < _CALLS_WORTH_A_LINE:
            yield caller
            continue
        if callees not in common:
            common[callees] = f"{callees[0]}#{len(common)}"
            options = (*listing([always]), Option("when", ONLY_WHEN_CALLED), *map(call, callees))
            yield Attachment(common[callees], REFEREE, "TriggerAttachment", "player", options)
        own = (option for option in caller.options if option.name != "activateTrigger")
        yield caller._replace(options=(*own, call(common[callees])))
