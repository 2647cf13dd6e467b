"""The `[calendar]` table of scenario.toml, and the date that it gives each turn."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from generator.base.names import fold
from generator.base.suggestions import unknown_name
from generator.base.toml_file import TomlTable
from generator.scenario.values import (
    Numeric,
    Title,
)

_MONTHS = "january february march april may june july august september october november december"


_MONTH_OF = {
    **{name: month for month, name in enumerate(_MONTHS.split(), 1)},
    **{name[:3]: month for month, name in enumerate(_MONTHS.split(), 1)},
    **{"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12},
}


def _new_year(seasons: list[str]) -> int:
    """Which season opens a year: of "autumn, spring" the second. Winter may come first."""
    if not all(season in _MONTH_OF for season in seasons):
        return 0
    months = [_MONTH_OF[season] for season in seasons]
    months[0] *= seasons[0] != "winter"
    return next((i for i in range(1, len(months)) if months[i] < months[i - 1]), 0)


class Calendar(TomlTable):
    """Gives the turns their dates."""

    year: Annotated[int, Field(ge=1, le=9999, description="The year of turn 1"), Numeric]
    seasons: tuple[Title, ...] = Field(min_length=1, max_length=12, description="A year's turns")

    starts_in: Title | None = Field(None, description="The season of turn 1; by default the first")

    @model_validator(mode="after")
    def _starts_in_a_season(self) -> Self:
        if self.starts_in and fold(self.starts_in) not in map(fold, self.seasons):
            raise ValueError(unknown_name("season", self.starts_in, self.seasons))
        return self

    def date(self, turn: int) -> str:
        names = list(map(fold, self.seasons))
        first, new_year = names.index(fold(self.starts_in or names[0])), _new_year(names)
        season = (first + turn - 1) % len(names)
        years = ((first - new_year) % len(names) + turn - 1) // len(names)
        return f"{self.seasons[season]} {self.year + years}"
