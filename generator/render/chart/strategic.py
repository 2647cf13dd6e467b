"""The set-up chart of a strategic game."""

from collections.abc import Iterator

from generator.base.cache import Files
from generator.base.english import listed
from generator.game.strategic.compiler import StrategicGame
from generator.game.strategic.forces.targets import weighed_as
from generator.game.strategic.notes import traits
from generator.model.board import Board
from generator.model.forces import stacks
from generator.model.rulebook import Note
from generator.render.chart.model import (
    Chart,
    ChartArea,
    ChartBoard,
    ChartMarker,
    ChartNation,
    ChartStack,
    ChartUnit,
)
from generator.render.reports.tally import camp_of
from generator.scenario.strategic.model import StrategicScenario


def strategic_chart(game: StrategicGame, files: Files, jpeg: bytes) -> Chart:
    """`files` has the pieces, and `jpeg` is the board without them."""
    scenario, board = game.scenario, game.board
    return Chart(
        name=scenario.name,
        description=scenario.settings.description,
        nations=list(_nations(scenario, files)),
        units=list(_units(game)),
        areas=list(_areas(scenario, board)),
        stacks=[
            ChartStack(
                nation=stack.force.nation,
                area=stack.force.territory,
                unit=stack.unit,
                count=stack.count,
                corner=stack.position,
            )
            for stack in stacks(board, game.deployment)
        ],
        board=ChartBoard(
            width=board.width,
            height=board.height,
            jpeg=jpeg,
            key=game.board_key,
            count_across=0.5,
            markers=[ChartMarker(files[picture], at, size) for picture, at, size in game.emblems],
        ),
        rules=[*game.editions[0].rulebook.notes, *_board_notes(scenario, board)],
        credits=scenario.settings.credits,
    )


def _nations(scenario: StrategicScenario, files: Files) -> Iterator[ChartNation]:
    for nation in scenario.nations.values():
        yield ChartNation(
            name=nation.name,
            camp=camp_of(nation),
            colour=nation.colour,
            is_power=nation.is_power,
            treasury=nation.treasury,
            flag=files[f"flags/{nation.player}.png"],
            pictures={
                unit: files[f"units/{nation.player}/{unit}.png"] for unit in scenario.settings.units
            },
        )


def _units(game: StrategicGame) -> Iterator[ChartUnit]:
    for name, unit in game.scenario.settings.units.items():
        yield ChartUnit(
            name=name,
            unit_class=weighed_as(unit),
            cost=unit.cost,
            attack=unit.attack,
            defence=unit.defence,
            move=unit.move,
            traits=traits(unit, game.mechanics.unit_traits[name]),
        )


def _areas(scenario: StrategicScenario, board: Board) -> Iterator[ChartArea]:
    # The owned land comes first, in the order in which its nation lists it.
    for name in dict.fromkeys([*scenario.owners, *board.by_name]):
        territory, owner = board.by_name[name], scenario.owners.get(name)
        yield ChartArea(
            name=name,
            owner=owner.name if owner else None,
            income=scenario.income.get(name, 0),
            water=territory.water,
            impassable=territory.impassable,
            is_capital=owner is not None and owner.capital == name,
            neighbours=[
                neighbour
                for neighbour in board.neighbours[name]
                if not board.by_name[neighbour].impassable
            ],
            rings=territory.rings,
            centre=territory.centre,
        )


def _board_notes(scenario: StrategicScenario, board: Board) -> list[Note]:
    lines = [
        f"{canal.name}: ships pass only if their side holds {listed(canal.held_by)}."
        for canal in board.canals
    ]
    if impassable := [territory.name for territory in board.territories if territory.impassable]:
        lines.append(f"No unit can enter or fly over {listed(impassable, 'or')}.")
    lines += [
        f"The set-up in {amendment.territory} is amended. {amendment.reason}"
        for amendment in scenario.settings.amendments.values()
    ]
    return [Note("The board", tuple(lines))] if lines else []
