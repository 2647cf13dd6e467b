"""Gathers the findings that have one cause, so that each cause is told once."""

import re
from collections.abc import Hashable, Iterable
from dataclasses import replace

from generator.base.diagnostics import Diagnostic

FindingGroup = list[Diagnostic]

# One misspelling, wherever it recurs, is mended by one search and replace.
_BY_FIRST_NAME = ("undefined-name", "dangling-name", "defined-too-late", "unused-geometry")
# Many of these in one file come from a habit of its author, or from a folder that is not there.
_BY_FILE = (
    *("repeated-connection", "duplicate-name", "owner-set-twice", "unused-geometry"),
    *("too-few-slots", "repeated-slot", "missing-connection", "distant-connection"),
    *("missing-text", "missing-image", "missing-unit-image", "missing-flag", "letter-case"),
)
_MOST_KEPT_APART = 5
_LINE_NUMBER = re.compile(r"line \d+")


def by_cause(findings: Iterable[Diagnostic]) -> list[FindingGroup]:
    """Each finding is in one group. The groups keep the order of their first findings."""
    causes: dict[Hashable, FindingGroup] = {}
    for finding in findings:
        causes.setdefault(_cause(finding), []).append(finding)
    families: dict[Hashable, list[FindingGroup]] = {}
    for cause, group in causes.items():
        first = group[0]
        family = (first.code, first.place.file) if first.code in _BY_FILE else (cause,)
        families.setdefault(family, []).append(group)
    merged: list[FindingGroup] = []
    for groups in families.values():
        is_habit = len(groups) > _MOST_KEPT_APART
        merged += [[finding for group in groups for finding in group]] if is_habit else groups
    return merged


def _cause(finding: Diagnostic) -> Hashable:
    if finding.code in _BY_FIRST_NAME:
        return finding.code, finding.names[:1]
    # Such a message does not say which file it is about.
    names = finding.names if finding.place.line is None else ()
    return finding.code, names, _LINE_NUMBER.sub("", finding.message)


def summary(group: FindingGroup) -> Diagnostic:
    """The first finding, with the count and the names of all."""
    first = group[0]
    if len(group) == 1:
        return first
    is_same = len(set(map(_cause, group))) == 1
    count = f"{len(group)} times" if is_same else f"the first of {len(group)} like it"
    names = dict.fromkeys(name for finding in group for name in finding.names)
    return replace(first, message=f"{first.message} ({count})", names=tuple(names))
