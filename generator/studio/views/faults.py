"""Faults as the page shows them: at their field, at their spot on the map, and with their cure."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.base.diagnostics import Diagnostic, Severity
from generator.base.names import fold
from generator.scenario.inheritance import BOARD_FILE, SCENARIO_FILE
from generator.studio.views.interface import BaseView
from generator.tasks.edit.snapshot import Snapshot

if TYPE_CHECKING:
    from generator.board.regions.flaws import Cure, Flaw

_CURES = {
    "size": "Enlarge the island",
    "enlarge": "Enlarge it",
    "mend_borders": "Lengthen short borders",
    "shortest_border": "Allow borders so short",
    "lenses": "Magnify this part of the board",
    "sea_lines": "Mend the sea border",
    "canals": "Lengthen the canal",
    "seas": "Put a sea zone on the open water",
}
_WRITTEN_CURE = re.compile(r"\. To mend it, write .*")


class CureView(BaseView):
    """An edit of board.toml."""

    label: str
    line: str
    keys: tuple[str, ...]
    value: Any


class FaultView(BaseView, kw_only=True):
    code: str
    severity: Severity
    message: str
    cure: str
    place: str
    own_file: str | None = None
    line: int | None = None
    file: str | None = None
    """In whose form the field with these `keys` is."""
    keys: tuple[str, ...] = ()
    territory: str | None = None
    spot: tuple[float, float] | None = None
    cures: tuple[CureView, ...] = ()


def fault_view(
    told: Diagnostic, snapshot: Snapshot | None = None, folder: Path | None = None
) -> FaultView:
    path = Path(told.place.file)
    is_own = folder is not None and path.parent.resolve() == folder.resolve()
    view = FaultView(
        code=told.code,
        severity=told.severity,
        message=told.message,
        cure=told.cure,
        place=str(told.place).replace(str(path), path.name) if path.suffix else "",
        own_file=path.name if is_own and path.suffix else None,
        line=told.place.line,
    )
    if snapshot:
        view.file, view.keys = _field_of(told, snapshot)
        drawn = (
            (*snapshot.regions.land, *snapshot.regions.impassable, *snapshot.regions.seas)
            if snapshot.regions
            else ()
        )
        view.territory = _territory_in(told.message, drawn)
    return view


def flaw_view(flaw: Flaw, snapshot: Snapshot) -> FaultView:
    view = fault_view(flaw.told, snapshot, snapshot.folder)
    view.message = _WRITTEN_CURE.sub("", view.message)
    view.spot = (flaw.spot.x, flaw.spot.y) if flaw.spot else None
    view.cures = tuple(map(_cure_view, flaw.cures))
    return view


def _cure_view(cure: Cure) -> CureView:
    if cure.value is False:
        return CureView("Remove it", str(cure), cure.keys, None)
    label = _CURES.get(cure.keys[-1]) or _CURES.get(cure.keys[0], "Mend it")
    return CureView(label, str(cure), cure.keys, cure.value)


def _field_of(told: Diagnostic, snapshot: Snapshot) -> tuple[str | None, tuple[str, ...]]:
    written = [key for key in told.place.keys if isinstance(key, str)]
    for file in (SCENARIO_FILE, BOARD_FILE) if written else ():
        field, keys = snapshot.shape(file), []
        if fold(written[0]) in (fold(inner.key) for inner in field.fields):
            for key in written:
                if field.kind in ("table", "entries"):
                    keys.append(field.proper_key(key, snapshot.known))
                    field = field.child(key)
            return file, tuple(keys)
    return None, ()


def _territory_in(message: str, territories: Collection[str]) -> str | None:
    return next((name for name in re.findall(r'"([^"]+)"', message) if name in territories), None)
