"""Keys and values as a person would type them in a TOML file."""

import json
import re
from collections.abc import Iterable, Mapping

LINE_LENGTH = 100


def dotted(keys: Iterable[str]) -> str:
    return ".".join(key if re.fullmatch(r"[\w-]+", key, re.ASCII) else typed(key) for key in keys)


def typed(value: object) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(assignment((key,), inner) for key, inner in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(typed, value))}]"
    return f"{value + 0:g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def assignment(keys: tuple[str, ...], value: object) -> str:
    """A table of one entry becomes a dotted key."""
    if isinstance(value, Mapping) and len(value) == 1 and len(keys) == 1:
        [(key, inner)] = value.items()
        return assignment((*keys, key), inner)
    return f"{dotted(keys)} = {typed(value)}"


def folded(line: str) -> str:
    """A long line, broken within its outermost lists: the only places where TOML allows it."""
    pieces, depth = [""], 0
    for token in re.findall(r'"(?:[^"\\]|\\.)*"|, |.', line):
        depth += (token == "[") - (token == "]")
        pieces[-1] += token
        if token == ", " and depth == 1 and not re.search(r"\[-?[\d.]+, $", pieces[-1]):
            pieces.append("")
    lines = [pieces[0]]
    for piece in pieces[1:]:
        if len(lines[-1] + piece) > LINE_LENGTH:
            lines[-1:] = [lines[-1].rstrip(), "    "]
        lines[-1] += piece
    return "\n".join(lines)
