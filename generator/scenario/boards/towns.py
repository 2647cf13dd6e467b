"""The bundled towns and ports, under today's names and those of other times."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from generator.base.english import listed
from generator.base.names import fold, unaccented
from generator.base.suggestions import nearest_name
from generator.scenario.boards.gazetteer import (
    GEODATA,
    HISTORY,
    NAMES_COMMAND,
    bundled_rows,
    position_in,
    spellings_in,
)

_NOT_YET_BUILT = "-"
_FAR_LARGER = 5  # times the people of any namesake


class Town(NamedTuple):
    name: str
    country: str
    province: str
    at: tuple[float, float]
    people: int
    """Today."""
    is_port: bool
    spellings: tuple[str, ...]
    former_names: dict[int, str]
    """By year. It is "" where the town was of no account then."""

    def name_in(self, year: int) -> str:
        return self.former_names.get(year, self.name)

    @property
    def all_names(self) -> tuple[str, ...]:
        return (self.name, *filter(None, self.former_names.values()), *self.spellings)


@cache
def towns() -> list[Town]:
    """The largest first."""
    former = {
        (row.pop("town"), row.pop("country")): {
            int(year): "" if name == _NOT_YET_BUILT else name for year, name in row.items() if name
        }
        for row in bundled_rows(HISTORY / "towns.csv")
    }
    return [
        Town(
            name=row["town"],
            country=row["country"],
            province=row["province"],
            at=position_in(row),
            people=int(row["people"]),
            is_port=bool(row["port"]),
            spellings=spellings_in(row),
            former_names=former.pop((row["town"], row["country"]), {}),
        )
        for row in bundled_rows(GEODATA / "towns.csv")
    ]


def plain_spelling(name: str) -> str:
    return fold(name if name.isascii() else unaccented(name))


@cache
def _by_spelling() -> dict[str, list[Town]]:
    found: dict[str, list[Town]] = defaultdict(list)
    for town in towns():
        for spelling in dict.fromkeys(map(plain_spelling, town.all_names)):
            found[spelling].append(town)
    return found


def find_town(written: str) -> Town:
    """From "Town", "Town, Country" or "Town, Province". Raises ValueError, with the cure."""
    name, _, where = written.rpartition(",")
    found = _by_spelling().get(plain_spelling(written)) or _towns_in(where, name)
    if not found:
        near = nearest_name(name or written, (town.name for town in towns()))
        cure = f'the nearest is "{near}"' if near else f"{NAMES_COMMAND} finds towns"
        raise ValueError(f'unknown town "{written[:80]}"; {cure}, or write [longitude, latitude]')
    if found[1:] and found[0].people <= _FAR_LARGER * found[1].people:
        choices = dict.fromkeys(f'"{as_typed(town)}"' for town in found)
        if len(choices) > 1:
            raise ValueError(f'several towns are called "{written}"; write {listed(choices, "or")}')
    return found[0]


def _towns_in(where: str, name: str) -> list[Town]:
    """A town's own name counts before another's second spelling."""
    found = [
        town
        for town in _by_spelling().get(plain_spelling(name), ())
        if plain_spelling(where) in map(plain_spelling, (town.country, town.province))
    ]
    return [town for town in found if fold(town.name) == plain_spelling(name)] or found


def as_typed(town: Town) -> str:
    """The shortest way to write it that can mean no other."""
    namesakes = [other for other in _by_spelling()[plain_spelling(town.name)] if other != town]
    if all(town.people > _FAR_LARGER * other.people for other in namesakes):
        return town.name
    is_alone = all(other.country != town.country for other in namesakes)
    return f"{town.name}, {town.country if is_alone else town.province}"
