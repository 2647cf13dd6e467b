"""The smallest change to the text of a TOML file: its comments, order and layout stay."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AbstractTable, Array, InlineTable, Item, Table, Whitespace

from generator.base.toml_lines import key_lines
from generator.base.toml_writing import assignment, dotted, folded, typed

Keys = tuple[str, ...]
"""Spelled exactly as in the file."""


class _Node(NamedTuple):
    """A key where it stands. A table that dotted keys spread over several lines has one in each."""

    keys: Keys
    item: Item
    holder: Container
    row: int
    parent: "_Node | None"

    @property
    def is_dotted(self) -> bool:
        key = self.holder.body[self.row][0]
        return bool(key and key.is_dotted() and isinstance(self.item, Table))

    @property
    def is_section(self) -> bool:
        """Whether it is all or part of a heading in square brackets."""
        return isinstance(self.item, Table) and not self.statement.is_dotted

    @property
    def statement(self) -> "_Node":
        """The first part of its dotted key."""
        return self.parent.statement if self.parent and self.parent.is_dotted else self

    def write(self, text: str) -> None:
        self.holder.body[self.row] = None, Whitespace(text, fixed=True)


def with_value(text: str, keys: Keys, value: object) -> str:
    document, nodes = _parsed(text)
    node = next((node for node in nodes if node.keys == keys), None)
    if node is None:
        _add(document, nodes, keys, value)
    elif isinstance(node.item, Table):
        return with_value(without(text, keys), keys, value)
    elif isinstance(node.item, Array) and isinstance(value, list) and "\n" in node.item.as_string():
        _edit_list(node.item, value)
    else:
        _replace(node, typed(value))
    return document.as_string()


def without(text: str, keys: Keys) -> str:
    document, nodes = _parsed(text)
    node = next((node for node in nodes if node.keys == keys), None)
    if node is None:
        return text
    statement = node.statement
    if statement.parent and isinstance(table := statement.parent.item, InlineTable):
        _replace(
            statement.parent, typed(_pruned(table.unwrap(), keys[len(statement.parent.keys) :]))
        )
    elif node.is_section:
        # The comments at a section's end are about the next one.
        section = [inner for inner in nodes if _is_within(inner, node) and inner.is_section][-1]
        closing = _body(section)[_end_of(section.item) :]
        node.write("".join(item.as_string() for _, item in closing).lstrip("\n"))
    else:
        statement.write("")
    return without(document.as_string(), keys)


def with_key_renamed(text: str, keys: Keys, name: str) -> str:
    """Each spot that could be the key is tried, since tomlkit cannot rename one."""
    spellings = {keys[-1], typed(keys[-1]), f"'{keys[-1]}'"}
    pattern = rf"(?<![\w\"'-])(?:{'|'.join(map(re.escape, spellings))})(?=[ \t]*[.=\]])"
    renamed = text
    for spot in reversed(list(re.finditer(pattern, text))):
        trial = text[: spot.start()] + dotted([name]) + text[spot.end() :]
        if (*keys[:-1], name) in key_lines(trial):
            renamed = renamed[: spot.start()] + dotted([name]) + renamed[spot.end() :]
    return renamed


def _parsed(text: str) -> tuple[Container, list[_Node]]:
    document = tomlkit.parse(text if text.endswith("\n") or not text else text + "\n")
    return document, list(_nodes(document, None))


def _nodes(holder: Container, parent: _Node | None) -> Iterator[_Node]:
    for row, (key, item) in enumerate(holder.body):
        if key:
            yield (
                node := _Node(
                    (*(parent.keys if parent else ()), key.key), item, holder, row, parent
                )
            )
            if isinstance(item, AbstractTable):
                yield from _nodes(item.value, node)


def _is_within(node: _Node | None, outer: _Node) -> bool:
    return node is not None and (node is outer or _is_within(node.parent, outer))


def _body(node: _Node) -> list[tuple[Any, Item]]:
    assert isinstance(node.item, AbstractTable)
    return node.item.value.body


def _end_of(section: Item | Container) -> int:
    """The row after its last line with a key."""
    body = section.value.body if isinstance(section, Table) else section.body  # type: ignore[union-attr]
    lines = (
        row
        for row, (key, item) in enumerate(body, 1)
        if key and (key.is_dotted() or not isinstance(item, Table))
    )
    return max(lines, default=0)


def _replace(node: _Node, text: str) -> None:
    new, old = tomlkit.value(folded(text)), node.item.trivia
    new.trivia.indent, new.trivia.trail = old.indent, old.trail
    new.trivia.comment_ws, new.trivia.comment = old.comment_ws, old.comment
    node.holder.body[node.row] = node.holder.body[node.row][0], new


def _edit_list(array: Array, wanted: list[object]) -> None:
    """Item by item, since a list of many lines has a layout, and may have comments."""
    matcher = SequenceMatcher(None, [*map(typed, array.unwrap())], [*map(typed, wanted)], False)
    for action, start, end, first, last in reversed(matcher.get_opcodes()):
        if action == "equal":
            continue
        items = [tomlkit.value(typed(item)) for item in wanted[first:last]]
        for row in reversed(range(start + len(items), end)):
            del array[row]
        for row, item in enumerate(items, start):
            if row < end:
                array[row] = item
            else:
                array.insert(row, item)


def _pruned(table: dict[str, Any], keys: Keys) -> dict[str, Any]:
    inner = _pruned(table[keys[0]], keys[1:]) if keys[1:] else None
    return {
        key: inner if key == keys[0] else value
        for key, value in table.items()
        if inner or key != keys[0]
    }


def _add(document: Container, nodes: list[_Node], keys: Keys, value: object) -> None:
    """Beside its nearest relative, and in the same style."""
    relatives = [node for node in nodes if node.keys == keys[: len(node.keys)]]
    nearest = max(reversed(relatives), key=lambda node: len(node.keys), default=None)
    sections = [node for node in nodes if node.is_section]
    if nearest is None:
        if sections and (keys[1:] or (value and isinstance(value, Mapping))):
            _body(sections[-1]).append(_raw(_section(keys, 1, value)))
        else:
            row = _end_of(document) if sections else len(document.body)
            document.body.insert(row, _raw(_line(keys, value)))
        return
    host = nearest.statement.parent if nearest.is_dotted else nearest
    rest = keys[len(host.keys) :] if host else keys
    if host and isinstance(host.item, InlineTable):
        opening = host.item.as_string().removesuffix("}").rstrip().removesuffix(",")
        _replace(host, f"{opening}{',' if host.item else ''} {assignment(rest, value)} }}")
    elif nearest.is_dotted:
        nearest.statement.holder.body.insert(nearest.statement.row + 1, _raw(_line(rest, value)))
    elif headed := next((n for n in relatives if n.keys == nearest.keys and _has_heading(n)), None):
        _body(headed).insert(_end_of(headed.item), _raw(_line(rest, value)))
    else:
        last = [node for node in sections if _is_within(node, nearest)][-1]
        is_table = bool(rest[1:]) or isinstance(value, Mapping)
        text = _section(keys, len(nearest.keys) + is_table, value)
        _body(last).insert(_end_of(last.item), _raw(text))


def _has_heading(node: _Node) -> bool:
    return isinstance(node.item, Table) and not node.item.is_super_table()


def _section(keys: Keys, length: int, value: Any) -> str:
    """Its heading has the first so many keys."""
    entries = {keys[length:]: value} if keys[length:] else {(key,): value[key] for key in value}
    return f"\n[{dotted(keys[:length])}]\n" + "".join(_line(*entry) for entry in entries.items())


def _line(keys: Keys, value: object) -> str:
    return folded(assignment(keys, value)) + "\n"


def _raw(text: str) -> tuple[None, Item]:
    """tomlkit would put a new key below the comments that open the next section."""
    return None, Whitespace(text, fixed=True)
