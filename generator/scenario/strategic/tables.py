"""What scenario.toml may hold."""

from typing import Annotated

from pydantic import Field

from generator.base.toml_file import TomlTable
from generator.scenario.flag_notation import FlagDesign
from generator.scenario.strategic.army_tables import ScaledArmy, WeightsAndScales
from generator.scenario.strategic.calendar_table import Calendar
from generator.scenario.strategic.combat_tables import CombatKeys
from generator.scenario.strategic.event_tables import MAX_EVENTS, Event
from generator.scenario.strategic.rule_tables import Rules, Victory
from generator.scenario.strategic.unit_types import UnitType
from generator.scenario.strategic.weight_tables import Baseline
from generator.scenario.values import (
    NEUTRAL,
    Colour,
    Count,
    Distinct,
    Identifier,
    LandName,
    LandNames,
    Leaning,
    NationName,
    NationNames,
    PlaceName,
    PowerNames,
    Refers,
    TerritoryName,
    Text,
    Title,
    Turn,
    UnitName,
)

MAX_POWERS = 12
MAX_NATIONS = 100
MAX_UNIT_TYPES = 100


class NationTable(TomlTable):
    """A power, if `order` names it, or else a minor."""

    territories: Annotated[LandNames, Field(min_length=1, description="Its land, capital first")]
    side: Leaning = Field(NEUTRAL, description="A power's side, or the side a minor leans to")
    player: Identifier | None = Field(None, description="Its people, as TripleA names the player")
    city: Title | None = Field(None, description="Its capital city, for messages")
    treasury: Count = Field(0, description="IPC at the start")
    colour: Colour | None = Field(None, description="Of its land and units")
    flag: FlagDesign | None = Field(None, description="Layers, the lowest first")
    ai_attacks_from: Turn = Field(
        1, description="The first turn on which the AI may attack a minor"
    )


class Amendment(TomlTable):
    """A declared departure from the force table."""

    nation: NationName = Field(description="Whose units they are")
    territory: PlaceName = Field(description="Where they stand")
    at_least: Annotated[dict[UnitName, Count], Distinct] = Field(
        description="The fewest of each unit, whatever the weights"
    )
    reason: Text = Field(description="Shown in the game notes")


class Belligerents(TomlTable):
    """The part of scenario.toml that a force table is checked against."""

    order: Annotated[
        NationNames,
        Field(
            min_length=2, max_length=MAX_POWERS, description="The powers, in their order of play"
        ),
    ]
    nations: dict[TerritoryName, NationTable] = Field(
        max_length=MAX_NATIONS,
        description="Those in the order of play are powers; the rest are minors",
    )
    units: dict[Identifier, UnitType] = Field(
        min_length=1,
        max_length=MAX_UNIT_TYPES,
        description="The kinds of unit, with attack, defence, move and cost",
    )


class Weighted(TomlTable):
    """The part of scenario.toml that regenerates the forces."""

    weights: WeightsAndScales = Field(default_factory=WeightsAndScales)


class ScenarioFile(CombatKeys, Belligerents):
    """A scenario for triplea-generator."""

    format: int = Field(description="The version of this file format")
    extends: str | None = Field(None, description="A bundled id, or a scenario folder")
    name: Title = Field(description="The game's name in TripleA")
    description: Text = Field("", description="Opens the game notes")
    credits: tuple[Text, ...] = Field((), description="Sources, listed in the game notes")
    leaders: PowerNames = Field((), description="Powers that minors join before any other")
    calendar: Calendar | None = None
    minor_colours: Annotated[dict[Leaning, Colour], Distinct] = Field(
        {}, description="Of the minors, by the side that they lean to"
    )
    income: Annotated[dict[LandName, Count], Distinct] = Field(
        {}, description="IPC a turn by area; 1 where none is given"
    )
    armies: dict[Identifier, ScaledArmy] = Field(
        {}, description="Forces that are worked out from an order of battle for hexes"
    )
    weights: WeightsAndScales = Field(default_factory=WeightsAndScales)
    baseline: Baseline = Field(default_factory=Baseline)
    amendments: dict[str, Amendment] = Field(
        {}, description="Units that stand somewhere whatever the weights are"
    )
    rules: Rules = Field(default_factory=Rules)
    victory: dict[str, Victory] = Field(
        {}, description="The ways to win, looked at when a round ends"
    )
    events: dict[Title, Event] = Field(
        {},
        max_length=MAX_EVENTS,
        description="What happens once, on a turn or when an area falls: news, units, a new ally",
    )
    aliases: dict[str, Annotated[str, Refers("anything")]] = Field(
        {}, description="Other spellings of names"
    )
