from pathlib import Path

TESTS = Path(__file__).parents[1]
DOCS = TESTS.parent / "docs"
ISLANDS = TESTS / "pinned" / "inputs" / "islands"
IBERIA = TESTS / "engine" / "iberia"
DUEL = TESTS / "tasks" / "playtest" / "duel"
# Other people's maps and texts, which the tests use where they lie beside the project.
SHARED = TESTS.parents[1] / "shared"
