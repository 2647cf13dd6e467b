"""A strategic scenario that has been read and found sound."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.model.forces import Deployment, Force
from generator.scenario.boards.regions_file import RegionsFile
from generator.scenario.flag_notation import FlagDesign
from generator.scenario.model import Scenario
from generator.scenario.strategic.force_table import Revision
from generator.scenario.strategic.rule_tables import Victory
from generator.scenario.strategic.strengths import NationStrength
from generator.scenario.strategic.tables import ScenarioFile
from generator.scenario.strategic.unit_types import Ability
from generator.scenario.values import NEUTRAL, Vocabulary

DEFAULT_INCOME = 1


@dataclass(frozen=True)
class Nation:
    name: str
    player: str
    side: str
    """A power's side, the side that a minor leans to, or NEUTRAL."""
    is_power: bool
    territories: tuple[str, ...]
    """What it holds at the start: its own land that is not occupied, then what it occupies."""
    city: str
    treasury: int
    colour: str
    """For a minor that states none, that of its leaning, until the compile gives it a shade."""
    flag: FlagDesign | None

    @property
    def capital(self) -> str:
        return self.territories[0]

    @property
    def alliance(self) -> str:
        """TripleA's. Its Players tab totals each of two or more, and minors are no team."""
        return self.side if self.is_power else f"{self.player} alone"

    @property
    def is_true_neutral(self) -> bool:
        return self.side == NEUTRAL


@dataclass(frozen=True, kw_only=True)
class StrategicScenario(Scenario):
    settings: ScenarioFile
    vocabulary: Vocabulary
    board: RegionsFile
    nations: Mapping[str, Nation]
    """The powers in order of play, then the minors."""
    table: Deployment
    """The force table with every variant's edits, before weights and amendments."""
    history: tuple[Revision, ...]
    """How the table came about: a step for each scenario of the chain, its own last."""
    arrivals: Mapping[int, Deployment]
    """The reinforcements of its armies, by turn."""
    strengths: Mapping[str, NationStrength]
    """The rows of the table that `weights.strengths` names, for the nations that have one."""

    @cached_property
    def powers(self) -> tuple[Nation, ...]:
        return tuple(nation for nation in self.nations.values() if nation.is_power)

    @cached_property
    def minors(self) -> tuple[Nation, ...]:
        return tuple(nation for nation in self.nations.values() if not nation.is_power)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(power.side for power in self.powers))

    @cached_property
    def owners(self) -> dict[str, Nation]:
        return {area: nation for nation in self.nations.values() for area in nation.territories}

    @cached_property
    def income(self) -> dict[str, int]:
        return {area: self.settings.income.get(area, DEFAULT_INCOME) for area in self.owners}

    @cached_property
    def land_income(self) -> int:
        return sum(self.income.values())

    @cached_property
    def whole_income(self) -> int:
        """With that of the convoy zones."""
        return self.land_income + sum(convoy.ipc for convoy in self.settings.rules.convoys.values())

    def income_of(self, nation: Nation) -> int:
        return sum(self.income[area] for area in nation.territories)

    @cached_property
    def amendments(self) -> Deployment:
        """The least that each amendment demands."""
        return tuple(
            Force(
                amendment.nation,
                amendment.territory,
                amendment.at_least,
                self.document.place("amendments", name),
            )
            for name, amendment in self.settings.amendments.items()
        )

    @cached_property
    def collapsing(self) -> set[str]:
        """The powers that an event can take out of the game."""
        return {name for event in self.settings.events.values() for name in event.then.collapses}

    def units_that(self, ability: Ability) -> list[str]:
        return [name for name, unit in self.settings.units.items() if ability in unit.abilities]

    def powers_of(self, side: str) -> tuple[Nation, ...]:
        """The leaders first, then in order of play."""
        team = (power for power in self.powers if power.side == side)
        return tuple(sorted(team, key=lambda power: power.name not in self.settings.leaders))

    def enemy_sides(self, side: str) -> tuple[str, ...]:
        """In order of play. Any side may attack a true neutral."""
        wars = self.settings.rules.wars
        return tuple(
            other
            for other in self.sides
            if other != side
            and (
                not wars
                or side == NEUTRAL
                or other in wars.get(side, ())
                or side in wars.get(other, ())
            )
        )

    @cached_property
    def victories(self) -> dict[str, Victory]:
        """A side that a variant adds to two others would have nothing to play for."""
        stated = self.settings.victory
        served = {victory.side for victory in stated.values()}
        implied = {
            f"of the {side}": Victory.model_construct(
                side=side,
                holds=tuple(self.powers_of(enemy)[0].capital for enemy in self.enemy_sides(side)),
            )
            for side in self.sides
            if stated and self.sides[2:] and side not in served
        }
        return stated | implied

    def turn_name(self, turn: int) -> str:
        calendar = self.settings.calendar
        return f"turn {turn} ({calendar.date(turn)})" if calendar else f"turn {turn}"
