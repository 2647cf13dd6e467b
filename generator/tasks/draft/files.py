"""Lays a draft out as the files of a scenario."""

import textwrap
from math import ceil

from generator.base.english import listed
from generator.base.tables.delimited import as_csv, list_separator
from generator.base.templates import Templates
from generator.base.toml_writing import LINE_LENGTH, assignment, dotted, folded, typed
from generator.scenario.boards.history import History
from generator.scenario.inheritance import BOARD_FILE, FORCES_FILE, FORMAT_VERSION, SCENARIO_FILE
from generator.scenario.json_schema import json_schema
from generator.scenario.strategic.force_table import NATION, TERRITORY
from generator.scenario.values import NEUTRAL
from generator.tasks.draft.board import DraftedBoard
from generator.tasks.draft.forces import Forces
from generator.tasks.draft.framing import Table
from generator.tasks.draft.nations import DraftNation, War
from generator.tasks.draft.request import Request
from generator.tasks.new.variant import SCHEMA_FILE

_TABLES_OF_A_BOARD = "view lenses land cuts channels seas sea_lines straits canals"


def scenario_files(
    name: str,
    request: Request,
    count: int,
    drafted: DraftedBoard,
    war: War,
    forces: Forces,
    rules: Table,
) -> dict[str, str]:
    arguments = (
        f"--region={request.written} --year {request.year} --areas {count} --seed {request.seed}"
    )
    board = drafted.table
    parts = {key: _lines(board.get(key, {})) for key in _TABLES_OF_A_BOARD.split()}
    head = _lines({key: value for key, value in board.items() if key not in parts})
    scenario = _scenario(name, drafted.survey.history, war, forces, rules)
    templates = Templates()
    return {
        BOARD_FILE: templates.render("draft_board.toml", arguments=arguments, head=head, **parts),
        SCENARIO_FILE: templates.render("draft_scenario.toml", arguments=arguments, **scenario),
        FORCES_FILE: _force_table(forces, rules),
        SCHEMA_FILE: json_schema("scenario"),
    }


def _lines(table: Table) -> list[str]:
    return [folded(f"{dotted([key])} = {typed(value)}") for key, value in table.items()]


def _scenario(name: str, table: History, war: War, forces: Forces, rules: Table) -> Table:
    quality = forces.baseline.get("quality", {}) | forces.quality
    weights = {key: value for key, value in forces.baseline.items() if key != "quality"}
    colours = dict(zip((*war.sides, NEUTRAL), rules["minor_colours"].values(), strict=True))
    leanings = {nation.side for nation in war.nations}
    return {
        "format": FORMAT_VERSION,
        "schema": SCHEMA_FILE,
        "name": typed(name),
        "description": textwrap.fill(_description(table, war), LINE_LENGTH),
        "order": typed([power.name for power in war.powers]),
        "calendar": typed(rules["calendar"]),
        "minor_colours": typed({side: colours[side] for side in colours if side in leanings}),
        "weights": _lines(weights) + [assignment(("quality", n), q) for n, q in quality.items()],
        "helped": forces.quality and listed(forces.quality),
        "baseline": _lines(forces.baseline),
        "entries": [
            assignment(("entry", power.name, "turn"), power.enters)
            for power in war.powers
            if power.enters > 1
        ],
        "victories": _lines(_victories(war)),
        "income": _lines(
            {area: ipc for area, ipc in sorted(war.income.items(), key=lambda e: -e[1]) if ipc != 1}
        ),
        "units": _lines(rules["units"]),
        "powers": {dotted(["nations", p.name]): _lines(_nation(p, war)) for p in war.powers},
        "minors": _lines({n.name: _nation(n, war) for n in war.nations if not n.is_power}),
    }


def _description(table: History, war: War) -> str:
    teams = (
        f"{listed(power.name for power in war.powers if power.side == side)} ({side})"
        for side in war.sides
    )
    kind = (
        "The great powers have the sides that they took"
        if war.is_historical
        else "The war is made up"
    )
    return (
        f"{' against '.join(teams)}, within the borders of {table.date}. {kind}, and the forces "
        "are worked out from each nation's strength and income. Minors can be won over, or overrun."
    )


def _victories(war: War) -> Table:
    found = {}
    for side in war.sides:
        capitals = [power.areas[0].name for power in war.powers if power.side != side]
        count = {"count": ceil(len(capitals) * 0.6)} if capitals[2:] else {}
        found[side.lower().replace(" ", "_")] = {"side": side, "holds": capitals} | count
    return found


def _nation(nation: DraftNation, war: War) -> Table:
    state = nation.state
    own = {"treasury": war.income_of(nation), "colour": state.colour} if nation.is_power else {}
    waits = state.enters if war.is_historical and nation.side != NEUTRAL else 3
    spared = {"ai_attacks_from": min(waits or 3, 3)} if not nation.is_power and waits != 1 else {}
    return {
        "side": nation.side,
        "territories": [area.name for area in nation.areas],
        "player": state.people,
        "city": nation.city,
        **own,
        **spared,
        "flag": state.flag,
    }


def _force_table(forces: Forces, rules: Table) -> str:
    units = rules["units"]
    heading = [NATION, TERRITORY, *(unit["code"] for unit in units.values())]
    rows = (
        [*place, *(stack[unit] or "" for unit in units)] for place, stack in forces.rows.items()
    )
    return as_csv([heading, *rows], list_separator())
