"""Searches the gazetteer for a word, in any spelling."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

from generator.base.diagnostics import Place, refusal
from generator.base.toml_writing import assignment, typed
from generator.scenario.boards import gazetteer
from generator.scenario.boards.history import history, years
from generator.scenario.boards.regions_file import zone_name
from generator.scenario.boards.towns import as_typed, plain_spelling, towns

_NEARLY = 0.84
_SHORTEST_PART = 4  # letters, for a match within a word


@dataclass(frozen=True, kw_only=True)
class FoundName:
    """A country, province, region, state, sea, town or other place."""

    kind: str
    name: str
    line: str
    """What to write in board.toml."""
    note: str


class _Entry(NamedTuple):
    found: FoundName
    spellings: tuple[str, ...]
    country: str = ""
    """For a province, which is listed with its country."""


def find_names(word: str) -> tuple[FoundName, ...]:
    """Find what board.toml can name, the best matches first. A country brings its provinces.

    Raises InputError if there is nothing of that name, or of one like it.
    """
    wanted, entries = plain_spelling(word), list(_entries())
    ranks = [_rank(wanted, entry.spellings) if wanted else None for entry in entries]
    if wanted and not any(rank in (0, 1) for rank in ranks):
        known = {plain_spelling(name) for entry in entries for name in entry.spellings}
        near = get_close_matches(wanted[:60], sorted(known), 5, _NEARLY)
        for index, entry in enumerate(entries):
            if matches := [
                near.index(s) for s in map(plain_spelling, entry.spellings) if s in near
            ]:
                ranks[index] = 2 + min(matches) / 10
    ranked = [(rank, e) for rank, e in zip(ranks, entries, strict=True) if rank is not None]
    countries = {e.found.name for rank, e in ranked if rank == 0 and e.found.kind == "country"}
    ranked += [(0.5, entry) for entry in entries if entry.country in countries]
    if not ranked:
        message = (
            f'nothing is called "{word[:80]}"; try a part of the name, or a larger place nearby'
        )
        raise refusal("unknown-name", Place("WORD"), message)
    ranked.sort(key=lambda pair: pair[0])
    return tuple(dict.fromkeys(entry.found for _, entry in ranked))


def _rank(wanted: str, spellings: Iterable[str]) -> float | None:
    """0 for a whole name, 1 for the start of a word in one, and 3 for any part."""
    best = None
    for spelling in spellings:
        if wanted in (plain := plain_spelling(spelling)):
            words = spelling.replace("-", " ").split()
            tails = (plain_spelling("".join(words[start:])) for start in range(len(words)))
            if plain == wanted:
                return 0
            if any(tail.startswith(wanted) for tail in tails):
                best = 1
            elif len(wanted) >= _SHORTEST_PART:
                best = best or 3
    return best


def _entry(kind: str, name: str, line: str, note: str, *others: str, of: str = "") -> _Entry:
    return _Entry(FoundName(kind=kind, name=name, line=line, note=note), (name, *others), of)


def _entries() -> Iterator[_Entry]:
    for country, others in gazetteer.spellings_by_country().items():
        line = assignment(("countries",), [country])
        yield _entry("country", country, line, "a country of today", *others.get("", ()))
    for year in years():
        table = history(year)
        for name in table.names.names:
            part = "a state" if name in table.states else f"part of {table.state_of[name]}"
            line = assignment(("states",), [name])
            yield _entry("state", name, line, f"{part}, with year = {year}")
    yield from _provinces()
    waters = [(sea.name, sea.at, sea.spellings) for sea in reversed(gazetteer.named_seas())]
    for name, at, spellings in waters + [(name, at, ()) for name, at in gazetteer.named_waters()]:
        line = f"{typed(zone_name(name))} = {typed({'at': at})}"
        yield _entry("sea", name, line, "a sea, for [seas]", *spellings)
    for town in towns():
        former = "".join(f"; {name} in {year}" for year, name in town.former_names.items() if name)
        kind = "a port" if town.is_port else "a town"
        note = f"{kind} at {typed(town.at)}, in {town.province}, {town.country}{former}"
        yield _entry("town", town.name, typed(as_typed(town)), note, *town.all_names)
    for name, at, _ in gazetteer.named_regions():
        yield _entry("place", name, typed(at), f"the middle of {name}")


def _provinces() -> Iterator[_Entry]:
    for country, provinces in gazetteer.provinces_by_country().items():
        spellings = gazetteer.spellings_by_country()[country]
        for region, members in gazetteer.regions_by_country().get(country, {}).items():
            line = assignment(("provinces", country), [region])
            yield _entry("region", region, line, f"{len(members)} provinces", of=country)
        for name in provinces:
            line = assignment(("provinces", country), [name])
            yield _entry("province", name, line, "a province", *spellings.get(name, ()), of=country)
