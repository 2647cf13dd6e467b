"""The game that a deployment is read against: a scenario's, or that of any TripleA map."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial

from generator.base.diagnostics import Faults
from generator.base.names import Names, fold
from generator.model.forces import Deployment
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.set_up_faults import check_forces
from generator.scenario.strategic.strengths import read_strengths
from generator.scenario.strategic.unit_types import UnitClass
from generator.tasks.apply.defaults import defaults
from generator.triplea.read.game import NOBODY, GameXml
from generator.triplea.read.relations import Relations

_PEOPLE_ENDINGS = ("ians", "ans", "ese", "ish", "s")
_COUNTRY_ENDINGS = ("", "a", "y", "ia", "an", "ian")
_SHORTEST_STEM = 4


@dataclass(frozen=True, kw_only=True)
class GameNames:
    title: str
    nations: Names
    territories: Names
    units: Names
    spellings: tuple[str, ...]
    """Further names that one of those three knows."""
    columns: Mapping[str, str]
    """The heading of each unit's column."""
    ships: Collection[str]
    seas: Collection[str]
    owners: Mapping[str, str]
    """Of all land, and of no sea."""
    capitals: Mapping[str, str]
    cities: Mapping[str, str]
    sides: Collection[str]
    powers: Collection[str]
    are_allies: Callable[[str, str], bool]
    owners_are_fixed: bool
    """A scenario refuses units on foreign land. A set-up for a map may redraw its borders."""
    check: Callable[[Deployment, Faults], None]


def scenario_names(scenario: StrategicScenario) -> GameNames:
    vocabulary, nations, units = scenario.vocabulary, scenario.nations, scenario.settings.units

    def are_allies(one: str, other: str) -> bool:
        first, second = nations[one], nations[other]
        return first.is_power and second.is_power and first.side == second.side

    return GameNames(
        title=scenario.id,
        nations=vocabulary.nations,
        territories=vocabulary.territories,
        units=vocabulary.units,
        spellings=(*(nation.player for nation in nations.values()), *scenario.settings.aliases),
        columns={name: unit.code for name, unit in units.items()},
        ships={name for name, unit in units.items() if unit.unit_class is UnitClass.SEA},
        seas=tuple(scenario.board.seas),
        owners={territory: owner.name for territory, owner in scenario.owners.items()},
        capitals={name: nation.capital for name, nation in nations.items()},
        cities={nation.city: nation.capital for nation in nations.values()},
        sides=scenario.sides,
        powers={power.name for power in scenario.powers},
        are_allies=are_allies,
        owners_are_fixed=True,
        check=lambda forces, faults: check_forces(forces, scenario.settings, vocabulary, faults),
    )


def map_names(game: GameXml) -> GameNames:
    relations = Relations(game)
    ships = {unit for unit in game.units if game.unit_rules(unit).is_on("isSea")}
    known = {name: player for player in game.players for name in other_names(player)}
    derived = {name: player for player in game.players for name in _country_names(player)}
    return GameNames(
        title=game.name or game.path,
        nations=Names("player", game.players, derived | known),
        territories=Names("territory", game.territories),
        units=Names("unit", game.units),
        spellings=tuple(known),
        columns={unit: unit for unit in game.units},
        ships=ships,
        seas=[name for name in game.territories if name in game.seas],
        owners={
            name: game.owners.get(name) or NOBODY
            for name in game.territories
            if name not in game.seas
        },
        capitals={player: capitals[0] for player, capitals in game.capitals.items()},
        cities={},
        sides={side for sides in relations.alliances.values() for side in sides},
        powers=game.players,
        are_allies=relations.are_allied,
        owners_are_fixed=False,
        check=partial(_check_on_map, game, ships),
    )


def other_names(nation: str) -> tuple[str, ...]:
    """All that the bundled table of strengths calls this nation; nothing, if it is not there."""
    return _names_of_nations().get(fold(nation), ())


@cache
def _names_of_nations() -> dict[str, tuple[str, ...]]:
    strengths = read_strengths(defaults().strengths)
    groups = [
        (nation, *(alias for alias, meant in strengths.aliases.items() if meant == nation))
        for nation in strengths.nations
    ]
    return {fold(name): group for group in groups for name in group}


def _country_names(player: str) -> Iterator[str]:
    """Maps name a player after its people, and set-ups after its country."""
    for ending in _PEOPLE_ENDINGS:
        if player.endswith(ending) and len(stem := player[: -len(ending)]) >= _SHORTEST_STEM:
            yield from (stem + other for other in _COUNTRY_ENDINGS)


def _check_on_map(game: GameXml, ships: set[str], forces: Deployment, faults: Faults) -> None:
    for force in forces:
        where = force.territory
        if where in game.impassable:
            faults.add("illegal-set-up", force.place, f'"{where}" is impassable')
        for unit in force.units:
            rules = game.unit_rules(unit)
            is_cargo = rules.is_on("isAir") or rules.number("transportCost") > 0
            if unit in ships and where not in game.seas:
                seas = ", ".join(f'"{sea}"' for sea in sorted(game.neighbours[where] & game.seas))
                message = f'a {unit} cannot start on land, in "{where}"'
                faults.add("illegal-set-up", force.place, message + (seas and f"; it is on {seas}"))
            elif unit not in ships and where in game.seas and not is_cargo:
                message = f'{unit} cannot start at sea, in "{where}"'
                faults.add("illegal-set-up", force.place, message)
