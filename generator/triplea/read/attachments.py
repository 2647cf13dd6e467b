"""Reads attachments as the engine sees them: variables expanded and old spellings renewed."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod

from msgspec import Struct

from generator.base.diagnostics import Place, refusal
from generator.triplea.read.limits import MAX_EXPANDED_CHARACTERS, MAX_EXPANDED_OPTIONS
from generator.triplea.read.xml_file import Element

ParsedOption = tuple[str, str, int | None]
"""Name, value (after its count, if it has one) and line."""

_RENAMED = {
    "isparatroop": "isAirTransportable",
    "isinfantry": "isLandTransportable",
    "ismechanized": "isLandTransportable",
    "occupiedterrof": "originalOwner",
    "isimpassible": "isImpassable",
    "turns": "rounds",
}
_VARIABLE = re.compile(r"\$[^$:]+\$")
_LOOP_VARIABLE = re.compile(r"@[^@:]+@")


class ParsedAttachment(Struct):
    """`kind` is the Java class without its package."""

    name: str
    kind: str
    target: str
    target_type: str
    line: int | None
    options: list[ParsedOption]

    def values(self, option: str) -> list[str]:
        return [value for name, value, _ in self.options if name == option]

    def fields(self, option: str) -> list[str]:
        return [field for value in self.values(option) for field in value.split(":")]

    def get(self, option: str) -> str | None:
        values = self.values(option)
        return values[-1] if values else None

    def is_on(self, *options: str) -> bool:
        """Whether any of these options is true."""
        return any((self.get(option) or "").lower() == "true" for option in options)

    def number(self, option: str, default: int = 0) -> int:
        value = whole_number(self.get(option))
        return default if value is None else value


def whole_number(text: str | None) -> int | None:
    """As Java reads one: no spaces, and 32 bits."""
    if text is None or not re.fullmatch(r"[+-]?\d{1,20}", text):
        return None
    return int(text) if -(2**31) <= int(text) < 2**31 else None


@lru_cache(maxsize=1024)
def option_name(written: str) -> str:
    return _RENAMED.get(written.lower()) or written[:1].lower() + written[1:]


class AttachmentReader:
    """`bad_loops` collects each `foreach` that cannot be expanded, with its line and the reason."""

    def __init__(self, variables: Iterable[Element], place: Place) -> None:
        self.bad_loops: list[tuple[str, int | None, str]] = []
        self._place = place
        self._options_left = MAX_EXPANDED_OPTIONS
        self._characters_left = MAX_EXPANDED_CHARACTERS
        self._variables: dict[str, list[str]] = {}
        for variable in variables:
            values: list[str] = []
            for name in (element.get("name", "") for element in variable):
                nested = self._variables.get(name, [name])
                self._spend(len(nested), sum(map(len, nested)))
                values += nested
            self._variables[f"${variable.get('name')}$"] = values
        self._joined = {name: ":".join(values) for name, values in self._variables.items()}

    def read(self, element: Element) -> Iterable[ParsedAttachment]:
        get = element.get
        options = []
        for option in element:
            name, value, count = option.get("name"), option.get("value"), option.get("count")
            if name and value:
                value = f"{count}:{value}" if count else value
                options.append((option_name(name), value, option.sourceline))
        written = ParsedAttachment(
            get("name", "").replace("ttatch", "ttach"),
            get("javaClass", "").rpartition(".")[2],
            get("attachTo") or get("attatchTo", ""),
            get("type") or "unitType",
            element.sourceline,
            options,
        )
        loop = get("foreach", "")
        if loop.strip():
            return [self._expanded(written, turn) for turn in self._turns(loop, written)]
        return (self._expanded(written, {}) if self._variables else written,)

    def _turns(self, loop: str, written: ParsedAttachment) -> Iterator[dict[str, str]]:
        """Lists joined by a colon advance together; one such group may nest in another."""
        groups = [group.split(":") for group in loop.split("^")]
        if reason := self._fault_in(groups):
            self.bad_loops.append((loop, written.line, reason))
            return
        turns = prod(len(self._variables[group[0]]) for group in groups)
        self._spend(turns * (len(written.options) + sum(map(len, groups))), 0)
        keys = [f"@{name[1:-1]}@" for group in groups for name in group]
        rows = [zip(*(self._variables[name] for name in group), strict=True) for group in groups]
        for turn in product(*rows):
            yield dict(zip(keys, (value for row in turn for value in row), strict=True))

    def _fault_in(self, groups: list[list[str]]) -> str | None:
        if len(groups) > 2:
            return 'it has more than one "^"'
        for group in groups:
            if unknown := [name for name in group if name not in self._variables]:
                return f'nothing defines the variable "{unknown[0]}"'
            if len({len(self._variables[name]) for name in group}) > 1:
                return "its lists differ in length"
        return None

    def _expanded(self, written: ParsedAttachment, turn: dict[str, str]) -> ParsedAttachment:
        empty = [key for key, value in turn.items() if not value]
        options = [
            (name, self._fill(_VARIABLE, self._joined, self._in_turn(turn, value)), line)
            for name, value, line in written.options
            if not any(key in value for key in empty)
        ]
        name, target = self._in_turn(turn, written.name), self._in_turn(turn, written.target)
        return ParsedAttachment(
            name, written.kind, target, written.target_type, written.line, options
        )

    def _in_turn(self, turn: dict[str, str], text: str) -> str:
        self._spend(0, len(text))
        return self._fill(_LOOP_VARIABLE, turn, text)

    def _fill(self, pattern: re.Pattern[str], values: dict[str, str], text: str) -> str:
        def value_of(match: re.Match[str]) -> str:
            value = values.get(match[0], match[0])
            self._spend(0, len(value))
            return value

        return pattern.sub(value_of, text)

    def _spend(self, options: int, characters: int) -> None:
        self._options_left -= options
        self._characters_left -= characters
        if self._options_left < 0 or self._characters_left < 0:
            raise refusal(
                "over-limit",
                self._place,
                f"the variables expand past the limit of {MAX_EXPANDED_OPTIONS:,} options "
                f"or {MAX_EXPANDED_CHARACTERS:,} characters",
            )
