"""What a check reports."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from generator.base.diagnostics import Diagnostic, Place
from generator.triplea.check.grouping import FindingGroup, by_cause, summary


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One fault in a map. An error means that TripleA refuses the map, or that play breaks.

    Where one cause shows in several places, `count` says in how many, and `occurrences` has a
    finding for each.
    """

    code: str
    severity: Literal["error", "warning"]
    place: Place
    names: tuple[str, ...]
    message: str
    hint: str
    count: int = 1
    occurrences: tuple["Finding", ...] = field(default=(), repr=False)
    diagnostic: Diagnostic | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message} [{self.code}]"


def as_findings(found: Iterable[Diagnostic], *, grouped: bool) -> tuple[Finding, ...]:
    """The errors come first."""
    groups = by_cause(found) if grouped else [[told] for told in found]
    return tuple(map(_as_finding, sorted(groups, key=lambda group: group[0].severity != "error")))


def _as_finding(group: FindingGroup) -> Finding:
    told = summary(group)
    return Finding(
        code=told.code,
        severity="error" if told.severity == "error" else "warning",
        place=told.place,
        names=told.names,
        message=told.message,
        hint=told.cure,
        count=len(group),
        occurrences=tuple(_as_finding([each]) for each in group) if len(group) > 1 else (),
        diagnostic=told,
    )
