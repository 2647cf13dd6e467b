"""Who held what in a year: the bundled tables of states. maps/history/SOURCES.md has their form."""

from dataclasses import dataclass
from functools import cache, cached_property

import msgspec
from msgspec import Struct

from generator.base.english import listed
from generator.base.names import Names
from generator.scenario.boards.gazetteer import (
    HISTORY,
    NAMES_COMMAND,
    Province,
    provinces_by_country,
    provinces_in,
)

STATES_FILE = "states.toml"


class Holding(Struct, frozen=True, forbid_unknown_fields=True):
    """A state's homeland, or one of its colonies or historic parts."""

    countries: tuple[str, ...] = ()
    provinces: dict[str, tuple[str, ...]] = {}
    base: int = 0
    """For a place that mattered more than its size: 1 for those that mattered most, else 2."""


class State(Struct, frozen=True, forbid_unknown_fields=True):
    people: str
    capital: str
    side: str
    colour: str
    flag: tuple[str, ...]
    holdings: dict[str, Holding]
    """Its homeland first."""
    is_great: bool = msgspec.field(default=False, name="great")
    enters: int | None = None
    """The turn on which it took its side, or was invaded."""

    @property
    def homeland(self) -> str:
        return next(iter(self.holdings))


class BorderCut(Struct, frozen=True, forbid_unknown_fields=True):
    donors: tuple[str, ...] = msgspec.field(name="from")
    to: str
    outline: tuple[tuple[float, float], ...]
    roughness: float = 1


class _StatesFile(Struct, frozen=True, forbid_unknown_fields=True):
    date: str
    sides: tuple[str, str]
    states: dict[str, State]
    cuts: dict[str, BorderCut] = {}


@dataclass(frozen=True)
class History:
    year: int
    date: str
    sides: tuple[str, str]
    """The one that moves first, and the other."""
    states: dict[str, State]
    cuts: dict[str, BorderCut]

    @cached_property
    def holdings(self) -> dict[str, Holding]:
        return {
            name: held for state in self.states.values() for name, held in state.holdings.items()
        }

    @cached_property
    def state_of(self) -> dict[str, str]:
        """By holding."""
        return {held: name for name, state in self.states.items() for held in state.holdings}

    @cached_property
    def holding_of(self) -> dict[Province, str]:
        """Before the cuts."""
        whole = {
            (country, province): name
            for name, holding in self.holdings.items()
            for country in holding.countries
            for province in provinces_by_country()[country]
        }
        return whole | {
            (country, province): name
            for name, holding in self.holdings.items()
            for country, groups in holding.provinces.items()
            for group in groups
            for province in provinces_in(country, group)
        }

    @cached_property
    def names(self) -> Names:
        names = Names(f"state of {self.year}", dict.fromkeys([*self.states, *self.holdings]))
        names.listed_in = NAMES_COMMAND
        return names

    def holdings_of(self, name: str) -> frozenset[str]:
        """All of a state's, or the one that has this name."""
        return frozenset(self.states[name].holdings if name in self.states else [name])


@cache
def years() -> tuple[int, ...]:
    return tuple(sorted(int(file.parent.name) for file in HISTORY.glob(f"*/{STATES_FILE}")))


def no_such_year(year: object) -> str:
    return f'there is no table of states for "{year}"; choose {listed(map(str, years()), "or")}'


@cache
def history(year: int) -> History:
    file = msgspec.toml.decode((HISTORY / str(year) / STATES_FILE).read_bytes(), type=_StatesFile)
    return History(year, file.date, file.sides, file.states, file.cuts)
