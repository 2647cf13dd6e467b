"""The keys of scenario.toml for movement, combat and the set-up."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.base.names import fold
from generator.base.toml_file import TomlTable
from generator.scenario.values import (
    DIE_FACES,
    DieRoll,
    Distinct,
    Identifier,
    LandName,
    Numeric,
    PlaceName,
    Positive,
    PowerName,
    UnitName,
    UnitNames,
    any_case,
)

MAX_TERRAINS = 50
MAX_SWITCH_NUMBER = 999

DEFENCELESS_TRANSPORTS = "Transport Casualties Restricted"
FACTORY_DAMAGE = "Damage From Bombing Done To Units Instead Of Territories"

Modifier = Annotated[int, Field(ge=-DIE_FACES, le=DIE_FACES), Numeric]
Rounds = Annotated[int, Field(ge=1, le=20), Numeric]


class Ruleset(StrEnum):
    REVISED = "revised"
    V3 = "v3"


class Terrain(TomlTable):
    """A kind of ground or water. The table's name is shown in TripleA's status bar."""

    areas: Annotated[
        tuple[PlaceName, ...], Distinct, Field(min_length=1, description="Where it lies")
    ]
    attack: Annotated[dict[UnitName, Modifier], Distinct] = Field(
        {}, description="By unit: added to its attack in a battle there"
    )
    defence: Annotated[dict[UnitName, Modifier], Distinct] = Field(
        {}, description="By unit: added to its defence in a battle there"
    )
    stops_blitz: bool = Field(False, description="Whether no unit can blitz through it")
    closed_to: UnitNames = Field((), description="Units that cannot enter it")


class BattleRounds(TomlTable):
    """A battle that is undecided after so many rounds goes on in a later turn."""

    land: Rounds | None = Field(None, description="On land; by default there is no limit")
    sea: Rounds | None = Field(None, description="At sea; by default there is no limit")


class Bases(TomlTable):
    """What the units with the abilities "air base" and "naval base" do."""

    extra_move: Annotated[int, Field(ge=0, le=20), Numeric] = Field(
        1, description="Added to the move of an aircraft or a ship that starts its turn at a base"
    )
    scramble: Positive = Field(
        3, description="Aircraft that can scramble from one air base in a turn"
    )


class Support(TomlTable):
    """Makes other units in the same battle stronger."""

    units: Annotated[UnitNames, Field(min_length=1, description="The units that it supports")]
    attack: DieRoll = Field(0, description="Added to their attack")
    defence: DieRoll = Field(0, description="Added to their defence")
    count: Positive = Field(1, description="How many it supports at once")

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if not (self.attack or self.defence):
            raise ValueError('the support is "0"; write attack = 1, defence = 1 or both')
        return self


def _switch_or_number(value: object) -> object:
    if not (isinstance(value, int) and 0 <= value <= MAX_SWITCH_NUMBER):
        raise ValueError(
            f'"{str(value)[:80]}" should be true, false or a whole number '
            f"from 0 to {MAX_SWITCH_NUMBER}"
        )
    return value


class SetUpKeys(TomlTable):
    """The keys at the top of the file that say where forces may stand."""

    occupied: Annotated[dict[LandName, PowerName], Distinct] = Field(
        {}, description="By area: the power that holds it at the start, in place of its own nation"
    )


class CombatKeys(SetUpKeys):
    """The keys at the top of the file."""

    ruleset: Annotated[Ruleset, any_case("ruleset", Ruleset)] = Field(
        Ruleset.REVISED, description="The edition of World War II whose basic rules apply"
    )
    switches: dict[str, Annotated[bool | int, BeforeValidator(_switch_or_number)]] = Field(
        {}, description="By TripleA's name for it: a switch or number that overrules the ruleset's"
    )
    terrain: dict[Identifier, Terrain] = Field(
        {}, max_length=MAX_TERRAINS, description="By name: areas that change movement and combat"
    )

    @property
    def has_defenceless_transports(self) -> bool:
        return self._follows_v3_in(DEFENCELESS_TRANSPORTS)

    @property
    def has_factory_damage(self) -> bool:
        return self._follows_v3_in(FACTORY_DAMAGE)

    def _follows_v3_in(self, switch: str) -> bool:
        stated = {fold(name): value for name, value in self.switches.items()}
        return bool(stated.get(fold(switch), self.ruleset is Ruleset.V3))


class CombatRules(TomlTable):
    """The keys under `[rules]`."""

    battle_rounds: BattleRounds = Field(default_factory=BattleRounds)
    bases: Bases = Field(default_factory=Bases)
