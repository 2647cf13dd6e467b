"""Spells out the abbreviations of an order of battle."""

import re

from generator.base.names import unaccented
from generator.scenario.order_of_battle.model import Arm, Counter, Size

_WORDS = {
    "arm": "Armoured",
    "art": "Artillery",
    "at": "Anti-Tank",
    "bdr": "Border",
    "cav": "Cavalry",
    "cons": "Construction",
    "eng": "Engineer",
    "fort": "Fortress",
    "hv": "Heavy",
    "inf": "Infantry",
    "lt": "Light",
    "mech": "Mechanised",
    "mg": "Machine Gun",
    "mot": "Motorised",
    "mtn": "Mountain",
    "ng": "Militia",
    "nvl": "Naval",
    "pos": "Fixed",
    "pz": "Panzer",
    "trps": "Infantry",
}
_SIZES = {size: size.name.capitalize() for size in Size}
_LONGEST = 60


def spelled_out(counter: Counter) -> str:
    """Its kind, as "Motorised Infantry Division"; for an aircraft, its model."""
    if counter.arm is Arm.AIR:
        return counter.id or f"{counter.type} Aircraft"
    words = [_WORDS.get(word.casefold(), word) for word in counter.type.split()]
    railway = ["Railway"] if counter.rail_only else []
    return " ".join([*railway, *words, _SIZES[counter.size] if counter.size else "Battery"])


def full_name(counter: Counter) -> str:
    """As "Infantry Division 12"."""
    return f"{spelled_out(counter)} {'' if counter.arm is Arm.AIR else counter.id}".strip()


def one_word(*parts: str) -> str:
    """TripleA shows the names of units and terrain as they are, and 1.9 refuses a space in one."""
    text = unaccented(" ".join(parts)).replace(".", "")
    return re.sub(r"[^A-Za-z0-9]+", "-", text)[:_LONGEST].strip("-")
