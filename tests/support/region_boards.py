import shutil
from functools import reduce

import pytest
from support.paths import ISLANDS

from generator.base.bundled import MAPS
from generator.base.diagnostics import Faults
from generator.base.toml_file import read_toml
from generator.base.toml_overlay import overlay
from generator.board.regions.build import build_regions
from generator.scenario.boards.regions_file import read_regions

WORLD = MAPS / "world_1939"


def _read(document):
    faults = Faults()
    board_file = read_regions(document, faults)
    faults.raise_if_any()
    return board_file


@pytest.fixture(scope="session")
def world_file():
    return _read(read_toml(WORLD / "board.toml"))


@pytest.fixture(scope="session")
def world_regions(world_file):
    return build_regions(world_file)


@pytest.fixture(scope="session")
def islands_regions():
    return build_regions(_read(read_toml(ISLANDS / "board.toml")))


@pytest.fixture(scope="session")
def polish_regions():
    sectors = read_toml(MAPS / "world_1939_poland" / "board.toml")
    return build_regions(_read(overlay(read_toml(WORLD / "board.toml"), sectors)))


@pytest.fixture(params=["world_regions", "polish_regions", "islands_regions"])
def any_build(request):
    return request.getfixturevalue(request.param)


def _variants(parent, folder):
    def read_variant(text=""):
        (folder / "variant.toml").write_text(text, "utf-8")
        return _read(overlay(read_toml(parent / "board.toml"), read_toml(folder / "variant.toml")))

    return read_variant


@pytest.fixture
def islands_with(tmp_path):
    """Reads a copy of the islands board, in `tmp_path`, with some TOML laid over it."""
    shutil.copytree(ISLANDS, tmp_path, dirs_exist_ok=True)
    return _variants(tmp_path, tmp_path)


@pytest.fixture
def world_with(tmp_path):
    return _variants(WORLD, tmp_path)


@pytest.fixture
def board_of(tmp_path):
    """Reads a board from TOML, with any further texts laid over it."""

    def read(*texts):
        documents = []
        for number, text in enumerate(texts):
            (file := tmp_path / f"board{number or ''}.toml").write_text(text, "utf-8")
            documents.append(read_toml(file))
        return _read(reduce(overlay, documents))

    return read
