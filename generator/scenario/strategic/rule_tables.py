"""The `[rules]` and `[victory]` tables of scenario.toml. A rule without its table is off."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from generator.base.toml_file import TomlTable
from generator.scenario.strategic.combat_tables import CombatRules
from generator.scenario.strategic.economy_tables import EconomyRules
from generator.scenario.values import (
    DIE_FACES,
    Count,
    DieRoll,
    Distinct,
    LandName,
    LandNames,
    NationName,
    NationNames,
    Numeric,
    Positive,
    PowerName,
    PowerNames,
    SideName,
    Title,
    Turn,
    any_case,
)


class Recruiting(TomlTable):
    """A ground unit that enters a friendly minor's area recruits it."""

    help_ai: bool = Field(True, description="Minors within an AI power's reach join it unasked")


class Attacks(TomlTable):
    """Minors can be attacked, and then join the other side."""

    forbidden_to: PowerNames = Field((), description="Powers that may not attack minors")


class Pact(TomlTable):
    """A quick conquest hands areas to a power that is still at peace, or else wakes it."""

    power: PowerName = Field(description="The power that conquers, and then chooses")
    takes: LandName = Field(description="The area that it must hold")
    by_turn: Turn = Field(1, description="The last turn on which that counts")
    partner: PowerName = Field(description="The power at peace that gains the areas")
    cedes: Annotated[LandNames, Field(min_length=1, description="The areas that it gains")]


class Entry(TomlTable):
    """A power starts at peace. Being attacked always brings it into the war."""

    turn: Turn | None = Field(None, description="The turn on which it enters in any case")
    attack_on: NationNames = Field((), description="Minors that it goes to war for")
    invasion_of: LandNames = Field((), description="Areas where a ground attack wakes it")


class LimitedWar(TomlTable):
    """A power is at war from the start, but at first only with some of its side's enemies."""

    against: Annotated[NationNames, Field(min_length=1, description="The nations that it fights")]
    turn: Turn = Field(description="The turn from which it fights them all")


class TreasuryFate(StrEnum):
    ALLY = "to ally"
    LOST = "lost"
    CAPTURED = "captured"


class ForcesFate(StrEnum):
    ALLY = "join ally"
    FIGHT_ON = "fight on"
    DISBAND = "disband"
    CAPTOR = "join captor"


class Outcome(TomlTable):
    """What one face of the die does to a nation whose capital has fallen."""

    treasury: Annotated[TreasuryFate, any_case("fate of a treasury", TreasuryFate)] = Field(
        description="What becomes of its IPC"
    )
    forces: Annotated[ForcesFate, any_case("fate of forces", ForcesFate)] = Field(
        description="What becomes of its units"
    )


class Capitals(TomlTable):
    """A die decides what follows the fall of a capital."""

    minors: bool = Field(True, description="Also for a minor's, in the turn that it is attacked")
    die: Annotated[dict[Annotated[int, Field(ge=1, le=DIE_FACES)], Outcome], Distinct]


Schedule = Annotated[dict[NationName, Turn], Distinct]


class SecondGame(TomlTable):
    """Another game in the same map, in which more minors join by themselves."""

    name: Title = Field(description="Follows the scenario's name in TripleA's list")
    schedule: Schedule = Field(description="Added to rules.schedule")


class Government(TomlTable):
    """A power's government sits in its capital until it is evacuated or the capital is taken."""

    captured_on: DieRoll = Field(
        2, description="With the capital, on this or less; else it escapes"
    )
    points: Count = Field(0, description="Victory points for capturing it")
    surrender_on: DieRoll = Field(
        2, description="Once it is gone, cut-off units give up on this or less"
    )
    supply: LandNames = Field((), description="Areas that supply; by default the capital")


class Exile(TomlTable):
    """Once a power's government is gone, its units can leave for neutral minors."""

    points: Count = Field(1, description="Victory points for each unit")
    paid_to: PowerName | None = Field(None, description="Who gains them; by default the power")


class Garrison(TomlTable):
    """A power must keep ground units in an area, or its enemies gain."""

    area: LandName = Field(description="Where they must stand")
    units: Annotated[int, Field(ge=1, le=20, description="How many"), Numeric] = 1
    points: Count = Field(1, description="Victory points a turn for each that is missing")
    until: PowerName | None = Field(None, description="A power whose intervention ends the duty")


class Rules(EconomyRules, CombatRules):
    wars: Annotated[dict[SideName, Annotated[tuple[SideName, ...], Distinct]], Distinct] = Field(
        {}, description="The enemies of each side; by default all are at war"
    )
    recruiting: Recruiting | None = None
    attacks: Attacks | None = None
    pact: Pact | None = None
    entry: Annotated[dict[PowerName, Entry], Distinct] = Field({})
    limited_war: Annotated[dict[PowerName, LimitedWar], Distinct] = Field({})
    capitals: Capitals | None = None
    schedule: Schedule = Field({}, description="The turn on which a minor joins by itself")
    second_game: SecondGame | None = None
    government: Annotated[dict[PowerName, Government], Distinct] = Field({})
    exile: Annotated[dict[PowerName, Exile], Distinct] = Field({})
    garrison: Annotated[dict[PowerName, Garrison], Distinct] = Field({})
    ipc_per_point: Annotated[float, Field(ge=0, le=100), Numeric] = Field(
        1, description="What each victory point of the rules above is paid as"
    )


class Victory(TomlTable):
    """One way to win, looked at when a round ends."""

    side: SideName = Field(description="The side that wins")
    holds: LandNames = Field((), description="The areas that count")
    cities: Positive | None = Field(None, description="In place of holds: so many victory cities")
    income: Positive | None = Field(None, description="In place of holds: so many IPC a turn")
    count: Positive | None = Field(None, description="How many of them; by default all")
    from_turn: Turn = Field(1, description="The first turn after which it counts")
