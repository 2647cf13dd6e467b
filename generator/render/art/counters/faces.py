"""What a counter shows. This module is light, so that a cached build loads no drawing library."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from generator.scenario.order_of_battle.model import Arm, Counter

Mark = Literal[
    "infantry", "cavalry", "armour", "artillery", "anti-tank", "anti-aircraft", "engineer",
    "construction", "machine gun", "fortress", "naval", "headquarters", "motorised", "mountain",
    "militia", "border", "heavy", "railway",
]  # fmt: skip
Picture = Literal[
    "fighter", "attack", "bomber", "transport", "gun", "government", "train", "victory"
]
Symbol = tuple[Mark, ...] | Picture
"""The marks in a frame, or a picture without one."""


class Wear(Enum):
    FRESH = auto()
    WEAKENED = auto()
    SHATTERED = auto()
    """The next hit destroys it."""


@dataclass(frozen=True)
class Face:
    symbol: Symbol
    ratings: str = ""
    """The bottom line, printed as it is given."""
    size: str = ""
    """Above a frame: "XX", "III" or a short word."""
    label: str = ""
    """Above a picture, or beside a frame if it has no more than two or three characters."""


# The words of a type that make a unit what it is, and then those that only qualify it.
_ARMS: dict[tuple[Mark, ...], str] = {
    ("infantry",): "inf infantry rifle rifles",
    ("cavalry",): "cav cavalry recon",
    ("armour",): "arm armour armor armoured armored tank panzer pz",
    ("armour", "infantry"): "mech mechanised mechanized",
    ("artillery",): "art artillery",
    ("anti-tank",): "at antitank",
    ("anti-aircraft",): "aa antiaircraft flak",
    ("engineer",): "eng engineer engineers",
    ("construction",): "cons construction",
    ("machine gun",): "mg",
    ("fortress",): "fort fortress",
    ("naval",): "nvl naval marine marines",
    ("headquarters",): "hq",
    ("infantry", "militia"): "ng militia landwehr",
    ("infantry", "border"): "bdr border",
}
_QUALITIES: dict[Mark, str] = {
    "motorised": "mot motorised motorized mobile",
    "mountain": "mtn mountain",
    "heavy": "hv heavy siege",
}
_AIRCRAFT: dict[str, Picture] = {"f": "fighter", "a": "attack", "d": "attack", "t": "transport"}


def symbol_of(counter: Counter) -> Symbol:
    """Read from the words of its type. A ground unit of no known arm is infantry."""
    words = set(re.findall(r"\w+", re.sub(r"anti\W*", "anti", counter.type.casefold())))
    if counter.arm is Arm.AA:
        return "gun"
    if counter.arm is Arm.AIR:
        code = counter.type.casefold().removeprefix("n").removeprefix("h")
        return _AIRCRAFT.get(code[:1], "bomber")
    marks = {mark for arm, names in _ARMS.items() if words & set(names.split()) for mark in arm}
    if words & {"lt", "light"} and marks <= {"armour"}:
        marks = {"armour", "cavalry"}
    marks = marks or {"infantry"}
    marks |= {mark for mark, names in _QUALITIES.items() if words & set(names.split())}
    if counter.rail_only:
        marks.add("railway")
    return tuple(sorted(marks))
