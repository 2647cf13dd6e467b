"""Saves conditions by writing their tests into those that use them."""

from collections import Counter

from generator.model.attachment import Attachment, Option
from generator.triplea.write.references import NAMED_CONDITION, listed_conditions, listing

_LONGEST_SPLICE = 4
# A condition has one number of territories, whichever of these it counts.
_ON_TERRITORIES = "Territories"
_REPEATABLE = ("relationship", "battle")


def folded(attachments: list[Attachment]) -> list[Attachment]:
    """Each comes after what it refers to."""
    return _moved_in(_spliced(attachments))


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
        rewritten.append(whole._replace(options=(*listing(parts), *rest)))
    needed: set[str] = set()
    for whole in reversed(rewritten):
        if (
            whole.name in needed
            or whole.name not in lists
            or whole.name.startswith(NAMED_CONDITION)
        ):
            needed.update([whole.name, *listed_conditions(whole)])
    return [whole for whole in rewritten if whole.name in needed]


def _moved_in(attachments: list[Attachment]) -> list[Attachment]:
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
            whole = whole._replace(options=(*listing(parts), *rest))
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
