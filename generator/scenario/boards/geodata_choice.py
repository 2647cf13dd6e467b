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


def beyond_first_release(tables: Regions) -> Iterator[tuple[str, str]]:
    """Each area with a name that the first release lacks, and that name."""
    known = provinces_by_country(Extract.FIRST_RELEASE)
    for area, land in tables.land.items():
        yield from ((area, state) for state in land.states)
        yield from ((area, country) for country in land.countries if country not in known)
        for country, provinces in land.provinces.items():
            yield from ((area, name) for name in provinces if name not in known.get(country, ()))
