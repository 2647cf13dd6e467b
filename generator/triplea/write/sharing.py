"""Makes a script small: what is said twice is written once, wherever the engine cannot tell.

The engine reads a condition when a trigger first needs it, and keeps the answer until that moment
of the game is over. So two alike can be one unless some moment reads them at different times.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from generator.model.attachment import Attachment, Option, joined

NAMED_CONDITION = "conditionAttachment_"
"""Begins the name of one that a trigger changes or the Objectives tab shows. Those stay."""
ONLY_WHEN_CALLED = "before:never"
_AT_ONCE = ""
_LONGEST_SPLICE = 4

_Readings = dict[str, str]
"""For each moment that reads a condition, the trigger that does."""

# A condition has one number of territories, whichever of these it counts.
_ON_TERRITORIES = "Territories"
_REPEATABLE = ("relationship", "battle")


def shared(conditions: list[Attachment], callers: list[Attachment]) -> list[Attachment]:
    """`callers` are triggers and actions. Everything comes after what it refers to."""
    readings = _readings(conditions, callers)
    kept: dict[str, str] = {}
    conditions = list(_merged_conditions(conditions, readings, kept))
    callers = _merged_callers(callers, kept)
    return _folded(_spliced([*conditions, *callers]))


def listed_conditions(attachment: Attachment) -> list[str]:
    values = (value for name, value, _ in attachment.options if name == "conditions")
    return [name for value in values for name in str(value).split(":")]


def _called(attachment: Attachment) -> Iterator[str]:
    calls = (value for name, value, _ in attachment.options if name == "activateTrigger")
    return (str(value).partition(":")[0] for value in calls)


def renamed(attachment: Attachment, names: dict[str, str]) -> tuple[Option, ...]:
    """Its options, with other names for the conditions and triggers in them."""

    def follow(option: Option) -> Option:
        if option.name == "conditions":
            parts = str(option.value).split(":")
            return Option(option.name, ":".join([names.get(part, part) for part in parts]))
        if option.name == "activateTrigger":
            trigger, _, how = str(option.value).partition(":")
            return Option(option.name, f"{names.get(trigger, trigger)}:{how}")
        return option

    return tuple(map(follow, attachment.options))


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
        for callee in _called(caller):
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


def label_of(name: str) -> str:
    """A trigger's name without what tells it from its namesakes."""
    return name.partition("#")[0]


def _spliced(attachments: list[Attachment]) -> list[Attachment]:
    """A condition that only lists others is replaced by that list."""
    lists: dict[str, list[str]] = {}
    rewritten = []
    for whole in attachments:
        rest = tuple(option for option in whole.options if option.name != "conditions")
        takes_all = not any(option.name == "conditionType" for option in rest)
        parts = [
            part
            for name in listed_conditions(whole)
            for part in (
                lists[name] if name in lists and (takes_all or not lists[name][1:]) else [name]
            )
        ]
        parts = list(dict.fromkeys(parts))
        if whole.java_class == "RulesAttachment" and not rest and len(parts) <= _LONGEST_SPLICE:
            lists[whole.name] = parts
        rewritten.append(whole._replace(options=(*_listing(parts), *rest)))
    needed: set[str] = set()
    for whole in reversed(rewritten):
        if (
            whole.name in needed
            or whole.name not in lists
            or whole.name.startswith(NAMED_CONDITION)
        ):
            needed.update([whole.name, *listed_conditions(whole)])
    return [whole for whole in rewritten if whole.name in needed]


def _listing(conditions: list[str]) -> tuple[Option, ...]:
    return (Option("conditions", joined(conditions)),) if conditions else ()


def _folded(attachments: list[Attachment]) -> list[Attachment]:
    """One condition can hold several tests, so those with a single user move in together."""
    uses = Counter(name for each in attachments for name in listed_conditions(each))
    done: dict[str, Attachment] = {}
    for whole in attachments:
        is_condition = whole.java_class == "RulesAttachment"
        parts = listed_conditions(whole)
        own = [name for name in parts if uses[name] == 1 and not name.startswith(NAMED_CONDITION)]
        if own and not any(option.name == "conditionType" for option in whole.options):
            rest = tuple(option for option in whole.options if option.name != "conditions")
            takes_in = is_condition and not whole.name.startswith(NAMED_CONDITION)
            hosts: list[str] = []
            for name in own:
                tests = done[name].options
                if takes_in and (both := _together(rest, tests, len(parts) == 1)):
                    rest, inherited = both, listed_conditions(done.pop(name))
                    parts = [*(part for part in parts if part != name), *inherited]
                    rest = tuple(option for option in rest if option.name != "conditions")
                    takes_in = not any(option.name == "conditionType" for option in rest)
                elif _move_in(name, hosts, done):
                    parts.remove(name)
            whole = whole._replace(options=(*_listing(parts), *rest))
        done[whole.name] = whole
    return list(done.values())


def _move_in(name: str, hosts: list[str], done: dict[str, Attachment]) -> bool:
    """Adds the condition to the first of the `hosts` that has room, or else makes it one."""
    tests = done[name].options
    if any(option.name in ("invert", "conditions") for option in tests):
        return False
    for host in hosts:
        if both := _together(done[host].options, tests, False):
            done[host] = done[host]._replace(options=both)
            del done[name]
            return True
    hosts.append(name)
    return False


def _together(
    host: tuple[Option, ...], guest: tuple[Option, ...], is_only_part: bool
) -> tuple[Option, ...] | None:
    """The options of a condition that holds when both do, if the engine can take them."""
    taken = {option.name: option for option in host}
    counts_land = any(name.endswith(_ON_TERRITORIES) for name in taken)
    for option in guest:
        name = option.name
        if name == "invert" or (name == "conditionType" and not is_only_part):
            return None
        if name.endswith(_ON_TERRITORIES) and counts_land:
            return None
        if name not in _REPEATABLE and taken.get(name, option) != option:
            return None
    return (*host, *(option for option in guest if option not in host))
