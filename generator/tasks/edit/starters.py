"""The first value of a new entry or rule: a sound one, to be changed at leisure."""

import re
from itertools import count
from typing import Any

from generator.base.names import fold
from generator.base.toml_editing import Keys
from generator.model.silhouettes import SILHOUETTES
from generator.scenario.values import DIE_FACES
from generator.tasks.edit.fields import Field
from generator.tasks.edit.working_copy import WorkingCopy

_PLAIN = {
    "switch": True,
    "colour": "#8c5a3c",
    "flag": ["field #ffffff"],
    "entries": {},
    "toml": True,
}
_FALL = {"treasury": "captured", "forces": "fight on"}


def starter(copy: WorkingCopy, keys: Keys, field: Field, area: str | None) -> Any:
    """`area` is where the user is looking, and stands in for any area that is needed."""
    value = _least(copy, field, area, keys[-1])
    match keys:
        case ("units", name):
            picture = {} if name in SILHOUETTES else {"picture": SILHOUETTES[0]}
            figures = {"cost": 3, "attack": 1, "defence": 1, "move": 1, "size": 1}
            return value | {"code": _unused_code(copy, name)} | figures | picture
        case ("units", name, "support"):
            return value | {"attack": 1}
        case ("events", name):
            return {"when": {"turn": 2}, "then": {"message": name}}
        case ("victory", _) if not copy.before.is_on_hexes:
            return _victory(copy, area)
        case ("rules", "capitals"):
            return {"die": {str(face): _FALL for face in range(1, DIE_FACES + 1)}}
        case ("calendar",) if not copy.before.is_on_hexes:
            return {"year": copy.regions.tables.year or 1900, "seasons": ["spring", "autumn"]}
    return value


def _least(copy: WorkingCopy, field: Field, area: str | None, title: str) -> Any:
    match field.kind:
        case "table":
            required = (inner for inner in field.fields if inner.is_required)
            return {inner.key: _least(copy, inner, area, inner.label) for inner in required}
        case "list" if field.item:
            return [_least(copy, field.item, area, title)]
        case "name":
            names = known.names if (known := copy.before.known.get(field.names)) else ()
            return (
                area
                if area in names and field.names in ("land", "territories")
                else next(iter(names), title)
            )
        case "number":
            return max(int(field.least or 0), 1)
        case "choice":
            return field.choices[0]
    return _PLAIN.get(field.kind, title)


def _victory(copy: WorkingCopy, area: str | None) -> dict[str, object]:
    """For a side that does not hold the area already."""
    scenario = copy.scenario
    goal = area if area and area in scenario.owners else scenario.powers[-1].capital
    side = next(side for side in scenario.sides if side != scenario.owners[goal].side)
    return {"side": side, "holds": [goal]}


def _unused_code(copy: WorkingCopy, name: str) -> str:
    stem = re.sub(r"\W", "", name)[:3].title() or "U"
    codes = (f"{stem}{number if number > 1 else ''}" for number in count(1))
    return next(c for c in codes if fold(c) == fold(name) or not copy.before.known["units"].get(c))
