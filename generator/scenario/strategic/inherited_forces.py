"""Works out a scenario's force table, from the oldest scenario that it extends to itself."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from generator.base.diagnostics import Faults, Place
from generator.base.tables.files import find_table
from generator.base.toml_file import Document, fold_path
from generator.model.forces import Deployment, Force
from generator.scenario.inheritance import FORCES_FILE, FORCES_TABLE, Generation
from generator.scenario.order_of_battle.load import load_order_of_battle
from generator.scenario.strategic.army_scaling import scale_army
from generator.scenario.strategic.force_table import Revision, RowEdit, apply_edits, read_edits
from generator.scenario.strategic.named_keys import Formerly
from generator.scenario.strategic.occupation import Roster, after_occupation, occupiers
from generator.scenario.strategic.tables import ScenarioFile
from generator.scenario.values import Vocabulary

ArmyGains = dict[str, dict[int, Deployment]]
"""What each army raises, by turn."""


def scale_armies(
    file: ScenarioFile, document: Document, folders: Sequence[Path], faults: Faults
) -> ArmyGains:
    armies = {}
    for name, army in file.armies.items():
        place = document.place("armies", name, "order_of_battle")
        if order := load_order_of_battle(army.order_of_battle, folders, place, faults):
            armies[name] = scale_army(
                army,
                order,
                file.weights.armies.get(name, 1),
                file.nations[army.nation].territories[0],
                document.place("armies", name, "areas"),
                faults,
            )
    return armies


def inherited_table(
    chain: Sequence[Generation],
    document: Document,
    vocabulary: Vocabulary,
    joined: Collection[str],
    formerly: Sequence[Formerly],
    roster: Roster | None,
    armies: ArmyGains,
    faults: Faults,
) -> tuple[Deployment, tuple[Revision, ...]]:
    """An army or an occupation takes effect just before the edits of the scenario that has it."""
    file = roster if isinstance(roster, ScenarioFile) else None
    occupied: dict[str, list[str]] = {}
    for area in occupiers(roster) if roster else ():
        occupied.setdefault(document.place("occupied", area).file, []).append(area)
    table: Deployment = ()
    history = []
    waiting = dict(armies)
    files = [find_table(generation.folder, FORCES_TABLE) for generation in chain]
    if not any(files):
        faults.add("file-not-found", Place(str(chain[-1].folder)), f"there is no {FORCES_FILE}")
    for generation, path, earlier in reversed(list(zip(chain, files, formerly, strict=True))):
        is_ancestor = generation is not chain[0]
        apart = _still_apart(vocabulary, earlier) if joined and is_ancestor else set()
        table = _gathered(table, vocabulary, apart) if joined else table
        for name in list(waiting):
            defined = fold_path(("armies", name)) in generation.document.origins
            if file and (defined or generation is chain[0]):
                others = (force for force in table if force.nation != file.armies[name].nation)
                table = (*others, *waiting.pop(name).get(0, ()))
        if roster and (areas := occupied.pop(generation.document.place().file, None)):
            table = after_occupation(table, areas, roster)
        edits = []
        with faults.collecting():
            edits = _surviving_edits(path, vocabulary, earlier, apart, faults) if path else []
        history.append(
            Revision(table, [edit for edit in edits if edit.force.territory not in joined])
        )
        # Without its armies the table is incomplete, and an edit could seem wrong that is not.
        is_whole = file is not None or not vocabulary.armies.names
        table = apply_edits(table, edits, faults if is_whole else Faults())
    if roster and occupied:
        # These come from `--set`, which follows every file.
        late = [area for areas in occupied.values() for area in areas]
        table = after_occupation(table, late, roster)
    return table, tuple(history)


def _still_apart(vocabulary: Vocabulary, formerly: Formerly) -> set[str]:
    """The territories of an earlier scenario that a later one makes one."""
    former = formerly()
    now = {
        name: vocabulary.territories.get(name)
        for name in (former.territories.names if former else ())
    }
    parts = Counter(now.values())
    return {name for name, whole in now.items() if whole and parts[whole] > 1}


def _gathered(table: Deployment, vocabulary: Vocabulary, apart: set[str]) -> Deployment:
    """The forces of territories that have become one add up."""
    rows: dict[tuple[str, str], Force] = {}
    for force in table:
        where = force.territory
        where = where if where in apart else vocabulary.territories.get(where) or where
        before = rows.get((force.nation, where))
        units = dict(Counter(before.units) + Counter(force.units)) if before else force.units
        rows[force.nation, where] = replace(force, territory=where, units=units)
    return tuple(rows.values())


def _surviving_edits(
    path: Path, vocabulary: Vocabulary, formerly: Formerly, apart: set[str], faults: Faults
) -> list[RowEdit]:
    """Without the nations, areas and units that a later variant has removed."""
    trial = Faults()
    edits = read_edits(path, vocabulary, trial)
    if not (trial or apart):
        return edits
    surviving = []
    for edit in read_edits(path, formerly() or vocabulary, faults):
        force = edit.force
        is_apart = force.territory in apart
        territory = force.territory if is_apart else vocabulary.territories.get(force.territory)
        units = {unit: n for unit, n in force.units.items() if unit in vocabulary.units.names}
        if territory and force.nation in vocabulary.nations.names:
            surviving.append(replace(edit, force=replace(force, territory=territory, units=units)))
    return surviving


def arrivals(armies: ArmyGains) -> dict[int, Deployment]:
    by_turn: dict[int, Deployment] = {}
    for gains in armies.values():
        for turn, forces in gains.items():
            if turn and forces:
                by_turn[turn] = (*by_turn.get(turn, ()), *forces)
    return by_turn
