"""What differs between two scenarios, in a player's words."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, Any

from generator.forces.deployment import deploy
from generator.reports import wording
from generator.reports.columns import WIDTH, page, signed, wrapped
from generator.reports.results import Difference
from generator.reports.tally import by_camp, by_nation, tally
from generator.scenario.lineage import find_file
from generator.scenario.model import Deployment, Scenario
from generator.scenario.toml_lines import KeyPath
from generator.scenario.unused_files import unused_files
from generator.scenario.weights import Quality

if TYPE_CHECKING:
    from generator.scenario.campaign.model import Campaign

_ORDER = (
    *dict.fromkeys(wording.TOPICS.values()),
    "Board",
    "Forces",
    "Reinforcements",
    "Value",
    wording.OTHER_TOPIC,
)
_OWN_FILES = {"units": "Unit types", "templates": wording.OTHER_TOPIC}


def differences(old: Scenario, new: Scenario) -> tuple[Difference, ...]:
    before, after = deploy(old), deploy(new)
    found = [
        *_settings(old, new),
        *board_differences(old, new),
        *_own_files(old, new),
        *_forces(before, after),
        *_reinforcements(old, new),
        *_values(_worth(old, before), _worth(new, after)),
    ]
    return tuple(sorted(found, key=lambda difference: _ORDER.index(difference.topic)))


def differences_text(found: tuple[Difference, ...]) -> str:
    lines = [] if found else ["Nothing differs."]
    for topic, group in groupby(found, lambda difference: difference.topic):
        lines.append(topic)
        for it in group:
            line = f"  {it.subject}: {it.before} -> {it.after}"
            if len(line) <= WIDTH:
                lines.append(line)
            elif it.before == "no":
                lines += wrapped(line.strip(), "  ", "       ")
            else:
                lines += wrapped(f"{it.subject}:", "  ", "  ")
                lines += wrapped(it.before, "       ", "       ")
                lines += wrapped(it.after, "    -> ", "       ")
        lines.append("")
    return page(lines)


def changes(old: Any, new: Any, keys: KeyPath = ()) -> Iterator[tuple[KeyPath, Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changes(old.get(key), new.get(key), (*keys, key))
    elif old != new:
        yield keys, old, new


def _settings(old: Scenario, new: Scenario) -> Iterator[Difference]:
    both = (old, new)
    for keys, *values in changes(_in_effect(old, both), _in_effect(new, both)):
        before, after = (
            scenario.turn_name(value)
            if value and wording.is_turn(keys)
            else wording.spoken(value, keys[-1])
            for scenario, value in zip(both, values, strict=True)
        )
        if isinstance(values[0], dict):
            before, after = "yes", "no"
        elif isinstance(values[1], dict):
            before = "no"
        topic = wording.TOPICS.get(str(keys[0]), wording.OTHER_TOPIC)
        yield Difference(topic, wording.subject(keys), before, after)


def _in_effect(scenario: Scenario, both: tuple[Scenario, Scenario]) -> dict[str, Any]:
    """The settings with their defaults written out, so that stating a default changes nothing."""
    data = scenario.settings.model_dump(by_alias=True, exclude={"format", "extends"})
    units = dict.fromkeys((unit for it in both for unit in it.settings.units), 1.0)
    nations = dict.fromkeys((name for it in both for name in it.nations), Quality().model_dump())
    for weights in (data["weights"], data["baseline"]):
        weights["mix"], weights["quality"] = units | weights["mix"], nations | weights["quality"]
    armies = dict.fromkeys((name for it in both for name in it.settings.armies), 1.0)
    data["weights"]["armies"] = armies | data["weights"]["armies"]
    for nation in data["nations"].values():
        nation["capital"] = nation.pop("territories")[0]
    owners = {area: nation.name for area, nation in scenario.owners.items()}
    return data | {"owners": owners, "income": scenario.income}


def board_differences(old: Scenario | Campaign, new: Scenario | Campaign) -> Iterator[Difference]:
    """Coordinates tell a player nothing, so a part of the board is only said to have changed."""
    boards = [
        {**it.board.tables.model_dump(by_alias=True), "outlines": dict(it.board.outlines)}
        for it in (old, new)
    ]
    for keys, before, after in changes(boards[0], boards[1]):
        if isinstance(before, dict) or isinstance(after, dict):
            told = ("yes", "no") if after is None else ("no", "yes")
        else:
            told = (wording.spoken(before), wording.spoken(after))
        if max(map(len, told)) > 60:
            told = ("as it was", "redrawn")
        yield Difference("Board", wording.subject(keys), *told)


def _own_files(old: Scenario, new: Scenario) -> Iterator[Difference]:
    unused = {fault.place.file for scenario in (old, new) for fault in unused_files(scenario)}
    for subfolder, topic in _OWN_FILES.items():
        holders = (find_file(folder, subfolder) for folder in (*old.folders, *new.folders))
        found = (file for it in holders if it and it.is_dir() for file in it.iterdir())
        names = {
            it.name
            for it in found
            if it.suffix.lower() in (".png", ".j2") and str(it) not in unused
        }
        for name in sorted(names):
            files = (old.own_file(subfolder, name), new.own_file(subfolder, name))
            before, after = (it.read_bytes() if it and it.is_file() else None for it in files)
            if before != after:
                was = "the usual" if before is None else "its own"
                now = "the usual" if after is None else "its own" if before is None else "another"
                yield Difference(topic, f"The file {subfolder}/{name}", was, now)


def _forces(old: Deployment, new: Deployment) -> Iterator[Difference]:
    before, after = ({(it.nation, it.territory): it.units for it in rows} for rows in (old, new))
    for nation, territory in before | after:
        was, now = (rows.get((nation, territory), {}) for rows in (before, after))
        changed = [unit for unit in {**was, **now} if was.get(unit) != now.get(unit)]
        if changed:
            where = territory if territory == nation else f"{territory} ({nation})"
            yield Difference("Forces", where, _counted(was, changed), _counted(now, changed))


def _reinforcements(old: Scenario, new: Scenario) -> Iterator[Difference]:
    for turn in sorted({*old.arrivals, *new.arrivals}):
        for it in _forces(old.arrivals.get(turn, ()), new.arrivals.get(turn, ())):
            yield replace(it, topic="Reinforcements", subject=f"{it.subject} on turn {turn}")


def _counted(units: Mapping[str, int], names: list[str]) -> str:
    return ", ".join(f"{units.get(name, 0)} {name}" for name in names) if units else "nothing"


def _worth(scenario: Scenario, deployment: Deployment) -> list[dict[str, int]]:
    camps = {f"{camp}, in all": it for camp, it in by_camp(scenario, deployment).items()}
    return [
        {name: tally(forces, scenario.settings.units).value for name, forces in level.items()}
        for level in (by_nation(scenario, deployment), camps, {"All nations": list(deployment)})
    ]


def _values(old: list[dict[str, int]], new: list[dict[str, int]]) -> Iterator[Difference]:
    for before, after in zip(old, new, strict=True):
        for name in before | after:
            was, now = before.get(name, 0), after.get(name, 0)
            if was != now:
                yield Difference("Value", name, f"{was} IPC", f"{now} IPC ({signed(now - was)})")
