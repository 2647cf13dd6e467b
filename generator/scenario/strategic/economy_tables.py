"""The keys of scenario.toml for income and purchase."""

from typing import Annotated

from pydantic import Field

from generator.base.toml_file import TomlTable
from generator.scenario.values import Count, Distinct, PowerName


class UnitEconomy(TomlTable):
    """The keys of a `[units]` table that say who builds the unit, and how."""

    buyable: bool = Field(True, description="Whether the powers can build more")


class EconomyRules(TomlTable):
    """The keys under `[rules]`."""

    bids: Annotated[dict[PowerName, Count], Distinct] | None = Field(
        None, description="IPC that a power spends on units before the game begins"
    )
