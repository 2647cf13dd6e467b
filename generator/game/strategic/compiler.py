"""Compiles a strategic scenario: lays out its board, weighs its forces and runs its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from generator.base.diagnostics import Place
from generator.base.progress import Progress
from generator.board.layouts import lay_out_regions
from generator.game.strategic import attachments
from generator.game.strategic.emblems import lay_out_emblems
from generator.game.strategic.features.combat import add_combat
from generator.game.strategic.features.economy import add_economy
from generator.game.strategic.features.mechanics import Mechanics
from generator.game.strategic.forces.deployment import deploy
from generator.game.strategic.merged_attachments import merged
from generator.game.strategic.notes import game_notes
from generator.game.strategic.rules.compiler import compile_rules, games
from generator.game.strategic.rules.diplomacy import relation_types
from generator.game.strategic.shades import with_shades
from generator.game.strategic.warnings.compiler import warnings_of
from generator.model.board import (
    COUNT_CORNER,
    UNIT_SIZE,
    Board,
)
from generator.model.forces import Deployment
from generator.model.game import UNOWNED_COLOURS, Display, Edition, Game, Player
from generator.scenario.strategic.model import Nation, StrategicScenario
from generator.scenario.strategic.unit_types import Ability
from generator.scenario.values import DIE_FACES
from generator.triplea.write.identifiers import check_identifiers

if TYPE_CHECKING:
    from generator.board.regions.scenery import Scenery

_DISPLAY = Display(
    shows_emblems=True,
    count_offset=COUNT_CORNER,
    count_foot=(UNIT_SIZE // 2, UNIT_SIZE),
    on_hexes=False,
)


@dataclass(frozen=True, kw_only=True, eq=False)
class StrategicGame(Game):
    scenario: StrategicScenario
    deployment: Deployment
    """As `forces`, but by nation."""
    scenery: Callable[[], Scenery]
    mechanics: Mechanics


def compile_strategic(scenario: StrategicScenario, progress: Progress) -> StrategicGame:
    deployment = deploy(scenario, progress)
    board, scenery = lay_out_regions(scenario.board, progress)
    scenario = with_shades(scenario, board)
    mechanics = Mechanics()
    add_economy(scenario, mechanics)
    add_combat(scenario, mechanics)
    emblems = lay_out_emblems(scenario, board)
    switches = mechanics.switches.items()
    nations, types = scenario.nations, scenario.settings.units
    # 1.9 can read its saves back only if it meets a supporting unit before those it supports.
    units = sorted(types, key=lambda unit: Ability.SUPPORTS not in types[unit].abilities)
    game = StrategicGame(
        id=scenario.id,
        name=scenario.name,
        description=scenario.settings.description,
        credits=scenario.settings.credits,
        folders=scenario.folders,
        board=board,
        board_key=scenario.board.fingerprint,
        players=[_player(scenario, nation) for nation in nations.values()],
        colours={nation.player: nation.colour for nation in nations.values()} | UNOWNED_COLOURS,
        units=units,
        costs={unit: types[unit].cost for unit in units if types[unit].buyable},
        prices=mechanics.prices,
        bids=mechanics.bids,
        research=mechanics.research,
        forces=tuple(replace(force, nation=nations[force.nation].player) for force in deployment),
        die_faces=DIE_FACES,
        relation_types=relation_types(scenario.settings.rules),
        effects=mechanics.effects,
        repairable=mechanics.repairable,
        fixed_switches=[name for name, value in switches if value is True],
        switched_off=[name for name, value in switches if value is False],
        optional_switches=mechanics.optional_switches,
        fixed_numbers={name: value for name, value in switches if not isinstance(value, bool)},
        editions=list(_editions(scenario, board, deployment, mechanics)),
        emblems=emblems.every,
        victory_cities=emblems.victory_cities,
        convoys=emblems.convoys,
        display=_DISPLAY,
        intended=[f"distant-connection: {one}: {other}" for one, other in scenario.board.straits],
        warnings=(*mechanics.warnings, *warnings_of(scenario, board, deployment)),
        scenario=scenario,
        deployment=deployment,
        scenery=scenery,
        mechanics=mechanics,
    )
    check_identifiers(game, _places_of_names(scenario))
    return game


def _player(scenario: StrategicScenario, nation: Nation) -> Player:
    convoys = scenario.settings.rules.convoys
    zones = (zone for zone, convoy in convoys.items() if convoy.power == nation.name)
    return Player(
        name=nation.player,
        alliance=nation.alliance,
        has_seat=nation.is_power,
        territories=(*nation.territories, *zones),
        treasury=nation.treasury,
    )


def _editions(
    scenario: StrategicScenario, board: Board, deployment: Deployment, mechanics: Mechanics
) -> Iterator[Edition]:
    shared = [
        *attachments.unit_attachments(scenario, mechanics),
        *attachments.territory_attachments(scenario, board, deployment, mechanics),
    ]
    for name, rules in games(scenario).items():
        book = compile_rules(scenario, board, deployment, rules, mechanics)
        book.has_bids = bool(mechanics.bids)
        book.has_research = bool(mechanics.research and mechanics.research.charts)
        own = attachments.player_attachments(scenario, book, mechanics)
        notes = game_notes(name, scenario, board, book, mechanics)
        yield Edition(name, book, merged([*shared, *own, *mechanics.attachments]), notes)


def _places_of_names(scenario: StrategicScenario) -> dict[str, Place]:
    at = scenario.document.place
    players = {nation.player: at("nations", name) for name, nation in scenario.nations.items()}
    terrain = {name: at("terrain", name) for name in scenario.settings.terrain}
    return players | {unit: at("units", unit) for unit in scenario.settings.units} | terrain
