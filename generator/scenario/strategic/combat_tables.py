"""The keys of scenario.toml for movement, combat and the set-up."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from generator.base.toml_file import TomlTable
from generator.scenario.values import any_case


class Ruleset(StrEnum):
    REVISED = "revised"
    V3 = "v3"


class CombatKeys(TomlTable):
    """The keys at the top of the file."""

    ruleset: Annotated[Ruleset, any_case("ruleset", Ruleset)] = Field(
        Ruleset.REVISED, description="The edition of World War II whose basic rules apply"
    )


class CombatRules(TomlTable):
    """The keys under `[rules]`."""
