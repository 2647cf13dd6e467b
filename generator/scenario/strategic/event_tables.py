"""The `[events]` tables of scenario.toml."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from generator.base.tables.rules import MAX_COUNT
from generator.base.toml_file import TomlTable
from generator.scenario.values import (
    Distinct,
    LandName,
    LandNames,
    NationName,
    Numeric,
    PlaceName,
    Positive,
    PowerName,
    PowerNames,
    SideName,
    Text,
    Turn,
    UnitName,
)

MAX_EVENTS = 200

Sum = Annotated[int, Field(ge=-MAX_COUNT, le=MAX_COUNT), Numeric]
Units = Annotated[dict[UnitName, Positive], Distinct]


class HeldAreas(TomlTable):
    """The powers of a side hold some of a list of areas."""

    side: SideName = Field(description="The side whose powers hold them")
    areas: Annotated[LandNames, Field(min_length=1, description="The areas that count")]
    count: Positive | None = Field(None, description="How many of them at least; by default all")

    @property
    def least(self) -> int:
        return self.count or len(self.areas)


class When(TomlTable):
    """All that is stated here must hold."""

    turn: Turn | None = Field(None, description="This turn has begun")
    taken: Annotated[dict[LandName, SideName], Distinct] = Field(
        {}, description="Areas, each with the side that holds it"
    )
    holds: HeldAreas | None = None
    at_war: PowerNames = Field((), description="Powers that have entered the war")
    in_game: PowerNames = Field((), description="Powers that have not left the game")

    @property
    def conquerors(self) -> set[str]:
        """The sides whose battles may bring it about."""
        return {*self.taken.values(), *([self.holds.side] if self.holds else [])}


class Then(TomlTable):
    """What happens."""

    message: Text = Field("", description="Shown to all, above a list of what happens")
    areas: Annotated[dict[LandName, PowerName], Distinct] = Field(
        {}, description="Areas, each with the power that it passes to"
    )
    collapses: PowerNames = Field(
        (), description="Powers that leave the game: units and IPC are lost, and the land lies open"
    )
    joins: Annotated[dict[NationName, SideName], Distinct] = Field(
        {}, description="Minors or powers at peace, each with the side that it joins"
    )
    units: Annotated[dict[NationName, Annotated[dict[PlaceName, Units], Distinct]], Distinct] = (
        Field({}, description="New units, by nation and territory")
    )
    ipc: Annotated[dict[PowerName, Sum], Distinct] = Field(
        {}, description="What each power is paid; below zero, what it loses"
    )

    @field_validator("units", "ipc")
    @classmethod
    def _without_blanks(cls, table: dict[str, Any]) -> dict[str, Any]:
        """A variant that removes a unit or an area leaves empty tables behind."""
        inner = {
            name: cls._without_blanks(entry) if isinstance(entry, dict) else entry
            for name, entry in table.items()
        }
        return {name: entry for name, entry in inner.items() if entry}


class Event(TomlTable):
    """Happens once, as soon as it is due."""

    when: When
    then: Then
