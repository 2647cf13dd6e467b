"""How strong each nation of a draft is on land, at sea and in the air."""

from fractions import Fraction
from math import sqrt

from generator.game.strategic.forces.targets import Contingent
from generator.scenario.strategic.strengths import NationStrength, read_strengths
from generator.scenario.strategic.unit_types import WEIGHED_CLASSES, UnitClass
from generator.tasks.draft.economy import surplus_by_state
from generator.tasks.draft.framing import Table
from generator.tasks.draft.nations import DraftNation, War

_WITHOUT_A_ROW = 0.6  # of the strength that the same income gives to those that have one
_LEAST_OF_A_POWER = 0.08  # of the strongest, in each class


def strengths_in_view(war: War, year: int) -> dict[Contingent, Fraction]:
    """In a war that is made up, they all follow income."""
    rows, found = _rows(war, year), {}
    for unit_class in WEIGHED_CLASSES:
        known = {n: float(row.strength[unit_class]) * _presence(n, year) for n, row in rows.items()}
        rate = sum(known.values()) / sum(map(war.income_of, rows)) if any(known.values()) else 1
        for nation in war.nations:
            if nation in rows and war.is_historical:
                least = _LEAST_OF_A_POWER * max(known.values()) * nation.is_power
                strength = max(known[nation], least)
            else:
                has_any = nation.is_power or unit_class is UnitClass.GROUND
                share = _WITHOUT_A_ROW if war.is_historical else 1
                strength = has_any * share * rate * war.income_of(nation)
            found[nation.name, unit_class] = Fraction(round(strength * 1000), 1000)
    return found


def qualities(war: War, year: int) -> Table:
    """As `weights.quality` has them."""
    bonuses = {
        nation.name: {kind.value: float(bonus) for kind, bonus in row.quality.items() if bonus != 1}
        for nation, row in _rows(war, year).items()
    }
    return {name: bonus for name, bonus in bonuses.items() if bonus and war.is_historical}


def _rows(war: War, year: int) -> dict[DraftNation, NationStrength]:
    table = read_strengths(str(year))
    names = {nation: table.names().get(nation.of_state) for nation in war.nations}
    return {nation: table.nations[name] for nation, name in names.items() if name}


def _presence(nation: DraftNation, year: int) -> float:
    """A state brings more of its strength than the share of its wealth that is in view."""
    shown = sum(area.surplus for area in nation.areas)
    return sqrt(min(shown / (surplus_by_state(year)[nation.of_state] or 1), 1))
