"""The kinds of value in scenario.toml: numbers, text, and references to things named elsewhere."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    ValidationInfo,
    WrapValidator,
)

from generator.base.names import Names, identifier, territory_name
from generator.base.tables.rules import MAX_COUNT

DIE_FACES = 6
MAX_TURN = 200
NEUTRAL = "neutral"
_JOINER = "\N{ZERO WIDTH JOINER}"


@dataclass(frozen=True)
class Vocabulary:
    """Every name that a scenario defines. It is the context in which references are validated."""

    land: Names
    impassable: Names
    territories: Names
    nations: Names
    powers: Names
    sides: Names
    leanings: Names
    units: Names
    armies: Names


def _spelled(names: Names, written: str) -> str:
    name = names.get(written)
    if name is None:
        raise ValueError(names.unknown(written))
    return name


@dataclass(frozen=True)
class Refers:
    """Marks text that is the name of something, for editors."""

    names: str


@dataclass(frozen=True)
class Reference(AfterValidator):
    """As `Refers`, and the name is checked."""

    names: str


def reference(kind: str) -> Reference:
    def resolve(written: str, info: ValidationInfo) -> str:
        context: Any = info.context
        names = getattr(context, kind)
        if kind == "land" and (closed := context.impassable.get(written)):
            raise ValueError(
                f'"{closed}" is impassable; to open it, write this line in board.toml: '
                f'land."{closed}".impassable = false'
            )
        if kind == "powers" and not names.get(written) and context.nations.get(written):
            raise ValueError(
                f'"{written}" is a minor: "order" lists the powers, '
                "and a minor's turn to join goes under rules.schedule"
            )
        return _spelled(names, written)

    return Reference(resolve, kind)


def any_case(kind: str, choices: type[StrEnum]) -> BeforeValidator:
    names = Names(kind, choices)
    return BeforeValidator(lambda written: _spelled(names, str(written)))


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f'"{str(value).lower()}" should be a number')
    return value


def _each_once(written: Any, validate: Any) -> Any:
    if isinstance(written, str) and "," in written:
        try:
            return validate([written])
        except ValidationError:
            written = [item.strip() for item in written.split(",")]
    # Two spellings of one name would otherwise collapse into one entry without a word.
    resolved = validate([written] if isinstance(written, str) else written)
    if not isinstance(written, str) and len(set(resolved)) < len(written):
        spellings: dict[object, list[str]] = {}
        for item in written:
            (name,) = validate({item: written[item]} if isinstance(written, dict) else [item])
            spellings.setdefault(name, []).append(str(item))
        twice = next(", ".join(same) for same in spellings.values() if len(same) > 1)
        raise ValueError(f'"{twice}" names the same thing twice')
    return resolved


def _colour(written: str) -> str:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", written):
        raise ValueError(f'"{written[:80]}" is not a colour like "#b8433a"')
    return "#" + written.removeprefix("#").lower()


def _printable(written: str) -> str:
    text = " ".join(written.split())
    if not text.replace(_JOINER, "").isprintable():
        raise ValueError(f"{text[:80]!r} holds a character that cannot be shown")
    return text


def _digits_as_text(value: object) -> object:
    """A game may be named 1941, and a shell takes the quotes away."""
    return str(value) if type(value) is int else value


_Digits = BeforeValidator(_digits_as_text)
Numeric = BeforeValidator(_not_a_switch)
Distinct = WrapValidator(_each_once)

Count = Annotated[int, Field(ge=0, le=MAX_COUNT), Numeric]
Positive = Annotated[Count, Field(ge=1)]
Turn = Annotated[int, Field(ge=1, le=MAX_TURN), Numeric]
DieRoll = Annotated[int, Field(ge=0, le=DIE_FACES), Numeric]
AS_COLOUR = AfterValidator(_colour)
Colour = Annotated[str, AS_COLOUR, _Digits]
Title = Annotated[str, Field(min_length=1, max_length=120), AfterValidator(_printable), _Digits]
Text = Annotated[str, Field(max_length=5000), AfterValidator(_printable), _Digits]

LandName = Annotated[str, reference("land")]
PlaceName = Annotated[str, reference("territories")]
NationName = Annotated[str, reference("nations")]
PowerName = Annotated[str, reference("powers")]
SideName = Annotated[str, reference("sides")]
Leaning = Annotated[str, reference("leanings")]
UnitName = Annotated[str, reference("units")]

LandNames = Annotated[tuple[LandName, ...], Distinct]
NationNames = Annotated[tuple[NationName, ...], Distinct]
PowerNames = Annotated[tuple[PowerName, ...], Distinct]
UnitNames = Annotated[tuple[UnitName, ...], Distinct]


TerritoryName = Annotated[str, AfterValidator(territory_name)]


Identifier = Annotated[str, AfterValidator(identifier)]
