"""The position of a strategic scenario. It needs no compile, and so follows an edit at once."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from msgspec import structs

from generator.base.progress import silent
from generator.board.layouts import FaultyLayout, lay_out_despite_faults
from generator.game.strategic.emblems import lay_out_emblems
from generator.game.strategic.forces.deployment import deploy
from generator.game.strategic.shades import with_shades
from generator.model.board import UNIT_SIZE, Board
from generator.model.forces import Deployment, stacks
from generator.render.reports.tally import by_camp, by_nation, camp_of, tally
from generator.scenario.strategic.model import Nation, StrategicScenario
from generator.studio.views.interface import (
    AreaView,
    NationView,
    PositionView,
    RowView,
    Section,
    StackView,
    Total,
    UnitView,
    impatient,
)
from generator.studio.views.sliders import sliders
from generator.tasks.edit.snapshot import Snapshot

_NEUTRAL = "#f4f1e8"


class StrategicViewer:
    sections: tuple[Section, ...] = (
        Section("Weigh", ("weights.basis", "weights.spread", "weights.strengths", "amendments")),
        Section("Nations", ("order", "nations", "leaders", "minor_colours", "occupied")),
        Section("Units", ("units", "terrain", "armies")),
        Section("Rules", ("ruleset", "rules", "switches")),
        Section("Goals", ("victory", "rules.objectives", "rules.victory_cities")),
        Section("Events", ("events",)),
        Section("Game", ()),
    )

    def board_key(self, snapshot: Snapshot) -> str | None:
        return snapshot.regions.fingerprint if snapshot.regions else None

    def lay_out(self, snapshot: Snapshot, on_outlines: Callable[[Board], None]) -> FaultyLayout:
        assert snapshot.regions
        return lay_out_despite_faults(snapshot.regions, silent, on_outlines)

    def position(self, snapshot: Snapshot, board: Board) -> PositionView | None:
        scenario = snapshot.reading and snapshot.reading.scenario
        if not scenario:
            return None
        deployment = scenario.table if snapshot.faults else deploy(scenario, impatient)
        is_whole = board.by_name.keys() >= {*scenario.vocabulary.territories.names}
        is_laid_out = all(territory.slots for territory in board.territories)
        scenario = with_shades(scenario, board) if is_whole else scenario
        has_emblems = is_whole and is_laid_out and not snapshot.faults
        nations = list(_nations(scenario, deployment))
        return PositionView(
            areas={
                area: AreaView(
                    owner.name, owner.colour, _camp_colour(scenario, owner), scenario.income[area]
                )
                for area, owner in scenario.owners.items()
            },
            nations=nations,
            camps=[_camp(camp, nations) for camp in by_camp(scenario, deployment)],
            rows=list(_rows(scenario, deployment)),
            stacks=list(_stacks(scenario, deployment, board)),
            emblems=lay_out_emblems(scenario, board).every if has_emblems else [],
            units=[
                UnitView(name, unit.code, unit.unit_class, unit.cost)
                for name, unit in scenario.settings.units.items()
            ],
            sliders=list(sliders(scenario)),
        )


def _nations(scenario: StrategicScenario, deployment: Deployment) -> Iterator[NationView]:
    types, typed = scenario.settings.units, by_nation(scenario, scenario.table)
    for name, forces in by_nation(scenario, deployment).items():
        nation, total = scenario.nations[name], tally(forces, types)
        yield NationView(
            name=name,
            value=total.value,
            income=sum(scenario.income[area] for area in nation.territories),
            typed_value=tally(typed[name], types).value,
            player=nation.player,
            camp=camp_of(nation),
            colour=nation.colour,
            is_power=nation.is_power,
            by_class=total.values,
        )


def _camp(name: str, nations: list[NationView]) -> Total:
    sums: Counter[str] = Counter()
    for nation in (nation for nation in nations if nation.camp == name):
        sums.update(value=nation.value, income=nation.income, typed_value=nation.typed_value)
    return Total(name, **sums)


def _camp_colour(scenario: StrategicScenario, nation: Nation) -> str:
    """A minor has a pale tint of the side that it leans to."""
    if nation.side not in scenario.sides:
        return _NEUTRAL
    colour = scenario.powers_of(nation.side)[0].colour
    tint = bytes((part + 255) // 2 for part in bytes.fromhex(colour[1:]))
    return colour if nation.is_power else f"#{tint.hex()}"


def _rows(scenario: StrategicScenario, deployment: Deployment) -> Iterator[RowView]:
    typed, placed = (
        {(f.nation, f.territory): f for f in rows} for rows in (scenario.table, deployment)
    )
    for key in placed | typed:
        total = tally([placed[key]] if key in placed else [], scenario.settings.units)
        yield RowView(*key, typed[key].units if key in typed else {}, total.units, total.value)


def _stacks(
    scenario: StrategicScenario, deployment: Deployment, board: Board
) -> Iterator[StackView]:
    """A board that is still being laid out has no slots yet."""
    half = UNIT_SIZE // 2
    slotted = (
        t if t.slots else structs.replace(t, slots=((t.centre[0] - half, t.centre[1] + half),))
        for t in board.territories
    )
    drawn = tuple(force for force in deployment if force.territory in board.by_name)
    for stack in stacks(replace(board, territories=(*slotted,)), drawn):
        nation, territory = stack.force.nation, stack.force.territory
        picture = f"units/{scenario.nations[nation].player}/{stack.unit}.png"
        yield StackView(nation, territory, stack.unit, stack.count, picture, stack.position)
