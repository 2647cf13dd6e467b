"""A scenario's strengths and qualities, from its force table and from `weights.strengths`."""

from fractions import Fraction
from typing import TypeVar

from generator.game.strategic.forces.method import ForceTable
from generator.game.strategic.forces.targets import Contingent, strengths_of
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES
from generator.scenario.strategic.weight_tables import Baseline, Quality

_Weights = TypeVar("_Weights", bound=Baseline)


def national_strengths(
    scenario: StrategicScenario, table: ForceTable
) -> dict[Contingent, Fraction]:
    """The nations with a row divide among them what they have together in the force table.

    So one without a row keeps its share, whatever the table of strengths counts in.
    """
    strengths = strengths_of(table.values, scenario.settings.baseline)
    for unit_class in WEIGHED_CLASSES:
        stated = {
            (nation, unit_class): row.strength[unit_class]
            for nation, row in scenario.strengths.items()
            if (nation, unit_class) in strengths
        }
        # A table may leave a whole column out.
        if any(stated.values()):
            rate = sum(strengths[arm] for arm in stated) / Fraction(sum(stated.values()))
            strengths |= {arm: strength * rate for arm, strength in stated.items()}
    return strengths


def with_table_qualities(weights: _Weights, scenario: StrategicScenario) -> _Weights:
    """A quality that the weights state takes the place of the table's."""
    qualities = dict(weights.quality)
    for nation, row in scenario.strengths.items():
        own = qualities.get(nation, Quality()).model_dump(exclude_unset=True)
        usual = {str(unit_class): float(bonus) for unit_class, bonus in row.quality.items()}
        qualities[nation] = Quality(**(usual | own))
    return weights.model_copy(update={"quality": qualities})
