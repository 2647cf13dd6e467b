"""The keys of scenario.toml for income and purchase."""

from enum import StrEnum
from functools import cache
from typing import Annotated, Any

from pydantic import (
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from generator.base.names import fold
from generator.base.toml_file import TomlTable
from generator.scenario.values import (
    Count,
    Distinct,
    LandNames,
    PlaceName,
    Positive,
    PowerName,
    PowerNames,
    Refers,
    Title,
    Turn,
    any_case,
)

MAX_OBJECTIVES = 200

_YES_OR_NO = ("true", "false", "yes", "no", "on", "off", "y", "n", "t", "f", "1", "0")


@cache
def _reader(of_names: bool) -> TypeAdapter[Any]:
    return TypeAdapter(PowerNames if of_names else bool)


def _all_or_some(written: Any, info: ValidationInfo) -> Any:
    """As a union, a slip would be reported twice: once for each form."""
    is_name = isinstance(written, str) and written.lower() not in _YES_OR_NO
    reader = _reader(is_name or isinstance(written, list | tuple))
    return reader.validate_python(written, context=info.context) or False


Buyers = Annotated[
    bool | tuple[Annotated[str, Refers("powers")], ...],
    PlainValidator(_all_or_some),
    WithJsonSchema({"anyOf": [{"const": True}, {"type": "array", "items": {"type": "string"}}]}),
]


def with_buyers_as_list(unit: dict[str, Any]) -> dict[str, Any]:
    """Elsewhere `false` removes a key, which here would let everyone buy the unit."""
    return {
        key: [] if value is False and fold(key) == "buyable" else value
        for key, value in unit.items()
    }


class Construction(TomlTable):
    """The unit is built where it is to stand, and needs no factory."""

    per_area: Positive = Field(1, description="The most that one area can hold")
    per_turn: Positive = Field(1, description="The most that are built in one area in a turn")


class UnitEconomy(TomlTable):
    """The keys of a `[units]` table that say who builds the unit, and how."""

    buyable: Buyers = Field(True, description="Whether the powers can build more, or which can")
    from_turn: Turn = Field(1, description="The first turn on which it can be bought")
    prices: Annotated[dict[PowerName, Positive], Distinct] = Field(
        {}, description="What a power pays for it, in place of its cost"
    )
    limit: Positive | None = Field(None, description="A power that has so many can buy no more")
    construction: Construction | None = None
    upkeep: Count = Field(0, description="IPC that each one costs its owner in every turn")

    @model_validator(mode="before")
    @classmethod
    def _keep_false(cls, table: Any) -> Any:
        return with_buyers_as_list(table) if isinstance(table, dict) else table

    def is_sold_to(self, power: str) -> bool:
        return self.buyable if isinstance(self.buyable, bool) else power in self.buyable

    @property
    def comes_later(self) -> bool:
        return bool(self.buyable) and self.from_turn > 1


class Advance(StrEnum):
    JET_POWER = "jet power"
    ROCKETS = "rockets"
    SUPER_SUBMARINES = "super submarines"
    LONG_RANGE_AIRCRAFT = "long-range aircraft"
    COMBINED_BOMBARDMENT = "combined bombardment"
    HEAVY_BOMBERS = "heavy bombers"
    SHIPYARDS = "shipyards"
    RADAR = "radar"
    IMPROVED_ARTILLERY = "improved artillery"
    PARATROOPERS = "paratroopers"
    INCREASED_PRODUCTION = "increased production"
    WAR_BONDS = "war bonds"
    MECHANISED_INFANTRY = "mechanised infantry"


Advances = Annotated[tuple[Annotated[Advance, any_case("advance", Advance)], ...], Distinct]


class Technology(TomlTable):
    """The powers can research advances."""

    advances: Advances | None = Field(
        None, description="Those that can be researched; by default the ruleset's"
    )
    known: Annotated[dict[PowerName, Advances], Distinct] = Field(
        {}, description="The advances that a power has at the start"
    )
    cost: Positive = Field(5, description="IPC for each die of research")


class NationalObjective(TomlTable):
    """A power gains IPC in each turn that it ends holding some areas."""

    power: PowerName = Field(description="The power that is paid")
    holds: Annotated[LandNames, Field(min_length=1, description="The areas that count")]
    count: Positive | None = Field(None, description="How many of them; by default all")
    allies: bool = Field(False, description="Whether areas that an allied power holds count too")
    ipc: Positive = Field(description="What it pays in each turn")


class Convoy(TomlTable):
    """A sea zone that gives a power income, unless an enemy has taken it."""

    power: PowerName = Field(description="The power that it pays")
    ipc: Positive = Field(1, description="What it pays in each turn")


class EconomyRules(TomlTable):
    """The keys under `[rules]`."""

    bids: Annotated[dict[PowerName, Count], Distinct] | None = Field(
        None, description="IPC that a power spends on units before the game begins"
    )
    technology: Technology | None = None
    objectives: dict[Title, NationalObjective] = Field(
        {}, max_length=MAX_OBJECTIVES, description="National objectives, each under a name"
    )
    victory_cities: LandNames = Field((), description="The areas that have a victory city")
    convoys: Annotated[dict[PlaceName, Convoy], Distinct] = Field(
        {}, description="The convoy zones, by sea zone"
    )
