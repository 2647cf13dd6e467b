"""Turns a force table and a page of rules into an installable TripleA map.

The names in __init__.pyi are the public API. Every module inside the package is private.
"""

import ast
from importlib import import_module
from pathlib import Path

# Each name is imported when it is first used, so that a command waits only for its own task.
_HOMES = {
    imported.name: statement.module
    for statement in ast.parse(Path(__file__).with_suffix(".pyi").read_bytes()).body
    if isinstance(statement, ast.ImportFrom)
    for imported in statement.names
}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
