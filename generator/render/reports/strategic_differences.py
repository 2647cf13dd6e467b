"""What differs between two strategic games, in a player's words."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from generator.base.folders import find_file
from generator.game.strategic.compiler import StrategicGame
from generator.game.strategic.rules.event_wording import described
from generator.model.forces import Deployment
from generator.model.reports import Difference
from generator.render.reports import key_phrases
from generator.render.reports.columns import signed
from generator.render.reports.differences import board_differences, changes
from generator.render.reports.tally import by_camp, by_nation, tally
from generator.scenario.strategic.model import StrategicScenario
from generator.scenario.strategic.weight_tables import Quality

_ORDER = (
    *dict.fromkeys(key_phrases.TOPICS.values()),
    "Board",
    "Forces",
    "Reinforcements",
    "Value",
    key_phrases.OTHER_TOPIC,
)


_OWN_FILES = {"units": "Unit types", "templates": key_phrases.OTHER_TOPIC}


def strategic_differences(first: StrategicGame, second: StrategicGame) -> tuple[Difference, ...]:
    old, new = first.scenario, second.scenario
    before, after = first.deployment, second.deployment
    found = [
        *_settings(old, new),
        *board_differences(old.board, new.board),
        *_own_files(old, new),
        *_forces(before, after),
        *_reinforcements(old, new),
        *_values(_worth(old, before), _worth(new, after)),
    ]
    return tuple(sorted(found, key=lambda difference: _ORDER.index(difference.topic)))


def _settings(old: StrategicScenario, new: StrategicScenario) -> Iterator[Difference]:
    both = (old, new)
    for keys, *values in changes(_in_effect(old, both), _in_effect(new, both)):
        before, after = (
            scenario.turn_name(value)
            if value and key_phrases.is_turn(keys)
            else key_phrases.spoken(value, keys[-1])
            for scenario, value in zip(both, values, strict=True)
        )
        if isinstance(values[0], dict):
            before, after = "yes", "no"
        elif isinstance(values[1], dict):
            before = "no"
        topic = key_phrases.TOPICS.get(str(keys[0]), key_phrases.OTHER_TOPIC)
        yield Difference(topic, key_phrases.subject(keys), before, after)


def _in_effect(
    scenario: StrategicScenario, both: tuple[StrategicScenario, StrategicScenario]
) -> dict[str, Any]:
    """The settings with their defaults written out, so that stating a default changes nothing."""
    data = scenario.settings.model_dump(by_alias=True, exclude={"format", "extends"})
    units = dict.fromkeys((unit for version in both for unit in version.settings.units), 1.0)
    nations = dict.fromkeys(
        (name for version in both for name in version.nations), Quality().model_dump()
    )
    for weights in (data["weights"], data["baseline"]):
        weights["mix"], weights["quality"] = units | weights["mix"], nations | weights["quality"]
    armies = dict.fromkeys((name for version in both for name in version.settings.armies), 1.0)
    data["weights"]["armies"] = armies | data["weights"]["armies"]
    for nation in data["nations"].values():
        nation["capital"] = nation.pop("territories")[0]
    data["rules"]["wars"] = {side: sorted(scenario.enemy_sides(side)) for side in scenario.sides}
    data["victory"] = {name: terms.model_dump() for name, terms in scenario.victories.items()}
    owners = {area: nation.name for area, nation in scenario.owners.items()}
    events = {name: described(scenario, event) for name, event in scenario.settings.events.items()}
    return data | {"owners": owners, "income": scenario.income, "events": events}


def _own_files(old: StrategicScenario, new: StrategicScenario) -> Iterator[Difference]:
    unused = {told.place.file for told in (*old.warnings, *new.warnings)}
    for subfolder, topic in _OWN_FILES.items():
        holders = (find_file(folder, subfolder) for folder in (*old.folders, *new.folders))
        found = (
            file for holder in holders if holder and holder.is_dir() for file in holder.iterdir()
        )
        names = {
            path.name
            for path in found
            if path.suffix.lower() in (".png", ".j2") and str(path) not in unused
        }
        for name in sorted(names):
            files = (old.own_file(subfolder, name), new.own_file(subfolder, name))
            before, after = (
                path.read_bytes() if path and path.is_file() else None for path in files
            )
            if before != after:
                was = "the usual" if before is None else "its own"
                now = "the usual" if after is None else "its own" if before is None else "another"
                yield Difference(topic, f"The file {subfolder}/{name}", was, now)


def _forces(old: Deployment, new: Deployment) -> Iterator[Difference]:
    before, after = (
        {(force.nation, force.territory): force.units for force in rows} for rows in (old, new)
    )
    for nation, territory in before | after:
        was, now = (rows.get((nation, territory), {}) for rows in (before, after))
        changed = [unit for unit in {**was, **now} if was.get(unit) != now.get(unit)]
        if changed:
            where = territory if territory == nation else f"{territory} ({nation})"
            yield Difference("Forces", where, _counted(was, changed), _counted(now, changed))


def _reinforcements(old: StrategicScenario, new: StrategicScenario) -> Iterator[Difference]:
    for turn in sorted({*old.arrivals, *new.arrivals}):
        for difference in _forces(old.arrivals.get(turn, ()), new.arrivals.get(turn, ())):
            yield replace(
                difference, topic="Reinforcements", subject=f"{difference.subject} on turn {turn}"
            )


def _counted(units: Mapping[str, int], names: list[str]) -> str:
    return ", ".join(f"{units.get(name, 0)} {name}" for name in names) if units else "nothing"


def _worth(scenario: StrategicScenario, deployment: Deployment) -> list[dict[str, int]]:
    camps = {f"{camp}, in all": forces for camp, forces in by_camp(scenario, deployment).items()}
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
