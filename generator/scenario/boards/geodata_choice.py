"""Keeps a board that was stored with the first release on the geodata of that release."""

from collections.abc import Iterator

from generator.scenario.boards.gazetteer import FIRST_RELEASE_BOUNDS, Extract, provinces_by_country
from generator.scenario.boards.regions_tables import Regions


def chosen_extract(tables: Regions) -> Extract:
    """The world's, unless the first release could have built this board."""
    lands = tables.land.values()
    west, south, east, north = FIRST_RELEASE_BOUNDS
    longitude, latitude = tables.view.centre
    had_land_there = (west <= longitude <= east and south <= latitude <= north) or any(
        land.geojson for land in lands
    )
    is_newer = tables.year or tables.wraps or tables.view.projection
    if any(beyond_first_release(tables)):
        return Extract.WORLD
    usual = Extract.FIRST_RELEASE if had_land_there and not is_newer else Extract.WORLD
    return tables.geodata or usual


def beyond_first_release(tables: Regions) -> Iterator[tuple[tuple[str, str], str]]:
    """Each area or cut with a name that the first release lacks, and that name."""
    known = provinces_by_country(Extract.FIRST_RELEASE)
    for area, land in tables.land.items():
        lacking = (*land.states, *(name for name in land.countries if name not in known))
        yield from ((("land", area), name) for name in lacking)
    listed = {("land", name): land.provinces for name, land in tables.land.items()}
    listed |= {("cuts", name): cut.provinces for name, cut in tables.cuts.items()}
    for keys, by_country in listed.items():
        for country, provinces in by_country.items():
            yield from ((keys, name) for name in provinces if name not in known.get(country, ()))
