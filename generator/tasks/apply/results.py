"""What `apply` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.base.diagnostics import Fault


@dataclass(frozen=True, kw_only=True)
class AppliedMap:
    """The files that `apply` wrote, and how it came to the forces in them."""

    id: str
    game: str
    """The name under which TripleA lists the new game."""
    zip: Path
    chart: Path
    mapping: Path
    """The mapping file that was given, or else the draft of one."""
    nations: Mapping[str, tuple[str, ...]]
    """The nations that each redeployed player stands for."""
    income: int
    target: float
    """What the method asks for, without facilities."""
    value: int
    """What was deployed."""
    warnings: tuple[Fault, ...]
    targets: Mapping[str, float] = field(default_factory=dict)
    """What the method asks for, by redeployed player."""
    values: Mapping[str, int] = field(default_factory=dict)
    """What was deployed, by player."""
    original_values: Mapping[str, int] = field(default_factory=dict)
    """What the original's forces are worth, by redeployed player."""
