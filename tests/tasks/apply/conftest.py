from functools import partial

import pytest
from support.applying import applied_to_small_map


@pytest.fixture
def run(tmp_path):
    return partial(applied_to_small_map, tmp_path)
