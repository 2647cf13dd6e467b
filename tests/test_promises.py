"""What a release offered stays: commands, options, the API, and the keys of users' files.

promised.txt lists them. A line may be added to it, and never changed or removed.
"""

import dataclasses
import inspect
import tomllib

import click
from support.paths import TESTS
from support.stages import load_scenario

import generator
from generator.base.misplaced_keys import key_paths
from generator.cli import main
from generator.scenario.boards.hexes_tables import Hexes
from generator.scenario.boards.regions_tables import Regions
from generator.scenario.campaign.tables import CampaignFile
from generator.scenario.strategic.tables import ScenarioFile
from generator.tasks.apply.matching import MappingFile

PROMISED = set((TESTS / "promised.txt").read_text("utf-8").splitlines())
FILES = {
    "scenario": ScenarioFile,
    "campaign": CampaignFile,
    "regions": Regions,
    "hexes": Hexes,
    "mapping": MappingFile,
}


def commands():
    project = tomllib.loads((TESTS.parent / "pyproject.toml").read_text("utf-8"))["project"]
    yield from (f"program {name}" for name in project["scripts"] | project["gui-scripts"])
    yield from (f"option {flag}" for option in main.params for flag in option.opts)
    for name, command in main.commands.items():
        yield f"command {name}"
        for option in command.params:
            if isinstance(option, click.Option):
                yield from (f"command {name} {flag}" for flag in option.opts)
            if isinstance(option.type, click.Choice):
                yield from (
                    f"command {name} {option.opts[-1]}={word}" for word in option.type.choices
                )


def api():
    for name in generator.__all__:
        thing = getattr(generator, name)
        yield f"api {name}"
        if dataclasses.is_dataclass(thing):
            yield from (f"api {name}.{field.name}" for field in dataclasses.fields(thing))
            yield from (f"api {name}.{member}" for member in dir(thing) if member[0] != "_")
        elif thing is generator.InputError:
            yield from (f"api {name}.{member}" for member in vars(thing([])))
        elif inspect.isfunction(thing):
            for index, it in enumerate(inspect.signature(thing).parameters.values()):
                position = "" if it.kind is it.KEYWORD_ONLY else f" at {index}"
                default = "" if it.default is it.empty else f" = {it.default!r}"
                yield f"api {name}({it.name}){position}{default}"


def keys():
    for kind, model in FILES.items():
        yield from (f"{kind} {'.'.join(path)}" for path in key_paths(model))


def bundled_names():
    """A stored variant leans on the names in the scenario that it extends."""
    yield from (f"bundled {id}" for id in generator.list_scenarios(examples=True))
    scenarios = [load_scenario(id).vocabulary for id in ("world_1939", "world_1939_poland")]
    for kind in ("territories", "nations", "units"):
        yield from (
            f"bundled {kind} {it}" for names in scenarios for it in getattr(names, kind).names
        )


def offered():
    return {*commands(), *api(), *keys(), *bundled_names()}


def test_all_that_was_promised_is_still_offered():
    assert sorted(PROMISED - offered()) == []


def test_nothing_is_offered_without_being_promised():
    assert sorted(offered() - PROMISED) == []
