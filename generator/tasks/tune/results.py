"""What `tune` returns. Its JSON has these fields, and the report's `summary` and `caution`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.base.diagnostics import Fault
from generator.tasks.playtest import Ai

Verdict = Literal["found", "outside", "unsure"]
Way = Literal["below", "above"]


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """The side's share of the wins at a value, by the fitted curve, with its 95% interval."""

    value: float
    share: float
    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class TriedValue:
    """The games at one value. `wins` are those of the side that has the target."""

    value: float
    finished: int
    wins: int
    undecided: int
    failed: int
    folder: Path


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """The search for the value of `key`, within `range`, at which `side` wins `percent`."""

    name: str
    engine: str
    ai: Ai
    rounds: int
    settings: Mapping[str, str]
    sides: Mapping[str, tuple[str, ...]]
    key: str
    range: tuple[float, float]
    side: str
    percent: float
    verdict: Verdict
    value: float | None
    """The best value; only a guess if the verdict is "unsure". None if none seems in range."""
    interval: tuple[float | None, float | None]
    """The 95% interval of `value`. An end that lies outside the range is None."""
    beyond: Way | None
    """On which side of the range the value lies, if it is outside and the games tell."""
    room: tuple[Way, ...]
    """On which sides of the range the scenario would take more values."""
    is_rising: bool | None
    """Whether a higher value helps the side. None if the games do not tell."""
    line: str | None
    """For scenario.toml, if the verdict is "found"."""
    curve: tuple[Estimate, ...]
    tried: tuple[TriedValue, ...]
    finished: int
    earlier: int
    """The games among `finished` that an earlier `tune` or `playtest` had played."""
    steps: tuple[tuple[str, str], ...]
    """What to do next: each is a sentence, and a line or a command to copy."""
    page: Path
    warnings: tuple[Fault, ...]
