import shutil

import pytest
from support.browser import chromium
from support.paths import IBERIA
from support.studio import Desk, RunningStudio


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def studio(tmp_path):
    """It works in a folder that holds one small scenario, `mine`."""
    shutil.copytree(IBERIA, tmp_path / "work" / "mine")
    with RunningStudio(tmp_path / "work", tmp_path / "home") as running:
        yield running


@pytest.fixture
def mine(studio):
    return studio.folder / "mine"


@pytest.fixture
def desk(browser, studio):
    desk = Desk(browser, studio)
    yield desk
    desk.page.close()
    assert desk.complaints == []
