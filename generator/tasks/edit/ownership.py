"""Who holds an area, and what follows when it changes hands or a name is changed."""

from collections import Counter

from generator.tasks.edit.references import NameChange, follow
from generator.tasks.edit.working_copy import WorkingCopy

_REFERRING = {
    "nations": ("nations", "powers"),
    "units": ("units",),
    "territories": ("land", "territories"),
}


def home_of(copy: WorkingCopy, area: str) -> str | None:
    nations = copy.settings.get("nations") or {}
    return next((name for name in nations if area in land_of(copy, name)), None)


def land_of(copy: WorkingCopy, nation: str) -> list[str]:
    return list(copy.settings.get("nations", nation, "territories") or ())


def hand_over(copy: WorkingCopy, area: str, nation: str) -> None:
    """With the forces of whoever held it. A minor that is left without land is removed."""
    holders = {home_of(copy, area), copy.settings.get("occupied", area)} - {nation}
    if copy.before.reading and copy.before.reading.scenario:
        for holder in filter(None, holders):
            units = copy.rows.pop((holder, area), Counter())
            copy.rows[nation, area] = copy.rows.get((nation, area), Counter()) + units
    copy.settings.put(("occupied", area), None)
    if home_of(copy, area) != nation:
        disown(copy, area)
        copy.settings.put(("nations", nation, "territories"), [*land_of(copy, nation), area])


def disown(copy: WorkingCopy, area: str) -> None:
    if (home := home_of(copy, area)) is None:
        return
    if rest := [other for other in land_of(copy, home) if other != area]:
        copy.settings.put(("nations", home, "territories"), rest)
    elif home in (copy.settings.get("order") or ()):
        copy.refuse(
            f'"{area}" is all that {home} has; give it other land first, or make it a minor'
        )
    else:
        copy.settings.put(("nations", home), None)
        change_name(copy, "nations", home, None)


def change_name(
    copy: WorkingCopy, kind: str, old: str, new: str | None, is_join: bool = False
) -> None:
    """Wherever scenario.toml and the force table mention it. With None, they no longer do."""
    known = copy.before.known
    # A nation often has the name of its capital, and an alias then serves both.
    is_shared = any(old in known[other].names for other in _REFERRING if other != kind)
    kinds = (*_REFERRING[kind], *(() if is_shared else ("anything",)))
    follow(copy.settings, NameChange(_REFERRING[kind], old, new, is_join))
    follow(copy.settings, NameChange(kinds[len(_REFERRING[kind]) :], old, new))
    copy.changes_names = True
    if new is None:
        return
    copy.renamed[kind, old] = new
    for key, units in list(copy.rows.items()):
        nation, territory = key
        if kind == "units" and old in units:
            units[new] = units.pop(old)
        elif (kind, old) in (("nations", nation), ("territories", territory)):
            moved = (new, territory) if kind == "nations" else (nation, new)
            copy.rows[moved] = copy.rows.get(moved, Counter()) + copy.rows.pop(key)
