"""Works out a scenario's force table, from the oldest scenario that it extends to itself."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.base.diagnostics import Faults, Place
from generator.base.tables.files import find_table
from generator.base.toml_file import Document, fold_path
from generator.model.forces import Deployment
from generator.scenario.inheritance import FORCES_FILE, FORCES_TABLE, Generation
from generator.scenario.order_of_battle.load import load_order_of_battle
from generator.scenario.strategic.army_scaling import scale_army
from generator.scenario.strategic.force_table import Edit, Revision, apply_edits, read_edits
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
        for name in list(waiting):
            defined = fold_path(("armies", name)) in generation.document.origins
            if file and (defined or generation is chain[0]):
                others = (force for force in table if force.nation != file.armies[name].nation)
                table = (*others, *waiting.pop(name).get(0, ()))
        if roster and (areas := occupied.pop(generation.document.place().file, None)):
            table = after_occupation(table, areas, roster)
        edits = []
        with faults.collecting():
            edits = _surviving_edits(path, vocabulary, earlier, faults) if path else []
        history.append(Revision(table, edits))
        # Without its armies the table is incomplete, and an edit could seem wrong that is not.
        is_whole = file is not None or not vocabulary.armies.names
        table = apply_edits(table, edits, faults if is_whole else Faults())
    if roster and occupied:
        # These come from `--set`, which follows every file.
        late = [area for areas in occupied.values() for area in areas]
        table = after_occupation(table, late, roster)
    return table, tuple(history)


def _surviving_edits(
    path: Path, vocabulary: Vocabulary, formerly: Formerly, faults: Faults
) -> list[Edit]:
    """Without the nations, areas and units that a later variant has removed."""
    trial = Faults()
    edits = read_edits(path, vocabulary, trial)
    if not trial:
        return edits
    surviving = []
    for edit in read_edits(path, formerly() or vocabulary, faults):
        force = edit.force
        territory = vocabulary.territories.get(force.territory)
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
