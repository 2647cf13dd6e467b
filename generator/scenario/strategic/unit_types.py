"""The `[units]` tables of scenario.toml."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from generator.model.silhouettes import SILHOUETTES
from generator.scenario.strategic.combat_tables import Support
from generator.scenario.strategic.economy_tables import UnitEconomy
from generator.scenario.values import (
    Count,
    DieRoll,
    Distinct,
    Identifier,
    Numeric,
    any_case,
)

Small = Annotated[int, Field(ge=0, le=20), Numeric]


class UnitClass(StrEnum):
    GROUND = "ground"
    SEA = "sea"
    AIR = "air"
    FACILITY = "facility"


WEIGHED_CLASSES = (UnitClass.GROUND, UnitClass.SEA, UnitClass.AIR)


class Ability(StrEnum):
    SUPPORTS = "supports"
    SUPPORTED = "supported"
    BLITZES = "blitzes"
    BOMBS = "bombs"
    LANDS_ON_CARRIERS = "lands on carriers"
    SUBMERGES = "submerges"
    STOPS_SUBMARINES = "stops submarines"
    BOMBARDS = "bombards"
    ANTI_AIRCRAFT = "anti-aircraft"
    PRODUCES = "produces"
    AMPHIBIOUS = "amphibious"
    PARACHUTES = "parachutes"
    SCRAMBLES = "scrambles"
    AIR_BASE = "air base"
    NAVAL_BASE = "naval base"


CLASS_WITH_ABILITY = {
    Ability.SUPPORTS: UnitClass.GROUND,
    Ability.SUPPORTED: UnitClass.GROUND,
    Ability.BLITZES: UnitClass.GROUND,
    Ability.BOMBS: UnitClass.AIR,
    Ability.LANDS_ON_CARRIERS: UnitClass.AIR,
    Ability.SUBMERGES: UnitClass.SEA,
    Ability.STOPS_SUBMARINES: UnitClass.SEA,
    Ability.BOMBARDS: UnitClass.SEA,
    Ability.ANTI_AIRCRAFT: UnitClass.FACILITY,
    Ability.PRODUCES: UnitClass.FACILITY,
    Ability.AMPHIBIOUS: UnitClass.GROUND,
    Ability.PARACHUTES: UnitClass.GROUND,
    Ability.SCRAMBLES: UnitClass.AIR,
    Ability.AIR_BASE: UnitClass.FACILITY,
    Ability.NAVAL_BASE: UnitClass.FACILITY,
}

ClassName = Annotated[UnitClass, any_case("class", UnitClass)]


class UnitType(UnitEconomy):
    """A kind of unit. The table's name is the unit's name in TripleA."""

    code: Identifier = Field(description="Its column in forces.csv")
    unit_class: ClassName = Field(alias="class", description="Where it moves and how it is weighed")
    cost: Annotated[Count, Field(ge=1, description="Its price in IPC")]
    attack: DieRoll = Field(0, description="It hits on this or less when attacking")
    defence: DieRoll = Field(0, description="It hits on this or less when defending")
    move: Small = Field(0, description="Areas that it moves in a turn")
    hits: Annotated[Small, Field(ge=1, description="Hits that it takes to destroy it")] = 1
    size: Small = Field(0, description="Room that it takes on a transport; 0 cannot embark")
    carries: Small = Field(0, description="Room that a ship has for ground units")
    aircraft: Small = Field(0, description="Aircraft that can land on a ship")
    airlifts: Small = Field(0, description="Room that an aircraft has for units that parachute")
    support: Support | None = None
    abilities: Annotated[tuple[Annotated[Ability, any_case("ability", Ability)], ...], Distinct] = (
        Field((), description="What else it does")
    )
    picture: str | None = Field(
        None, description="The silhouette to draw; by default its name", examples=list(SILHOUETTES)
    )

    @property
    def is_mere_transport(self) -> bool:
        return bool(self.carries) and not (self.attack or self.aircraft)

    @property
    def can_be_damaged(self) -> bool:
        return self.hits > 1 or Ability.PRODUCES in self.abilities
