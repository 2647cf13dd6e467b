"""Changes a game's name, map and starting units, and leaves every other byte of its XML alone."""

import re
from dataclasses import dataclass
from xml.sax.saxutils import escape

from generator.tasks.apply.redeployment import Redeployment
from generator.triplea.read.game import GameXml
from generator.triplea.read.xml_file import Element

Splice = tuple[int, int, str]

_MARKUP = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?]]>|<\?.*?\?>|<!(?:"[^"]*"|'[^']*'|[^"'\[>])*+"""
    r"""|<(/?)(?:"[^"]*"|'[^']*'|[^"'>])*+>""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")


@dataclass
class _Span:
    start: int
    after_start_tag: int
    end: int


def rewritten(game: GameXml, plan: Redeployment, map_id: str, name: str) -> bytes:
    editor = _Editor(game)
    if infos := game.all("info"):
        editor.set_attribute(infos[0], "name", name)
    else:
        editor.prepend(game.xml.root, [f'<info name={_quoted(name)} version="1"/>'])
    _rename_map(editor, game, map_id)
    for placement in plan.removed:
        editor.remove(placement.element)
    order = {player: index for index, player in enumerate(game.players)}
    lines = [
        f"<unitPlacement unitType={_quoted(unit)} territory={_quoted(territory)} "
        f'quantity="{count}" owner={_quoted(player)}/>'
        for (player, territory, unit), count in sorted(
            plan.stacks.items(), key=lambda stack: (order[stack[0][0]], stack[0])
        )
    ]
    if sections := game.all("unitInitialize"):
        editor.prepend(sections[-1], lines)
    else:
        section = ["<unitInitialize>", *(f"  {line}" for line in lines), "</unitInitialize>"]
        editor.follow(next(game.all("territoryOwner")[-1].iterancestors()), section)
    return editor.text().encode(game.xml.encoding, "xmlcharrefreplace")


def _rename_map(editor: "_Editor", game: GameXml, map_id: str) -> None:
    found = [element for element in game.all("property") if element.get("name") == "mapName"]
    if found and all(element.get("value") and element.find("value") is None for element in found):
        for element in found:
            editor.set_attribute(element, "value", map_id)
        return
    for element in found:
        editor.remove(element)
    line = f'<property name="mapName" value="{map_id}" editable="false"><string/></property>'
    if lists := game.all("propertyList"):
        editor.prepend(lists[-1], [line])
    else:
        editor.follow(game.xml.root[-1], ["<propertyList>", f"  {line}", "</propertyList>"])


def _quoted(text: str) -> str:
    entities = {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
    return f'"{escape(text, entities)}"'


class _Editor:
    """lxml would write the file back with other quotes, spaces and line ends."""

    def __init__(self, game: GameXml) -> None:
        self._text = game.xml.text
        self._line_end = "\r\n" if "\r\n" in self._text else "\n"
        self._edits: list[Splice] = []
        spans: list[_Span] = []
        unclosed: list[_Span] = []
        for tag in _MARKUP.finditer(self._text):
            if tag[1] == "/":
                unclosed.pop().end = tag.end()
            elif tag[1] == "":
                spans.append(_Span(tag.start(), tag.end(), tag.end()))
                if not tag[0].endswith("/>"):
                    unclosed.append(spans[-1])
        self._spans = dict(zip(game.xml.root.iter("*"), spans, strict=True))

    def text(self) -> str:
        parts, done = [], 0
        for start, end, replacement in sorted(self._edits):
            parts += [self._text[done:start], replacement]
            done = max(done, end)
        return "".join([*parts, self._text[done:]])

    def set_attribute(self, element: Element, name: str, value: str) -> None:
        span = self._spans[element]
        for attribute in _ATTRIBUTE.finditer(self._text, span.start, span.after_start_tag):
            if attribute[1] == name:
                self._edits.append((*attribute.span(2), _quoted(value)))
                return
        at = span.start + len(f"<{element.tag!s}")
        self._edits.append((at, at, f" {name}={_quoted(value)}"))

    def remove(self, element: Element) -> None:
        span = self._spans[element]
        start = span.start - len(self._indent(span))
        # Each line of a file may end in its own way.
        if self._text.startswith(("\r", "\n"), span.end) and self._text[start - 1] in "\r\n":
            start -= 2 if self._text.endswith("\r\n", 0, start) else 1
        self._edits.append((start, span.end, ""))

    def prepend(self, parent: Element, lines: list[str]) -> None:
        span = self._spans[parent]
        indent = self._indent(self._spans[parent[0]]) if len(parent) else self._indent(span) + "  "
        added, at = self._lines(lines, indent), span.after_start_tag
        if span.end == at:
            self._edits.append((at - 2, at, f">{added}</{parent.tag!s}>"))
        else:
            self._edits.append((at, at, added))

    def follow(self, element: Element, lines: list[str]) -> None:
        span = self._spans[element]
        self._edits.append((span.end, span.end, self._lines(lines, self._indent(span))))

    def _lines(self, lines: list[str], indent: str) -> str:
        return "".join(self._line_end + indent + line for line in lines)

    def _indent(self, span: _Span) -> str:
        start = span.start
        while start and self._text[start - 1] in " \t":
            start -= 1
        return self._text[start : span.start]
