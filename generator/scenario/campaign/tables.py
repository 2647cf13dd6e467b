"""What the scenario.toml of a campaign may hold. A rule without its table is off."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, Field

from generator.base.names import Names
from generator.base.toml_file import TomlTable
from generator.scenario.flag_notation import FlagDesign
from generator.scenario.order_of_battle.model import Size
from generator.scenario.order_of_battle.placement import HEX_NUMBER
from generator.scenario.values import (
    Colour,
    DieRoll,
    Distinct,
    Identifier,
    Numeric,
    Text,
    Title,
    Turn,
    any_case,
    reference,
)

COMBAT_DIE_FACES = 12
MAX_ARMIES = 12


@dataclass(frozen=True)
class CampaignNames:
    """The context in which a campaign's references are validated."""

    countries: Names
    rivers: Names
    armies: Names


def _hex_number(written: object) -> str:
    # Without quotes a number loses its leading zero.
    text = f"{written:04}" if type(written) is int else str(written).strip()
    found = re.fullmatch(f"(?:[^0-9]+ )?({HEX_NUMBER})", text)
    if found is None:
        raise ValueError(f'"{str(written)[:80]}" is not the number of a hex, like "0412"')
    return found[1]


def _day(written: object) -> object:
    try:
        return date.fromisoformat(str(written))
    except ValueError:
        raise ValueError(f'"{str(written)[:80]}" is not a date like 2001-12-31') from None


PinnedHexNumber = Annotated[str, BeforeValidator(_hex_number)]
CountryNames = Annotated[tuple[Annotated[str, reference("countries")], ...], Distinct]
VictoryPoints = Annotated[int, Field(ge=0, le=100), Numeric]
Few = Annotated[int, Field(ge=0, le=10), Numeric]
Several = Annotated[int, Field(ge=1, le=10), Numeric]
Equivalents = Annotated[float, Field(ge=0.5, le=20, multiple_of=0.5), Numeric]


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"


class DayCalendar(TomlTable):
    """Gives the turns their dates."""

    start: Annotated[date, Field(lt=date(9000, 1, 1)), BeforeValidator(_day)] = Field(
        description="The first day, as in 2001-12-31"
    )
    days: Annotated[int, Field(ge=1, le=366, description="In a turn"), Numeric]

    def date(self, turn: int) -> str:
        day = self.start + timedelta((turn - 1) * self.days)
        return f"{day.day} {day:%B} {day.year}"


class Side(TomlTable):
    """One of the two players."""

    player: Identifier = Field(description="Its people, as TripleA names the player")
    land: Annotated[CountryNames, Field(min_length=1, description="The countries that it holds")]
    colour: Colour = Field(description="Of its land")
    flag: FlagDesign | None = Field(None, description="Layers, the lowest first")


class ArmyTable(TomlTable):
    """One nation's counters. An army whose land is not its side's waits to intervene."""

    side: Annotated[Role, any_case("side", Role)] = Field(description="The player that commands it")
    order_of_battle: str = Field(description="A bundled one, or a CSV file in this folder")
    land: CountryNames = Field((), description="Where it sets up; by default, its side's land")
    colour: Colour = Field(description="Of its counters")
    pins: dict[str, PinnedHexNumber] = Field({}, description="A hex by counter, for the set-up")
    formations: Annotated[tuple[Title, ...], Distinct] | None = Field(
        None, description="Those that take part; by default, all"
    )
    also: Annotated[tuple[Title, ...], Distinct] = Field((), description="Counters of other ones")
    without: Annotated[tuple[Title, ...], Distinct] = Field((), description="Counters left out")
    rail_capacity: VictoryPoints | None = Field(None, description="In RE, in place of its sites'")
    air_repair: DieRoll | None = Field(None, description="In place of its sites'")


class Ground(StrEnum):
    FOREST = "forest"
    HILLS = "hills"
    MARSH = "marsh"
    MOUNTAIN = "mountain"
    RIVER = "river"


class EntryCosts(TomlTable):
    """The movement that a ground unit spends to enter such a hex. The highest counts."""

    forest: Several = 1
    hills: Several = 1
    marsh: Several = 1
    mountain: Several = 1
    river: Several = Field(1, description="A hex on either bank of a major river")


class Movement(TomlTable):
    divisor: Annotated[Several, Field(description="Divides every movement rating and range")] = 3
    mobile: VictoryPoints = Field(
        6, description="The rating from which units cross empty enemy hexes"
    )
    rail: Annotated[int, Field(ge=1, le=100, description="Hexes that a train runs"), Numeric] = 15
    cost: EntryCosts = Field(default_factory=EntryCosts)
    stops: Annotated[tuple[Annotated[Ground, any_case("ground", Ground)], ...], Distinct] = Field(
        (Ground.MARSH, Ground.MOUNTAIN), description="Ground that no unit overruns"
    )


class Combat(TomlTable):
    rounds: Several = Field(3, description="The longest that a battle lasts in one turn")
    division_hits: Several = Field(3, description="The hits that destroy a division or corps")


class StackingTable(TomlTable):
    """The most ground units of one side in a hex."""

    divisions: Several = Field(3, description="Divisions and corps")
    smaller: Several = Field(5, description="Brigades, regiments and less")
    attack: Several = Field(2, description="So many times the limit may attack one hex")
    points: Few = Field(1, description="To the enemy, for a hex overstacked without an attack")


class Defence(TomlTable):
    """Added to the defence of each ground unit in such a hex."""

    forest: Few = 0
    hills: Few = 0
    marsh: Few = 0
    mountain: Few = 0
    river: Few = Field(0, description="A hex on either bank of a major river")
    major_city: Few = 0
    fort: Few = 0
    fortress: Few = 0
    improved_fortress: Few = 0
    hexside: Few = 0
    improved_hexside: Few = 0


class AntiAircraft(TomlTable):
    """The shots that such a hex has of its own."""

    major_city: Few = 0
    dot_city: Few = 0
    fortress: Few = 0
    airfield: Few = 0


class DefenderGovernment(TomlTable):
    """The defender's government sits in the capital until it is evacuated or captured."""

    captured_on: DieRoll = Field(description="The highest roll that captures it")
    points: VictoryPoints = Field(description="For capturing it")
    ai_leaves_within: Few = Field(2, description="The AI evacuates it once the enemy is so near")


class Surrender(TomlTable):
    """Once the government is gone, units that are cut off next to the enemy may give up."""

    on: DieRoll = Field(description="The highest roll on which they do")
    supply_range: Several = Field(description="The longest line of supply, in hexes")
    no_zone_of_control: tuple[Title, ...] = Field((), description="Types of counter without one")


class Evacuation(TomlTable):
    """Once the government is gone, the defender's units may leave for neutral countries."""

    points_per_re: Few = Field(description="For each regimental equivalent that leaves")
    points_per_aircraft: Few = Field(description="For each air unit that leaves")


class RegionGarrison(TomlTable):
    """The defender must keep ground units in a region until an army intervenes."""

    region: Title = Field(description="Its name")
    around: PinnedHexNumber = Field(description="A hex in it")
    rivers: Annotated[tuple[Annotated[str, reference("rivers")], ...], Distinct] = Field(
        description="With the frontier, they bound it"
    )
    re: Equivalents = Field(description="How many regimental equivalents")
    points: Few = Field(description="To the attacker, each turn, for each RE that is missing")


class Intervention(TomlTable):
    """An army that waits joins the attacker once the government is gone."""

    army: Annotated[str, reference("armies")] = Field(description="The army that waits")


class CampaignRules(TomlTable):
    government: DefenderGovernment | None = None
    surrender: Surrender | None = None
    evacuation: Evacuation | None = None
    garrison: RegionGarrison | None = None
    intervention: Intervention | None = None


class Scoring(TomlTable):
    """After each turn, whoever holds such a hex of the defender's land scores for it."""

    last_turn: Turn = Field(
        description="After it the higher score wins; a tie goes to the defender"
    )
    major_city: Few = 0
    dot_city: Few = 0
    fortress: Few = 0
    hexes: Annotated[dict[PinnedHexNumber, Few], Distinct] = Field(
        {}, description="The points of single hexes, in place of those"
    )
    head_start: VictoryPoints = Field(0, description="The attacker's score as the game begins")
    decided_by: Annotated[VictoryPoints, Field(ge=1)] | None = Field(
        None, description="The game ends early once a side is set to win by so much"
    )


class CampaignFile(TomlTable):
    """A campaign on hexes for triplea-generator."""

    format: int = Field(description="The version of this file format")
    extends: str | None = Field(None, description="A bundled id, or a scenario folder")
    name: Title = Field(description="The game's name in TripleA")
    description: Text = Field("", description="Opens the game notes")
    credits: tuple[Text, ...] = Field((), description="Sources, listed in the game notes")
    own_figures: tuple[Text, ...] = Field((), description="What no source gave, for the notes")
    lessons: tuple[Text, ...] = Field((), description="Steps for a beginner, for the notes")
    plain_names: bool = Field(False, description="Names the units in words, not abbreviations")
    seed: Annotated[int, Field(ge=0, lt=2**63, description="Picks the set-up"), Numeric] = 1
    calendar: DayCalendar | None = None
    attacker: Side
    defender: Side
    armies: dict[Identifier, ArmyTable] = Field(min_length=2, max_length=MAX_ARMIES)
    movement: Movement = Field(default_factory=Movement)
    combat: Combat = Field(default_factory=Combat)
    stacking: StackingTable = Field(default_factory=StackingTable)
    sizes: Annotated[dict[Annotated[Size, any_case("size", Size)], Equivalents], Distinct] = Field(
        description="Regimental equivalents (RE) by size of counter"
    )
    defence: Defence = Field(default_factory=Defence)
    anti_aircraft: AntiAircraft = Field(default_factory=AntiAircraft)
    rules: CampaignRules = Field(default_factory=CampaignRules)
    victory: Scoring
