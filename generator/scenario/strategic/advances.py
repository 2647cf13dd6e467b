"""Which advances a ruleset offers, and which of a scenario's units each one improves."""

from collections.abc import Callable, Mapping

from generator.scenario.strategic.combat_tables import Ruleset
from generator.scenario.strategic.economy_tables import Advance
from generator.scenario.strategic.tables import ScenarioFile
from generator.scenario.strategic.unit_types import Ability, UnitClass, UnitType

Units = Mapping[str, UnitType]
_Test = Callable[[UnitType], bool]

_USUAL = {
    Ruleset.REVISED: (
        Advance.JET_POWER,
        Advance.ROCKETS,
        Advance.SUPER_SUBMARINES,
        Advance.LONG_RANGE_AIRCRAFT,
        Advance.COMBINED_BOMBARDMENT,
        Advance.HEAVY_BOMBERS,
    ),
    Ruleset.V3: tuple(each for each in Advance if each is not Advance.COMBINED_BOMBARDMENT),
}


def _can(ability: Ability) -> _Test:
    return lambda unit: ability in unit.abilities


def _is_aircraft(unit: UnitType) -> bool:
    return unit.unit_class is UnitClass.AIR


def _is_fighter(unit: UnitType) -> bool:
    return _is_aircraft(unit) and Ability.BOMBS not in unit.abilities


def _is_silent_escort(unit: UnitType) -> bool:
    return Ability.STOPS_SUBMARINES in unit.abilities and Ability.BOMBARDS not in unit.abilities


def _is_ship_for_sale(unit: UnitType) -> bool:
    return unit.unit_class is UnitClass.SEA and bool(unit.buyable)


def is_on_foot(unit: UnitType) -> bool:
    is_light = unit.move == unit.size == 1 and Ability.SUPPORTS not in unit.abilities
    return unit.unit_class is UnitClass.GROUND and is_light


def _with(ability: Ability) -> tuple[str, _Test]:
    return f'a unit with the ability "{ability}"', _can(ability)


_ON_FOOT = ("a ground unit with move = 1 and size = 1 that does not support", is_on_foot)

# The first of each is the kind of unit that the advance improves.
_NEEDS: dict[Advance, tuple[tuple[str, _Test], ...]] = {
    Advance.JET_POWER: (("an aircraft that does not bomb", _is_fighter),),
    Advance.ROCKETS: (_with(Ability.ANTI_AIRCRAFT), _with(Ability.PRODUCES)),
    Advance.SUPER_SUBMARINES: (_with(Ability.SUBMERGES),),
    Advance.LONG_RANGE_AIRCRAFT: (("an aircraft", _is_aircraft),),
    Advance.COMBINED_BOMBARDMENT: (
        ("a ship that stops submarines and does not yet bombard", _is_silent_escort),
    ),
    Advance.HEAVY_BOMBERS: (_with(Ability.BOMBS),),
    Advance.SHIPYARDS: (("a ship that can be bought", _is_ship_for_sale),),
    Advance.RADAR: (_with(Ability.ANTI_AIRCRAFT),),
    Advance.IMPROVED_ARTILLERY: (_with(Ability.SUPPORTS), _with(Ability.SUPPORTED)),
    Advance.PARATROOPERS: (_with(Ability.BOMBS), _ON_FOOT),
    Advance.INCREASED_PRODUCTION: (_with(Ability.PRODUCES),),
    Advance.WAR_BONDS: (),
    Advance.MECHANISED_INFANTRY: (_with(Ability.BLITZES), _ON_FOOT),
}


def improved_by(advance: Advance, units: Units) -> list[str]:
    return [name for _, test in _NEEDS[advance][:1] for name in units if test(units[name])]


def lacking_for(advance: Advance, units: Units) -> list[str]:
    """The kinds of unit without which the advance does nothing, in words."""
    return [kind for kind, test in _NEEDS[advance] if not any(map(test, units.values()))]


def is_given(advance: Advance, units: Units) -> bool:
    """To the engine air transport is this advance, so with it every power has that."""
    return advance is Advance.PARATROOPERS and any(unit.airlifts for unit in units.values())


def open_to_research(settings: ScenarioFile) -> tuple[Advance, ...]:
    technology = settings.rules.technology
    if technology is None:
        return ()
    if technology.advances is not None:
        return technology.advances
    usual = _USUAL[settings.ruleset]
    units = settings.units
    return tuple(each for each in usual if not (lacking_for(each, units) or is_given(each, units)))


def in_play(settings: ScenarioFile) -> tuple[Advance, ...]:
    """Those that a power has, or can get."""
    technology = settings.rules.technology
    known = (each for own in technology.known.values() for each in own) if technology else ()
    return tuple(dict.fromkeys([*open_to_research(settings), *known]))
