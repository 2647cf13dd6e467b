"""The `[weights]` and `[baseline]` tables of scenario.toml."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from generator.base.diagnostics import Faults
from generator.base.toml_file import Document, TomlTable, fold_path
from generator.scenario.values import (
    Distinct,
    NationName,
    Numeric,
    Reference,
    UnitName,
    Vocabulary,
    any_case,
)

MAX_MULTIPLIER = 100
MAX_SHARE = 1000
MAX_QUALITY = 10

Multiplier = Annotated[float, Field(ge=0, le=MAX_MULTIPLIER), Numeric]
SplitShare = Annotated[float, Field(ge=0, le=MAX_SHARE), Numeric]
Bonus = Annotated[float, Field(ge=0, le=MAX_QUALITY), Numeric]


class Basis(StrEnum):
    PUBLISHED = "published"
    FORMULA = "formula"


class Spread(StrEnum):
    CAPITAL = "capital"
    TABLE = "table"
    FRONTS = "fronts"


class Split(TomlTable):
    """How the value of all forces is split among the classes. Only the proportions count."""

    ground: SplitShare = Field(50, description="The share of ground units")
    sea: SplitShare = Field(25, description="The share of ships")
    air: SplitShare = Field(25, description="The share of aircraft")

    @model_validator(mode="after")
    def _not_all_zero(self) -> Self:
        if not (self.ground or self.sea or self.air):
            raise ValueError('the split is "0" for every class; at least one needs a share')
        return self


class Quality(TomlTable):
    """Multiplies one nation's forces: 1.5 is half as much again."""

    ground: Bonus = Field(1, description="Multiplies its ground units")
    sea: Bonus = Field(1, description="Multiplies its ships")
    air: Bonus = Field(1, description="Multiplies its aircraft")


def _if_known(kind: str) -> Reference:
    """A variant may remove a unit or a nation, and leave the baseline alone."""

    def spell(written: str, info: ValidationInfo) -> str:
        return (info.context and getattr(info.context, kind).get(written)) or written

    return Reference(spell, kind)


FormerUnit = Annotated[str, _if_known("units")]
FormerNation = Annotated[str, _if_known("nations")]


class Baseline(TomlTable):
    """The weights that forces.csv already embodies. Change `weights`, not these."""

    multiplier: Multiplier = Field(6, description="All forces are worth this many turns of income")
    split: Split = Field(default_factory=Split)
    mix: Annotated[dict[FormerUnit, SplitShare], Distinct] = Field(
        {}, description="By unit; 1 where none is given"
    )
    quality: Annotated[dict[FormerNation, Quality], Distinct] = Field({}, description="By nation")


class Weights(Baseline):
    """How large the starting forces are, and what they consist of."""

    basis: Annotated[Basis, any_case("basis", Basis)] = Field(
        Basis.PUBLISHED,
        description="published: scale forces.csv where a weight differs from the baseline. "
        "formula: work every force out from income",
    )
    spread: Annotated[Spread, any_case("spread", Spread)] = Field(
        Spread.CAPITAL,
        description="Where added units stand. capital: there and in the other stacks. "
        "table: in proportion to forces.csv. fronts: by enemies, factories and income",
    )
    mix: Annotated[dict[UnitName, SplitShare], Distinct] = Field(
        {}, description="By unit: its share of the value of its class; 1 where none is given"
    )
    quality: Annotated[dict[NationName, Quality], Distinct] = Field({}, description="By nation")


def check_baseline(
    baseline: Baseline, document: Document, vocabulary: Vocabulary, faults: Faults
) -> None:
    """A name that no scenario in the chain ever defined is a misspelling."""
    for key, section in (("mix", "units"), ("quality", "nations")):
        names = getattr(vocabulary, section)
        for name in getattr(baseline, key):
            if fold_path((section, name)) not in document.origins:
                names.resolve(name, document.place("baseline", key, name), faults)
