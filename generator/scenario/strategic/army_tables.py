"""The `[armies]` tables of scenario.toml, which scale an order of battle to the board."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, ValidationInfo, model_validator
from pydantic.json_schema import SkipJsonSchema

from generator.base.toml_file import TomlTable
from generator.scenario.order_of_battle.model import Arm
from generator.scenario.order_of_battle.placement import HEX_NUMBER
from generator.scenario.strategic.strengths import bundled_tables
from generator.scenario.strategic.weight_tables import Bonus, Weights
from generator.scenario.values import (
    Count,
    Distinct,
    LandName,
    NationName,
    Numeric,
    Title,
    Turn,
    UnitName,
    any_case,
)

HexNumber = Annotated[str, Field(pattern=f"^{HEX_NUMBER}$")]
_SCALE_SCHEMA: dict[str, Any] = {"type": "number", "description": "Scales the army of this name"}


class Conversion(TomlTable):
    """Which counters make up a unit. One that names no `types` takes the rest of its arm."""

    points: Annotated[float, Field(ge=1, le=10_000, description="Strength per unit"), Numeric]
    arm: Annotated[Arm, any_case("arm", Arm)] = Field(
        Arm.GROUND, description="Whose counters it takes"
    )
    types: Annotated[tuple[Title, ...], Distinct] = Field((), description="Types of counter")
    fort: Count = Field(0, description="Strength that each hex with a fort adds")
    fortress: Count = Field(0, description="Strength that each hex with a fortress adds")


class ScaledArmy(TomlTable):
    """Replaces a nation's rows of the force table. `weights.NAME` scales it."""

    nation: NationName = Field(description="Whose army it is")
    order_of_battle: str = Field(description="A bundled one, or a CSV file in this folder")
    turns_per_turn: Turn = Field(1, description="How many of its turns pass in one of the game's")
    units: Annotated[dict[UnitName, Conversion], Distinct]
    areas: Annotated[
        dict[LandName, Annotated[tuple[HexNumber, ...], Field(min_length=1, max_length=200)]],
        Distinct,
    ] = Field(min_length=1, description="Hexes in each area; any other goes with the nearest")


class WeightsAndScales(Weights):
    """How large the starting forces are, and what they consist of."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": _SCALE_SCHEMA})

    strengths: Title | None = Field(
        None,
        description="The table from which the formula takes each nation's strength: a bundled "
        "one, or a file in this folder. By default, strength is the value in forces.csv",
        examples=list(bundled_tables()),
    )
    armies: SkipJsonSchema[dict[str, Bonus]] = Field({})
    """Written as weights.NAME, for each army."""

    @model_validator(mode="wrap")
    @classmethod
    def _gather_scales(cls, data: Any, validate: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict) or info.context is None:
            return validate(data)
        armies = {key: name for key in data if (name := info.context.armies.get(key))}
        scales = {"armies": {name: data[key] for key, name in armies.items()}} if armies else {}
        return validate({key: data[key] for key in data if key not in armies} | scales)


WEIGHT_KEYS = tuple(key for key in WeightsAndScales.model_fields if key != "armies")
"""Any other key under `weights` is the scale of an army."""
