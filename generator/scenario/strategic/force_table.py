"""Reads a force table, and lays its rows over those that the scenario inherits."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Faults
from generator.base.names import Names
from generator.base.tables.reader import Row, read_table
from generator.model.forces import Deployment, Force
from generator.scenario.values import Vocabulary

NATION, TERRITORY, ACTION = "nation", "territory", "action"


class Action(StrEnum):
    SET = "set"
    ADD = "add"
    REMOVE = "remove"


_ACTIONS = Names("action", Action)
_EXCHANGE = {Action.ADD, Action.REMOVE}


@dataclass(frozen=True)
class RowEdit:
    action: Action
    force: Force
    stated: frozenset[str]
    """The units whose cell is not empty."""


class Revision(NamedTuple):
    """What one scenario's force table does to the rows that it inherits."""

    inherited: Deployment
    edits: list[RowEdit]


def read_edits(path: Path, vocabulary: Vocabulary, faults: Faults) -> list[RowEdit]:
    units = vocabulary.units
    rows = read_table(
        path,
        (NATION, TERRITORY),
        [Names("column", [ACTION]), units],
        faults,
        vocabulary.nations.get,
    )
    return [edit for row in rows if (edit := _edit(row, vocabulary, faults))]


def apply_edits(inherited: Deployment, edits: list[RowEdit], faults: Faults) -> Deployment:
    forces = {(force.nation, force.territory): force for force in inherited}
    seen: dict[tuple[str, str], list[RowEdit]] = {}
    for edit in edits:
        force = edit.force
        key = (force.nation, force.territory)
        earlier = seen.setdefault(key, [])
        # One row may add and another remove; any other pair contradicts or repeats itself.
        if earlier and (len(earlier) > 1 or {earlier[0].action, edit.action} != _EXCHANGE):
            faults.add(
                "given-twice",
                force.place,
                f'"{force.territory}" is listed twice for {force.nation}; '
                f"it is already on line {earlier[0].force.place.line}",
            )
            continue
        earlier.append(edit)
        units = _edited(Counter(forces[key].units if key in forces else {}), edit, faults)
        forces[key] = replace(force, units=dict(units))
    return tuple(force for force in forces.values() if force.units)


def _edited(present: Counter[str], edit: RowEdit, faults: Faults) -> Counter[str]:
    force, stated = edit.force, Counter(edit.force.units)
    if edit.action is Action.SET:
        return stated
    if edit.action is Action.ADD:
        return present + stated
    if not present:
        faults.add(
            "contradiction",
            force.place,
            f'{force.nation} has nothing to remove in "{force.territory}"',
        )
        return present
    for unit in stated - present:
        only = f'{force.nation} has only {present[unit]} in "{force.territory}"'
        faults.add("contradiction", force.place, f'cannot remove "{stated[unit]}" {unit}: {only}')
    return present - stated if edit.stated else Counter()


def _edit(row: Row, vocabulary: Vocabulary, faults: Faults) -> RowEdit | None:
    if closed := vocabulary.impassable.get(row.text(TERRITORY)):
        message = f'no unit can stand in "{closed}": it is impassable'
        faults.add("illegal-set-up", row.at(TERRITORY), message)
        return None
    faults_before = len(faults)
    nation, territory = row.choice(vocabulary.nations), row.choice(vocabulary.territories)
    action = row.choice(_ACTIONS) if row.text(ACTION) else Action.SET
    stated = [
        unit for unit in row.cells if unit not in (NATION, TERRITORY, ACTION) and row.text(unit)
    ]
    units = {unit: count for unit in stated if (count := row.count(unit))}
    if not (nation and territory and action) or (len(faults) > faults_before and not units):
        return None
    return RowEdit(Action(action), Force(nation, territory, units, row.place), frozenset(stated))
