"""The interface of a ruleset: all that a task may ask without knowing which one it has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

from generator.model.game import Game
from generator.scenario.model import Scenario

if TYPE_CHECKING:
    from PIL.Image import Image

    from generator.base.cache import Files
    from generator.base.diagnostics import Diagnostic, Faults
    from generator.base.progress import Progress
    from generator.model.reports import Difference, StartingForces
    from generator.render.chart.model import Chart
    from generator.scenario.source import Source
    from generator.scenario.strategic.model import StrategicScenario

OwnScenario = TypeVar("OwnScenario", bound=Scenario)
OwnGame = TypeVar("OwnGame", bound=Game)
ReportForm = Literal["table", "csv", "json"]


class NothingToExplain(Exception):
    """The ruleset comes to its forces by no method that `--explain` could show."""


class VariantStart(NamedTuple):
    """What `new` puts into a variant."""

    schema: str
    """The kind of JSON Schema that its scenario.toml follows."""
    suggestions: Mapping[tuple[str, ...], object]
    """Settings that people often change, with the values that they have in the parent."""
    unit_codes: list[str]
    """The columns of its force table; none if it has no such table."""


class Ruleset(Protocol[OwnScenario, OwnGame]):
    """Each method imports what it needs, so that a quick command waits for no drawing library."""

    def load(self, source: Source, faults: Faults) -> OwnScenario: ...

    def compile(self, scenario: OwnScenario, progress: Progress) -> OwnGame: ...

    def pictures(self, game: OwnGame, progress: Progress) -> Files:
        """The painted board and the pieces, by their path in the map's folder."""

    def chart(self, game: OwnGame, pictures: Files, bare_board: bytes) -> Chart: ...

    def starting_forces(self, game: OwnGame) -> StartingForces: ...

    def forces_report(self, game: OwnGame, form: ReportForm, explain: bool) -> str: ...

    def differences(self, old: OwnGame, new: OwnGame) -> tuple[Difference, ...]: ...

    def sketch(self, source: Source) -> tuple[Image, tuple[Diagnostic, ...]]:
        """A plain picture of the board alone, and the faults that are marked on it."""

    def geojson(self, scenario: OwnScenario) -> dict[str, Any]: ...

    def variant_start(self, scenario: OwnScenario) -> VariantStart: ...

    def with_force_table(self, scenario: OwnScenario) -> StrategicScenario:
        """For what writes a force table. Raises InputError if the scenario can have none."""
