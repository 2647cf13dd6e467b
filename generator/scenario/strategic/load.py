"""Reads the files of a strategic scenario, and of all that it extends."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import cycle
from typing import NamedTuple

from generator.base.cache import cached
from generator.base.diagnostics import Diagnostic, Faults, diagnostic
from generator.base.names import fold
from generator.base.tables.files import table_stem
from generator.base.toml_file import Document, TomlTable, value_of
from generator.base.toml_overlay import overlay
from generator.model.forces import Deployment
from generator.scenario.boards.regions_file import RegionsFile, read_regions
from generator.scenario.file_warnings import file_warnings
from generator.scenario.inheritance import FORCES_TABLE
from generator.scenario.order_of_battle.load import tables_of
from generator.scenario.source import Source
from generator.scenario.strategic.consistency import check_scenario
from generator.scenario.strategic.force_table import Revision
from generator.scenario.strategic.inherited_forces import arrivals, inherited_table, scale_armies
from generator.scenario.strategic.model import Nation, StrategicScenario
from generator.scenario.strategic.named_keys import Formerly, respelled, without_idle_removals
from generator.scenario.strategic.occupation import SetUp, land_held_by
from generator.scenario.strategic.set_up_faults import additions, check_forces
from generator.scenario.strategic.strength_matching import matched_strengths
from generator.scenario.strategic.tables import ScenarioFile, Weighted
from generator.scenario.strategic.units_in_play import with_units_in_play
from generator.scenario.strategic.vocabulary import gather
from generator.scenario.values import Vocabulary

MINOR_COLOUR = "#c9c4b8"
POWER_COLOURS = ("#8c5a3c", "#7a84c6", "#3f8f8b", "#c46fa0", "#9aa23c", "#5b4a8a")


class Reading(NamedTuple):
    """As much of a scenario as its faults allow."""

    vocabulary: Vocabulary
    table: Deployment
    history: tuple[Revision, ...]
    scenario: StrategicScenario | None


def read_strategic(source: Source, faults: Faults) -> StrategicScenario:
    """Raises InputError with every fault that can be found without the board's geometry."""
    board = read_regions(source.board, faults)
    scenario = read_despite_faults(source, board, faults).scenario if board else None
    if faults or scenario is None:
        raise faults.error()
    return scenario


def read_despite_faults(source: Source, board: RegionsFile, faults: Faults) -> Reading:
    formerly = [cache(partial(_names_at, source, link)) for link in range(len(source.chain))]
    document = _merged(source, board, formerly)
    vocabulary = gather(document, board, faults)
    file = _sound_settings(document, board, vocabulary) or document.validate(
        ScenarioFile, faults, vocabulary
    )
    armies = scale_armies(file, document, source.folders, faults) if file else {}
    roster = file or _only(document, SetUp).validate(SetUp, Faults(), vocabulary)
    table, history = inherited_table(
        source.chain, document, vocabulary, board.renamed, formerly, roster, armies, faults
    )
    if file is None:
        if roster:
            check_forces(table, roster, vocabulary, faults)
        return Reading(vocabulary, table, history, None)

    file = with_units_in_play(file)
    tables = [FORCES_TABLE, *tables_of(army.order_of_battle for army in file.armies.values())]
    written, place = file.weights.strengths, document.place("weights", "strengths")
    strengths = matched_strengths(written, source.folders, vocabulary.nations, place, faults)
    tables += [table_stem(written)] if written else []
    loaded = StrategicScenario(
        id=source.id,
        name=source.game_name(file.name),
        folders=source.folders,
        settings=file,
        document=document,
        vocabulary=vocabulary,
        board=board,
        nations=_nations(file),
        table=table,
        history=history,
        arrivals=arrivals(armies),
        strengths=strengths.rows,
        is_adjusted=source.is_adjusted,
        warnings=(
            *file_warnings(source.folders, tables, vocabulary.units),
            *_idle_scales(document, file, faults),
            *strengths.warnings,
        ),
    )
    check_scenario(loaded, faults)
    check_forces([*table, *additions(table, loaded.amendments)], file, vocabulary, faults)
    for forces in loaded.arrivals.values():
        check_forces(forces, file, vocabulary, faults)
    return Reading(vocabulary, table, history, loaded)


def _merged(source: Source, board: RegionsFile, formerly: Sequence[Formerly]) -> Document:
    # The changes are last, and so nothing that they name can have been removed since.
    earlier = [*reversed(formerly), *(lambda: None for _ in source.changes)]
    layers, document = source.layers, source.document
    # Only once its key is spelled properly does a removal take effect, and so change the names.
    for _ in range(2 if len(layers) > 1 else 1):
        names = gather(document, board, Faults())
        layers = [
            respelled(layer, names, then) for layer, then in zip(layers, earlier, strict=True)
        ]
        document = reduce(overlay, layers)
    return without_idle_removals(document, names, formerly)


def _sound_settings(
    document: Document, board: RegionsFile, vocabulary: Vocabulary
) -> ScenarioFile | None:
    """Preparing the whole schema is a quarter of a quick command, and weights change most often."""
    rest = {key: value for key, value in document.data.items() if fold(key) != "weights"}
    file = cached(
        "settings",
        (rest, board.fingerprint),
        lambda: replace(document, data=rest).validate(ScenarioFile, Faults(), vocabulary),
    )
    weighted = _only(document, Weighted).validate(Weighted, Faults(), vocabulary)
    return file.model_copy(update=dict(weighted)) if file and weighted else None


def _idle_scales(document: Document, file: ScenarioFile, faults: Faults) -> Iterator[Diagnostic]:
    """A stored file that has one has always built, so it is refused only in `--set`."""
    written = value_of(value_of(document.data, "weights"), "armies")
    for army, scale in written.items() if isinstance(written, dict) else ():
        if army not in file.armies or file.weights.armies.get(army) != scale:
            place = document.place("weights", "armies", army)
            cure = f"write weights.{army}" if army in file.armies else "there is no such army"
            message = f"weights.armies.{army} has no effect: {cure}"
            if place.line is None:
                faults.add("unknown-key", place, message)
            else:
                yield diagnostic("no-effect", place, message)


def _names_at(source: Source, link: int) -> Vocabulary | None:
    ancestor = source.ancestor(link)
    board = read_regions(ancestor.board, Faults()) if any(ancestor.boards) else None
    return gather(ancestor.document, board, Faults()) if board else None


def _only(document: Document, model: type[TomlTable]) -> Document:
    data = {key: value for key, value in document.data.items() if fold(key) in model.model_fields}
    return Document(data, document.origins)


def _nations(file: ScenarioFile) -> dict[str, Nation]:
    nations = {}
    stated = {table.colour for table in file.nations.values()}
    spare = cycle(sorted(POWER_COLOURS, key=stated.__contains__))
    for name in dict.fromkeys([*file.order, *file.nations]):
        table = file.nations[name]
        is_power = name in file.order
        minor_colour = file.minor_colours.get(table.side, MINOR_COLOUR)
        nations[name] = Nation(
            name=name,
            player=table.player or re.sub(r"^[^A-Za-z]+|[^A-Za-z0-9-]", "", name),
            side=table.side,
            is_power=is_power,
            territories=land_held_by(name, file),
            city=table.city or table.territories[0],
            treasury=table.treasury,
            colour=table.colour or (next(spare) if is_power else minor_colour),
            flag=table.flag,
        )
    return nations
